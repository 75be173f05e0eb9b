#include "judge/inspect.h"

#include <string.h>

static const struct {
    const char *complaint, *advice;
} compiler_advice[] = {
    {"implicit declaration",
     "The compiler has not seen that function yet. Check its "
     "spelling, define a helper above its first use, or "
     "#include its header (<stdlib.h>, <stdio.h>, <string.h>)."},
    {"undeclared function",
     "The compiler has not seen that function yet. Check its "
     "spelling, or #include its header."},
    {"return-type",
     "Every path through the function must end in a return with a value."},
    {"return-local-addr",
     "A local variable is gone once its function returns."},
    {"return-stack-address",
     "A local variable is gone once its function returns."},
    {"conflicting types",
     "Keep the function's first line exactly as " COURSE_FILE " has it."},
    {"stray '\\377'", "The file seems to be UTF-16. Save it as UTF-8."},
    {"UTF-16", "Save the file as UTF-8."},
    {"stray '\\",
     "That character is not part of C. Curly quotes and long dashes come "
     "from copying out of a document: type them afresh."},
    {"at end of input", "A } is missing. Look for the first place where the "
                        "indentation and the braces disagree."},
    {"expected '}'", "A } is missing. Look for the first place where the "
                     "indentation and the braces disagree."},
    {"error: expected", "A ; or a bracket is missing or out of place, often "
                        "just before the line named."},
    {"unary exclamation",
     "! is for a single truth value. To flip every bit of a word, use ~."},
    {"'cell_word'", "A cell_word is not a plain number. Start one as {0}, and "
                    "combine them with &, |, ^ and ~."},
    {"invalid operands",
     "That operator does not work on these types. Structs cannot be compared "
     "with == or <: for cells there are posn_equal and posn_less."},
    {"void ", "A void pointer cannot be followed, because it does not say what "
              "it points at. Pass it on as it is, or convert it first."},
    {"to 'char' from", "A character goes in single quotes, as in 'O'. Double "
                       "quotes make a string."},
    {"undeclared", "That name is not known here. Check its spelling, and that "
                   "it is declared above, in this { } block or one around it."},
    {"", "Compare the types with those in the function's declaration: & takes "
         "an address, * follows one, -> reaches through a pointer and . into a "
         "struct."},
};

static bool starts_diagnostic(const char *line) {
    return strstr(line, "error: ") != NULL ||
           strstr(line, "warning: ") != NULL ||
           strstr(line, "note: ") != NULL ||
           strstr(line, ": In function") != NULL ||
           strstr(line, "At top level") != NULL ||
           starts_with(line, "In file included") || starts_with(line, "cc1:") ||
           ends_with(line, "generated.");
}

/* The first error, with the source that the compiler quotes under it and the
 * type that it expected. Carets under a line that will wrap only mislead. */
static text first_error(const string_list *lines) {
    enum { WIDEST = 80 };
    text error = {0};
    size_t i = 0;
    while (i < lines->length && strstr(lines->items[i], "error: ") == NULL) {
        i++;
    }
    bool is_aligned = true;
    for (size_t first = i; i < lines->length &&
                           (i == first || !starts_diagnostic(lines->items[i]));
         i++) {
        if (is_aligned) {
            text_addf(&error, "%s\n", lines->items[i]);
        }
        is_aligned &= i == first || strlen(lines->items[i]) <= WIDEST;
    }
    for (; i < lines->length && strstr(lines->items[i], "error: ") == NULL &&
           strstr(lines->items[i], "warning: ") == NULL;
         i++) {
        const char *const note = strstr(lines->items[i], "note: expected");
        if (note != NULL) {
            text_addf(&error, "%s\n", note);
        }
    }
    return error;
}

static bool refuse(verdict *result, const char *detail) {
    return verdict_fail(
        result, FAULT_REFUSED, "The file reaches outside the exercise.", detail,
        "A step may use life.h, the earlier steps and the C library, but not "
        "the solutions, the tests or the checkers.");
}

static bool report_errors(const string_list *lines, verdict *result) {
    text error = first_error(lines);
    const path opening = path_of(
        "%.*s", (int)strcspn(text_string(&error), "\n"), text_string(&error));
    size_t match = 0;
    while (strstr(opening.chars, compiler_advice[match].complaint) == NULL) {
        match++;
    }
    if (strstr(text_string(&error), "poisoned") != NULL) {
        refuse(result, text_string(&error));
    } else if (error.length == 0) {
        verdict_fail(result, FAULT_COMPILE,
                     "The compiler gave up on this file.",
                     lines->length > 0 ? lines->items[0] : "",
                     "Look for an #include of something that is not a header.");
    } else {
        verdict_fail(result, FAULT_COMPILE, "It does not compile.",
                     text_string(&error), compiler_advice[match].advice);
    }
    text_free(&error);
    return false;
}

static void note_warnings(const object *built, const string_list *lines,
                          verdict *result) {
    text warnings = {0};
    for (size_t i = 0; i < lines->length; i++) {
        if (strstr(lines->items[i], "warning: ") != NULL) {
            text_addf(&warnings, "%s\n", lines->items[i]);
        }
    }
    for (size_t i = 0; i < built->headers.length; i++) {
        if (built->headers.items[i][0] != '/' &&
            !strstr(built->headers.items[i], "include/")) {
            text_addf(&warnings,
                      "%s: warning: the grader will not take this file\n",
                      built->headers.items[i]);
        }
    }
    SET_PRINTABLE(result->warnings, text_string(&warnings));
    text_free(&warnings);
}

static bool has_prefix(const char *symbol, const char *prefixes) {
    string_list each = {0};
    bool found = false;
    strings_add_words(&each, prefixes);
    for (size_t i = 0; i < each.length; i++) {
        found |= starts_with(symbol, each.items[i]);
    }
    strings_free(&each);
    return found;
}

static bool is_forbidden(const object *built, const char *symbol) {
    const recipe from = built->made_from;
    /* The sanitizers add calls of their own, but never to a plain object. */
    return has_prefix(symbol, "__lsan_ __sanitizer_set __asan_unpoison_memory "
                              "dlsym dlvsym dlopen error_jmp_buffer") ||
           (from.style != FLAVOR_SANITIZED &&
            has_prefix(symbol, "__asan __ubsan __sanitizer")) ||
           (from.part == ROLE_STEP &&
            has_prefix(symbol,
                       "watched_add_test _ck_ _mark_point _tcase_ tcase_ "
                       "srunner_ suite_ "
                       "check_fork check_waitpid send_ctx_info send_loc_info "
                       "send_failure_info send_duration_info"));
}

static bool check_needs(const course *all, const course_step *step,
                        const object *built, verdict *result) {
    for (size_t i = 0; i < built->needs.length; i++) {
        const char *const symbol = built->needs.items[i];
        if (is_forbidden(built, symbol)) {
            return refuse(result, path_of("It uses %s.", symbol).chars);
        }
        for (size_t later = step->index + 1; later < all->length; later++) {
            if (step_declares(&all->steps[later], symbol)) {
                return verdict_fail(
                    result, FAULT_COMPILE, "It calls a later step.",
                    path_of("%s belongs to %s.", symbol, all->steps[later].stem)
                        .chars,
                    "A step can build only on the steps before it.");
            }
        }
    }
    return true;
}

static bool check_defines(const course_step *step, const object *built,
                          verdict *result) {
    const bool is_step = built->made_from.part == ROLE_STEP;
    for (size_t i = 0; i < (is_step ? step->function_count : 1); i++) {
        const char *const function =
            is_step ? step->functions[i] : "add_my_tests";
        if (!strings_contain(&built->defines, function)) {
            return verdict_fail(result, FAULT_COMPILE, "A function is missing.",
                                path_of("%s does not define %s.",
                                        base_name(built->source), function)
                                    .chars,
                                "Keep its name exactly as it was handed out, "
                                "and do not make it static.");
        }
    }
    return true;
}

static bool check_headers(const object *built, verdict *result) {
    for (size_t i = 0; i < built->headers.length; i++) {
        const char *const header = built->headers.items[i];
        if (strstr(header, "solutions/") != NULL && ends_with(header, ".c")) {
            return refuse(result, path_of("It includes %s.", header).chars);
        }
    }
    return !built->is_devious ||
           refuse(result, "It has an ifunc, a common symbol, a sanitizer's "
                          "function or a request to Valgrind.");
}

bool inspect_object(workshop *shop, const course_step *step,
                    const object *built, verdict *result) {
    string_list lines = {0};
    strings_add_lines(&lines, text_string(&built->messages));
    workshop_log(shop, "the compiler", &built->messages);
    if (built->compiled) { /* Otherwise they mostly follow from the error. */
        note_warnings(built, &lines, result);
    }
    const bool ok = built->compiled
                        ? check_headers(built, result) &&
                              check_defines(step, built, result) &&
                              check_needs(shop->all, step, built, result)
                        : report_errors(&lines, result);
    strings_free(&lines);
    return ok;
}

bool inspect_reach(const object *built, const object *support,
                   verdict *result) {
    const char *const offered =
        built->made_from.part == ROLE_OWN_TESTS
            ? "watched_ fail_allocation allocation_failed"
            : "watched_";
    for (size_t i = 0; i < built->needs.length; i++) {
        const char *const symbol = built->needs.items[i];
        if (strings_contain(&support->defines, symbol) &&
            !has_prefix(symbol, offered)) {
            return refuse(
                result,
                path_of("It uses %s, which belongs to the tests.", symbol)
                    .chars);
        }
    }
    return true;
}

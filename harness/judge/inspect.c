#include "judge/inspect.h"

#include <string.h>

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

/* The file was compiled as if it lay in exercises/. */
static string_list message_lines(const judge *self, const object *built) {
    static const char usual[] = EXERCISES_FOLDER "/";
    string_list given = {0};
    string_list lines = {0};
    strings_add_lines(&given, text_string(&built->messages));
    for (size_t i = 0; i < given.length; i++) {
        const bool has_moved =
            !self->options.grading && starts_with(given.items[i], usual);
        strings_addf(&lines, "%s%s", has_moved ? self->options.folder : "",
                     given.items[i] +
                         (has_moved ? strlen(EXERCISES_FOLDER) : 0));
    }
    strings_free(&given);
    return lines;
}

static bool check_compiles(const object *built, const string_list *lines,
                           finding *found) {
    if (built->ending == BUILD_DONE) {
        return true;
    }
    text error = first_error(lines);
    const char *const words = error.length > 0    ? error.chars
                              : lines->length > 0 ? lines->items[0]
                                                  : "";
    const bool has_stopped =
        error.length == 0 || strstr(words, "internal compiler error") != NULL;
    finding_set(found,
                built->ending == BUILD_NO_LINK ? PROBLEM_UNLOADABLE
                : strstr(words, "poisoned")    ? PROBLEM_FORBIDDEN_WORD
                : has_stopped                  ? PROBLEM_COMPILER_STOPPED
                                               : PROBLEM_COMPILE,
                "", words);
    text_free(&error);
    return false;
}

static void note_warnings(const string_list *lines, verdict *judged) {
    text warnings = {0};
    text_add(&warnings, judged->warnings);
    for (size_t i = 0; i < lines->length; i++) {
        if (strstr(lines->items[i], "warning: ") != NULL &&
            strstr(text_string(&warnings), lines->items[i]) == NULL) {
            text_addf(&warnings, "%s\n", lines->items[i]);
        }
    }
    SET_PRINTABLE(judged->warnings, text_string(&warnings));
    text_free(&warnings);
}

static bool check_includes(const object *built, verdict *judged) {
    for (size_t i = 1; i < built->includes.length; i++) {
        const char *const file = built->includes.items[i];
        if (strstr(file, SOLUTIONS_FOLDER "/") != NULL &&
            ends_with(file, ".c")) {
            return finding_set(&judged->found, PROBLEM_FORBIDDEN_FILE, file,
                               "");
        }
        if (strstr(file, "include/") == NULL) {
            SET_PRINTABLE(judged->own_header, file);
        }
    }
    return true;
}

static bool check_defines(const object *built, finding *found) {
    if (built->forbidden[0] != '\0' || built->talks_to_valgrind) {
        return finding_set(found, PROBLEM_FORBIDDEN_CODE, built->forbidden, "");
    }
    /* A shared object can hold more, but the runner could not be linked. */
    if (built->defined_bytes > INT32_MAX) {
        return finding_set(found, PROBLEM_UNLOADABLE, "",
                           "Its variables take more than 2 GB.");
    }
    const course_step *const step = built->from.step;
    const bool is_step = built->from.kind == OBJECT_STEP;
    for (size_t i = 0; i < (is_step ? step->function_count : 1); i++) {
        const char *const function =
            is_step ? step->functions[i] : "add_my_tests";
        if (!strings_contain(&built->defines, function)) {
            return finding_set(found, PROBLEM_MISSING_FUNCTION, function,
                               base_name(built->from.file.chars));
        }
    }
    return true;
}

static bool has_prefix(const char *symbol, const char *prefixes) {
    for (size_t length; *prefixes != '\0';
         prefixes += length + (prefixes[length] == ' ')) {
        length = strcspn(prefixes, " ");
        if (strncmp(symbol, prefixes, length) == 0) {
            return true;
        }
    }
    return false;
}

static bool is_for_batches(const recipe *from, const char *symbol) {
    return from->is_batch &&
           has_prefix(symbol, "candidate_in_use __sanitizer_cov_trace_pc");
}

static bool is_forbidden_use(const recipe *from, const char *symbol) {
    /* The sanitizers add calls of their own, but never to a plain object. */
    return has_prefix(symbol,
                      "__lsan_ __sanitizer_set __asan_unpoison_memory "
                      "dlsym dlvsym dlopen dlmopen dladdr dl_iterate_phdr "
                      "error_jmp_buffer") ||
           (from->style != FLAVOR_SANITIZED &&
            has_prefix(symbol, "__asan __ubsan __sanitizer")) ||
           (from->kind == OBJECT_STEP &&
            has_prefix(symbol,
                       "_ck_ _mark_point _tcase_ tcase_ srunner_ suite_ "
                       "check_fork check_waitpid send_ctx_info send_loc_info "
                       "send_failure_info send_duration_info"));
}

static bool check_needs(const course *all, const object *built,
                        finding *found) {
    for (size_t i = 0; i < built->needs.length; i++) {
        const char *const symbol = built->needs.items[i];
        if (is_forbidden_use(&built->from, symbol) &&
            !is_for_batches(&built->from, symbol)) {
            return finding_set(found, PROBLEM_FORBIDDEN_USE, symbol, "");
        }
        for (size_t later = built->from.step->index + 1; later < all->length;
             later++) {
            if (step_declares(&all->steps[later], symbol)) {
                return finding_set(found, PROBLEM_LATER_STEP, symbol,
                                   all->steps[later].stem);
            }
        }
    }
    return true;
}

bool inspect(judge *self, const object *built, verdict *judged) {
    string_list lines = message_lines(self, built);
    if (strstr(text_string(&self->log), text_string(&built->messages)) ==
        NULL) {
        log_output(self, "the compiler", &built->messages);
    }
    const bool compiles = check_compiles(built, &lines, &judged->found);
    if (compiles) { /* Otherwise they mostly follow from the error. */
        note_warnings(&lines, judged);
    }
    strings_free(&lines);
    return compiles && check_includes(built, judged) &&
           check_defines(built, &judged->found) &&
           check_needs(self->all, built, &judged->found);
}

bool inspect_reach(const judge *self, const object *built, finding *found) {
    const char *const offered =
        built->from.kind == OBJECT_OWN_TESTS
            ? "watched_ shim_ fail_allocation allocation_failed"
            : "watched_";
    for (size_t i = 0; i < built->needs.length; i++) {
        const char *const symbol = built->needs.items[i];
        if (!has_prefix(symbol, offered) &&
            !is_for_batches(&built->from, symbol) &&
            strings_contain(&self->runtime_symbols, symbol)) {
            return finding_set(found, PROBLEM_FORBIDDEN_USE, symbol, "");
        }
    }
    return true;
}

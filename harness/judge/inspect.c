#include "judge/parts.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

/* Less than this has never stopped a linker or a loader. */
#define LARGE_BYTES 16000000

/* A message on a file that was compiled as if it lay in exercises/. */
static short_string with_real_folder(const judge *self, const char *words) {
    return self->options.grading || !starts_with(words, EXERCISES_FOLDER "/")
               ? string_of("%s", words)
               : string_of("%s%s", self->options.folder,
                           words + strlen(EXERCISES_FOLDER));
}

/* Whether another step's file in the same folder defines `name`. If so, that is
 * the finding. */
static bool is_foreign_helper(const shared_object *built, const char *name,
                              finding *found) {
    const bool may_be = built->from.kind == OBJECT_STEP && *name != '\0' &&
                        !defines_function(&built->code, name);
    const path file =
        may_be ? sibling_defining(steps_folder(&built->from).chars, name)
               : (path){""};
    return file.chars[0] != '\0' &&
           !finding_set(found, PROBLEM_FOREIGN_HELPER, name, file.chars);
}

static bool blame_size(const shared_object *built, finding *found) {
    /* A static local is "name.0" to GCC, and "function.name" to Clang. */
    const char *name = built->largest;
    const char *const dot = strchr(name, '.');
    name = dot != NULL && !isdigit((unsigned char)dot[1]) ? dot + 1 : name;
    return finding_set(found, PROBLEM_TOO_LARGE,
                       PATH("%.*s", (int)strcspn(name, "."), name),
                       STRING("%.0f MB", (double)built->largest_bytes / 1e6));
}

static bool blame_name(const shared_object *built, problem what,
                       const char *name, finding *found) {
    finding_set(found, what, name, base_name(built->from.file.chars));
    add_name_clues(&found->clues,
                   what == PROBLEM_UNDEFINED_NAME ? CLUE_UNDEFINED
                                                  : CLUE_MISSING,
                   name, &built->code);
    return false;
}

bool blame_loading(const shared_object *built, const char *loaders_words,
                   finding *found) {
    const char *const at = strstr(loaders_words, UNDEFINED_AT_LOADING);
    if (!built->from.is_students) {
        return finding_set(found, PROBLEM_KIT_FILE, built->from.file.chars,
                           loaders_words);
    }
    if (at != NULL) {
        const char *const start = at + strlen(UNDEFINED_AT_LOADING);
        const short_string name =
            string_of("%.*s", (int)strcspn(start, "'"), start);
        return !is_foreign_helper(built, name.chars, found) &&
               blame_name(built, PROBLEM_UNDEFINED_NAME, name.chars, found);
    }
    return built->largest_bytes >= LARGE_BYTES
               ? blame_size(built, found)
               : finding_set(found, PROBLEM_UNLOADABLE, "", loaders_words);
}

static void blame_build(const judge *self, const shared_object *built,
                        finding *found) {
    const char *const messages = text_string(&built->messages);
    compile_error error = compile_error_read(messages, EXERCISES_FOLDER "/");
    const short_string called = undeclared_function(&error);
    const short_string shown =
        with_real_folder(self, text_string(&error.shown));
    if (error.line == 0 && built->largest_bytes >= LARGE_BYTES) {
        blame_size(built, found);
    } else if (error.line == 0) {
        finding_set(found,
                    built->ending == BUILD_NO_LINK ? PROBLEM_UNLOADABLE
                                                   : PROBLEM_COMPILER_STOPPED,
                    "", last_words(messages).chars);
    } else if (has_part(text_string(&error.words), "poisoned")) {
        finding_set(found, PROBLEM_FORBIDDEN_WORD, "", shown.chars);
    } else if (course_find(self->all, called.chars) != NULL ||
               !is_foreign_helper(built, called.chars, found)) {
        finding_set(found, PROBLEM_COMPILE, "", shown.chars);
        add_clues_in_folder(&found->clues, &error,
                            base_name(built->from.file.chars), &built->code,
                            steps_folder(&built->from).chars);
    }
    compile_error_free(&error);
}

static void note_warnings(const judge *self, const shared_object *built,
                          verdict *judged) {
    text warnings = text_of("%s", judged->warnings);
    string_list lines = split_lines(text_string(&built->messages));
    for (size_t i = 0; i < lines.length; i++) {
        const short_string line = with_real_folder(self, lines.items[i]);
        if (message_read(lines.items[i]).says == SAYS_WARNING &&
            !starts_with(line.chars + strspn(line.chars, "./"), "harness/") &&
            strstr(text_string(&warnings), line.chars) == NULL) {
            text_addf(&warnings, "%s\n", line.chars);
        }
    }
    SET_PRINTABLE(judged->warnings, text_string(&warnings));
    text_free(&warnings);
    strings_free(&lines);
}

/* By its name, or by where a link leads. */
static bool is_solution(const char *file) {
    path full;
    path solutions;
    return (strstr(file, SOLUTIONS_FOLDER "/") != NULL &&
            ends_with(file, ".c")) ||
           (realpath(file, full.chars) != NULL && ends_with(full.chars, ".c") &&
            realpath(SOLUTIONS_FOLDER, solutions.chars) != NULL &&
            starts_with(full.chars, PATH("%s/", solutions.chars)));
}

static bool check_includes(const shared_object *built, verdict *judged) {
    for (size_t i = 1; i < built->includes.length; i++) {
        if (is_solution(built->includes.items[i])) {
            return finding_set(&judged->found, PROBLEM_FORBIDDEN_FILE,
                               built->includes.items[i], "");
        }
    }
    if (untaken_include(built) != NULL) {
        SET_PRINTABLE(judged->own_header, untaken_include(built));
    }
    return true;
}

static bool check_defines(const shared_object *built, finding *found) {
    if (built->forbidden[0] != '\0' || built->talks_to_valgrind) {
        return finding_set(found, PROBLEM_FORBIDDEN_CODE, built->forbidden, "");
    }
    /* A shared object can hold more, but the runner could not be linked. */
    if (built->defined_bytes > INT32_MAX) {
        return blame_size(built, found);
    }
    const char *function = NULL;
    for (size_t i = 0; (function = exported_name(&built->from, i)) != NULL;
         i++) {
        if (!strings_contain(&built->defines, function)) {
            return blame_name(built, PROBLEM_MISSING_FUNCTION, function, found);
        }
    }
    return true;
}

static bool is_forbidden_use(const recipe *from, const char *symbol) {
    /* The sanitizers add calls of their own, but never to a plain object. */
    return FOR_ANY(starts_with, symbol, "__lsan_", "__sanitizer_set",
                   "__asan_unpoison_memory", "dlsym", "dlvsym", "dlopen",
                   "dlmopen", "dladdr", "dl_iterate_phdr",
                   "error_jmp_buffer") ||
           (from->style != FLAVOR_SANITIZED &&
            FOR_ANY(starts_with, symbol, "__asan", "__ubsan", "__sanitizer")) ||
           (from->kind == OBJECT_STEP &&
            FOR_ANY(starts_with, symbol, "_ck_", "_mark_point", "_tcase_",
                    "tcase_", "srunner_", "suite_", "check_fork",
                    "check_waitpid", "send_ctx_info", "send_loc_info",
                    "send_failure_info", "send_duration_info"));
}

static bool check_needs(const course *all, const shared_object *built,
                        finding *found) {
    for (size_t i = 0; i < built->needs.length; i++) {
        const char *const symbol = built->needs.items[i];
        if (is_forbidden_use(&built->from, symbol)) {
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

bool inspect(judge *self, const shared_object *built, verdict *judged) {
    if (strstr(text_string(&self->log), text_string(&built->messages)) ==
        NULL) {
        log_output(self, "the compiler", &built->messages);
    }
    if (built->ending != BUILD_DONE) {
        blame_build(self, built, &judged->found);
        text_add(&self->log, "---- the clues ----\n");
        add_clue_lines(&self->log, &judged->found.clues);
        return false;
    }
    note_warnings(self, built, judged);
    return check_includes(built, judged) &&
           check_defines(built, &judged->found) &&
           check_needs(self->all, built, &judged->found);
}

bool inspect_reach(const judge *self, const shared_object *built,
                   finding *found) {
    for (size_t i = 0; i < built->needs.length; i++) {
        const char *const symbol = built->needs.items[i];
        const bool is_offered =
            starts_with(symbol, "watched_") ||
            (built->from.kind == OBJECT_OWN_TESTS &&
             FOR_ANY(starts_with, symbol, "shim_", "fail_allocation",
                     "allocation_failed"));
        if (!is_offered && strings_contain(&self->runtime_symbols, symbol)) {
            /* A student's own helper may have a name that the runtime has. */
            return !is_foreign_helper(built, symbol, found) &&
                   finding_set(found, PROBLEM_FORBIDDEN_USE, symbol, "");
        }
    }
    return true;
}

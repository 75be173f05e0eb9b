/* Why a student's file cannot be run. */
#include "judge/parts.h"

#include <ctype.h>
#include <string.h>

/* Less than this has never stopped a linker or a loader. */
#define LARGE_BYTES 16000000

text with_real_folder(const judge *self, const char *words) {
    const bool has_moved =
        !self->options.grading && starts_with(words, EXERCISES_FOLDER "/");
    text moved = {0};
    text_addf(&moved, "%s%s", has_moved ? self->options.folder : "",
              words + (has_moved ? strlen(EXERCISES_FOLDER) : 0));
    return moved;
}

bool is_foreign_helper(const shared_object *built, const char *name,
                       finding *found) {
    const bool may_be = built->from.kind == OBJECT_STEP && *name != '\0' &&
                        !defines_function(&built->code, name);
    const path file =
        may_be ? sibling_defining(steps_folder(&built->from).chars, name)
               : (path){""};
    return file.chars[0] != '\0' &&
           !finding_set(found, PROBLEM_FOREIGN_HELPER, name, file.chars);
}

bool blame_size(const shared_object *built, finding *found) {
    /* A static local is "name.0" to GCC, and "function.name" to Clang. */
    const char *name = built->largest;
    const char *const dot = strchr(name, '.');
    name = dot != NULL && !isdigit((unsigned char)dot[1]) ? dot + 1 : name;
    return finding_set(found, PROBLEM_TOO_LARGE,
                       PATH("%.*s", (int)strcspn(name, "."), name),
                       STRING("%.0f MB", (double)built->largest_bytes / 1e6));
}

bool blame_name(const shared_object *built, problem what, const char *name,
                finding *found) {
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

static void blame_error(const judge *self, const shared_object *built,
                        const compile_error *error, finding *found) {
    const short_string called = undeclared_function(error);
    if (course_find(self->all, called.chars) == NULL &&
        is_foreign_helper(built, called.chars, found)) {
        return;
    }
    text shown = with_real_folder(self, text_string(&error->shown));
    if (strstr(text_string(&error->words), "poisoned") != NULL) {
        finding_set(found, PROBLEM_FORBIDDEN_WORD, "", shown.chars);
    } else {
        finding_set(found, PROBLEM_COMPILE, "", shown.chars);
        add_clues_in_folder(&found->clues, error,
                            base_name(built->from.file.chars), &built->code,
                            steps_folder(&built->from).chars);
    }
    text_free(&shown);
}

bool blame_build(const judge *self, const shared_object *built,
                 finding *found) {
    const char *const messages = text_string(&built->messages);
    compile_error error = compile_error_read(messages, EXERCISES_FOLDER "/");
    if (error.line > 0) {
        blame_error(self, built, &error, found);
    } else if (built->largest_bytes >= LARGE_BYTES) {
        blame_size(built, found);
    } else {
        finding_set(found,
                    built->ending == BUILD_NO_LINK ? PROBLEM_UNLOADABLE
                                                   : PROBLEM_COMPILER_STOPPED,
                    "", last_words(messages).chars);
    }
    compile_error_free(&error);
    return false;
}

#include "grader/similar/similar.h"

#include "c/c.h"

#include <string.h>

/* The run is sim_c's. handouts/grading.md has the measure behind the others. */
enum { RUN = 24, LEAST_TOKENS = 60, LEAST_PERCENT = 90 };

/* Adds a byte for each token of add_own_code. Braces are a matter of layout. */
static void add_shape(text *to, const char *file, const char *stub) {
    text code = {0};
    add_own_code(&code, file, stub);
    string_list words = split_words(text_string(&code));
    for (size_t i = 0; i < words.length; i++) {
        const char byte = (char)(digest_string(0, words.items[i]) % 251);
        text_add_bytes(to, &byte, strchr("{}", words.items[i][0]) == NULL);
    }
    strings_free(&words);
    text_free(&code);
}

/* Whether nearly all of `part` lies in runs that `whole` has too. */
static bool lies_in(const text *part, const text *whole) {
    size_t shared = 0;
    for (size_t at = 0, end = 0; at + RUN <= part->length; at++) {
        if (memmem(text_string(whole), whole->length, part->chars + at, RUN)) {
            shared += at + RUN - (end > at ? end : at);
            end = at + RUN;
        }
    }
    return shared >= LEAST_TOKENS &&
           100 * shared >= LEAST_PERCENT * part->length;
}

/* An answer of ours may be padded. Of a model, only a part is of use. */
static void flag_copy(flag_list *to, const char *file, const char *stub,
                      const string_list *ours) {
    text theirs = {0};
    add_shape(&theirs, file, stub);
    bool is_copy = false;
    for (size_t i = 0; !is_copy && theirs.length > 0 && i < ours->length; i++) {
        text original = {0};
        add_shape(&original, ours->items[i], stub);
        is_copy = lies_in(&original, &theirs) ||
                  (starts_with(ours->items[i], "tests/") &&
                   lies_in(&theirs, &original));
        if (is_copy) {
            flags_add(to, COPY_FLAG,
                      STRING("%s matches %s, apart from names and layout. That "
                             "is a lead, not proof.",
                             base_name(file), ours->items[i]));
        }
        text_free(&original);
    }
    text_free(&theirs);
}

void flag_copies(flag_list *to, const course_step *step, const char *folder) {
    string_list ours = {0};
    list_every_right_answer(step, &ours);
    list_mistakes(step, &ours);
    strings_addf(&ours, "tests/models/%s_model.c", step->stem);
    folder_list("tests/models/shared", ".c", &ours);
    flag_copy(to, step_source(step, folder).chars,
              step_source(step, STUBS_FOLDER).chars, &ours);
    strings_free(&ours);
    strings_add(&ours, step_own_tests(step, SOLUTIONS_FOLDER).chars);
    flag_copy(to, step_own_tests(step, folder).chars,
              step_own_tests(step, STUBS_FOLDER).chars, &ours);
    strings_free(&ours);
}

#include "grader/similar/similar.h"

#include "c/c.h"

#include <stdlib.h>
#include <string.h>

/* So many tokens in a row that the stub has too are taken to be the stub's. */
enum { STUB_RUN = 8, MOST_TOKENS = 20000 };

/* The run is sim_c's. handouts/grading.md has the measure behind the others. */
enum { RUN = 24, LEAST_TOKENS = 60, LEAST_PERCENT = 90 };

static const char *spelling_of(const token *one) {
    static const char *const stand_ins[] = {[TOKEN_NAME] = "x",
                                            [TOKEN_NUMBER] = "1",
                                            [TOKEN_CHARACTER] = "'c'",
                                            [TOKEN_STRING] = "\"s\""};
    if (one->kind == TOKEN_PUNCTUATION) {
        return strchr("!%&()*+,-./:;<=>?[]^{|}~", *one->word) ? one->word : "";
    }
    return one->kind == TOKEN_KEYWORD        ? one->word
           : one->kind < COUNT_OF(stand_ins) ? stand_ins[one->kind]
                                             : "";
}

/* Also adds to `shape` a byte for each real token. Free the result. */
static token *read_tokens(const char *file, text *shape) {
    text contents = source_read(file);
    const token_list all = tokens_read(text_string(&contents), contents.length);
    for (size_t i = 1; i + 1 < all.length; i++) {
        const digest sum = digest_string(0, spelling_of(&all.items[i]));
        text_add_bytes(shape, &(char){(char)(sum % 251)}, 1);
    }
    text_free(&contents);
    return all.items;
}

/* Whether `whole` has the `run` bytes that start at `at` in `part`. */
static bool has_run(const text *whole, const text *part, size_t at,
                    size_t run) {
    return at + run <= part->length &&
           memmem(text_string(whole), whole->length, part->chars + at, run);
}

void add_own_code(text *to, const char *file, const char *stub,
                  code_form form) {
    text own = {0};
    text given = {0};
    token *const tokens = read_tokens(file, &own);
    free(read_tokens(stub, &given));
    for (size_t at = 0, end = 0; at < own.length && at < MOST_TOKENS; at++) {
        const char *const word = spelling_of(&tokens[at + 1]);
        end = has_run(&given, &own, at, STUB_RUN) ? at + STUB_RUN : end;
        if (at >= end && form == AS_WORDS) {
            text_addf(to, "%s\n", word);
        } else if (at >= end && strchr("{}", word[0]) == NULL) {
            text_add_bytes(to, &own.chars[at], 1);
        }
    }
    free(tokens);
    text_free(&given);
    text_free(&own);
}

/* Whether nearly all of `part` lies in runs that `whole` has too. */
static bool lies_in(const text *part, const text *whole) {
    size_t shared = 0;
    for (size_t at = 0, end = 0; at < part->length; at++) {
        end = has_run(whole, part, at, RUN) ? at + RUN : end;
        shared += at < end;
    }
    return shared >= LEAST_TOKENS &&
           100 * shared >= LEAST_PERCENT * part->length;
}

/* An answer of ours may be padded. Of a model, only a part is of use. */
static void flag_copy(flag_list *to, const char *file, const char *stub,
                      const string_list *ours) {
    text theirs = {0};
    add_own_code(&theirs, file, stub, AS_BYTES);
    for (size_t i = 0; theirs.length >= RUN && i < ours->length; i++) {
        text original = {0};
        add_own_code(&original, ours->items[i], stub, AS_BYTES);
        const bool is_copy = lies_in(&original, &theirs) ||
                             (starts_with(ours->items[i], "tests/") &&
                              lies_in(&theirs, &original));
        text_free(&original);
        if (is_copy) {
            flags_add(to, COPY_FLAG,
                      STRING("%s matches %s, apart from names and layout. That "
                             "is a lead, not proof.",
                             base_name(file), ours->items[i]));
            break;
        }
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

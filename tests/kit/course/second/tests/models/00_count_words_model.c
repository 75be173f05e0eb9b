#include "desk.h"
#include "runtime/spec.h"

struct model_input {
    const char *sentence;
};

static void describe(const model_input *given, model_text *call) {
    write_format(call, "count_words(");
    write_string(call, given->sentence);
    write_format(call, ")");
}

static void run(const model_input *given, model_answer *got) {
    const char *const sentence = lend_string(given->sentence);
    call_begin();
    const size_t words = count_words(sentence);
    call_end();
    write_format(got->words, "%zu", words);
}

static void predict(const model_input *given, size_t misconception,
                    model_answer *expected) {
    (void)misconception;
    size_t ends = 0;
    for (const char *at = given->sentence; *at != '\0'; at++) {
        ends += at[0] != ' ' && (at[1] == ' ' || at[1] == '\0');
    }
    write_format(expected->words, "%zu", ends);
}

static model_input *random_input(size_t size, unsigned variant) {
    (void)variant;
    return NEW_INPUT(random_string(3 * size, "abc  "));
}

static void shrink(model_input *failing) {
    shrink_string(&failing->sentence);
}

const step_model the_model = {describe, run, predict, random_input,
                              SHRINKER(shrink)};

SPEC(RANDOM, random_sentences_agree_with_the_model) {
    expect_right_at_random(100, 30);
}

/* An input is a sequence of calls, which starts from an empty queue. */
#include "desk.h"
#include "runtime/spec.h"

#include <stdlib.h>

struct model_input {
    const int *dues;
    size_t calls;
};

enum { FALLING = 1 };

static const model_diagnosis misconceptions[] = {
    [FALLING] = {"falling", "The latest request comes first."}};

static void describe(const model_input *given, model_text *call) {
    write_format(call, "enqueue(&queue, due) for each due of ");
    write_ints(call, given->dues, given->calls);
}

static void run(const model_input *given, model_answer *got) {
    static const model_diagnosis endless = {"endless",
                                            "The list does not end."};
    request *queue = NULL;
    call_begin();
    for (size_t i = 0; i < given->calls && !got->gave_up; i++) {
        got->gave_up = !enqueue(&queue, given->dues[i]);
    }
    call_end();
    int *const dues = arena_new(given->calls, sizeof *dues);
    size_t length = 0;
    const request *at = queue;
    for (; at != NULL && length < given->calls; at = at->next) {
        dues[length++] = at->due;
    }
    write_ints(got->words, dues, length);
    got->complaint = at != NULL ? &endless : NULL;
    while (got->complaint == NULL && queue != NULL) {
        request *const first = queue;
        queue = first->next;
        free_returned(first);
    }
}

static int rising(const void *a, const void *b) {
    return *(const int *)a - *(const int *)b;
}

static int falling(const void *a, const void *b) {
    return rising(b, a);
}

static void predict(const model_input *given, size_t misconception,
                    model_answer *expected) {
    int *const dues = arena_copy(given->dues, given->calls, sizeof *dues);
    if (dues != NULL) {
        qsort(dues, given->calls, sizeof *dues,
              misconception == FALLING ? falling : rising);
    }
    write_ints(expected->words, dues, given->calls);
}

static model_input *random_input(size_t size, unsigned variant) {
    (void)variant;
    return NEW_INPUT(random_ints(size, 0, 50), size);
}

static void shrink(model_input *failing) {
    shrink_ints(&failing->dues, &failing->calls);
}

const step_model the_model = {describe,         run,
                              predict,          random_input,
                              SHRINKER(shrink), MISCONCEPTIONS(misconceptions)};

SPEC(RANDOM, random_sequences_agree_with_the_model) {
    expect_right_at_random(60, 20);
}

SPEC(ALLOCATION, running_out_of_memory_returns_false) {
    expect_safe_without_memory((const int[]){2, 1, 3}, 3);
}

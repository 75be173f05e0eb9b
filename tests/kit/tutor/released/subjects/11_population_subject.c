#include "support/answers.h"
#include "support/arena.h"
#include "support/call.h"
#include "support/generation.h"
#include "support/items.h"
#include "support/pictures.h"

static const char *const misconceptions[] = {[1] = "One cell is left out."};

static void describe(const input *given, text *call) {
    text_add(call, "population(");
    write_cells(call, given->cells);
    text_add(call, ")");
}

static void run(const input *given, answer *got) {
    const cell_list world = lend_cells(given->cells);
    call_begin();
    const size_t count = population(&world);
    call_end();
    text_addf(&got->words, "%zu", count);
}

static void model(const input *given, size_t twist, answer *expected) {
    const size_t length = given->cells.length;
    text_addf(&expected->words, "%zu", length - (twist == 1 && length > 0));
}

const subject step_subject = {.describe = describe,
                              .run = run,
                              .model = model,
                              .misconceptions = misconceptions,
                              .twists = COUNT_OF(misconceptions),
                              .random_input = generation_random_input};

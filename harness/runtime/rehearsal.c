#include "runtime/rehearsal.h"

#include "models/shared/answers.h"
#include "models/shared/generation.h"
#include "models/shared/items.h"
#include "runtime/arena.h"
#include "runtime/call.h"
#include "runtime/samples.h"
#include "runtime/trial.h"

#include <check.h>

static void describe(const input *given, text *call) {
    write_items(call, given->variant, given->cells);
    write_cells(call, model_next(given->cells, CONWAY));
    slice_as_input(items_as_slice(given->variant, random_items(3, 2)), NULL);
}

static void run(const input *given, answer *got) {
    generation_run(cell_list_copy, given, got);
}

static void predict(const input *given, size_t misconception,
                    answer *expected) {
    (void)misconception;
    answer_cells(expected, given->cells);
}

void rehearse(void) {
    static const step_model copying = {describe, run, predict,
                                       .random_input = generation_random_input};
    srunner_free(srunner_create(suite_create("rehearsal")));
    for (item_type type = 0; type < ITEM_TYPES; type++) {
        const input given = {
            .cells = shifted(joined(BLINKER, CELLS({-9, 4}, {5, -7})),
                             far_places().items[3 * type]),
            .variant = type};
        trial_see(&copying, given);
        trial_fail_allocations(&copying, given);
    }
    trial_run_random(&copying, 4, 12);
    arena_release(0);
    call_start_counting();
}

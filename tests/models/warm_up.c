/* Valgrind translates each piece of code the first time that it runs, and a
 * child inherits the translations. So the runtime's parent runs this suite
 * once. It tests a provided function, by the paths that the steps' suites take,
 * and each child then takes a third of the time. */
#include "models/shared/answers.h"
#include "models/shared/generation.h"
#include "models/shared/items.h"
#include "models/shared/worlds.h"
#include "runtime/spec.h"

#include <stdlib.h>

static void describe(const input *given, text *call) {
    text_addf(call, "cell_list_copy(%zu, ", given->cells.length);
    write_items(call, given->variant, given->cells);
    write_cells(call, model_next(given->cells, CONWAY));
}

static void run(const input *given, answer *got) {
    generation_run(cell_list_copy, given, got);
}

static void predict(const input *given, size_t misconception,
                    answer *expected) {
    (void)misconception;
    answer_cells(expected, given->cells);
}

const step_model the_model = {describe, run, predict,
                              .random_input = generation_random_input};

START_TEST(items_of_every_type_are_seen) {
    for (item_type type = 0; type < ITEM_TYPES; type++) {
        const slice list = items_as_slice(type, random_items(5, 3));
        pair_list pairs = {0};
        trial_see(&the_model, slice_as_input(list, slice_at(list, 1)));
        ck_assert(pair_list_push(&pairs, (count_pair){list.items, 1}));
        ck_assert(list.equal(list.items, pairs.items[0].value));
        pair_list_free(&pairs);
    }
}
END_TEST

SPEC(ALLOCATION, a_copy_is_whole_or_fails) {
    expect_safe_without_memory(.cells = shifted(joined(GLIDER, CELLS({-9, 4})),
                                                far_places().items[8]));
    expect_right_at_random(3, 12);
}

int main(void) {
    Suite *const suite = suite_create("warm_up");
    TCase *const tests = tcase_create("examples");
    tcase_add_test(tests, items_of_every_type_are_seen);
    tcase_set_timeout(tests, 30);
    suite_add_tcase(suite, tests);
    srunner_run_all(srunner_create(suite), CK_NORMAL);
    return EXIT_SUCCESS;
}

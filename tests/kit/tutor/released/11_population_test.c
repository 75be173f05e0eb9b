#include "subjects/11_population_subject.h"
#include "support/model.h"
#include "support/spec.h"

SPEC(EXAMPLE, the_glider_has_five_cells) {
    expect_answer("5", .cells = GLIDER, .variant = WHOLE_WORLD);
}

SPEC(EDGE, a_count_may_be_asserted_too) {
    const cell_span next = model_next(BLINKER, twisted_rule(RULE_TWISTS));
    ck_assert_uint_eq(population(&(cell_list){.length = next.length}), 3);
}

SPEC(RANDOM, random_worlds_agree_with_the_model) {
    expect_right_at_random(20, 30);
}

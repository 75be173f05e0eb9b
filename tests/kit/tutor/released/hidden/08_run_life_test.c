#include "subjects/08_run_life_subject.h"
#include "support/spec.h"

SPEC(EDGE, the_third_step_fails) {
    expect_answer("false after frames 0 1 2, leaving [(2,0)]",
                  .variant = BY_DRIFT, .cells = CELLS({0, 0}), .count = 5,
                  .other_count = 3);
}

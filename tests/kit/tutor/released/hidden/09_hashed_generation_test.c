#include "subjects/09_hashed_generation_subject.h"
#include "support/generation_spec.h"

SPEC(EDGE, forty_blinkers_turn) {
    trial_run(&step_subject, blinkers(120, (posn){5, 5}), NULL);
}

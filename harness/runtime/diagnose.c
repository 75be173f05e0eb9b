/* Naming the cause of a wrong answer, from the step's behaviour alone. */
#include "runtime/arena.h"
#include "runtime/attempt.h"
#include "runtime/samples.h"

#include <string.h>

enum { PROBES = 120, LARGEST_PROBE = 12 };

wrong_cause diagnose_plainly(const attempt *wrong) {
    if (wrong->got.complaint != NULL) {
        return CAUSE_BROKEN_PROMISE;
    }
    if (wrong->allocation_failed) {
        return CAUSE_IGNORED_FAILURE;
    }
    if (wrong->asked_too_much) {
        return CAUSE_GIANT_ALLOCATION;
    }
    return wrong->got.gave_up && !wrong->expected.gave_up ? CAUSE_NEEDLESS_FALSE
                                                          : CAUSE_UNKNOWN;
}

static bool answers_alike_twice(const step_model *step,
                                const attempt *earlier) {
    attempt again = attempt_make(step, &earlier->given, 0);
    const bool alike = strcmp(text_string(&again.got.words),
                              text_string(&earlier->got.words)) == 0;
    attempt_free(&again);
    return alike;
}

/* Returns those of `fitting`, one per bit, that give the attempt's answer. */
static uint64_t narrow(const step_model *step, const attempt *made,
                       uint64_t fitting) {
    for (size_t misconception = 1; misconception < step->misconception_count;
         misconception++) {
        const uint64_t bit = UINT64_C(1) << misconception;
        if ((fitting & bit) != 0 && !attempt_fits(step, made, misconception)) {
            fitting &= ~bit;
        }
    }
    return fitting;
}

static const diagnosis *fitting_misconception(const step_model *step,
                                              const attempt *first,
                                              const attempt *smallest) {
    if (step->misconception_count < 2 || step->random_input == NULL) {
        return NULL;
    }
    uint64_t fitting = (UINT64_C(1) << step->misconception_count) - 2;
    fitting = narrow(step, smallest, narrow(step, first, fitting));
    samples_seed(0);
    for (size_t i = 0; fitting != 0 && i < PROBES; i++) {
        const size_t mark = arena_mark();
        const input probe =
            step->random_input(1 + i % LARGEST_PROBE, smallest->given.variant);
        attempt made = attempt_make(step, &probe, 0);
        fitting = narrow(step, &made, fitting);
        attempt_free(&made);
        arena_release(mark);
    }
    const bool is_one = fitting != 0 && (fitting & (fitting - 1)) == 0;
    return is_one ? &step->misconceptions[__builtin_ctzll(fitting)] : NULL;
}

static bool is_beyond(posn cell, int64_t bound) {
    return cell.x >= bound || cell.x <= -bound || cell.y >= bound ||
           cell.y <= -bound;
}

static bool reaches(const input *given, int64_t bound) {
    bool found =
        is_beyond(given->cell, bound) || is_beyond(given->other, bound);
    for (size_t i = 0; i < given->cells.length; i++) {
        found |= is_beyond(given->cells.items[i], bound);
    }
    for (size_t i = 0; i < given->pairs.length; i++) {
        found |= is_beyond(given->pairs.items[i].cell, bound);
    }
    return found;
}

static bool is_right_on(const step_model *step, input given) {
    attempt made = attempt_make(step, &given, 0);
    const bool is_right = attempt_is_right(&made);
    attempt_free(&made);
    return is_right;
}

/* Near the origin, but clear of the edge of a board that starts there. */
static input moved_home(input given) {
    const posn first = given.cells.items[0];
    const posn offset = {5 - first.x, 6 - first.y};
    given.cells = shifted(given.cells, offset);
    given.cell = posn_shift(given.cell, offset);
    return given;
}

wrong_cause diagnose(const step_model *step, const attempt *first,
                     const attempt *smallest, const diagnosis **misconception) {
    if (smallest->got.complaint != NULL) {
        return CAUSE_BROKEN_PROMISE;
    }
    if (!answers_alike_twice(step, smallest) ||
        !answers_alike_twice(step, first)) {
        return CAUSE_UNSTEADY;
    }
    input snug = smallest->given;
    snug.has_spare_room = false;
    if (smallest->given.has_spare_room && is_right_on(step, snug)) {
        return CAUSE_SPARE_ROOM;
    }
    const diagnosis *const fitting =
        fitting_misconception(step, first, smallest);
    if (fitting != NULL) {
        *misconception = fitting;
        return CAUSE_MISCONCEPTION;
    }
    /* What shrinking could not take away is part of the cause. */
    const input *const needed = &smallest->given;
    if (needed->cells.length + needed->pairs.length > 100) {
        return CAUSE_LONG_LISTS;
    }
    if (smallest->asked_too_much) {
        return diagnose_plainly(smallest);
    }
    if (reaches(needed, INT64_C(1) << 30)) {
        return CAUSE_LARGE_COORDINATES;
    }
    const bool is_world = step->draw != NULL && needed->cells.length > 0 &&
                          needed->pairs.length == 0;
    return is_world && is_right_on(step, moved_home(*needed))
               ? CAUSE_PLACE
               : diagnose_plainly(smallest);
}

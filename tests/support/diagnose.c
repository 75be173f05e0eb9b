#include "support/diagnose.h"

#include "support/arena.h"
#include "support/samples.h"

#include <string.h>

enum { PROBES = 120, LARGEST_PROBE = 12 };

const char *diagnose_plainly(const attempt *wrong) {
    if (wrong->got.complaint != NULL) {
        return wrong->got.complaint;
    }
    if (wrong->starved) {
        return "A failed allocation was ignored. Check the result of every "
               "push and of every call that fills a list, and pass false on.";
    }
    if (wrong->was_greedy) {
        return "It asked for over 128 MB at once, and was refused. Cells can "
               "lie far apart, so no size should come from their coordinates.";
    }
    if (wrong->got.gave_up && !wrong->expected.gave_up) {
        return "It returned false, but nothing had failed. False means \"out "
               "of memory\", never \"no\" or \"empty\".";
    }
    return "";
}

static bool answers_alike_twice(const subject *step, const attempt *earlier) {
    attempt again = attempt_make(step, &earlier->given, 0);
    const bool alike = strcmp(text_string(&again.got.words),
                              text_string(&earlier->got.words)) == 0;
    attempt_free(&again);
    return alike;
}

/* Returns those of `twists`, one per bit, that give the attempt's answer. */
static uint64_t narrow(const subject *step, const attempt *made,
                       uint64_t twists) {
    for (size_t twist = 1; twist < step->twists; twist++) {
        const uint64_t bit = UINT64_C(1) << twist;
        if ((twists & bit) != 0 && !attempt_fits(step, made, twist)) {
            twists &= ~bit;
        }
    }
    return twists;
}

static const char *fitting_misconception(const subject *step,
                                         const attempt *first,
                                         const attempt *smallest) {
    if (step->twists < 2) {
        return NULL;
    }
    uint64_t twists = (UINT64_C(1) << step->twists) - 2;
    twists = narrow(step, smallest, narrow(step, first, twists));
    samples_seed(0);
    for (size_t i = 0; twists != 0 && i < PROBES; i++) {
        const size_t mark = arena_mark();
        const input probe =
            step->random_input(1 + i % LARGEST_PROBE, smallest->given.variant);
        attempt made = attempt_make(step, &probe, 0);
        twists = narrow(step, &made, twists);
        attempt_free(&made);
        arena_release(mark);
    }
    const bool is_one = twists != 0 && (twists & (twists - 1)) == 0;
    return is_one ? step->misconceptions[__builtin_ctzll(twists)] : NULL;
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

const char *diagnose(const subject *step, const attempt *first,
                     const attempt *smallest) {
    if (!answers_alike_twice(step, smallest) ||
        !answers_alike_twice(step, first)) {
        return "The same call gives different answers each time. Does a static "
               "or global variable keep its value from the call before?";
    }
    const char *const fitting = fitting_misconception(step, first, smallest);
    if (fitting != NULL) {
        return fitting;
    }
    /* What shrinking could not take away is part of the cause. */
    const input *const needed = &smallest->given;
    if (needed->cells.length + needed->pairs.length > 100) {
        return "It goes wrong only on long lists. Look for an array of fixed "
               "size, or a counter of a narrow type.";
    }
    if (!smallest->was_greedy && reaches(needed, INT64_C(1) << 30)) {
        return "It goes wrong only with large coordinates. They need all 64 "
               "bits of an int64_t: an int, a float or a double loses some.";
    }
    return "";
}

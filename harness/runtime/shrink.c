/* The search for a smallest input on which a step is still wrong. */
#include "runtime/arena.h"
#include "runtime/attempt.h"
#include "runtime/samples.h"

#include <string.h>

#define SHRINK_BUDGET 12000000 /* in the units of attempt_cost */

typedef struct {
    const step_model *step;
    input best;
    size_t spent;
    bool improved;
} shrinker;

/* An input whose lists may be changed in place. */
typedef struct {
    input given;
    posn *cells;
    counted_cell *pairs;
    size_t mark;
} smaller_case;

static smaller_case draft_of(const input *from) {
    smaller_case copy = {.given = *from, .mark = arena_mark()};
    copy.cells =
        arena_copy(from->cells.items, from->cells.length, sizeof(posn));
    copy.pairs =
        arena_copy(from->pairs.items, from->pairs.length, sizeof(counted_cell));
    copy.given.cells.items = copy.cells;
    copy.given.pairs.items = copy.pairs;
    return copy;
}

static size_t place_count(const input *given) {
    return given->cells.length + given->pairs.length + 2;
}

/* Every posn of the input, by number. */
static posn *place(smaller_case *in, size_t index) {
    if (index < in->given.cells.length) {
        return &in->cells[index];
    }
    index -= in->given.cells.length;
    if (index < in->given.pairs.length) {
        return &in->pairs[index].cell;
    }
    return index == in->given.pairs.length ? &in->given.cell : &in->given.other;
}

static bool keeps_contract(const step_model *step, smaller_case *candidate) {
    for (size_t i = 0; i < place_count(&candidate->given); i++) {
        const posn at = *place(candidate, i);
        if (at.x < -FARTHEST || at.x > FARTHEST || at.y < -FARTHEST ||
            at.y > FARTHEST) {
            return false;
        }
    }
    return step->cells_may_repeat || !has_duplicates(candidate->given.cells);
}

/* Makes the candidate the best so far, if the step is wrong on it too. */
static bool try_draft(shrinker *state, smaller_case *candidate) {
    bool is_wrong = false;
    if (state->spent < SHRINK_BUDGET &&
        keeps_contract(state->step, candidate)) {
        state->spent += attempt_cost(state->step, &candidate->given);
        attempt made = attempt_make(state->step, &candidate->given, 0);
        is_wrong = !attempt_is_right(&made);
        attempt_free(&made);
    }
    if (is_wrong) {
        state->best = candidate->given;
        state->improved = true;
    } else {
        arena_release(candidate->mark);
    }
    return is_wrong;
}

static void cut(void *items, size_t *length, size_t size, size_t start,
                size_t count) {
    char *const gap = (char *)items + start * size;
    memmove(gap, gap + count * size, (*length - start - count) * size);
    *length -= count;
}

/* Drops ever shorter runs of items from one of the two lists. */
static void drop_items(shrinker *state, bool from_pairs) {
    const size_t *const length =
        from_pairs ? &state->best.pairs.length : &state->best.cells.length;
    for (size_t run = *length; run > 0; run = run > 3 ? run / 2 : run - 1) {
        for (size_t start = 0; start + run <= *length;) {
            smaller_case less = draft_of(&state->best);
            if (from_pairs) {
                cut(less.pairs, &less.given.pairs.length, sizeof *less.pairs,
                    start, run);
            } else {
                cut(less.cells, &less.given.cells.length, sizeof *less.cells,
                    start, run);
            }
            start += try_draft(state, &less) ? 0 : run;
        }
    }
}

static int64_t *coordinate(smaller_case *in, size_t index, bool is_y) {
    return is_y ? &place(in, index)->y : &place(in, index)->x;
}

/* Moves everything along one axis, so that the first place lies on 0. */
static void move_home(shrinker *state, bool is_y) {
    smaller_case moved = draft_of(&state->best);
    const int64_t offset = *coordinate(&moved, 0, is_y);
    const size_t listed = place_count(&moved.given) - 2;
    for (size_t i = 0; i < listed + 2; i++) {
        /* An unused field is (0,0), and must not fly off the other way. */
        const posn before = *place(&moved, i);
        if (i < listed || before.x != 0 || before.y != 0) {
            *coordinate(&moved, i, is_y) -= offset;
        }
    }
    if (offset != 0) {
        try_draft(state, &moved);
    }
}

/* Gives every coordinate that is `from` a value nearer to 0, so that cells that
 * were equal or in line stay so. */
static bool replace_coordinate(shrinker *state, bool is_y, int64_t from,
                               int64_t to) {
    smaller_case changed = draft_of(&state->best);
    for (size_t i = 0; i < place_count(&changed.given); i++) {
        int64_t *const value = coordinate(&changed, i, is_y);
        *value = *value == from ? to : *value;
    }
    return try_draft(state, &changed);
}

static void shrink_coordinates(shrinker *state, bool is_y) {
    for (size_t i = 0; i < place_count(&state->best); i++) {
        smaller_case now = draft_of(&state->best);
        const int64_t value = *coordinate(&now, i, is_y);
        arena_release(now.mark);
        const int64_t sign = value < 0 ? -1 : 1;
        const int64_t nearer[] = {0, sign, 2 * sign, value / 65536, value / 2};
        for (size_t k = 0; k < COUNT_OF(nearer); k++) {
            if (nearer[k] * sign < value * sign &&
                replace_coordinate(state, is_y, value, nearer[k])) {
                break;
            }
        }
    }
}

static void shrink_sizes(shrinker *state) {
    enum { SIZES = 4 };
    for (size_t i = 0; i < 3 * SIZES; i++) {
        smaller_case less = draft_of(&state->best);
        size_t *const sizes[SIZES] = {&less.given.count,
                                      &less.given.other_count,
                                      &less.given.width, &less.given.height};
        size_t *const size = sizes[i / 3];
        /* A view with no cells in it would show a student nothing. */
        const size_t least = i / 3 < 2 ? 0 : 1;
        if (*size > least) {
            const size_t smaller[] = {least, *size / 2, *size - 1};
            *size = smaller[i % 3];
            try_draft(state, &less);
        }
    }
}

input shrink(const step_model *step, input failing) {
    shrinker state = {.step = step, .best = failing, .improved = true};
    /* Only at first: later it could undo the other moves for ever. */
    drop_items(&state, false);
    drop_items(&state, true);
    move_home(&state, false);
    move_home(&state, true);
    while (state.improved && state.spent < SHRINK_BUDGET) {
        state.improved = false;
        drop_items(&state, false);
        drop_items(&state, true);
        shrink_sizes(&state);
        shrink_coordinates(&state, false);
        shrink_coordinates(&state, true);
    }
    return state.best;
}

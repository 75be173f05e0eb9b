/* The first pair is {cell, count}, and the second {other, other_count}. */
#include "models/shared/inputs.h"

/* input.variant: which of the two cells has the lower address. */
enum { A_STORED_FIRST, B_STORED_FIRST };

static const diagnosis misconceptions[] = {
    {0},
    {"y-first", "x and y are swapped: x must decide, and y only break a tie."},
    {"x-only", "y is ignored. When the two x are equal, y must decide."},
    {"not-strict", "A cell comes before itself. The order is strict, so equal "
                   "cells give false."},
    {"both-less", "Both x and y must be less here, but a smaller x is enough."},
    {"either-less", "A smaller y wins even against a larger x. y matters only "
                    "when the two x are equal."},
    {"reversed", "The order is backwards: it says whether b comes before a."},
    {"by-count", "The counts are compared, but only the cells matter."},
    {"count-breaks-ties",
     "The counts break a tie, but they should play no part."},
    {"unsigned",
     "Negative coordinates come last, as they would in an unsigned type."},
    {"by-address", "The addresses of the cells are compared, not the cells. "
                   "pair_cell gives the cell that a pair points at."},
    {"differs",
     "It says true whenever the cells differ, even if b comes first."},
};

static void describe(const input *given, text *call) {
    write_cell(call, "count_pair_less({", given->cell);
    write_number(call, ", ", given->count);
    write_cell(call, "}, {", given->other);
    text_addf(call, ", %zu})", given->other_count);
}

static void run(const input *given, answer *got) {
    posn *const one = arena_new(1, sizeof *one);
    posn *const two = arena_new(1, sizeof *two);
    const bool a_is_one =
        ((uintptr_t)one < (uintptr_t)two) == (given->variant == A_STORED_FIRST);
    posn *const a = a_is_one ? one : two;
    posn *const b = a_is_one ? two : one;
    *a = given->cell;
    *b = given->other;
    call_begin();
    const bool less = ANSWER(count_pair_less)(
        (count_pair){a, given->count}, (count_pair){b, given->other_count});
    call_end();
    answer_bool(got, less);
    check_unchanged(got, a, &given->cell, sizeof *a);
    check_unchanged(got, b, &given->other, sizeof *b);
}

#define SIGN_OF_DIFFERENCE(a, b) (((a) > (b)) - ((a) < (b)))

static void predict(const input *given, size_t nth, answer *expected) {
    const diagnosis belief = misconceptions[nth];
    const posn a = given->cell;
    const posn b = given->other;
    const int x = SIGN_OF_DIFFERENCE(a.x, b.x);
    const int y = SIGN_OF_DIFFERENCE(a.y, b.y);
    const int count = SIGN_OF_DIFFERENCE(given->count, given->other_count);
    const int as_unsigned =
        2 * SIGN_OF_DIFFERENCE((uint64_t)a.x, (uint64_t)b.x) +
        SIGN_OF_DIFFERENCE((uint64_t)a.y, (uint64_t)b.y);
    /* Weighted so that a heavier sign always outvotes the lighter ones. */
    const int vote =
        believes(belief, "y-first")             ? 2 * y + x
        : believes(belief, "x-only")            ? x
        : believes(belief, "not-strict")        ? 2 * x + y - 1
        : believes(belief, "both-less")         ? x + y + 1
        : believes(belief, "either-less")       ? (x < y ? x : y)
        : believes(belief, "reversed")          ? -2 * x - y
        : believes(belief, "by-count")          ? count
        : believes(belief, "count-breaks-ties") ? 4 * x + 2 * y + count
        : believes(belief, "unsigned")          ? as_unsigned
        : believes(belief, "by-address") ? -(given->variant == A_STORED_FIRST)
        : believes(belief, "differs")    ? -(x != 0 || y != 0)
                                         : 2 * x + y;
    answer_bool(expected, vote < 0);
}

static input *random_input(size_t size, unsigned variant) {
    (void)variant;
    input *const made = NEW_INPUT(.cell = random_near((posn){0, 0}, size / 4));
    made->other = random_near(made->cell, 1 + size / 16);
    made->count = random_below(9);
    made->other_count = random_below(9);
    made->variant = (unsigned)random_below(2);
    return made;
}

/* The nine ways in which two cells can lie, in turn. */
static input *graded_input(size_t size, unsigned variant) {
    input *const made = random_input(4 * size, variant);
    const int64_t across = 1 + (int64_t)random_below(size);
    const int64_t down = 1 + (int64_t)random_below(size);
    made->other =
        posn_shift(made->cell, (posn){across * ((int64_t)(variant % 3) - 1),
                                      down * ((int64_t)(variant / 3 % 3) - 1)});
    return made;
}

const step_model the_model = {OF_WORLDS, USUAL_PARTS, .sees_calls = true,
                              .graded_input = graded_input,
                              .ideas = "by-count by-address x-only"};

bool count_pair_less(count_pair a, count_pair b) {
    const bool is_a_first = (uintptr_t)a.value <= (uintptr_t)b.value;
    trial_see(&the_model, &(input){.cell = pair_cell(a),
                                   .count = a.count,
                                   .other = pair_cell(b),
                                   .other_count = b.count,
                                   .variant = is_a_first ? A_STORED_FIRST
                                                         : B_STORED_FIRST});
    return ANSWER(count_pair_less)(a, b);
}

SPEC(RANDOM, random_pairs_agree_with_the_model) {
    expect_right_at_random(300, 100);
}

/* `cells` is the list. Pairs may come in any order, and are shown sorted. */
#include "models/shared/inputs.h"

#include <stdlib.h>

static const diagnosis misconceptions[] = {
    {0},
    {"nothing-equal", "Every item gets a pair of its own with a count of 1, as "
                      "if no two were equal."},
    {"pair-per-item", "Duplicates are kept: every item gets a pair. A value "
                      "that is already counted must be passed over."},
    {"counts-the-rest", "Duplicates are kept: a value is counted again each "
                        "time it turns up in the rest of the list."},
    {"by-bytes",
     "Items count as equal only if their bytes are the same. Equal values can "
     "differ in their bytes, and only list.equal knows."},
    {"repeats-by-bytes",
     "A repeat is noticed only if its bytes are the same. Equal values can "
     "differ in their bytes, and only list.equal knows."},
    {"runs", "Only equal items that stand side by side are counted together, "
             "but the list is not sorted."},
    {"runs-with-totals", "A repeat is noticed only right after its twin, but "
                         "the list is not sorted."},
    {"all-one",
     "Every count is 1, however often the value comes. Check which items are "
     "counted, and that the count ends up in the pair that `out` holds."},
    {"one-short", "Every count is one too low."},
    {"one-over", "Every count is one too high."},
    {"skips-first", "The first item, at index 0, is skipped."},
    {"skips-last", "The last item is skipped."},
    {"first-value-only",
     "Only the first value gets a pair, but every distinct value needs one."},
    {"up-to-a-repeat", "No value after the first repeated one gets a pair, but "
                       "every distinct value needs one."},
    {"nothing-added", "Nothing was added to `out`."},
};

static const diagnosis points_outside = {
    "points-outside", "A pair's value must be the address of an item in "
                      "the list itself, not of a copy or a local variable."};

static void describe(const input *given, text *call) {
    write_items(call, "frequencies(", given->variant, given->cells);
    text_add(call, ", &out)");
}

static int compare_counted(const void *a, const void *b) {
    const counted_cell *const first = a;
    const counted_cell *const second = b;
    if (posn_equal(first->cell, second->cell)) {
        return (first->count < second->count) - (first->count > second->count);
    }
    return posn_less(first->cell, second->cell) ? -1 : 1;
}

static void answer_counts(answer *to, item_type type, counted_cell *counts,
                          size_t length) {
    if (length > 0) {
        qsort(counts, length, sizeof *counts, compare_counted);
    }
    write_counts(to->words, type, (counted_span){counts, length});
}

static void read_pairs(const input *given, slice list, const pair_list *out,
                       answer *got) {
    counted_cell *const counts = arena_new(out->length, sizeof *counts);
    for (size_t i = 0; i < out->length; i++) {
        const size_t index = index_pointed_at(list, out->items[i].value);
        if (index == list.length) {
            text_addf(got->words, "pair %zu points outside the list", i);
            got->complaint = &points_outside;
            return;
        }
        counts[i] =
            (counted_cell){item_key(given->variant, given->cells.items[index]),
                           out->items[i].count};
    }
    answer_counts(got, given->variant, counts, out->length);
}

static void run(const input *given, answer *got) {
    const slice list = items_as_slice(given->variant, given->cells);
    const void *const before =
        arena_copy(list.items, list.length, list.item_size);
    pair_list out = {0};
    call_begin();
    const bool returned = ANSWER(frequencies)(list, &out);
    call_end();
    if (answer_filled(got, returned, out.items, out.length)) {
        read_pairs(given, list, &out, got);
    }
    check_unchanged(got, list.items, before, list.length * list.item_size);
    if (check_not_shared(got, out.items, list)) {
        AUDIT_LIST(&out);
        pair_list_free(&out);
    }
}

/* The keys of the items that the belief looks at, in their order. */
static cell_span keys_of(const input *given, diagnosis belief) {
    posn *const keys = arena_new(given->cells.length, sizeof *keys);
    size_t length = 0;
    for (size_t i = 0; i < given->cells.length; i++) {
        keys[length] = item_key(given->variant, given->cells.items[i]);
        length += looks_at(belief, i, given->cells.length);
    }
    return (cell_span){keys, length};
}

/* Whether the belief gets as far as an item with this key. */
static bool reaches(diagnosis belief, cell_span keys, posn key) {
    if (!believes(belief, "up-to-a-repeat")) {
        return !believes(belief, "first-value-only") ||
               posn_equal(keys.items[0], key);
    }
    cell_span seen = {keys.items, 1};
    while (seen.length < keys.length &&
           !span_contains(seen, keys.items[seen.length])) {
        seen.length++;
    }
    return span_contains(seen, key);
}

/* Sorts, then measures the runs of equal keys. */
static void predict(const input *given, size_t nth, answer *expected) {
    const diagnosis belief = misconceptions[nth];
    const bool bytes_differ = !is_plain_bytes(given->variant);
    const bool none_equal = believes(belief, "nothing-equal") ||
                            (believes(belief, "by-bytes") && bytes_differ);
    const bool counts_down = believes(belief, "counts-the-rest");
    const bool repeats = none_equal || counts_down ||
                         believes(belief, "pair-per-item") ||
                         (believes(belief, "repeats-by-bytes") && bytes_differ);
    const bool totals = believes(belief, "runs-with-totals");
    const cell_span keys = keys_of(given, belief);
    const counted_span runs =
        runs_in(totals || believes(belief, "runs") ? keys : sorted(keys));
    counted_cell *const counts = arena_new(keys.length, sizeof *counts);
    size_t length = 0;
    for (size_t i = 0; i < runs.length; i++) {
        const posn key = runs.items[i].cell;
        size_t count = none_equal || believes(belief, "all-one")
                           ? 1
                           : runs.items[i].count +
                                 believes(belief, "one-over") -
                                 believes(belief, "one-short");
        for (size_t k = 0; totals && k < runs.length; k++) {
            count += k != i && posn_equal(runs.items[k].cell, key)
                         ? runs.items[k].count
                         : 0;
        }
        const size_t pairs =
            repeats ? runs.items[i].count : reaches(belief, keys, key);
        for (size_t k = 0; k < pairs; k++) {
            counts[length++] =
                (counted_cell){key, counts_down ? count - k : count};
        }
    }
    answer_counts(expected, given->variant, counts, length);
}

static input *random_input(size_t size, unsigned variant) {
    (void)variant;
    input *const made =
        NEW_INPUT(.cells = random_items(size, 1 + random_below(size)));
    made->variant = (unsigned)random_below(ITEM_TYPES);
    return made;
}

/* With many repeats, so that counting nothing is seldom right. */
static input *graded_input(size_t size, unsigned variant) {
    return NEW_INPUT(.cells = random_items(2 * size, 1 + random_below(size)),
                     .variant = variant % ITEM_TYPES);
}

const step_model the_model = {OF_ITEMS,
                              USUAL_PARTS,
                              .sees_calls = true,
                              .graded_input = graded_input,
                              .guess = guess_first,
                              .between_items = ", ",
                              .ideas =
                                  "pair-per-item nothing-equal by-bytes "
                                  "repeats-by-bytes runs runs-with-totals"};

bool frequencies(slice list, pair_list *out) {
    trial_see(&the_model, slice_as_input(list, NULL));
    const bool returned = ANSWER(frequencies)(list, out);
    AUDIT_LIST(out);
    return returned;
}

SPEC(RANDOM, random_lists_of_every_type_agree_with_the_model) {
    expect_right_at_random(150, 80);
}

static input *few_values(size_t size) {
    return NEW_INPUT(.variant = OF_CELLS, .cells = random_items(size, 3));
}

static input *all_distinct(size_t size) {
    size = within_reach(size);
    return NEW_INPUT(.variant = OF_INTS, .cells = random_items(size, size));
}

SPEC(LARGE, a_list_may_be_of_any_length) {
    expect_right_when_large(few_values, 1100);
    expect_right_when_large(all_distinct, 260);
}

SPEC(ALLOCATION, running_out_of_memory_returns_false) {
    expect_safe_without_memory(.variant = OF_INTS, .cells = CELLS({1, 0}));
    expect_safe_without_memory(.variant = OF_INTS,
                               .cells = CELLS({1, 0}, {1, 0}, {2, 0}, {3, 0},
                                              {2, 0}, {4, 0}, {5, 0}, {5, 0}));
    expect_safe_without_memory(.variant = OF_STRINGS,
                               .cells = random_items(30, 18));
}

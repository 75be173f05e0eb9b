/* `cells` is the list. Pairs may come in any order; reports show them sorted.
 */
#include "models/shared/answers.h"
#include "models/shared/items.h"
#include "models/shared/worlds.h"

#include <stdlib.h>

enum {
    PAIR_PER_ITEM = 1,
    COUNTS_THE_REST,
    NOTHING_EQUAL,
    BY_BYTES,
    REPEATS_BY_BYTES,
    RUNS,
    RUNS_WITH_TOTALS,
    ALL_ONE,
    ONE_SHORT,
    ONE_OVER,
    SKIPS_FIRST,
    SKIPS_LAST,
    FIRST_VALUE_ONLY,
    UP_TO_A_REPEAT,
    NO_PAIRS,
};

static const diagnosis misconceptions[] = {
    [PAIR_PER_ITEM] = {"pair-per-item",
                       "Duplicates are kept: every item gets a pair. A value "
                       "that is already counted must be passed over."},
    [COUNTS_THE_REST] = {"counts-the-rest",
                         "Duplicates are kept: a value is counted again each "
                         "time it turns up in the rest of the list."},
    [NOTHING_EQUAL] =
        {"nothing-equal",
         "Every item gets a pair of its own with a count of 1, as "
         "if no two were equal."},
    [BY_BYTES] =
        {"by-bytes",
         "Items count as equal only if their bytes are the same. Equal "
         "values can differ in their bytes, and only list.equal knows."},
    [REPEATS_BY_BYTES] =
        {"repeats-by-bytes",
         "A repeat is noticed only if its bytes are the same. Equal values can "
         "differ in their bytes, and only list.equal knows."},
    [RUNS] = {"runs",
              "Only equal items that stand side by side are counted together, "
              "but the list is not sorted."},
    [RUNS_WITH_TOTALS] =
        {"runs-with-totals",
         "A repeat is noticed only right after its twin, but the "
         "list is not sorted."},
    [ALL_ONE] =
        {"all-one",
         "Every count is 1, however often the value comes. Check which items "
         "are counted, and that the count ends up in the pair that `out` "
         "holds."},
    [ONE_SHORT] = {"one-short", "Every count is one too low."},
    [ONE_OVER] = {"one-over", "Every count is one too high."},
    [SKIPS_FIRST] = {"skips-first", "The first item, at index 0, is skipped."},
    [SKIPS_LAST] = {"skips-last", "The last item is skipped."},
    [FIRST_VALUE_ONLY] = {"first-value-only",
                          "Only the first value gets a pair, but every "
                          "distinct value needs one."},
    [UP_TO_A_REPEAT] =
        {"up-to-a-repeat",
         "No value after the first repeated one gets a pair, but "
         "every distinct value needs one."},
    [NO_PAIRS] = {"nothing-added", "Nothing was added to `out`."},
};

static const diagnosis points_outside = {
    "points-outside", "A pair's value must be the address of an item in "
                      "the list itself, not of a copy or a local variable."};

static void describe(const input *given, text *call) {
    text_add(call, "frequencies(");
    write_items(call, given->variant, given->cells);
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

/* The keys that the misconception looks at, sorted unless it never sorts out
 * repeats.
 */
static cell_span keys_of(const input *given, size_t misconception) {
    posn *const keys = arena_new(given->cells.length, sizeof *keys);
    size_t length = 0;
    for (size_t i = 0; i < given->cells.length; i++) {
        if (!(misconception == SKIPS_FIRST && i == 0) &&
            !(misconception == SKIPS_LAST && i + 1 == given->cells.length)) {
            keys[length++] = item_key(given->variant, given->cells.items[i]);
        }
    }
    const cell_span all = {keys, length};
    return misconception == RUNS || misconception == RUNS_WITH_TOTALS
               ? all
               : sorted(all);
}

static size_t mistaken_count(size_t misconception, cell_span keys, posn key,
                             size_t run, size_t nth) {
    size_t total = 0;
    switch (misconception) {
    case COUNTS_THE_REST:
        return run - nth;
    case NOTHING_EQUAL:
    case ALL_ONE:
        return 1;
    case ONE_SHORT:
        return run - 1;
    case ONE_OVER:
        return run + 1;
    case RUNS_WITH_TOTALS:
        for (size_t i = 0; i < keys.length; i++) {
            total += posn_equal(keys.items[i], key);
        }
        return total;
    default:
        return run;
    }
}

/* Whether the misconception gets as far as an item with this key. */
static bool reaches(const input *given, size_t misconception, posn key) {
    if (misconception < FIRST_VALUE_ONLY) {
        return true;
    }
    const cell_span keys = keys_of(given, RUNS);
    size_t length = misconception == NO_PAIRS ? 0 : 1;
    while (
        misconception == UP_TO_A_REPEAT && length < keys.length &&
        !span_contains((cell_span){keys.items, length}, keys.items[length])) {
        length++;
    }
    return span_contains((cell_span){keys.items, length}, key);
}

/* Sorts, then measures the runs of equal keys. */
static void predict(const input *given, size_t misconception,
                    answer *expected) {
    if (!is_plain_bytes(given->variant)) {
        misconception = misconception == BY_BYTES           ? NOTHING_EQUAL
                        : misconception == REPEATS_BY_BYTES ? PAIR_PER_ITEM
                                                            : misconception;
    }
    const bool repeats =
        misconception >= PAIR_PER_ITEM && misconception <= NOTHING_EQUAL;
    const cell_span keys = keys_of(given, misconception);
    counted_cell *const counts = arena_new(keys.length, sizeof *counts);
    size_t length = 0;
    for (size_t start = 0, end = 0; start < keys.length; start = end) {
        const posn key = keys.items[start];
        while (end < keys.length && posn_equal(keys.items[end], key)) {
            end++;
        }
        const size_t pairs =
            repeats ? end - start : reaches(given, misconception, key);
        for (size_t nth = 0; nth < pairs; nth++) {
            counts[length++] =
                (counted_cell){key, mistaken_count(misconception, keys, key,
                                                   end - start, nth)};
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

static void guess(const input *given, answer *guessed) {
    predict(given, NOTHING_EQUAL, guessed);
}

const step_model the_model = {OF_ITEMS,
                              .describe = describe,
                              .run = run,
                              .predict = predict,
                              MISCONCEPTIONS(misconceptions),
                              .random_input = random_input,
                              .sees_calls = true,
                              .graded_input = graded_input,
                              .guess = guess,
                              .between_items = ", "};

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
    expect_safe_without_memory(.variant = OF_INTS, .cells = NUMBERS(1));
    expect_safe_without_memory(.variant = OF_INTS,
                               .cells = NUMBERS(1, 1, 2, 3, 2, 4, 5, 5));
    expect_safe_without_memory(.variant = OF_STRINGS,
                               .cells = random_items(30, 18));
}

/* `cells` is the list and `cell` the value. With `count` 1, the value is passed
 * as the address of an item in the list. */
#include "models/shared/inputs.h"

static const diagnosis misconceptions[] = {
    {0},
    {"counts-all", "Every item is counted, equal or not."},
    {"by-bytes",
     "An item counts only if its bytes are the same as the value's. Equal "
     "values can differ in their bytes, and only list.equal knows."},
    {"by-address",
     "An item counts only if it is at the very address of `value`. An equal "
     "item somewhere else counts too, and list.equal can tell."},
    {"skips-first", "The first item, at index 0, is skipped."},
    {"skips-last", "The last item is skipped."},
    {"stops-at-first",
     "The answer is never more than 1, however many items match."},
    {"counts-others",
     "It counts the items that differ. `equal` returns true for a match."},
    {"first-item-only", "Only the first item is ever counted."},
    {"first-item-each-time",
     "The first item decides for the whole list: all are counted if it "
     "matches, and none if it does not."},
    {"never-matches", "The answer is always 0."},
    {"as-ints", "The items are compared as if they were ints. They can be of "
                "any type, and only list.equal knows which."},
};

static bool matches(const input *given, size_t index) {
    return posn_equal(item_key(given->variant, given->cells.items[index]),
                      item_key(given->variant, given->cell));
}

/* The index of the item that `value` points at, or the length if none. */
static size_t aliased_index(const input *given) {
    size_t index = 0;
    while (index < given->cells.length &&
           !(given->count > 0 && matches(given, index))) {
        index++;
    }
    return index;
}

static void describe(const input *given, text *call) {
    write_items(call, "num_occurrences(", given->variant, given->cells);
    if (aliased_index(given) < given->cells.length) {
        text_addf(call, ", the address of item %zu)", aliased_index(given));
    } else {
        write_item(call, ", ", given->variant, given->cell);
        text_add(call, ")");
    }
}

static void run(const input *given, answer *got) {
    const slice list = items_as_slice(given->variant, given->cells);
    const slice apart =
        items_as_slice(given->variant, (cell_span){&given->cell, 1});
    const size_t aliased = aliased_index(given);
    const void *const value =
        aliased < list.length ? slice_at(list, aliased) : apart.items;
    const void *const list_before =
        arena_copy(list.items, list.length, list.item_size);
    const void *const value_before = arena_copy(value, 1, list.item_size);
    call_begin();
    const size_t count = ANSWER(num_occurrences)(list, value);
    call_end();
    text_addf(got->words, "%zu", count);
    check_unchanged(got, list.items, list_before, list.length * list.item_size);
    check_unchanged(got, value, value_before, list.item_size);
}

static bool is_counted(const input *given, diagnosis belief, size_t index) {
    const bool is_raw = believes(belief, "by-bytes", "as-ints");
    if (believes(belief, "by-address") ||
        (is_raw && !is_plain_bytes(given->variant))) {
        return index == aliased_index(given);
    }
    if (believes(belief, "as-ints")) {
        return (int)given->cells.items[index].x == (int)given->cell.x;
    }
    if (believes(belief, "counts-all", "never-matches")) {
        return believes(belief, "counts-all");
    }
    const size_t compared =
        believes(belief, "first-item-each-time") ? 0 : index;
    return matches(given, compared) != believes(belief, "counts-others") &&
           looks_at(belief, index, given->cells.length);
}

static void predict(const input *given, size_t nth, answer *expected) {
    const diagnosis belief = misconceptions[nth];
    size_t marks = 0;
    for (size_t left = given->cells.length; left > 0; left--) {
        marks += is_counted(given, belief, left - 1);
    }
    text_addf(expected->words, "%zu",
              believes(belief, "stops-at-first") && marks > 1 ? 1 : marks);
}

static input *random_input(size_t size, unsigned variant) {
    const size_t distinct = 1 + random_below(4);
    input *const made = NEW_INPUT(.cells = random_items(size, distinct));
    made->cell.x = (int64_t)random_below(distinct + 1) - 1;
    made->count = random_below(3) == 0;
    /* A fault that shows on ints needs no larger items, which may crash it. */
    made->variant =
        variant == OF_INTS ? OF_INTS : (unsigned)random_below(ITEM_TYPES);
    made->cell.y = made->variant == OF_CELLS && random_below(3) == 0;
    return made;
}

/* Long enough for each value to come a few times, and of every type alike. */
static input *graded_input(size_t size, unsigned variant) {
    (void)variant;
    return random_input(2 * size, OF_CELLS);
}

const step_model the_model = {OF_ITEMS,
                              USUAL_PARTS,
                              .sees_calls = true,
                              .graded_input = graded_input,
                              .guess = guess_first,
                              .ideas = "by-bytes by-address as-ints"};

size_t num_occurrences(slice list, const void *value) {
    input *const given = slice_as_input(list, value);
    given->count = index_pointed_at(list, value) < list.length;
    trial_see(&the_model, given);
    return ANSWER(num_occurrences)(list, value);
}

SPEC(RANDOM, random_lists_of_every_type_agree_with_the_model) {
    expect_right_at_random(200, 80);
}

static input *all_equal(size_t size) {
    return NEW_INPUT(.variant = OF_INTS, .cells = random_items(size, 1),
                     .cell = {-1, 0});
}

SPEC(LARGE, a_list_may_be_of_any_length) {
    expect_right_when_large(all_equal, 5001);
}

/* `cells` is the world. */
#include "models/shared/inputs.h"

static const diagnosis misconceptions[] = {
    {0},
    {"keeps-all", "Every pair is kept, whatever `alive` says."},
    {"keeps-the-dead", "The test is the wrong way round: it keeps the pairs "
                       "for which `alive` is false."},
    {"live-now", "It keeps the cells that are live now. `alive` is about the "
                 "next generation."},
    {"reversed", "The pairs come out in reverse. Keep their original order."},
    {"skips-first", "The first pair, at index 0, is skipped."},
    {"skips-last", "The last pair is skipped."},
    {"stops-at-live", "Only the first pair that lives is in `out`. Every pair "
                      "must have its turn before the function returns."},
    {"stops-at-dead", "Nothing is kept after the first pair that does not "
                      "live, but the later ones need their turn too."},
    {"nothing-added", "Nothing was added to `out`."},
    {"keeps-twice", "Every pair that lives is in `out` twice."},
    RULE_MISCONCEPTIONS,
};

static const diagnosis pair_not_given = {
    "pair-not-given", "Each pair in `out` must be one of those given, "
                      "with its value still pointing where it did: not "
                      "at a copy or a local variable."};

static cell_span cells_of(counted_span pairs) {
    posn *const items = arena_new(pairs.length, sizeof *items);
    for (size_t i = 0; i < pairs.length; i++) {
        items[i] = pairs.items[i].cell;
    }
    return (cell_span){items, pairs.length};
}

static void answer_pairs(answer *to, counted_span pairs) {
    const cell_span cells = cells_of(pairs);
    to->drawn = arena_copy(&cells, 1, sizeof cells);
    write_counts(to->words, OF_CELLS, pairs);
}

static void describe(const input *given, text *call) {
    write_cells(call, "live_pairs(", given->cells);
    text_add(call, ", ");
    write_counts(call, OF_CELLS, given->pairs);
    text_add(call, ", &out)");
}

static void read_pairs(const cell_list *values, const pair_list *out,
                       answer *got) {
    counted_cell *const kept = arena_new(out->length, sizeof *kept);
    for (size_t i = 0; i < out->length; i++) {
        const count_pair pair = out->items[i];
        if (index_pointed_at(cells_as_slice(values), pair.value) ==
            values->length) {
            text_addf(got->words, "pair %zu is not one of the given pairs", i);
            got->complaint = &pair_not_given;
            return;
        }
        kept[i] = (counted_cell){pair_cell(pair), pair.count};
    }
    answer_pairs(got, (counted_span){kept, out->length});
}

static void run(const input *given, answer *got) {
    const size_t length = given->pairs.length;
    const cell_list world = lend_cells(given->cells);
    const cell_list values = lend_cells(cells_of(given->pairs));
    const pair_list pairs = {arena_new(values.capacity, sizeof(count_pair)),
                             length, values.capacity};
    for (size_t i = 0; i < pairs.capacity; i++) {
        /* Those beyond the length would live, were they looked at. */
        pairs.items[i] = (count_pair){
            &values.items[i], i < length ? given->pairs.items[i].count : 3};
    }
    const void *const items_before =
        arena_copy(pairs.items, length, sizeof(count_pair));
    const void *const list_before = arena_copy(&pairs, 1, sizeof pairs);
    pair_list out = {0};
    call_begin();
    const bool returned = ANSWER(live_pairs)(&world, &pairs, &out);
    call_end();
    if (answer_filled(got, returned, out.items, out.length)) {
        read_pairs(&values, &out, got);
    }
    check_cells_unchanged(got, &world, given->cells);
    check_cells_unchanged(got, &values, cells_of(given->pairs));
    check_unchanged(got, &pairs, list_before, sizeof pairs);
    check_unchanged(got, pairs.items, items_before,
                    length * sizeof(count_pair));
    const slice lent = {pairs.items, length, sizeof *pairs.items, NULL};
    if (check_not_shared(got, out.items, lent)) {
        AUDIT_LIST(&out);
        pair_list_free(&out);
    }
}

static void predict(const input *given, size_t nth, answer *expected) {
    const diagnosis belief = misconceptions[nth];
    const life_rule rule = believed_rule(belief);
    const size_t total = given->pairs.length;
    counted_cell *const kept = arena_new(2 * total, sizeof *kept);
    size_t length = 0;
    for (size_t i = 0; i < total; i++) {
        const counted_cell pair =
            given->pairs
                .items[believes(belief, "reversed") ? total - 1 - i : i];
        const bool lives = model_lives(
            rule, span_contains(given->cells, pair.cell), pair.count);
        const bool keeps = lives != believes(belief, "keeps-the-dead") &&
                           looks_at(belief, i, total);
        kept[length] = kept[length + 1] = pair;
        length += !keeps ? 0 : believes(belief, "keeps-twice") ? 2 : 1;
        if (believes(belief, keeps ? "stops-at-live" : "stops-at-dead")) {
            break;
        }
    }
    answer_pairs(expected, (counted_span){kept, length});
}

/* A pair for each cell, with that count; with 0, a random one. */
static counted_span paired(cell_span cells, size_t count) {
    counted_cell *const pairs = arena_new(cells.length, sizeof *pairs);
    for (size_t i = 0; i < cells.length; i++) {
        pairs[i].cell = cells.items[i];
        pairs[i].count = count > 0              ? count
                         : random_below(2) == 0 ? 2 + random_below(2)
                                                : random_below(9);
    }
    return (counted_span){pairs, cells.length};
}

static input *random_input(size_t size, unsigned variant) {
    (void)variant;
    const cell_span world = random_world(size);
    const cell_span cells = random_world(size + random_below(4));
    return NEW_INPUT(.cells = world, .pairs = paired(cells, 0));
}

const step_model the_model = {OF_WORLDS,
                              USUAL_PARTS,
                              .draw = draw_worlds,
                              .sees_calls = true,
                              .guess = guess_first,
                              .between_items = ", ",
                              .ideas = "keeps-all live-now"};

bool live_pairs(const cell_list *world, const pair_list *pairs,
                pair_list *out) {
    counted_cell *const counted = arena_new(pairs->length, sizeof *counted);
    for (size_t i = 0; i < pairs->length; i++) {
        counted[i] =
            (counted_cell){pair_cell(pairs->items[i]), pairs->items[i].count};
    }
    trial_see(&the_model, &(input){.cells = span_of(world),
                                   .pairs = {counted, pairs->length}});
    const bool returned = ANSWER(live_pairs)(world, pairs, out);
    AUDIT_LIST(out);
    return returned;
}

SPEC(RANDOM, random_worlds_and_pairs_agree_with_the_model) {
    expect_right_at_random(80, 400);
}

static input *many_births(size_t size) {
    return NEW_INPUT(.pairs = paired(random_world(size), 3));
}

static input *last_survives(size_t size) {
    const cell_span world = random_world(size);
    return NEW_INPUT(.cells = world,
                     .pairs = paired(CELLS(world.items[size - 1]), 2));
}

SPEC(LARGE, there_may_be_thousands_of_pairs_or_of_cells) {
    expect_right_when_large(many_births, 5001);
    expect_right_when_large(last_survives, 5001);
}

SPEC(ALLOCATION, running_out_of_memory_returns_false) {
    expect_safe_without_memory(.pairs = {&(counted_cell){{0, 0}, 3}, 1});
    expect_safe_without_memory(.cells = BLINKER,
                               .pairs = {&(counted_cell){{0, 1}, 2}, 1});
    expect_safe_without_memory(.cells = RING, .pairs = model_counts(RING));
}

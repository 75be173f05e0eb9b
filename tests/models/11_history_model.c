/* An input is a sequence of calls. It may start with worlds that are HELD: the
 * model makes their snapshots, so that one function can be tried alone. */
#include "life/testing.h"
#include "models/shared/shared.h"

typedef enum { REMEMBER, AGO, FORGET, HELD } action;

typedef struct {
    action does;
    cell_span world;
    size_t keep;
} call;

struct model_input {
    const call *calls;
    size_t length;
};

static const diagnosis misconceptions[] = {
    {0},
    {"history-unchanged", "The history is as it was. The caller sees a change "
                          "only if it is stored in *newest, or in an `older`."},
    {"added-last", "The new snapshot is at the back. It belongs in front."},
    {"older-dropped", "The older snapshots are lost. The new one's `older` "
                      "must point at the one that was newest."},
    {"in-order", "Cells match only if they are in the same order, but a world "
                 "may list them in any."},
    {"from-zero", "It counts from 0. The newest snapshot is 1 generation ago, "
                  "and 0 means that none matches."},
    {"length-only",
     "Any snapshot with as many cells matches, wherever they lie."},
    {"part-of-world", "A snapshot matches a world that has more cells. The "
                      "lengths must be equal too."},
    {"part-of-snapshot", "A snapshot matches a world that has fewer cells. The "
                         "lengths must be equal too."},
    {"oldest-match", "Of several matches it gives the oldest, not the newest."},
    {"skips-oldest", "The oldest snapshot never matches."},
    {"keeps-more", "It keeps one snapshot too many."},
    {"keeps-fewer", "It keeps one snapshot too few."},
    {"keeps-none", "*newest is left NULL, whatever `keep` is."},
};

static const diagnosis borrowed_cells = {
    "borrowed-cells",
    "`cells` points at the world's own array, which its owner will change or "
    "free. The snapshot needs a copy, in a block of its own."};
static const diagnosis cells_no_block = {
    "cells-no-block",
    "A snapshot's `cells` must point at a block from malloc, not yet freed, "
    "with room for `length` cells. With no cells, NULL will do."};
static const diagnosis dangling_newest = {
    "dangling-newest",
    "*newest points at no snapshot. It must be NULL, or a block from malloc "
    "that has not been freed: free does not change a pointer."};
static const diagnosis dangling_older = {
    "dangling-older",
    "An `older` points at no snapshot: at one that has been freed, or at "
    "nothing that was ever set. In the oldest snapshot it must be NULL."};
static const diagnosis endless_history = {
    "endless-history",
    "The history never ends, or has more snapshots than were remembered. Check "
    "what `older` is set to, and when."};
static const diagnosis changed_on_failure = {
    "changed-on-failure",
    "When memory ran out, the history was not left as it was. Link the new "
    "snapshot in last, when nothing more can fail."};

static size_t held_by(const input *given) {
    size_t held = 0;
    while (held < given->length && given->calls[held].does == HELD) {
        held++;
    }
    return held;
}

static void describe(const input *given, text *to) {
    static const char *const starts[] = {
        "remember(&newest, ", "generations_ago(newest, ", "forget(&newest, "};
    const size_t held = held_by(given);
    for (size_t i = held; i < given->length; i++) {
        const char *const start = starts[given->calls[i].does];
        if (given->calls[i].does == FORGET) {
            write_number(to, start, given->calls[i].keep);
        } else {
            write_cells(to, start, given->calls[i].world);
        }
        text_add(to, i + 1 < given->length ? "); " : ")");
    }
    text_add(to, " where newest is ");
    for (size_t i = held; i > 0; i--) {
        write_cells(to, "", given->calls[i - 1].world);
        text_add(to, " -> ");
    }
    text_add(to, "NULL");
}

static void write_snapshot(text *to, cell_span cells) {
    write_cells(to, "", sorted(cells));
    text_add(to, " -> ");
}

/* Writes the history as far as it is safe to follow, and says why no further.
 */
static const diagnosis *write_history(text *to, const snapshot *newest,
                                      size_t most, const posn *lent) {
    size_t count = 0;
    for (const snapshot *at = newest; at != NULL; at = at->older) {
        if (!is_live_block(at, sizeof *at)) {
            return at == newest ? &dangling_newest : &dangling_older;
        }
        if (++count > most) {
            return &endless_history;
        }
        if (at->cells == NULL
                ? at->length > 0
                : !is_live_block(at->cells, at->length * sizeof(posn))) {
            return lent != NULL && at->cells == lent ? &borrowed_cells
                                                     : &cells_no_block;
        }
        write_snapshot(to, (cell_span){at->cells, at->length});
    }
    return NULL;
}

static void make_call(const call *now, snapshot **newest, size_t most,
                      answer *got) {
    const cell_list world = lend_cells(now->world);
    const snapshot *const before = *newest;
    if (now->does == AGO) {
        write_number(got->words, "", ANSWER(generations_ago)(*newest, &world));
    } else if (now->does == FORGET) {
        ANSWER(forget)(newest, now->keep);
    } else {
        got->gave_up = !ANSWER(remember)(newest, &world);
        text_add(got->words, got->gave_up ? "false, " : "true, ");
    }
    if (now->does != AGO) {
        text_add(got->words, "leaving ");
        got->complaint = write_history(got->words, *newest, most, world.items);
        text_add(got->words, got->complaint == NULL ? "NULL" : "?");
    }
    if (got->gave_up && allocation_failed() && *newest != before) {
        got->complaint = &changed_on_failure;
    }
    check_cells_unchanged(got, &world, now->world);
}

static void run(const input *given, answer *got) {
    const size_t held = held_by(given);
    snapshot *newest = NULL;
    for (size_t i = 0; i < held; i++) {
        const cell_list cells = give_cells(given->calls[i].world);
        const snapshot made = {cells.items, cells.length, newest};
        newest = give_copy(&made, sizeof made);
    }
    call_begin();
    for (size_t i = held;
         i < given->length && !got->gave_up && got->complaint == NULL; i++) {
        text_add(got->words, i > held ? "; " : "");
        make_call(&given->calls[i], &newest, i + 1, got);
    }
    call_end();
    while (newest != NULL && got->complaint == NULL) {
        snapshot *const gone = newest;
        newest = gone->older;
        free_returned(gone->cells);
        free_returned(gone);
    }
}

static bool matches(cell_span past, cell_span world, diagnosis belief) {
    size_t shared = 0;
    for (size_t i = 0; i < past.length; i++) {
        shared +=
            believes(belief, "in-order")
                ? i < world.length && posn_equal(past.items[i], world.items[i])
                : span_contains(world, past.items[i]);
    }
    shared = believes(belief, "length-only") ? past.length : shared;
    return (shared == past.length || believes(belief, "part-of-snapshot")) &&
           (shared == world.length || believes(belief, "part-of-world"));
}

/* The model's history is a window on an array, with the oldest world first. */
typedef struct {
    cell_span *first, *end;
} history;

static void predict_call(history *past, call now, diagnosis belief, text *to) {
    const size_t length = (size_t)(past->end - past->first);
    if (now.does == AGO) {
        size_t ago = 0;
        for (size_t i = believes(belief, "skips-oldest"); i < length; i++) {
            if (matches(past->first[i], now.world, belief) &&
                (ago == 0 || !believes(belief, "oldest-match"))) {
                ago = length - i - believes(belief, "from-zero");
            }
        }
        write_number(to, "", ago);
        return;
    }
    if (now.does == FORGET && !believes(belief, "history-unchanged")) {
        size_t keep = believes(belief, "keeps-none") ? 0 : now.keep;
        keep += believes(belief, "keeps-more");
        keep -= believes(belief, "keeps-fewer") && keep > 0;
        past->first = past->end - (keep < length ? keep : length);
    } else if (believes(belief, "added-last")) {
        *--past->first = now.world;
    } else if (!believes(belief, "history-unchanged")) {
        past->first += believes(belief, "older-dropped") ? length : 0;
        *past->end++ = now.world;
    }
    text_add(to, now.does == REMEMBER ? "true, leaving " : "leaving ");
    for (const cell_span *at = past->end; at > past->first; at--) {
        write_snapshot(to, at[-1]);
    }
    text_add(to, "NULL");
}

static void predict(const input *given, size_t nth, answer *expected) {
    cell_span *const room = arena_new(2 * given->length, sizeof *room);
    history past = {room + given->length, room + given->length};
    const size_t held = held_by(given);
    for (size_t i = 0; i < held; i++) {
        *past.end++ = given->calls[i].world;
    }
    for (size_t i = held; i < given->length; i++) {
        text_add(expected->words, i > held ? "; " : "");
        predict_call(&past, given->calls[i], misconceptions[nth],
                     expected->words);
    }
}

/* The variant is the one function to call; with HELD, all are. The worlds are
 * parts of a block, and one is a favourite, so that they often come back. */
static input *random_input(size_t size, unsigned variant) {
    static const action mixture[] = {REMEMBER, REMEMBER, AGO, FORGET};
    const action tried = variant % (HELD + 1);
    const size_t favorite = random_below(32);
    size++; /* A crash on an empty history would hide a misconception. */
    call *const calls = arena_new(size, sizeof *calls);
    for (size_t i = 0; i < size; i++) {
        calls[i].does = tried == HELD  ? mixture[random_below(4)]
                        : i + 1 < size ? HELD
                                       : tried;
        const bool repeats = random_below(4) < (calls[i].does == AGO ? 3U : 1U);
        calls[i].world = shuffled(three_by_three(
            033 & (repeats ? favorite : random_below(32)), (posn){0, 0}));
        calls[i].keep = random_below(i + 2);
    }
    return NEW_INPUT(calls, size);
}

static input *graded_input(size_t size, unsigned variant) {
    return random_input(size + 1, variant % HELD);
}

/* Shrinking spares a search the empty history, on which it might crash. */
static bool is_allowed(const input *given) {
    return held_by(given) < given->length && given->calls[0].does != AGO;
}

/* Once the model makes the earlier snapshots, one call is often enough. */
static void shrink(input *failing) {
    call *const calls = SHRINK_ARRAY(failing->calls, failing->length);
    for (size_t i = 0; i < failing->length; i++) {
        if (i == held_by(failing) && calls[i].does == REMEMBER) {
            shrink_replace(&calls[i].does, &(action){HELD}, sizeof(action));
        }
        SHRINK_ARRAY(calls[i].world.items, calls[i].world.length);
        SHRINK_NUMBER(calls[i].keep);
    }
}

static model_measures measure(const input *given) {
    size_t items = given->length;
    for (size_t i = 0; i < given->length; i++) {
        items += given->calls[i].world.length;
    }
    const size_t held = held_by(given);
    return (model_measures){items, items, cost_of_items(items),
                            held + 1 == given->length ? given->calls[held].does
                                                      : HELD};
}

const step_model the_model = {USUAL_PARTS,
                              SHRINKER(shrink),
                              .is_allowed = is_allowed,
                              .measure = measure,
                              .sees_calls = true,
                              .graded_input = graded_input,
                              .guess = guess_first,
                              .ideas = "history-unchanged",
                              .idea_complaint = &borrowed_cells};

static void see(const snapshot *newest, call made) {
    size_t held = 0;
    for (const snapshot *at = newest; at != NULL; at = at->older) {
        held++;
    }
    call *const calls = arena_new(held + 1, sizeof *calls);
    calls[held] = made;
    for (size_t i = held; newest != NULL; newest = newest->older) {
        calls[--i] =
            (call){.does = HELD, .world = {newest->cells, newest->length}};
    }
    trial_see(&the_model, NEW_INPUT(calls, held + 1));
}

bool remember(snapshot **newest, const cell_list *world) {
    see(*newest, (call){.does = REMEMBER, .world = span_of(world)});
    return ANSWER(remember)(newest, world);
}

size_t generations_ago(const snapshot *newest, const cell_list *world) {
    see(newest, (call){.does = AGO, .world = span_of(world)});
    return ANSWER(generations_ago)(newest, world);
}

void forget(snapshot **newest, size_t keep) {
    see(*newest, (call){.does = FORGET, .keep = keep});
    ANSWER(forget)(newest, keep);
}

SPEC(RANDOM, random_sequences_of_calls_agree_with_the_model) {
    expect_right_at_random(120, 30);
}

/* Each function, on a history of `depth` whose oldest world is a row. */
static input *buried_row(size_t width, size_t depth) {
    const cell_span row = rectangle(width, 1);
    call *const calls = arena_new(depth + 3, sizeof *calls);
    for (size_t i = 0; i < depth; i++) {
        calls[i] = (call){.does = HELD, .world = i == 0 ? row : NO_CELLS};
    }
    calls[depth] = (call){.does = AGO, .world = row};
    calls[depth + 1] = (call){.does = REMEMBER, .world = row};
    calls[depth + 2] = (call){.does = FORGET, .keep = depth / 2};
    return NEW_INPUT(calls, depth + 3);
}

static input *large_world(size_t size) {
    return buried_row(within_reach(size), 1);
}

static input *long_history(size_t size) {
    return buried_row(1, size);
}

SPEC(LARGE, a_world_or_a_history_may_be_of_any_length) {
    expect_right_when_large(large_world, 260);
    expect_right_when_large(long_history, 1100);
}

SPEC(ALLOCATION, running_out_of_memory_leaves_the_history_as_it_was) {
    const cell_span world = BLINKER;
    for (action does = REMEMBER; does < HELD; does++) {
        const call calls[] = {{.does = HELD, .world = world},
                              {.does = does, .world = world}};
        expect_safe_without_memory(calls, 2);
        expect_safe_without_memory(&(call){.does = does}, 1);
    }
}

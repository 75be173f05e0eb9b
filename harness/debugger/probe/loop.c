/* Lets the call run for a while, and then tries the loops that it is in, from
 * the inside out, for one that it does not leave. Time is the program's own CPU
 * time, in ticks, so a busy machine gives the same answer. */
#include "debugger/probe/probe.h"

#include <limits.h>

/* The reference needs 5 ticks for its slowest call. */
enum { FIRST_TICKS = 15, TRIAL_TICKS = 15, MOST_TRIALS = 12, ROUNDS = 6 };

/* A loop, in one call. */
typedef struct {
    size_t call;
    loop_span *span;
} running_loop;

/* The innermost that has not been seen to end. */
static running_loop untried(const session *run) {
    for (size_t i = run->depth; i-- > 0;) {
        for (size_t k = run->source.loop_count; k-- > 0;) {
            loop_span *const span = &run->source.loops[k];
            if (!span->has_ended && loop_holds(span, run->calls[i].line)) {
                return (running_loop){i, span};
            }
        }
    }
    return (running_loop){0};
}

/* Watches the lines of the loop's function that lie outside the loop. */
static void watch_exits(session *run, const loop_span *span) {
    const unsigned function = source_facts(&run->source, span->first).function;
    unsigned last = span->last;
    while (source_facts(&run->source, last + 1).function == function) {
        last++;
    }
    session_watch(run, function, span->first - 1, true);
    session_watch(run, span->last + 1, last, true);
}

/* What a condition names, and how each of those was in the first round. */
typedef struct {
    mention_list named;
    seen_line first[MOST_MENTIONS];
    digest sums[MOST_MENTIONS];
    bool has_changed[MOST_MENTIONS];
    unsigned rounds;
} condition;

static void compare_round(session *run, condition *test) {
    for (size_t i = 0; i < test->named.length; i++) {
        const mention *const named = &test->named.items[i];
        const place what = session_locate(run, named->words);
        seen_line now = {0};
        seen_add_mention(&now, run, named, false);
        /* Two pointers may differ, and yet be written alike. */
        unsigned char bytes[64] = {0};
        const size_t size = what.type == NULL ? 0 : what.type->size;
        memory_read(run->view, what.at, bytes,
                    size < sizeof bytes ? size : sizeof bytes);
        const digest sum = digest_string(digest_bytes(0, bytes, sizeof bytes),
                                         now.values[0].words);
        if (test->rounds == 0) {
            test->first[i] = now;
            test->sums[i] = sum;
        }
        test->has_changed[i] |= sum != test->sums[i];
    }
    test->rounds++;
}

/* Compares a few rounds in a row. Returns whether they came soon enough. */
static bool compare_rounds(session *run, running_loop loop, condition *test) {
    run_event what = EVENT_LINE;
    session_watch(run, loop.span->test, loop.span->test, true);
    for (size_t i = 0; i < ROUNDS && what == EVENT_LINE; i++) {
        what = session_run(run, loop.call, TRIAL_TICKS);
        if (what == EVENT_LINE && run->depth == loop.call + 1) {
            compare_round(run, test);
        }
    }
    session_watch(run, 1, UINT_MAX, false);
    return what == EVENT_LINE;
}

/* Adds what stays the same in the condition of a loop that is never left. */
static void describe(session *run, running_loop loop, evidence *found) {
    condition test = {.named = source_mentions_in(&run->source, loop.span->from,
                                                  loop.span->to)};
    if (compare_rounds(run, loop, &test) &&
        session_run(run, loop.call, 1) == EVENT_TICK) {
        compare_rounds(run, loop, &test);
    }
    found->loop = seen_at(run, loop.span->test);
    bool has_changed = false;
    for (size_t i = 0; test.rounds > 1 && i < test.named.length; i++) {
        has_changed |= test.has_changed[i];
        for (size_t k = 0; !test.has_changed[i] && k < test.first[i].count;
             k++) {
            seen_add(&found->loop, &test.first[i].values[k]);
        }
    }
    found->is_stuck = found->loop.count > 0 && !has_changed;
}

/* A run that hoards will soon end, for want of memory. Then the loop that was
 * on trial is to blame, or else the only one that it was in. */
void probe_loop(session *run, evidence *found) {
    const bool is_hoarding = run->call->judged.what == PROBLEM_HOARDING;
    run_event what = session_run(run, SIZE_MAX, is_hoarding ? 1 : FIRST_TICKS);
    running_loop loop = untried(run);
    if (what == EVENT_EXIT && loop.span != NULL) {
        loop.span->has_ended = true;
        loop.span = untried(run).span == NULL ? loop.span : NULL;
    }
    for (size_t i = 0; i < MOST_TRIALS && what <= EVENT_TICK; i++) {
        loop = untried(run);
        if (loop.span == NULL) {
            what = session_run(run, SIZE_MAX, 1);
            continue;
        }
        watch_exits(run, loop.span);
        what = session_run(run, loop.call, is_hoarding ? 1 : TRIAL_TICKS);
        session_watch(run, 1, UINT_MAX, false);
        if (what == EVENT_TICK) {
            describe(run, loop, found);
            return;
        }
        loop.span->has_ended = true;
    }
    if (what == EVENT_EXIT && is_hoarding && loop.span != NULL) {
        found->loop = seen_at(run, loop.span->test);
    }
}

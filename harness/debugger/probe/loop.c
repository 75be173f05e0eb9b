/* Lets the call run for a while, and then tries the loops that it is in, from
 * the inside out, for one that it does not leave. Time is the program's own CPU
 * time, in ticks, so a busy machine gives the same answer. */
#include "debugger/probe/probe.h"

#include <string.h>

/* The reference needs 5 ticks for its slowest call. */
enum { FIRST_TICKS = 15, TRIAL_TICKS = 15, MOST_TRIALS = 12, ROUNDS = 6 };

/* A loop, in one call. */
typedef struct {
    size_t call;
    const loop_span *span;
} running_loop;

/* The loop that has `outward` others between it and the current line. */
static running_loop enclosing(const session *run, size_t outward) {
    for (size_t i = run->depth; i-- > 0;) {
        const loop_span *span = NULL;
        for (size_t k = 0;
             (span = source_loop(run->code, run->calls[i].line, k)) != NULL;
             k++) {
            if (outward-- == 0) {
                return (running_loop){i, span};
            }
        }
    }
    return (running_loop){0};
}

/* The innermost that is not one of those that have been seen to end. */
static running_loop untried(const session *run, const loop_span *const *ended,
                            size_t count) {
    for (size_t outward = 0;; outward++) {
        const running_loop loop = enclosing(run, outward);
        bool has_ended = false;
        for (size_t i = 0; i < count; i++) {
            has_ended |= ended[i] == loop.span;
        }
        if (loop.span == NULL || !has_ended) {
            return loop;
        }
    }
}

/* Runs until something other than a tick, or for `ticks` of them. */
static run_event run_for(session *run, size_t call, unsigned ticks) {
    run_event what = EVENT_TICK;
    for (; ticks > 0 && what == EVENT_TICK; ticks--) {
        what = session_run(run, call);
    }
    return what;
}

/* Watches the lines of the loop's function that lie outside the loop. */
static void watch_exits(session *run, const loop_span *span) {
    const unsigned function = source_facts(run->code, span->first).function;
    session_watch_nothing(run);
    for (unsigned line = function;
         source_facts(run->code, line).function == function; line++) {
        if (line < span->first || line > span->last) {
            session_watch(run, line, line);
        }
    }
}

static bool are_alike(const seen_value *a, const seen_value *b) {
    return a->kind == b->kind && a->offset == b->offset &&
           strcmp(a->expression, b->expression) == 0 &&
           strcmp(a->words, b->words) == 0;
}

/* What the condition names, with a digest of its bytes: two pointers may differ
 * and yet be written alike. */
typedef struct {
    mention named[MOST_MENTIONS];
    size_t count;
    seen_line first[MOST_MENTIONS];
    digest bytes[MOST_MENTIONS];
    bool has_changed[MOST_MENTIONS];
    unsigned rounds;
} condition;

static void compare_round(session *run, size_t call, condition *test) {
    for (size_t i = 0; i < test->count; i++) {
        seen_line now = {0};
        unsigned char bytes[64] = {0};
        const place what = session_locate(run, call, test->named[i].words);
        if (what.type != NULL) {
            memory_read(run->view.bytes, what.at, bytes,
                        what.type->size < sizeof bytes ? what.type->size
                                                       : sizeof bytes);
        }
        const digest sum = digest_bytes(0, bytes, sizeof bytes);
        seen_add_mentions(&now, run, call, &test->named[i], 1);
        if (test->rounds == 0) {
            test->first[i] = now;
            test->bytes[i] = sum;
        }
        test->has_changed[i] |= sum != test->bytes[i];
        for (size_t k = 0; k < now.count; k++) {
            test->has_changed[i] |=
                !are_alike(&now.values[k], &test->first[i].values[k]);
        }
    }
    test->rounds++;
}

/* Compares a few rounds in a row, as long as they come soon enough. */
static run_event compare_rounds(session *run, running_loop loop,
                                condition *test) {
    run_event what = EVENT_LINE;
    session_watch_nothing(run);
    session_watch(run, loop.span->test, loop.span->test);
    for (size_t i = 0; i < ROUNDS && what == EVENT_LINE; i++) {
        what = run_for(run, loop.call, TRIAL_TICKS);
        if (what == EVENT_LINE && run->depth == loop.call + 1) {
            compare_round(run, loop.call, test);
        }
    }
    session_watch_nothing(run);
    return what;
}

static seen_line describe(session *run, running_loop loop, condition *test,
                          bool *is_stuck) {
    seen_line seen = seen_at(run, loop.span->test);
    bool has_changed = false;
    for (size_t i = 0; test->rounds > 1 && i < test->count; i++) {
        has_changed |= test->has_changed[i];
        for (size_t k = 0; !test->has_changed[i] && k < test->first[i].count;
             k++) {
            seen_add(&seen, &test->first[i].values[k]);
        }
    }
    *is_stuck = seen.count > 0 && !has_changed;
    return seen;
}

seen_line probe_loop(session *run, bool is_hoarding, bool *is_stuck) {
    static condition test;
    debugger_heed_ticks(run->in, true);
    run_event what = run_for(run, SIZE_MAX, is_hoarding ? 1 : FIRST_TICKS);
    if (what == EVENT_EXIT && is_hoarding && enclosing(run, 0).span != NULL &&
        enclosing(run, 1).span == NULL) {
        return seen_at(run, enclosing(run, 0).span->test);
    }
    const loop_span *ended[MOST_TRIALS];
    for (size_t trials = 0; trials < MOST_TRIALS && what <= EVENT_TICK;
         trials++) {
        const running_loop loop = untried(run, ended, trials);
        ended[trials] = loop.span;
        if (loop.span == NULL) {
            session_watch_nothing(run);
            what = run_for(run, SIZE_MAX, 1);
            continue;
        }
        watch_exits(run, loop.span);
        what = run_for(run, loop.call, is_hoarding ? 1 : TRIAL_TICKS);
        if (what == EVENT_TICK || (what == EVENT_EXIT && is_hoarding)) {
            test = (condition){0};
            test.count = source_condition(run->code, loop.span, test.named);
            if (what == EVENT_TICK &&
                compare_rounds(run, loop, &test) == EVENT_LINE &&
                run_for(run, loop.call, 1) == EVENT_TICK) {
                compare_rounds(run, loop, &test);
            }
            return describe(run, loop, &test, is_stuck);
        }
    }
    return (seen_line){0};
}

#include "judge/growth.h"

#include "judge/outcome.h"

#include <stdlib.h>
#include <string.h>

/* Linear work grows 8 times, a sort about 11 times and quadratic work 64. */
#define MOST_GROWTH 20.0

/* Small sizes first, so that a quadratic answer is caught while it is cheap. */
static const unsigned starting_sizes[] = {12, 96, 768};

/* One count for each call, in order. Returns how many there are. */
static size_t read_counts(const program *linked,
                          double counts[MAX_SIZED_CALLS]) {
    static const char mark[] = "\nsummary: ";
    text profile = {0};
    size_t found = 0;
    file_read(path_of("%s/" CALLGRIND_FILE, linked->folder.chars).chars,
              &profile);
    for (const char *at = text_string(&profile);
         found < MAX_SIZED_CALLS && (at = strstr(at, mark)) != NULL;) {
        at += strlen(mark);
        counts[found++] = strtod(at, NULL);
    }
    text_free(&profile);
    return found;
}

static bool report_growth(const transcript *run, size_t first,
                          const double *counts, bool on_every_shape,
                          verdict *result) {
    text detail = {0};
    for (size_t i = first; i <= first + 1; i++) {
        text_addf(&detail, "%6zu cells: %10.0f instructions\n",
                  run->first_calls[i].cells, counts[i]);
    }
    text_addf(&detail,
              "%d times the cells took %.1f times the work; the most allowed "
              "is %.0f.\n",
              GROWTH_FACTOR, counts[first + 1] / counts[first], MOST_GROWTH);
    const char *const advice =
        on_every_shape
            ? "The work is quadratic on every shape tried. Is a list searched "
              "for "
              "each cell, or is the table too small to spread them out?"
            : "The hash collapses on this shape, though not on all. Mix every "
              "bit of both x and y into the bits that pick the slot.";
    verdict_fail(result, FAULT_GROWTH, "The work grows faster than the world.",
                 text_string(&detail), advice);
    SET_STRING(result->misconception,
               on_every_shape ? "The work is quadratic."
                              : "The hash collapses on some shapes.");
    outcome_locate(run, &run->first_calls[first], result);
    result->call = 0;
    text_free(&detail);
    return false;
}

static bool check_size(workshop *shop, const program *linked, unsigned cells,
                       verdict *result) {
    transcript run =
        program_run(shop, linked,
                    (run_plan){.under = CHECKER_CALLGRIND,
                               .settings[SETTING_GROWTH_CELLS] = cells});
    double counts[MAX_SIZED_CALLS] = {0};
    const size_t counted = read_counts(linked, counts);
    const size_t pairs =
        (counted < run.call_count ? counted : run.call_count) / 2;
    size_t too_fast = 0;
    size_t first = 0;
    for (size_t i = pairs; i-- > 0;) {
        if (counts[2 * i + 1] > MOST_GROWTH * counts[2 * i]) {
            too_fast++;
            first = 2 * i;
        }
    }
    bool ok =
        too_fast == 0
            ? outcome_read(shop, linked, CHECKER_CALLGRIND, &run, result)
            : report_growth(&run, first, counts, too_fast == pairs, result);
    if (ok && counted < run.call_count) {
        ok = verdict_give_up(result, "callgrind left no counts.",
                             text_string(&run.process.errors));
    }
    if (result->fault == FAULT_RUNAWAY) {
        result->fault = FAULT_GROWTH;
    }
    result->call = 0; /* These calls are not among those that a replay makes. */
    transcript_free(&run);
    return ok;
}

/* One more size, too large to measure, at which a table on the stack ends. */
static bool check_stack(workshop *shop, const program *linked,
                        verdict *result) {
    const unsigned cells =
        starting_sizes[COUNT_OF(starting_sizes) - 1] * GROWTH_FACTOR;
    transcript run = program_run(
        shop, linked, (run_plan){.settings[SETTING_GROWTH_CELLS] = cells});
    verdict its = *result;
    /* The limits of time and memory are not made for a world this large. */
    const bool ok = outcome_read(shop, linked, CHECKER_NONE, &run, &its) ||
                    its.fault == FAULT_RUNAWAY;
    if (!ok) {
        *result = its;
        result->call = 0;
    }
    if (its.fault == FAULT_CRASH) {
        verdict_fail(
            result, FAULT_GROWTH,
            path_of("It crashed on a world of %zu cells.", run.last.cells)
                .chars,
            "",
            "Is the table a local array? The stack holds only a few megabytes. "
            "Take the table from calloc.");
    }
    transcript_free(&run);
    return ok;
}

bool growth_check(workshop *shop, const program *linked, verdict *result) {
    for (size_t i = 0; i < COUNT_OF(starting_sizes); i++) {
        if (!check_size(shop, linked, starting_sizes[i], result)) {
            return false;
        }
    }
    return check_stack(shop, linked, result);
}

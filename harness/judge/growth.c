#include "judge/growth.h"

#include <stdlib.h>
#include <string.h>

/* Small sizes first, so that a quadratic answer is caught while it is cheap. */
static const unsigned starting_sizes[] = {12, 96, 768};

/* One count for each call, in order. Returns how many there are. */
static size_t take_counts(const judge *self, double counts[MAX_SIZED_CALLS]) {
    static const char mark[] = "\nsummary: ";
    const path file = path_of("%s/" CALLGRIND_FILE,
                              self->servers[CHECKER_CALLGRIND].folder.chars);
    text profile = {0};
    size_t found = 0;
    if (self->servers[CHECKER_CALLGRIND].running != NULL) {
        file_read(file.chars, &profile);
        remove_tree(file.chars);
    }
    for (const char *at = text_string(&profile);
         found < MAX_SIZED_CALLS && (at = strstr(at, mark)) != NULL;) {
        at += strlen(mark);
        counts[found++] = strtod(at, NULL);
    }
    text_free(&profile);
    return found;
}

static transcript run_size(judge *self, const program *built, unsigned cells) {
    transcript run = server_run(self, CHECKER_CALLGRIND, built,
                                (run_settings){.growth_cells = cells});
    double counts[MAX_SIZED_CALLS] = {0};
    const size_t counted = take_counts(self, counts);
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
    if (too_fast > 0) {
        const moment *const calls = &run.first_calls[first];
        run.found = (finding){
            .what = too_fast == pairs ? PROBLEM_QUADRATIC : PROBLEM_COLLAPSE,
            .cells = {calls[0].cells, calls[1].cells},
            .instructions = {counts[first], counts[first + 1]}};
        transcript_place(&run, &(moment){.test = calls[0].test});
    } else if (run.found.what == PROBLEM_NONE && counted < run.call_count) {
        finding_set(&run.found, PROBLEM_TOOL_FAILED, "callgrind",
                    text_string(&run.process.errors));
    }
    return run;
}

/* One more size, too large to measure, at which a table on the stack ends. */
static bool check_stack(judge *self, const program *built, finding *found) {
    const unsigned cells =
        starting_sizes[COUNT_OF(starting_sizes) - 1] * GROWTH_FACTOR;
    transcript run = server_run(self, CHECKER_NONE, built,
                                (run_settings){.growth_cells = cells});
    *found = run.found;
    if (found->what == PROBLEM_SIGNAL) {
        finding_set(found, PROBLEM_LARGE_WORLD,
                    path_of("%zu", run.last.cells).chars, "");
    }
    transcript_free(&run);
    /* The limits of time and memory are not made for a world this large. */
    return found->what == PROBLEM_NONE || found->what == PROBLEM_HOARDING ||
           met_a_limit(found->what);
}

bool growth_check(judge *self, const program *built, finding *found,
                  bool *is_near_limit) {
    *found = (finding){0};
    for (size_t i = 0;
         i < COUNT_OF(starting_sizes) && found->what == PROBLEM_NONE; i++) {
        transcript run = run_size(self, built, starting_sizes[i]);
        *found = run.found;
        *is_near_limit |= run.is_near_limit;
        transcript_free(&run);
    }
    return found->what == PROBLEM_NONE && check_stack(self, built, found);
}

/* Has the runtime go through runtime/suites/sample.c. */
#include "judge/parts.h"

#include <signal.h>

/* An answer that guesses may beat the best constant by this share of cases. */
#define CASES_FOR_ONE_LUCKY 20

/* What one function may cost in new starts. */
enum { FUNCTION_BUDGET = 80, MOST_ENDINGS_IN_A_ROW = 10 };

typedef struct {
    struct {
        unsigned spent, endings_in_a_row;
    } costs[SAMPLE_FUNCTIONS];
    unsigned function, last_case; /* where it has got to */
} sample_progress;

static void read_case_record(const runtime_record *said,
                             sample_progress *progress,
                             answer_tallies *tallies) {
    const unsigned *const number = said->number;
    if (said->kind == RECORD_SAMPLE &&
        tallies->function_count < SAMPLE_FUNCTIONS) {
        function_tally *const added =
            &tallies->functions[tallies->function_count++];
        SET_PRINTABLE(added->name, said->field[0]);
        added->cases = number[1];
        added->trivial = (number[2] + CASE_NEARLY) / CASE_RIGHT +
                         number[1] / CASES_FOR_ONE_LUCKY;
    } else if (said->kind == RECORD_CASE) {
        progress->function = number[0] % SAMPLE_FUNCTIONS;
        progress->last_case = number[1];
    } else if (said->kind == RECORD_MARK) {
        function_tally *const of = &tallies->functions[progress->function];
        of->right += number[0] == CASE_RIGHT;
        of->nearly += number[0] == CASE_NEARLY;
        progress->costs[progress->function].endings_in_a_row = 0;
        if (number[1] > tallies->leaked_blocks) {
            tallies->leaked_blocks = number[1];
        }
    }
}

static bool ran_away(const transcript *run) {
    const problem what = run->found.what;
    return (what >= PROBLEM_HOARDING && what != PROBLEM_EXIT) ||
           (run->process.ending == ENDED_BY_SIGNAL &&
            (run->process.code == SIGVTALRM || run->was_killed));
}

/* Returns whether the function whose case ended the run is to be given up. */
static bool charge(const transcript *run, sample_progress *progress) {
    const unsigned function = progress->function;
    progress->costs[function].spent += ran_away(run) ? COST_OF_A_RUNAWAY : 1;
    return ++progress->costs[function].endings_in_a_row ==
               MOST_ENDINGS_IN_A_ROW ||
           progress->costs[function].spent >= FUNCTION_BUDGET;
}

bool mark_cases(marking *self) {
    step_marks *const marks = &self->marks;
    program_plan plan = self->plan;
    plan.has_sample = true;
    run_settings settings = {
        .first_test = self->test_count + 1, .first_case = 1, .is_brief = true};
    sample_progress progress = {0};
    bool has_survived = true;
    for (bool goes_on = true; goes_on;) {
        transcript run =
            plan_run(self->owner, main_checker(self->owner), &plan, settings);
        for (size_t i = 0; i < run.record_count; i++) {
            read_case_record(&run.records[i], &progress, &marks->tallies);
        }
        has_survived &= run.finished || records_of(&run, RECORD_TODO) > 0;
        goes_on = note_machine(&run, &marks->judged) && !run.finished &&
                  progress.last_case >= settings.first_case;
        if (goes_on && charge(&run, &progress)) {
            settings.skipped_functions |= UINT32_C(1) << progress.function;
        }
        settings.first_case = progress.last_case + 1;
        transcript_free(&run);
    }
    return has_survived;
}

/* The search turned round: small edits that break a right answer, to see which
 * of them a set of tests notices. */
#ifndef REPAIR_MUTANTS_H
#define REPAIR_MUTANTS_H

#include "judge/judge.h"
#include "repair/search.h"

typedef struct {
    unsigned tried, caught;
    shown_edit *escaped; /* tried - caught of them; free this */
    finding trouble;     /* a fault of the machine, or PROBLEM_NONE */
} mutant_count;

/* Breaks the student's answer in up to a dozen ways that the step's suite
 * catches, and runs the student's own tests on each. The step must be done, and
 * those tests must pass on it. */
mutant_count judge_own_tests_on_mutants(judge *self, const course_step *step);

/* Like judge_own_tests. But where the starter file lets no known mistake
 * through, it makes up to a dozen by breaking the reference. */
own_tests_verdict score_own_tests(judge *self, const course_step *step);

/* Breaks the answer in every plausible way, and counts as caught those that no
 * longer get the verdict "done". */
mutant_count judge_suite_on_mutants(judge *self, const course_step *step);

#endif

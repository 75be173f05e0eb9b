/* Which objects make up the program that tests one step. */
#ifndef JUDGE_PROGRAM_H
#define JUDGE_PROGRAM_H

#include "judge/object.h"

typedef struct {
    const course_step *step;
    /* program_gather chooses their flavour. */
    recipe answer;
    recipe tests; /* to run in place of the suite, if it has a file */
    bool all_own; /* take earlier steps from the student, not from solutions/ */
} program_plan;

/* In the order of loading: earlier steps, the answer, the tests. */
typedef struct {
    const shared_object *items[MAX_OBJECTS];
    unsigned length;
} program;

/* The plan that judges the student's step alone, and the one that runs their
 * own tests on it. */
program_plan plan_alone(const judge *self, const course_step *step);
program_plan plan_own_tests(const judge *self, const course_step *step);

/* Puts one of our own files in place of the answer. */
program_plan plan_on(program_plan plan, const char *answer);

static inline bool runs_suite(const program_plan *plan) {
    return plan->tests.file.chars[0] == '\0';
}

/* The student's file, or else the reference as an earlier step. */
recipe step_recipe(const judge *self, const course_step *step, bool is_own,
                   flavor style);

/* Whether an earlier step would come from the student's folder. */
bool plan_takes_own(const program_plan *plan, const course_step *earlier);

/* Puts in `recipes` the suite and any hidden tests, and returns how many. */
size_t suite_recipes(const judge *self, const course_step *step, flavor style,
                     recipe recipes[2]);

/* Changes with those, and with Valgrind. */
digest suite_digest(const judge *self, const course_step *step);

/* Compiles and inspects all but the suite. Notes in the verdict what the answer
 * calls and the compiler's warnings, and on failure the finding. An earlier
 * step of the student's that does not compile makes it wait. */
bool program_gather(judge *self, const program_plan *plan, flavor style,
                    program *gathered, verdict *judged);

/* program_gather, and then the suite. */
bool program_build(judge *self, const program_plan *plan, flavor style,
                   program *built, verdict *judged);

/* Line `number` of `code`, which is what `file` holds. */
source_line line_of(const char *file, const text *code, unsigned number);

/* Takes in the next frame of a stack, going outward. Returns whether it counts:
 * `file` must be the student's, and of this step, as the earlier ones are done.
 */
bool place_add_frame(stack_place *where, const char *file, unsigned line,
                     const program *ran);

#endif

/* From a step's source to its verdict, as data, with every test's result. */
#ifndef JUDGE_H
#define JUDGE_H

#include "judge/verdict.h"

/* judging.c: the one piece of code that builds a step, runs its suite and gives
 * a verdict. `make test` and the grader only present what it returns. */

#define DEFAULT_SEED 1970

typedef struct {
    const char *folder; /* holds NN_name.c and tests/NN_name_test.c */
    uint64_t seed;

    /* Run tests/hidden/NN_name_test.c too. Nothing of the student's is
     * remembered or logged, and each file is compiled with only the folder's
     * headers in sight. */
    bool grading;

    /* A repair takes nothing from solutions/, as in a student edition. */
    bool borrows_nothing;

    /* When grading, every command that touches the student's code goes through
     * `launch` unless that is NULL. Its folder is then a new one in `scratch`,
     * which holds all that it needs beyond the system's own files. */
    launch_fn launch;
    void *launch_context;
    const char *scratch; /* NULL for build/scratch */
} judge_options;

typedef struct judge judge;

/* The strings in `options` and `all` must outlive the judge. Returns NULL, with
 * the cause in `trouble`, if a tool is missing. A judge serves one student.
 * Judges in separate processes may work side by side. */
judge *judge_open(const course *all, const judge_options *options,
                  finding *trouble);
void judge_close(judge *self);

/* Changes whenever the kit, the solutions or the tools do. */
digest judge_fingerprint(const judge *self);

/* Judges one step alone. Earlier steps come from solutions/ if that exists, and
 * otherwise from `folder`. The verdict lives as long as the judge. */
const verdict *judge_step(judge *self, const course_step *step);

/* Those of the step's suite and hidden tests. Empty without a reference. */
unregistered_tests judge_unregistered_tests(judge *self,
                                            const course_step *step);

/* What the tutor asks of a judge, beyond what the grader does. */

/* Like judge_step, but does not wait for Valgrind to say whether a fault comes
 * from an uninitialised value. The state is final. judge_step completes the
 * verdict in place; after a wrong answer it only adds to the finding. */
const verdict *judge_step_at_once(judge *self, const course_step *step);

/* Those of `steps` that have been begun, and changed since they were judged. */
step_set judge_changed_steps(judge *self, step_set steps);

/* Compiles on all cores what judging `steps` will need. */
void judge_prepare(judge *self, step_set steps);

/* Starts Valgrind in the background, unless it is up. */
void judge_warm_up(judge *self);

/* Forgets the verdicts and the files, but keeps Valgrind. Returns false if the
 * kit or the tools have changed: then close the judge, and open another. */
bool judge_refresh(judge *self);

/* Judges a step that is done once more, on the student's own earlier steps and
 * without Valgrind. */
verdict judge_with_own_steps(judge *self, const course_step *step);

/* Runs the student's own tests on the student's own code. */
verdict judge_own_tests_on_own_code(judge *self, const course_step *step);

/* Fills `folder` so that RUNTIME_NAME, run there with FOR_DEBUGGER and with
 * REQUEST_NAME as its input, runs the step's tests as `replay` says. It has the
 * sanitizers if `is_checked` and the machine has them. */
#define RUNTIME_NAME "runtime"
#define REQUEST_NAME "request"
bool judge_build_for_debugger(judge *self, const course_step *step,
                              run_settings replay, bool is_checked,
                              const char *folder, finding *trouble);

/* Compiles `source` as the step, optimised and with its helpers renamed so that
 * they clash with no other step's, and says where the object file is. */
bool judge_build_for_runner(judge *self, const course_step *step,
                            const char *source, path *file, finding *trouble);

/* each_test.c: how each test fares, where a verdict stops at the first that
 * fails. */

typedef struct {
    char name[128];
    test_group group;
    bool measures_growth;
    bool has_started; /* false after two runaways, or a fault of the machine */
    bool passed;      /* it reached its end, though it may have leaked */
    problem what;     /* in a run that keeps going, not known of every test */

    char function[NAME_SIZE]; /* the last that it was seen to call, or "" */
    char todo[NAME_SIZE];     /* the function whose TODO it met, or "" */
    uint32_t calls;           /* the functions whose proxies it called */
    bool has_leaked, failed_assertion;
    bool is_wrong_anyway; /* on a call in which no allocation failed */
} test_result;

/* What the proxies of a step with no model have seen. */
typedef struct {
    uint32_t functions[SIGHTING_COUNT];   /* one bit for each */
    unsigned stand_ins[SAMPLE_FUNCTIONS]; /* how many, of those called */
} sightings;

typedef struct {
    test_result *items; /* free this */
    unsigned length;
    unsigned leaked_blocks; /* at the first leak */
    bool has_survived;      /* nothing crashed or ran away */
    unsigned runaway;       /* the test that was skipped, or 0 */
    sightings seen;
} test_results;

/* The step's tests, on the student's answer; none if that cannot be run. Growth
 * is measured only when all else passes, and until then has not started. */
test_results judge_each_test(judge *self, const course_step *step);

/* The student's own tests, on their answer or on the reference. */
test_results judge_each_own_test(judge *self, const course_step *step,
                                 bool on_reference);

/* marks.c: how much of an answer is right, where its verdict stops at the first
 * fault. handouts/scores.md turns these counts into points. */

typedef struct {
    unsigned passed, total;
} tally;

typedef struct {
    char name[NAME_SIZE];
    unsigned cases, right, nearly; /* of the model's sample */
    /* What the best constant or trivial answer gets, and some more for luck. */
    unsigned trivial;
    unsigned tests_passed[GROUP_COUNT]; /* of those that call it last */
} function_tally;

typedef struct {
    /* None if no case was worth trying. For a step with no model, the tests
     * stand for the cases. One with no name is for all of its functions. */
    function_tally functions[SAMPLE_FUNCTIONS];
    unsigned function_count;
    /* The most that one call left, if leaks are its only fault of memory. */
    unsigned leaked_blocks;
    unsigned not_run[GROUP_COUNT]; /* tests that marking had to stop short of */
    bool mishandles_failure;       /* of an allocation */
    bool fails_when_large;         /* so that what passes earns nothing */
} answer_tallies;

typedef struct {
    /* The step's, unless marking met a fault of the machine, or one that
     * forfeits all: code that is refused, or whose work grows too fast. */
    verdict judged;
    /* A test with the right answers passes even if it leaks. */
    tally groups[GROUP_COUNT];
    answer_tallies tallies;
    bool memory_clean; /* no leak or memory error in any of the runs */
} step_marks;

/* Judges the step and, if it has a fault, runs the rest of its tests and a
 * sample of its model's cases. */
step_marks mark_answer(judge *self, const course_step *step);

/* The model's sample alone, or with no model the suite's tests. */
tally judge_cases(judge *self, const course_step *step);

/* Of the model's sample, or else the tests that stand for it. */
tally cases_right(const answer_tallies *of);

/* A case that is nearly right counts as half of one. */
static inline unsigned halves_right(const function_tally *of) {
    return CASE_RIGHT * of->right + CASE_NEARLY * of->nearly;
}

static inline bool beats_trivial(const function_tally *of) {
    return halves_right(of) > CASE_RIGHT * of->trivial;
}

/* own_tests.c: scores a student's tests by the known mistakes that they catch.
 */

typedef enum {
    OWN_TESTS_MISSING,
    OWN_TESTS_BROKEN,   /* they do not compile, or are refused */
    OWN_TESTS_WRONG,    /* they fail on a correct answer, so they catch none */
    OWN_TESTS_UNSCORED, /* solutions/ is absent */
    OWN_TESTS_SCORED,
    OWN_TESTS_UNJUDGED, /* a fault of the kit or the machine */
} own_tests_state;

/* How good a student's own tests of one step are. */
typedef struct {
    own_tests_state state;
    finding found;       /* why they are not scored */
    bool pass_reference; /* if wrong: it was another correct answer that failed
                          */
    unregistered_tests unregistered;
    unsigned known, caught;
    /* Counting only the mistakes that the starter file lets through. */
    unsigned known_beyond_starter, caught_beyond_starter;
    char nudge[256]; /* from the file of a mistake that got away, or "" */
} own_tests_verdict;

/* Runs the student's own tests against the correct answers and the known
 * mistakes in solutions/. */
own_tests_verdict judge_own_tests(judge *self, const course_step *step);

/* For a step with no known mistake that the starter file lets through. Each of
 * `slips` is the text of a wrong answer, and serves as one more. If the starter
 * catches those too, all count, but only for tests that the student wrote. */
own_tests_verdict judge_own_tests_with(judge *self, const course_step *step,
                                       const string_list *slips);

/* variants.c: other right answers, for an edition that may hold none. Each is
 * the student's own finished answer, changed from outside in a way that the
 * contract may leave open. It counts as right only if it passes the step's
 * suite. */

#define VARIATIONS_FILE "harness/runtime/variations.h"
#define COURSE_VARIATIONS_FILE "tests/models/shared/variations.h"

typedef struct {
    finding found;        /* what the student's tests make of it */
    char difference[128]; /* as in "gives its results in another order" */
} rejected_variant;

/* Whether the student's own tests fail on a variant that is right. The step
 * must be done, and those tests must pass on it. After a fault of the machine,
 * this returns true with that as the finding. */
bool find_rejected_variant(judge *self, const course_step *step,
                           rejected_variant *rejected);

/* rules.c: an instructor's rules on code, from handouts/instructor.md. */

/* The one thing that can be required. Any other word is of what is forbidden:
 * "loops", "goto", "globals" or a function. */
#define RULE_RECURSION "recursion"

/* Those of one step, with blanks between; "" if it has none. */
typedef struct {
    char words[512];
} code_rules;

/* The first few rules that are broken, each with the first line that does. */
typedef struct {
    struct {
        char rule[NAME_SIZE];
        source_line place;
    } items[8];
    unsigned count;
} broken_rules;

/* Judges the student's file, even if it fails or does not compile. A fault of
 * the machine goes in `trouble`. */
broken_rules judge_rules(judge *self, const course_step *step,
                         const code_rules *rules, finding *trouble);

/* Adds to `error` each rule, among those of all steps, that names no function.
 * If it `tries_answers`, also each that every right answer breaks. It checks
 * nothing in a student edition, which was checked when it was packed. */
bool rules_are_sound(const course *all, const code_rules rules[MAX_STEPS],
                     bool tries_answers, text *error);

#endif

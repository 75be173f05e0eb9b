/* From verdicts to points, and to the words that account for them. */
#ifndef SCORE_SCORECARD_H
#define SCORE_SCORECARD_H

#include "judge/judge.h"
#include "repair/repair.h"
#include "score/rubric.h"

/* assessment.c: what the judge found in one step, cut down to what scores and
 * feedback need. It knows nothing of points, so a new rubric needs no new
 * judging. */

typedef struct {
    step_state state;
    tally groups[GROUP_COUNT];
    answer_tallies tallies;
    bool is_tallied; /* false in a stored result that was scored without them */
    repair repair;
    broken_rules broken;
    bool is_unexplained;    /* a wrong answer that no misconception fits */
    bool fails_hidden_test; /* as its first fault; this is not stored */
    bool memory_clean;
    bool is_near_limit;         /* of time, so that another run might differ */
    char mistake[160];          /* one line, or "" */
    char mistake_id[NAME_SIZE]; /* the same for all who made it */
    char explanation[4096];     /* of the first fault, or "" */
    char unchecked[256];        /* a sentence, if a checker could not be used */
} code_assessment;

typedef struct {
    own_tests_state state;
    tally caught; /* of the known mistakes that the starter file lets through */
    char explanation[2304];
} tests_assessment;

typedef struct step_score step_score;

/* Sets score->code: the verdict, the rules that it breaks and, if it fails and
 * is scored by its faults, a repair. A fault of the machine leaves it unjudged.
 */
void assess_code(judge *with, const course_step *step, step_score *score);

/* Adds a line for each hidden test of the steps that count, and each file in
 * tests/hidden/, that is there but never runs. */
void add_idle_tests(text *to, judge *with, const course *all, step_set graded);

#define NEAR_LIMIT_WORDS                                                       \
    "It came near a time limit, so another run might score it differently."

/* `folder` is the one that the judge was opened on. */
tests_assessment assess_tests(judge *with, const course_step *step,
                              const char *folder);

/* credit.c: what code earns by its tests alone, as handouts/scores.md has it.
 */

/* Shares and weights are in whole per cent, rounded down, so that a student can
 * repeat the sum from what the feedback shows. */
#define ALL_PERCENT 100U

/* The most of the points for code that a faulty answer earns by its tests. */
#define FAULTY_PERCENT 90U

/* How far a function has come from a trivial answer toward a right one. */
unsigned function_share(const function_tally *of);

/* What a test that it passes counts for: twice its share, up to all. */
unsigned function_weight(const function_tally *of);

/* The means over the step's functions; all if every test has the right answer.
 */
unsigned step_share(const code_assessment *code);
unsigned step_weight(const code_assessment *code);

bool answers_are_right(const code_assessment *code);

/* The tests behind the examples, edges or random part. */
tally part_tests(const code_assessment *code, step_part part);

/* How many of those were never started. */
unsigned part_not_run(const code_assessment *code, step_part part);

/* Those that pass, each at the weight of its function: 250 is two and a half.
 */
unsigned weighted_passes(const code_assessment *code, step_part part);

/* What is left of the memory part after leaks, errors and failed allocations.
 */
unsigned memory_kept(const code_assessment *code);

/* What one of the parts for code earns. It is rounded down. */
points part_credit(const code_assessment *code, step_part part, points worth);

/* scorecard.c: points from assessments. handouts/scores.md gives the rules in
 * words. */

struct step_score {
    char stem[NAME_SIZE];
    code_assessment code;
    tests_assessment tests;
    digest code_sum, tests_sum; /* of all that each depends on, or 0 */
    points earned[PART_COUNT], worth[PART_COUNT];
    points prices[PRICE_COUNT];
    code_rules rules;
    long rule_share;      /* as in the rubric */
    points rule_cost;     /* which has come off `earned` */
    bool withholds_edits; /* so feedback names just their lines; not stored */
};

/* The steps that count, in the order of the course. `{0}` is empty. */
typedef struct {
    step_score *steps;
    size_t length;
} scorecard;

/* With its worth, no assessments and no points. */
step_score step_score_of(const rubric *rules, const course_step *step);

/* The same for all that count. Free its steps. */
scorecard scorecard_of(const course *all, const rubric *rules);

/* Whether its points depend on a repair that has not been looked for. */
bool needs_search(const step_score *step);

/* Whether the rubric has its code scored by its faults, and not by its tests.
 */
bool is_by_faults(const step_score *step);

/* Sets `earned` from the assessments, `worth` and `prices`. */
void award_points(step_score *step);

/* What the code earns by its faults or its tests, before any rule's cost. */
points earned_by_code(const step_score *step);

/* Puts in `parts` what the tests earn, and returns the most that they may. */
points credit_by_tests(const step_score *step, points parts[PART_COUNT]);

/* faults.c: what code earns by its faults. */

typedef struct {
    points worth;
    points unwritten; /* the share of the functions that meet a TODO */
    points left;      /* after that and each fault, if those are known */
    points estimate;  /* for a real attempt, and otherwise 0 */
    points earned;    /* the greater of those two */
} fault_sum;

fault_sum sum_by_faults(const step_score *step);

/* Whether the points for code are the rubric's share for a real attempt. */
bool is_estimated(const step_score *step);

/* Whether a person should look: at that, or at a zero that is no stub. */
bool needs_marker(const step_score *step);

/* Adds each fault with its lines and its cost, and the sum. */
void add_faults(text *to, const step_score *step);

/* The file of an edit in the step called `stem`. */
path repaired_file(const repair *found, size_t index, const char *stem);

/* False after a fault of the kit or the machine. Its points then mean nothing.
 */
bool was_judged(const step_score *step);
bool all_judged(const scorecard *card);

points total_earned(const scorecard *card);
points total_worth(const scorecard *card);

/* feedback.c: a scorecard in words, for the student to read. */

/* The points of every part of every step, without and with the total. */
void add_step_table(text *to, const scorecard *card);
void add_score_table(text *to, const scorecard *card);

/* How one step came by its points, and what went wrong first. */
void add_step_feedback(text *to, const step_score *step);

/* Something that the instructor should look at. */
typedef struct {
    char id[32];
    char words[768]; /* one line that is safe to print */
} flag;

/* `{0}` is empty. */
typedef struct {
    flag *items;
    size_t length;
} flag_list;

void flags_add(flag_list *to, const char *id, const char *words);
void flags_free(flag_list *owned);

/* Makes the list have the flag for an estimate just if the step is one, and the
 * staff have not decided its points. */
void flag_estimate(flag_list *in, const step_score *step, bool is_decided);

/* Adds each reason that a person should check the step's score. */
void add_step_flags(flag_list *to, const step_score *step);

/* add_step_feedback, under a heading, for each step that was begun and lost
 * points. */
void add_lost_points(text *to, const scorecard *card);

#endif

/* From verdicts to points, and to the words that account for them. */
#ifndef SCORE_SCORECARD_H
#define SCORE_SCORECARD_H

#include "judge/judge.h"
#include "repair/repair.h"
#include "score/rubric.h"

/* scored_repair.c: what the search for the nearest working program means for a
 * grade. */

typedef struct {
    bool was_searched;
    unsigned edit_count; /* 0 if nothing repairs it */
    struct {
        char file[256]; /* "" in a stored result that names none: the step's */
        unsigned line;
        char kind_id[32], kind[64];   /* the second in words */
        char before[640], after[640]; /* whole lines */
    } edits[MOST_EDITS];
    char mistake[160]; /* one line, for a class's summary */
    search_ending ending;
    bool is_withheld; /* Feedback names the lines alone. This is not stored. */
} scored_repair;

/* Edits that write over a third of the code that then runs are no repair: the
 * answer would be the search's work, not the student's. */
scored_repair scored_repair_of(const repair *found);

/* The same for all whom such edits repair. */
short_string repair_id(const scored_repair *found);

/* The file of an edit in the step called `stem`. */
path repaired_file(const scored_repair *found, size_t index, const char *stem);

/* assessment.c: what the judge found in one step, cut down to what scores and
 * feedback need. It knows nothing of points, so a new rubric needs no new
 * judging. */

typedef struct {
    step_state state;
    tally groups[GROUP_COUNT];
    answer_tallies tallies;
    bool is_tallied; /* false in a stored result that was scored without them */
    scored_repair repair;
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

code_assessment assess_code(judge *with, const course_step *step);

/* Searches for edits that repair a failing step. After a fault of the machine
 * the step is unjudged. */
void assess_repair(judge *with, const course_step *step, code_assessment *code);

/* Adds a line for each hidden test of the steps that count, and each file in
 * tests/hidden/, that is there but never runs. */
void add_idle_tests(text *to, judge *with, const course *all,
                    const bool counts[MAX_STEPS]);

#define NEAR_LIMIT_WORDS                                                       \
    "It came near a time limit, so another run might score it differently."

/* `folder` is the one that the judge was opened on. */
tests_assessment assess_tests(judge *with, const course_step *step,
                              const char *folder);

/* credit.c: what code earns by its tests and cases, as handouts/scores.md has
 * it. */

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

typedef struct {
    char stem[NAME_SIZE];
    code_assessment code;
    tests_assessment tests;
    points earned[PART_COUNT], worth[PART_COUNT];
    points slip; /* what each edit of a repair costs; 0 if there is no search */
} step_score;

/* The two ways to the points for code. */
typedef struct {
    points worth;
    points parts[PART_COUNT], by_tests; /* the second is the sum of the first */
    points most;                        /* that the tests can earn */
    points by_repair;
    points earned;
} code_sum;

/* The steps that count, in the order of the course. */
typedef struct {
    step_score steps[MAX_STEPS];
    size_t length;
} scorecard;

/* Adds a step with its worth, no assessments and no points, and returns it. */
step_score *scorecard_add(scorecard *card, const rubric *rules,
                          const course_step *step);

/* Whether assess_repair has yet to be called for it. */
bool needs_search(const step_score *step);

/* Whether edits were found that repair it, and the rubric takes notice of them.
 */
bool is_repaired(const step_score *step);

/* One line, the same for all who made the mistake; or "". */
const char *mistake_of(const step_score *step);
short_string mistake_id_of(const step_score *step);

code_sum sum_for_code(const step_score *step);

/* Sets `earned` from the assessments, `worth` and `slip`. */
void award_points(step_score *step);

/* False after a fault of the kit or the machine. Its points then mean nothing.
 */
bool was_judged(const step_score *step);
bool all_judged(const scorecard *card);

points total_earned(const scorecard *card);
points total_worth(const scorecard *card);

/* working.c: the sum behind a step's points for code, set out for a student to
 * check. */

/* Adds the counts behind one of the parts for code, as part of a line. */
void add_part_reason(text *to, const step_score *step, step_part part);

/* For a step that is not done: each function's share, the sum by its tests, and
 * any edits that repair it with the sum by those. */
void add_working(text *to, const step_score *step);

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

/* Adds each reason that a person should check the step's score. */
void add_step_flags(flag_list *to, const step_score *step);

/* add_step_feedback, under a heading, for each step that was begun and lost
 * points. */
void add_lost_points(text *to, const scorecard *card);

#endif

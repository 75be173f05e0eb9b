/* Trying many edited versions of one step's file, with one compiler run. */
#ifndef REPAIR_TESTER_H
#define REPAIR_TESTER_H

#include "judge/parts.h"
#include "repair/batch.h"
#include "repair/patch.h"
#include "repair/repair.h"

/* How far a candidate gets. Each batch_stage comes twice. */
typedef enum {
    LEVEL_UNBUILT,
    LEVEL_PLAIN,
    LEVEL_ANSWERS_RIGHT = LEVEL_PLAIN + STAGE_MEMORY,
    LEVEL_SANITIZED = LEVEL_PLAIN + STAGE_COUNT,
    LEVEL_PASSED = LEVEL_SANITIZED + STAGE_COUNT,
} level;

/* Most of it is as candidate_field describes. */
typedef struct {
    level reached;
    unsigned loss; /* at that level */
    batch_failure failure;
    unsigned test, unwritten;
    size_t last_offset; /* in its code, of the statement that failed; or 0 */
    bool misses_idea;
    unsigned killed; /* statements that the original ran, and it never does */
    int misread;     /* see batch_member */
} outcome;

typedef struct {
    patch changes; /* to the original's code */
    text code;
    outcome fared;
    statement_list statements;
} candidate;

typedef struct {
    candidate *items;
    size_t length;
} candidate_list;

typedef struct {
    judge *owner;
    program_plan plan;
    flat_source whole; /* the file, with the student's own headers */
    live_code live;
    candidate original;    /* that code, with no changes */
    string_list strings;   /* the replacements of all changes */
    string_list functions; /* the step's */
    text headers;          /* what the edits may know of */

    /* Code compiles four times as fast without the sanitizers. They are used
     * once they are seen to be needed, and then on what passes without them. */
    bool is_strict;
    bool only_tests, passes_todo, seeks_idea; /* see run_settings */
    unsigned work_limit;                      /* what the original needs */

    unsigned compiled, costly_runs;
    search_ending ending; /* why it can try no more, if it cannot */
    finding trouble;      /* a fault of the machine */
} tester;

/* Reads the student's file, and scores it as `original`. */
void tester_open(tester *self, judge *owner, const course_step *step,
                 bool only_tests);
void tester_close(tester *self);

/* Of the step's functions, those whose calls meet a TODO. */
unsigned count_unwritten(const tester *trying, const candidate *made);

/* The edits of its code, likeliest first; if that does not compile, those that
 * may make it. */
edit_list tester_edits(tester *self, const candidate *from);

/* NULL after a fault of the machine. */
const shared_object *compile_as_batch(tester *self, const text *code,
                                      flavor style);

/* Fills in how each fares. `parent` is the one that they were made from, or
 * NULL. The loss of those that do much worse than it is only a bound. */
void tester_score(tester *self, const candidate_list *all,
                  const candidate *parent);

/* Sets `is_strict`, and scores again those that had passed. */
void tester_be_strict(tester *self, const candidate_list *scored);

/* What the whole verdict finds, with the changes made in the whole file. */
problem tester_confirm(tester *self, const candidate *made, bool in_source);

/* Whether to try no more: the code cannot be searched, the file has been saved
 * again, the machine failed, or too many runs were costly. */
bool tester_is_spent(tester *self);
void tester_forget_costs(tester *self);

/* Keeps it as `trouble`, if it is a fault of the machine. */
void tester_note_trouble(tester *self, const finding *found);

/* Less than 0 if `a` gets further than `b`. */
int outcome_compare(const outcome *a, const outcome *b);

candidate candidate_of(const tester *from, const patch *changes);
candidate candidate_copy(const candidate *of);

/* Adds one with those changes on top of a patch, if patch_add allows it. */
bool candidates_add(candidate_list *to, tester *from, patch onto,
                    const change *added, size_t count);

/* Takes what it owns, and leaves it empty. */
candidate candidate_take(candidate *from);
void candidate_free(candidate *owned);
void candidates_free(candidate_list *owned);

/* shown.c: the changes of one edit, in the student's own text. */
shown_edit tester_show(const tester *self, const patch *changes,
                       unsigned number);

/* The changes of an edit of `code`, which are as many as its splices. They
 * point into it. */
void changes_of_edit(const edit *from, const text *code, change *made);

#endif

/* Trying many edited versions of one step's file, with one compiler run. */
#ifndef REPAIR_TESTER_H
#define REPAIR_TESTER_H

#include "judge/parts.h"
#include "repair/repair.h"

typedef struct {
    text code;
    const live_code *from;
    edit change;   /* which makes `code` of that */
    size_t parent; /* for its owner's use */

    /* Filled in by tester_run. */
    problem what;      /* PROBLEM_NONE if it passed every test */
    unsigned progress; /* larger the further the tests got */
} candidate;

typedef struct {
    candidate *items;
    size_t length;
} candidate_list;

typedef struct {
    judge *owner;
    program_plan plan;
    flat_source whole; /* the file, with the student's own headers */
    live_code original;
    string_list functions; /* the step's */
    text headers;          /* what the edits may know of */
    bool compiles;         /* the original does, as tester_edits has found */
    unsigned work_limit;   /* what the original needs */
    unsigned costly_runs;
    search_ending ending; /* why any code was given no edits */
    finding trouble; /* a fault of the machine, after which nothing is run */
} tester;

tester tester_open(judge *owner, const course_step *step);
void tester_close(tester *self);

/* What the step can reach once the candidate's edit is made. */
live_code tester_reach(tester *self, const candidate *made);

/* The edits of the code, likeliest first; if it does not compile, those that
 * may make it. None if it is too long, or could keep each run waiting. */
edit_list tester_edits(tester *self, const live_code *from);

/* Runs the plan's tests on each, `first_test` ahead of the others unless that
 * is 0. Puts in `original`, unless NULL, how the file as it is fares. */
void tester_run(tester *self, checker under, unsigned first_test,
                candidate *const *items, size_t count, candidate *original);

/* Whether the whole source, with that edit, gets the whole verdict "done". */
bool tester_confirm(tester *self, const candidate *made);

/* Whether to try no more: the machine failed, or too many runs were costly. */
bool tester_is_spent(const tester *self);

void candidates_add(candidate_list *to, const live_code *from,
                    const edit *change, size_t parent);
void candidates_free(candidate_list *owned);

/* The candidate's edit in the student's own text. `first` is the candidate that
 * it was made on top of, or NULL. */
shown_edit tester_show(const tester *self, const candidate *made,
                       const candidate *first);

#endif

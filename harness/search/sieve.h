/* Trying many edited versions of one step's file, with one compiler run. */
#ifndef SEARCH_SIEVE_H
#define SEARCH_SIEVE_H

#include "judge/examine.h"
#include "search/repair.h"

typedef struct {
    text code;
    edit change;   /* the last that was made to it */
    size_t parent; /* for its owner's use */

    /* Filled in by sieve_run. */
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
    text original;
    text headers;  /* what the edits may know of */
    unsigned fuel; /* what the original needs */
    unsigned costly_runs;
    finding trouble; /* a fault of the machine, after which nothing is run */
} sieve;

sieve sieve_open(judge *owner, const course_step *step);
void sieve_close(sieve *self);

/* The edits of `code`, likeliest first; if it does not compile, those that may
 * make it. None if it could keep each run waiting. */
edit_list sieve_edits(sieve *self, const text *code);

/* Runs the plan's tests on each, `first_test` ahead of the others unless that
 * is 0. Puts in `original`, unless NULL, how the file as it is fares. */
void sieve_run(sieve *self, checker under, unsigned first_test,
               candidate *const *items, size_t count, candidate *original);

/* Whether the code, compiled alone, gets the whole verdict "done". */
bool sieve_confirm(sieve *self, const text *code);

/* Whether to try no more: the machine failed, or too many runs were costly. */
bool sieve_is_spent(const sieve *self);

void candidates_add(candidate_list *to, const text *source, const edit *change,
                    size_t parent);
void candidates_free(candidate_list *owned);

/* `source` is the text that the edit was found in. The place is line `number`
 * of the file as it is. */
shown_edit sieve_show(const sieve *self, const text *source, const edit *change,
                      unsigned number);

#endif

#ifndef QUIZ_PARTS_H
#define QUIZ_PARTS_H

#include "judge/parts.h"
#include "quiz/quiz.h"

/* marked.c: an answer that reports each line that it runs, and holds many small
 * edits, so that one compile serves a whole quiz. Lines keep their numbers. */

typedef struct {
    text code;
    edit_list edits; /* Each has the line on which its statement starts. */
    /* One statement starts there, and a reader can tell how often it runs. */
    bool is_countable[QUIZ_TRACED];
} marked_code;

/* Without edits, only statements report, which hardly any macro can upset. */
marked_code mark_code(const text *source, const char *headers, bool has_edits);

/* runs.c: what that code does, with an edit switched on or with none. */

/* A test, as the unchanged answer runs it. The arrays go by line. */
typedef struct {
    const runtime_record *call; /* NULL if the step has no model */
    unsigned result, statements, times[QUIZ_TRACED], freed_at[QUIZ_TRACED];
} quiz_case;

typedef struct {
    unsigned test; /* that shows what follows, or runs the edit; 0 if untried */
    effect follows;
} tried_edit;

struct quiz {
    judge *owner;
    program_plan plan;
    text source;
    marked_code marked;
    uint64_t random, owners_seed;
    program built[2]; /* for the main checker, and for the second */
    transcript unchanged;
    quiz_case cases[2 * QUIZ_CASES]; /* by the test's number */
    unsigned first, last; /* to ask about: the model's, or else the suite's */
    unsigned last_small;  /* of both of those */
    tried_edit *tried;    /* beside the edits */
    unsigned turn;
    bool has_line[QUIZ_TRACED], has_count[QUIZ_TRACED],
        has_effect[EFFECT_UNSURE];
    finding trouble;
};

/* Runs one test, or with 0 all the small ones, with the nth edit on. A brief
 * run has no trace, and no report of a crash. */
transcript run_test(quiz *self, unsigned test, unsigned nth, bool is_brief);

/* Runs the call that was typed, and traces it. */
transcript run_typed(quiz *self, const char *typed, unsigned nth);

effect effect_of(const transcript *run);

/* Whether what `run` shows on that test rests on nothing that C leaves open.
 * That nothing follows is put to the whole suite. */
bool is_certain(quiz *self, const transcript *run, unsigned test, unsigned nth);

#endif

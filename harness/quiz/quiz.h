/* Questions on a right answer. Each of their answers comes from a run. */
#ifndef QUIZ_QUIZ_H
#define QUIZ_QUIZ_H

#include "judge/judge.h"

/* What follows from an edit, in the order of the choices (a) to (e). */
typedef enum {
    EFFECT_UNTRIED = -1,
    EFFECT_WRONG,
    EFFECT_LEAK,
    EFFECT_CRASH,
    EFFECT_ENDLESS,
    EFFECT_NOTHING,
    EFFECT_UNSURE, /* several of those, or behaviour that C leaves open */
} effect;

/* All of its words are safe to print. */
typedef struct {
    unsigned answer;              /* a count, a line or an effect */
    unsigned edit;                /* 0 unless it is an effect */
    short_string asked, solution; /* The second is one line, with the reason. */
    short_string run;             /* the lines that ran */
    short_string form; /* of an input that is to show the effect, or "" */
} question;

typedef struct quiz quiz;

/* The step must be done. The same seed and file give the same questions. */
quiz *quiz_open(judge *owner, const course_step *step, uint64_t seed);

/* Returns false if there are no more that are worth asking. */
bool quiz_next(quiz *self, question *made);

/* Runs the question's edit on the call that was typed, and says what came of
 * it. EFFECT_UNTRIED if that is no input on which the answer itself is right.
 */
effect quiz_try(quiz *self, const question *asked, const char *typed,
                short_string *said);

/* Returns any fault of the machine that has cut the questions short. */
finding quiz_close(quiz *owned);

/* Adds the file's lines with their numbers, made safe to print. */
void add_numbered_lines(text *to, const char *file);

#endif

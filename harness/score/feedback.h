/* A scorecard in words, for the student to read. */
#ifndef SCORE_FEEDBACK_H
#define SCORE_FEEDBACK_H

#include "score/scorecard.h"

/* The points of every part of every step, without and with the total. */
void add_step_table(text *to, const scorecard *card);
void add_score_table(text *to, const scorecard *card);

/* How one step came by its points, and what went wrong first. */
void add_step_feedback(text *to, const step_score *step);

/* Adds a line for each reason that a person should check the step's score. */
void add_step_flags(string_list *to, const step_score *step);

/* add_step_feedback, under a heading, for each step that was begun and lost
 * points. */
void add_lost_points(text *to, const scorecard *card);

#endif

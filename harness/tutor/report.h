/* A verdict as lines for the screen. */
#ifndef TUTOR_REPORT_H
#define TUTOR_REPORT_H

#include "judge/verdict.h"

/* Adds the table of the steps that have a verdict, in two columns, and a last
 * entry for `together` unless that is NULL. */
void report_table(const course *all, const verdict *const verdicts[MAX_STEPS],
                  const verdict *together, string_list *lines);

/* Adds what is wrong: a heading, the test, and at most `room` lines of detail.
 * What is added to the finding later only appends lines. */
void report_fault(const char *title, const finding *found, size_t room,
                  string_list *lines);

void report_advice(const finding *found, string_list *lines);

/* Adds a line for each of the compiler's doubts, and for each of ours. */
void add_warnings(text *to, const verdict *judged);

/* Adds warnings and the student's prints, in `room` lines if that can be. */
void report_remarks(const char *warnings, const char *prints, size_t room,
                    string_list *lines);

#endif

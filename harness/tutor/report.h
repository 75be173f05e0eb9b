/* A verdict as lines for the screen. */
#ifndef TUTOR_REPORT_H
#define TUTOR_REPORT_H

#include "judge/verdict.h"

/* Adds the table of the steps that have a verdict, in two columns, and a last
 * entry for `together` unless that is NULL. */
void report_table(const course *all, const verdict *const verdicts[MAX_STEPS],
                  const verdict *together, string_list *lines);

/* Adds what is wrong: a heading, the test, and at most `room` lines of detail.
 * Detail that is appended to the verdict later only appends lines. */
void report_fault(const char *title, const verdict *result, size_t room,
                  string_list *lines);

void report_advice(const verdict *result, string_list *lines);

/* Adds warnings and the student's prints, in `room` lines if that can be. */
void report_remarks(const char *warnings, const char *prints, size_t room,
                    string_list *lines);

#endif

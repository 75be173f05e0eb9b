/* The known mistakes of a step. Each is a whole answer that starts like this:
 *
 *     Mistake: what is wrong with it.
 *     Expect: the ids that its report must have, as in wrong-answer skips-first
 *     Nudge: a question that leads a student to a test that would catch it.
 *
 * A student's tests are scored on the mistakes that have a nudge. One that they
 * could not catch, or that the handout does not teach them to, has none. */
#ifndef COURSE_MISTAKES_H
#define COURSE_MISTAKES_H

#include "course/steps.h"

/* These append file names, in a fixed order. The reference solution is the
 * first of the correct answers. */
void list_mistakes(const course_step *step, string_list *files);
void list_correct_answers(const course_step *step, string_list *files);

/* Appends the text of a field such as "Nudge", if the file has it. */
bool mistake_field(const char *file, const char *field, text *value);

#endif

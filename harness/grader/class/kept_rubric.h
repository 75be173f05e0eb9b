/* The rubric and the steps that an OUT is for. */
#ifndef GRADER_KEPT_RUBRIC_H
#define GRADER_KEPT_RUBRIC_H

#include "score/score.h"

/* What RUBRIC and STEP in `argv` do not say is as `out` has it, if it holds any
 * student. Fails if that comes to other steps than theirs. */
bool rubric_choose(const course *all, char *const *argv, const char *out,
                   rubric *chosen, text *error);

/* `argv` is as it was for rubric_choose. */
bool rubric_keep(const course *all, char *const *argv, const char *out,
                 const rubric *chosen, text *error);

/* The same for a new deadline, with the points as they were. */
bool rubric_keep_deadline(const course *all, char *const *argv, const char *out,
                          const policy *deadline, text *error);

/* Gives `to` what `from` has kept. Fails, as rubric_choose does, and then
 * changes nothing. */
bool rubric_pass_on(const course *all, const char *from, const char *to,
                    text *error);

#endif

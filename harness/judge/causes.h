/* Why a student's file cannot be run. Each `blame` sets the finding, with the
 * clues that its advice will rest on, and any result is false. */
#ifndef JUDGE_CAUSES_H
#define JUDGE_CAUSES_H

#include "judge/object.h"

void blame_build(const judge *self, const object *built, finding *found);
bool blame_loading(const object *built, const char *loaders_words,
                   finding *found);
bool blame_missing(const object *built, const char *function, finding *found);
bool blame_size(const object *built, finding *found);

/* Whether another step's file in the same folder defines `name`. If so, that
 * is the finding. */
bool is_foreign_helper(const object *built, const char *name, finding *found);

/* A message on a file that was compiled as if it lay in exercises/. */
text with_real_folder(const judge *self, const char *words);

#endif

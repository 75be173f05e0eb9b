/* What can be said about a student's file before it runs. */
#ifndef JUDGE_INSPECT_H
#define JUDGE_INSPECT_H

#include "judge/object.h"

/* Puts the compiler's warnings in the verdict. Returns false, with the finding,
 * if the file did not compile, lacks a function, calls a later step, or reaches
 * for a solution or a checker. */
bool inspect(judge *self, const shared_object *built, verdict *judged);

/* Returns false, with the finding, if it calls into the runtime. */
bool inspect_reach(const judge *self, const shared_object *built,
                   finding *found);

/* Each of these sets the finding, with the clues that its advice will rest on,
 * and returns false. */
bool blame_build(const judge *self, const shared_object *built, finding *found);
bool blame_loading(const shared_object *built, const char *loaders_words,
                   finding *found);
bool blame_name(const shared_object *built, problem what, const char *name,
                finding *found);
bool blame_size(const shared_object *built, finding *found);

/* Whether another step's file in the same folder defines `name`. If so, that
 * is the finding. */
bool is_foreign_helper(const shared_object *built, const char *name,
                       finding *found);

/* A message on a file that was compiled as if it lay in exercises/. */
text with_real_folder(const judge *self, const char *words);

#endif

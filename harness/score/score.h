/* Reads a rubric, and turns verdicts into points. */
#ifndef SCORE_SCORE_H
#define SCORE_SCORE_H

#include "score/rubric.h"
#include "score/scorecard.h"

/* handin.c: the files that a student hands in: for each step, its code and its
 * tests, and any headers of their own beside the code. `make submit` packs
 * these, and the grader takes nothing else. */

#define MAX_HANDIN_BYTES ((size_t)1 << 20)

/* Packs with tar the assignment's files and all other work in exercises/, and
 * adds to `report` what went in or wrong. */
bool handin_pack(const course *all, const rubric *rules, const char *archive,
                 text *report);

/* Has tar pack `names`, which are in `folder` or, if that is NULL, here. It
 * packs what a link points to. `archive` appears whole or not at all. */
bool tarball_write(const char *archive, const char *folder,
                   const string_list *names, text *error);

#endif

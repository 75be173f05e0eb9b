/* An instructor's commands on the kit itself. */
#ifndef GRADER_AUTHOR_AUTHOR_H
#define GRADER_AUTHOR_AUTHOR_H

#include "grader/common.h"
#include "score/score.h"

/* make dist: the full kit and the student edition, as two archives. */
void author_dist(const course *all, char *const *argv);

/* make new-step: the skeleton of a step, which replaces no file. */
void author_new_step(const course *all, char *const *argv);

/* make stub: takes a step's file in exercises/ as the one to hand out. */
void author_stub(const course *all, char *const *argv);

/* Names the files of `step` that still hold UNWRITTEN_MARK. */
void mention_unwritten(const course_step *step);

/* The README of a student edition. */
#define START_PAGE "handouts/start.md"

typedef struct {
    const course *all;
    rubric task;
    step_set steps; /* those that it has */
    bool is_students;
} edition;

/* contents.c: which files go into an edition. Nothing goes out just because it
 * lies in one of the kit's folders: it is the kit's own, or a declared step's,
 * or a file that one of those includes or links to. */

/* Every file in the kit's folders but an editor's leavings. Like all names
 * here, they are paths from the top of the kit. */
string_list list_kit(void);
string_list edition_files(const edition *self, const string_list *kit);

/* Whether the file is kept from its readers even if something names it. */
bool is_withheld(const edition *self, const char *name);

/* students.c: a file as the edition has it. For students, that is without what
 * speaks of steps and commands that theirs lacks. */
text contents_in(const edition *self, const char *name);

/* readiness.c: adds a line to `failure` for each reason that students could not
 * work on one of its steps, or would get an answer to one that counts. */
void check_readiness(const edition *self);

#endif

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

/* contents.c: which files go into an edition. Nothing goes out just because it
 * lies in one of the kit's folders: it is the kit's own, or a declared step's,
 * or a file that one of those includes or links to. */

/* The README of a student edition. */
#define START_PAGE "handouts/start.md"

typedef struct {
    const course *all;
    step_set steps; /* those that it has */
    bool is_students;
} readership;

/* Appends every file in the kit's folders but an editor's leavings. Like all
 * names here, they are paths from the top of the kit. */
void list_kit(string_list *names);

/* Whether the file goes to these readers even if nothing names it. */
bool is_always_given(const readership *readers, const char *name);

/* Whether it is kept from them even if something does. */
bool is_withheld(const readership *readers, const char *name);

/* Adds to `names` each file that `contents`, those of `name`, include or link
 * to, unless it is withheld or there already. */
void add_named_files(const readership *readers, const char *name,
                     const char *contents, string_list *names);

/* students.c: how the files that a student gets read in their edition. */

/* A page, a file of rules or the course's header. Others go out as they are. */
bool is_adapted(const char *name);

/* Takes out of the text of such a file what speaks of steps and commands that
 * this edition lacks. */
void adapt_for_students(const readership *readers, const char *name,
                        text *contents, bool has_references);

/* START_PAGE, with links that work from the top of the kit. A course that has
 * none gets its title. */
text students_readme(void);

/* readiness.c: adds a line to `failure` for each reason that students could not
 * work on one of `steps`, or would get an answer to one that counts. */
void check_readiness(const course *all, step_set steps, const assignment *task);

#endif

/* The commands that work on a class. All take make's
 * variables in `argv`, and return false with the cause in `error`. */
#ifndef GRADER_CLASS_H
#define GRADER_CLASS_H

#include "course/course.h"

#define DEFAULT_OUT "build/grades"
#define SHARD_FOLDER "shard-%u-of-%u"
#define SIMILAR_FILE "similar.txt"

bool grade_class(const course *all, char *const *argv, text *error);
bool merge_shards(const course *all, char *const *argv, text *error);

/* These three read the results in OUT or WEEKS, and judge nothing. */
bool remake_reports(const course *all, char *const *argv, text *error);
bool add_up_term(const course *all, char *const *argv, text *error);
bool list_similar(const course *all, char *const *argv, text *error);

#endif

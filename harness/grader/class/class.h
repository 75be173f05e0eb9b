/* `make grade SUBMISSIONS=...` and `make grade-merge`. Both take make's
 * variables in `argv`, and return false with the cause in `error`. */
#ifndef GRADER_CLASS_H
#define GRADER_CLASS_H

#include "course/course.h"

#define DEFAULT_OUT "build/grades"
#define SHARD_FOLDER "shard-%u-of-%u"

bool grade_class(const course *all, char *const *argv, text *error);
bool merge_shards(const course *all, char *const *argv, text *error);

#endif

/* Object files, compiled once and then found again by their contents. */
#ifndef JUDGE_OBJECTS_H
#define JUDGE_OBJECTS_H

#include "judge/compile.h"

typedef struct {
    recipe made_from; /* but `source` is NULL: see below */
    char source[1024], file[1024];
    digest id; /* changes with the source, its headers and the tools */
    bool compiled;
    text messages; /* the compiler's errors, or its warnings */
    string_list defines, needs;
    string_list headers; /* those of the student's own that it includes */
    bool is_devious;     /* it holds something that only a cheat would */
} object;

/* Returns false, with the reason in `result`, if the compiler could not be
 * run. A file with errors is no such case. Free the object either way. */
bool object_build(const workshop *shop, recipe wanted, object *built,
                  verdict *result);

/* Whether object_build would have no compiling to do, as far as is known. */
bool object_is_cached(const workshop *shop, recipe wanted);

void object_free(object *built);

#endif

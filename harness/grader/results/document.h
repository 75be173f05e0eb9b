/* Whole JSON files. Every string given must be valid UTF-8. */
#ifndef GRADER_DOCUMENT_H
#define GRADER_DOCUMENT_H

#include "base/base.h"
#include "grader/intake/intake.h"
#include "score/score.h"

#include <jansson.h>

/* Raised only by a change that an older reader would misread. */
#define FORMAT_VERSION 1

/* Takes over `document`, and replaces the file in one step. */
bool document_save(json_t *document, const char *file, text *error);

/* NULL unless the file says that it is `format`, in our version. */
json_t *document_load(const char *file, const char *format);

/* file_write, with the cause of a failure in `error`. */
bool save_text(const char *file, const text *contents, text *error);

json_t *json_of_points(points amount);
json_t *json_of_strings(const string_list *strings);
json_t *json_of_digest(digest sum);

/* These two give null for what is unknown. */
json_t *json_of_time(instant when, const char *zone);
json_t *json_of_mark(late_mark mark);

/* A member that is absent or of another type reads as 0, "" or nothing. */
const char *string_member(const json_t *object, const char *key);
unsigned count_member(const json_t *object, const char *key);
bool flag_member(const json_t *object, const char *key);
late_mark mark_member(const json_t *object, const char *key);
points points_member(const json_t *object, const char *key);
digest digest_member(const json_t *object, const char *key);
void strings_member(const json_t *object, const char *key, string_list *into);

/* The index of the member among `names`: the last, if it is none of the others.
 */
unsigned choice_member(const json_t *object, const char *key,
                       const char *const *names, unsigned count);

#endif

/* Stored documents, each described once for both writing and reading.
 *
 * A bind_ function ties one member to a variable. While writing it stores the
 * variable, and while reading it sets it: to 0, "" or nothing, if the member is
 * absent or of another type. */
#ifndef GRADER_RESULTS_BINDING_H
#define GRADER_RESULTS_BINDING_H

#include "grader/results/results.h"

typedef struct {
    json_t *json; /* an object or an array; or else it has no members */
    bool is_read;
    size_t length; /* of an array */
} binding;

/* Takes over `value`, and returns the member. Alone, it serves for a member
 * that follows from the others, and so is never read. */
json_t *bind_json(binding in, const char *key, json_t *value);

/* The second writes null unless it is present. */
binding bind_object(binding in, const char *key);
binding bind_optional(binding in, const char *key, bool is_present);

/* Writes `length` objects, or reads up to `most`. */
binding bind_array(binding in, const char *key, size_t length, size_t most);
binding bind_item(binding array, size_t index);

void bind_count(binding in, const char *key, unsigned *count);
void bind_bool(binding in, const char *key, bool *holds);
void bind_instant(binding in, const char *key, instant *when);
void bind_digest(binding in, const char *key, digest *sum);
void bind_mark(binding in, const char *key, late_mark *mark);
void bind_points(binding in, const char *key, points *amount);
void bind_strings(binding in, const char *key, string_list *strings);

/* Points, or null unless they are known. Returns whether they are. */
bool bind_score(binding in, const char *key, bool is_known, points *amount);

/* Returns the string that is stored. The macro is for a char array. */
const char *bind_string(binding in, const char *key, const char *string);
#define BIND_CHARS(in, key, array)                                             \
    SET_STRING(array, bind_string(in, key, array))

/* Returns the index among `names`: the last, if it is none of the others. */
unsigned bind_name(binding in, const char *key, unsigned index,
                   const char *const *names, unsigned count);
#define BIND_NAME(in, key, choice, names)                                      \
    ((choice) = bind_name(in, key, choice, names, COUNT_OF(names)))

/* Returns the id that is stored. Releases a3425cd and c0280ff stored only the
 * `words`, so there it is the id that those had, or "". */
short_string bind_id(binding in, const char *key, const char *id,
                     const char *words);

/* As two lists, `flags` and `flag_ids`. */
void bind_flags(binding in, flag_list *flags);

/* code.c: the `code` member of a step in a student's JSON. */
void bind_code(binding in, code_assessment *code, digest *fingerprint);

#endif

/* What the name of an entry at the top of a download says: whose it is, and
 * when it came. */
#ifndef GRADER_NAMES_H
#define GRADER_NAMES_H

#include "base/base.h"
#include "score/score.h"

typedef enum {
    PLATFORM_NONE, /* a plain folder or archive, named after its student */
    PLATFORM_CANVAS,
    PLATFORM_MOODLE,
    PLATFORM_BLACKBOARD,
    PLATFORM_BRIGHTSPACE,
    PLATFORM_COUNT,
} platform;

extern const char *const platform_names[PLATFORM_COUNT];

/* The time of an upload whose name has a date that cannot be read. */
#define UNREADABLE_TIME (-1)

typedef enum { LATE_UNKNOWN, LATE_NO, LATE_YES } late_mark;

/* What a platform tells of when an upload came. `{0}` is nothing. */
typedef struct {
    instant when;    /* by the site's clock, read in the zone ""; or 0 */
    uint64_t serial; /* Canvas numbers files as they come */
    late_mark late;
} upload_stamp;

typedef struct {
    platform platform;
    char name[256], id[64];
    char number[64];    /* the student number, on sites that show it */
    char uploader[128]; /* the member who sent it, if `name` may be a team's */
    upload_stamp stamp;
    char
        file[256]; /* the student's name for it, or "" if it only wraps files */
    char address[256]; /* the name under which the site takes feedback, or "" */
} upload;

/* Returns false if no platform writes such names. */
bool read_upload_name(const char *top, bool is_a_folder, upload *read);

#endif

/* The processes that descend from this one. They are found through /proc, so
 * on systems without it the family always looks empty. */
#ifndef BASE_FAMILY_H
#define BASE_FAMILY_H

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    size_t processes;
    size_t resident_bytes;
    bool any_awake; /* running, or waiting for a core or a disk */
} family_census;

/* Keeps descendants in the family even after their own parent has ended. */
void family_adopt_orphans(void);

family_census family_count(void);

/* Kills every descendant, and waits for each. */
void family_end(void);

#endif

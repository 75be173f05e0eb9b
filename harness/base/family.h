/* The processes that descend from this one, if they are in a session, as each
 * job is. They are found through /proc, so on systems without it the family
 * always looks empty. */
#ifndef BASE_FAMILY_H
#define BASE_FAMILY_H

#include <stdbool.h>
#include <stddef.h>
#include <sys/types.h>

#define MOST_SPARED 8

typedef struct {
    size_t processes;
    size_t resident_bytes;
    bool any_awake; /* running, or waiting for a core or a disk */
} family_census;

/* Keeps descendants in the family even after their own parent has ended. */
void family_adopt_orphans(void);

/* Leaves a child and its descendants out of the family, or takes them back. */
void family_spare(pid_t child, bool is_spared);

family_census family_count(void);

/* Waits for the children that have ended. Returns whether any child is left. */
bool family_reap(void);

/* Kills every descendant, and waits for each. */
void family_end(void);

#endif

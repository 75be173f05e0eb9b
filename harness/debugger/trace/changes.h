/* What has changed since the moment before, in words. */
#ifndef DEBUGGER_TRACE_CHANGES_H
#define DEBUGGER_TRACE_CHANGES_H

#include "debugger/trace/boxes.h"

typedef struct {
    char name[NAME_SIZE]; /* "*out" */
    char words[200];      /* "*out = [(0,0)]" */
    unsigned owner; /* the serial of the call whose variable it is, or 0 */
    bool is_whole;  /* it is all of a list or a string */
} value_change;

#define MOST_CHANGES 8

typedef struct {
    value_change items[MOST_CHANGES];
    size_t length;
} change_list;

/* Takes the place of any change with the same name. If there is no room, the
 * oldest goes. */
void changes_add(change_list *to, const value_change *latest);

/* What each value was at the last moment. */
typedef struct watchlist watchlist;

watchlist *watchlist_open(void);
void watchlist_close(watchlist *owned);

/* The variables of a call that has only just begun do not count as changed. */
change_list watchlist_update(watchlist *self, const session *run,
                             const box_list *boxes, bool is_new_call);

#endif

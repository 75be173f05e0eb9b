/* What a debugger saw of a failing call, as plain data with no pointers and no
 * addresses. All of its strings are safe to print. */
#ifndef DEBUGGER_EVIDENCE_H
#define DEBUGGER_EVIDENCE_H

#include "judge/judge.h"

typedef enum {
    SEEN_VALUE, /* not a pointer */
    SEEN_NEVER_SET,
    SEEN_NULL,
    SEEN_FREED,      /* it points into a block that has been freed */
    SEEN_HEAP,       /* into or just outside a live one */
    SEEN_LOCAL,      /* at a variable of the student's */
    SEEN_DEAD_LOCAL, /* at one whose block or function has ended */
    SEEN_CALLERS,    /* at something else that may be read, such as `*out` */
    SEEN_WILD,
} seen_kind;

typedef struct {
    char expression[NAME_SIZE]; /* as the student wrote it: "list.length" */
    seen_kind kind;
    /* The value, or what the pointer points at, or "" if that cannot be shown:
     * 10, (0,1), [(0,0): 2, (0,1): 1], ints [3 2 ...]. Within it, ? stands for
     * a part that was never set, and <freed> for one that is gone. */
    char words[64];
    char local[NAME_SIZE]; /* for SEEN_LOCAL, the variable */
    size_t block_size;     /* for SEEN_HEAP and SEEN_LOCAL, in bytes */
    int64_t offset;        /* for those and SEEN_FREED, from its start */
} seen_value;

/* `line.number` is 0 if there is nothing to tell. */
typedef struct {
    source_line line;
    seen_value values[8];
    size_t count;
} seen_line;

typedef struct {
    /* What the line at places[PLACE_USED].inner names, at the fault. */
    seen_line fault;
    /* A line that names something that had never been set, and those things. It
     * may come before the line where Valgrind saw the garbage matter. */
    seen_line unset;
    /* The innermost loop that is never left, and what its condition names that
     * stays the same from round to round. */
    seen_line loop;
    bool is_stuck; /* the condition names something, and all of it stays so */
} evidence;

#endif

/* Several edits, all as changes to the code that a search starts from. So any
 * of them can be taken out again, and each can be shown in the student's text.
 */
#ifndef REPAIR_PATCH_H
#define REPAIR_PATCH_H

#include "c/c.h"

#define MOST_CHANGES 64

/* A set of a patch's edits, with one bit for each. */
typedef uint64_t edit_set;
#define EDIT_BIT(number) (UINT64_C(1) << (number))

/* Those bytes give way to `replacement`. The rest is alike for all the changes
 * of one edit. */
typedef struct {
    byte_range bytes;
    const char *replacement;
    size_t anchor;      /* a byte on the line that it is about */
    uint64_t signature; /* the same for edits that undo the same slip */
    unsigned number;    /* of the edit */
    edit_kind kind;
    int cost;
    bool is_borrowed, is_for_compiler;
} change;

/* `{0}` is empty. It owns nothing, so it can be copied. */
typedef struct {
    change items[MOST_CHANGES]; /* in order, and apart */
    size_t length;
} patch;

/* Adds changes to the code as the patch leaves it, which are in order. Their
 * edits are numbered from 0 among themselves. One that overlaps an earlier edit
 * becomes part of it. False if they overlap each other, or there is no room.
 * The patch's strings last as long as `strings`. */
bool patch_add(patch *to, string_list *strings, const change *added,
               size_t count);

edit_set patch_edits(const patch *of);
bool patch_has_loan(const patch *of); /* from a right answer */
patch patch_with_only(const patch *of, edit_set kept);

/* The edits that have this change's signature. */
edit_set patch_fault(const patch *of, const change *one);

/* Just the first change of each such fault. */
patch patch_faults(const patch *of);

/* The code with the changes made. */
text patch_apply(const patch *of, const text *code);

/* Where a byte of the patched code was before. For one that the patch wrote,
 * that is where its change starts. */
size_t patch_origin(const patch *of, size_t offset);

/* The same changes, to the source that the code was read from. */
patch patch_in_source(const patch *of, const live_code *from);

/* What the change to `code` takes out and puts in, whatever stands around it.
 */
uint64_t change_signature(const change *one, const text *code);

#endif

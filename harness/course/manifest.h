/* What an edition says of itself: its version, and a fingerprint of each file
 * as it was handed out. make dist writes it, and make update reads it:
 *
 *     version 3fa9c1d0, made 2027-02-01 14:03:22 UTC
 *     title Lab 2: who owns the memory
 *     steps FIRST LAST
 *     file 8f3c0e0d6a1b2c3d Makefile
 *     end
 */
#ifndef COURSE_MANIFEST_H
#define COURSE_MANIFEST_H

#include "base/base.h"

#define MANIFEST_FILE "harness/edition.txt"

/* Ends the name of an edition's file that is put beside one that was changed.
 */
#define BESIDE_SUFFIX ".new"

/* `{0}` is that of a kit which has none. */
typedef struct {
    char id[16];   /* the same whenever the files are */
    char made[32]; /* sorts as the times do */
    char title[128];
    unsigned first_step, last_step; /* the places of those that count */
    string_list files; /* each is a fingerprint, a blank and a name */
} manifest;

/* Adds to `into` the files that `file` lists, and takes its version. Returns
 * false if it is missing or not whole, or names a place outside the kit. */
bool manifest_read(const char *file, manifest *into);
void manifest_write(text *to, const manifest *from);
void manifest_free(manifest *owned);

/* Lists the file `name` of the kit in `folder`. False if it cannot be read. */
bool manifest_add(manifest *to, const char *folder, const char *name);

const char *manifest_name(const manifest *from, size_t index);
bool manifest_lists(const manifest *from, const char *name);

/* Whether `name`, in the kit in `folder`, is as the manifest lists it. The line
 * ends and byte-order mark that an editor or git may add make no difference. */
bool manifest_vouches_for(const manifest *from, const char *folder,
                          const char *name);

/* Appends the name, from `folder`, of each file at or below `name` there. */
void list_tree(const char *folder, const char *name, string_list *names);

/* file_copy, which also keeps a script executable. */
bool copy_with_mode(const char *from, const char *to);

#endif

/* What only this folder uses. */
#ifndef GRADER_INTAKE_PARTS_H
#define GRADER_INTAKE_PARTS_H

#include "grader/intake/intake.h"

#include <fts.h>

/* names.c: what the name of an entry at the top of a download says: whose it
 * is, and when it came. */

typedef struct {
    platform platform;
    char name[256], id[64];
    char number[64];    /* the student number, on sites that show it */
    char uploader[128]; /* the member who sent it, if `name` may be a team's */
    upload_stamp stamp;
    char file[256]; /* the student's name for it; "" if it only wraps files */
    char address[256]; /* the name under which the site takes feedback, or "" */
} upload;

/* Returns false if no platform writes such names. */
bool read_upload_name(const char *top, bool is_a_folder, upload *read);

/* roster.c: whose the upload is, added if new. Good until the next call. */
student *roster_enroll(roster *class, const upload *from);

/* file_names.c */

typedef enum {
    PLACE_ELSEWHERE,
    PLACE_EXERCISES,
    PLACE_KIT,    /* in solutions/, tests/, harness/ or another of the kit's */
    PLACE_HIDDEN, /* under a name that starts with a dot */
} file_role;

/* Goes by the outermost part of `name` that says anything. */
file_role place_of(const char *name);

typedef struct {
    char target[160]; /* as target_of gives it */
    file_role place;
    bool is_header;
    char plain[160]; /* a header's name without its suffixes */
    unsigned repeat; /* 2 for "name-2.c" or "name (2).c", 0 for no suffix */
    bool is_copy;    /* "name copy.c", which a student keeps as a backup */
    bool misspelled; /* beyond letter case and those suffixes */
} file_meaning;

file_meaning meaning_of(const course *all, const char *name);

/* walk.c: the entries of a folder or an archive, one at a time. Nothing is ever
 * written under an entry's own name and no link is followed, so no name can do
 * harm. Litter such as __MACOSX, ._* and .git is never visited. */

#define MAX_ARCHIVE_BYTES ((size_t)64 << 20)

typedef enum {
    ENTRY_FILE,
    ENTRY_FOLDER,
    ENTRY_LINK,       /* or a device, or a pipe */
    ENTRY_ESCAPING,   /* its name is absolute, or holds ".." */
    ENTRY_UNREADABLE, /* a fault of this machine, such as a permission */
} entry_kind;

/* What may still be spent on one student's archives, however they nest. */
typedef struct {
    int64_t bytes, entries;
} allowance;

typedef struct {
    /* These three are of the entry in hand. */
    text name; /* UTF-8, with '/' between its parts and none at the end */
    entry_kind kind;
    uint64_t size;

    FTS *tree;
    const char *file;
    size_t top_length;
    struct archive *archive;
    allowance *left;
    char fault[256]; /* why it stopped short of the end, or "" */
} walker;

walker walk_source(const char *folder_or_archive);
walker walk_packed(const text *archive, allowance *left);

/* Once it returns false, nothing is left to free. */
bool walk_next(walker *walk);

/* Returns false if the entry is over `limit` bytes or cannot be read. */
bool walk_read(const walker *walk, size_t limit, text *contents);

/* receipts.c: Blackboard's receipts, which give the full names of students,
 * their exact usernames, and the true names of files that Blackboard mangled.
 */

typedef struct {
    string_list people; /* in threes: start of the name, full name, username */
    string_list files; /* in threes: name in the download, true name, receipt */
    char title[256];   /* the assignment's, and the '_' after it */
} receipts;

/* Adds the receipt that is called `name`, and read as `sent`. */
void receipts_add(receipts *known, const char *name, const upload *sent,
                  const walker *item);

/* read_upload_name, with what the receipts add to it. */
bool receipts_identify(const receipts *known, const char *top, bool is_a_folder,
                       upload *read);

/* unpack.c: a spool has one student's entries, set aside on disk until a worker
 * is free. So the size of a class costs no memory, and only workers open
 * students' own archives. */
void spool_add(const char *spool, const course *all, const walker *item,
               const char *name, upload_stamp stamp);

/* choose.c: these add `name`, and any `remark`, as one line, if it is new and
 * there is room. */
void add_flag(flag_list *to, const char *id, const char *name,
              const char *remark);
void add_ignored(string_list *to, const char *name);

#endif

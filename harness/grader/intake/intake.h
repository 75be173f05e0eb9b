/* From a download to each student's files. */
#ifndef GRADER_INTAKE_INTAKE_H
#define GRADER_INTAKE_INTAKE_H

#include "base/base.h"
#include "course/course.h"
#include "score/score.h"

#include <stdint.h>

/* names.c: what the name of an entry at the top of a download says: whose it
 * is, and when it came. */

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

/* roster.c: who is in a class. */

/* Every string is one line that is safe to print. */
typedef struct {
    char name[128], id[64];
    char slug[80]; /* unique, lasting, and fit to name a file anywhere */
    platform platform;
    late_mark late;      /* by the platform's own mark */
    char number[64];     /* as in an upload */
    char address[256];   /* the same */
    char uploaders[256]; /* of a team's work, each followed by '/' */
} student;

typedef struct {
    student *students;
    size_t length;
    string_list strays; /* what is in the download but belongs to no one */
} roster;

/* The student who made the upload, added if new. Good until the next call. */
student *roster_enroll(roster *class, const upload *from);

/* Adds what only an earlier download told, such as a team's other members. */
void student_recall(student *now, const student *before);

void roster_add(roster *class, const student *who);

/* NULL if there is no such student. */
student *roster_find(const roster *class, const char *slug);

/* Sorts by slug, and puts the id after any name that two students share. */
void roster_finish(roster *class);

/* The same for two, if `later` is called what `first` was. */
void tell_apart(student *first, student *later);

/* The name without that id, and the name with it. */
short_string plain_name(const student *who);
short_string name_with_id(const student *who);

/* What a student of this name and id has as their slug. */
short_string slug_of(const char *name, const char *id);

void roster_free(roster *owned);

/* `string` as one line that is safe to print. */
short_string one_line(const char *string);

/* walk.c: the entries of a folder or an archive, one at a time. Nothing is ever
 * written under an entry's own name and no link is followed, so no name can do
 * harm. */

#define MAX_ARCHIVE_BYTES ((size_t)64 << 20)

typedef enum {
    ENTRY_FILE,
    ENTRY_FOLDER,
    ENTRY_LINK,       /* or a device, or a pipe */
    ENTRY_ESCAPING,   /* its name is absolute, or holds ".." */
    ENTRY_UNREADABLE, /* a fault of this machine, such as a permission */
} entry_kind;

typedef struct {
    const char
        *name; /* UTF-8, with '/' between its parts and none at the end */
    entry_kind kind;
    uint64_t size;

    /* Where entry_read finds it: at most one is set. */
    const char *file;
    struct archive *archive;
    const text *contents;
} entry;

/* Litter such as __MACOSX, ._* and .git is never visited. */
typedef void (*entry_fn)(const entry *item, void *context);

/* What may still be spent on one student's archives, however they nest. */
typedef struct {
    int64_t bytes, entries;
} allowance;

/* Returns false if it holds more than `limit` bytes or cannot be read. */
bool entry_read(const entry *item, size_t limit, text *contents);

/* These two return false, with the cause in `error`, if they did not reach the
 * end. `source` is a folder or an archive. */
bool walk_source(const char *source, entry_fn visit, void *context,
                 text *error);
bool walk_packed(const text *archive, allowance *left, entry_fn visit,
                 void *context, text *error);

/* The length of the ending, such as ".tar.gz", that marks an archive; or 0. */
size_t archive_ending(const char *name);

/* file_names.c: what the name of a student's file says: which file it is meant
 * to be. */

typedef struct {
    size_t number;   /* as in score/score.h */
    unsigned repeat; /* 2 for "name-2.c" or "name (2).c", 0 for no suffix */
    bool is_copy;    /* "name copy.c", which a student keeps as a backup */
    bool misspelled; /* beyond letter case and those suffixes */
} handin_name;

/* Returns false unless the last part of `name` means a step's file. */
bool read_handin_name(const course *all, const char *name, handin_name *read);

/* Returns false unless `name` could be a header of the student's own. `plain`
 * is then its last part, without the suffix that `read` tells of. */
bool read_header_name(const char *name, handin_name *read, path *plain);

/* Whether its ending promises C or plain text. */
bool is_text_name(const char *name);

typedef enum {
    PLACE_ELSEWHERE,
    PLACE_EXERCISES,
    PLACE_KIT,    /* in solutions/, tests/, harness/ or another of the kit's */
    PLACE_HIDDEN, /* under a name that starts with a dot */
} file_role;

/* Goes by the outermost part of `name` that says anything. */
file_role place_of(const char *name);

/* history.c: all that one student has sent for an assignment, in the order it
 * came. */

/* What came at one time. Every string of the lists is safe to print. */
typedef struct {
    upload_stamp stamp;
    unsigned download;  /* which of the student's downloads first held it */
    digest source;      /* of the path of that download */
    digest fingerprint; /* of the files, however they were packed */
    string_list names;  /* the student's own, of the files that may count */
    text *contents;     /* beside `names` */
    flag_list flags;
    string_list ignored;
} delivery;

/* `{0}` is empty. */
typedef struct {
    delivery *items;
    size_t length;
} history;

/* Takes over `contents`. */
void delivery_add(delivery *to, const char *name, text contents);

/* Takes over `one`, and puts it last unless its stamp shows that it came before
 * another. Returns its place, which is good until the next call. */
delivery *history_add(history *to, delivery one);

/* Takes over a download's deliveries. Those that `to` has already stay where
 * they are, so giving an old download again changes nothing. */
void history_join(history *to, history *download, digest source);

/* Whether `whole` has every delivery of `part`. */
bool history_covers(const history *whole, const history *part);

void history_free(history *owned);

/* pick.c: choosing, from all that one student sent, the files to grade. The
 * rule is in handouts/grading.md. */

/* Every string is one line that is safe to print. */
typedef struct {
    string_list taken;   /* the student's own names for the files chosen */
    string_list ignored; /* files that play no part, as far as there is room */
    flag_list flags;
    instant uploaded; /* the `when` of the last delivery */
    digest contents;  /* of the files chosen */
} intake_notes;

/* Reads a spool into an empty history. These functions return false, with the
 * cause in `fault`, if this machine failed. */
bool read_deliveries(const char *spool, const course *all, history *read,
                     text *fault);

/* Chooses from the first `count` deliveries, and writes the files into
 * `folder`, made plain and laid out as exercises/ is. */
bool pick_from(const history *sent, size_t count, const course *all,
               const char *folder, intake_notes *notes, text *fault);

/* Both, for all that a spool holds. */
bool pick_files(const char *spool, const course *all, const char *folder,
                intake_notes *notes, text *fault);

void intake_notes_free(intake_notes *owned);

/* choose.c: the files that could be graded, and the
 * choice. */

typedef struct {
    char name[256];   /* to show */
    char target[160]; /* what it would be called in exercises/ */
    handin_name meaning;
    bool is_header, edited;
    file_role place;
    const delivery *from; /* all lie in one history */
    const text *contents;
} file_choice;

typedef struct {
    file_choice *items;
    size_t length;
} candidates;

/* Fills in all that the name tells. Returns false if it can be no candidate. */
bool candidate_named(const course *all, const char *name, file_choice *read);

/* Writes the best candidate for each target into `folder`. Returns false, with
 * errno set, if it cannot. */
bool write_choices(candidates *found, const course *all, const char *folder,
                   intake_notes *notes);

/* These add `name`, and any `remark`, as one line, if it is new and there is
 * room. */
void add_flag(flag_list *to, const char *id, const char *name,
              const char *remark);
void add_ignored(string_list *to, const char *name);

/* intake.c: from a download to a roster, and a spool for each student. */

/* Share `number` of `count`, from 1. The whole class is {1, 1}. */
typedef struct {
    unsigned number, count;
} shard;

/* Depends on the student alone, so that a late arrival moves no one else. */
bool in_shard(const student *who, shard share);

typedef struct {
    const course *all;
    const char *source; /* a folder or an archive */
    const char *owner;  /* NULL, or the student whose work all of it is */
    const char *spools; /* the folder in which each slug gets a spool */
    shard share;        /* only these students get one */
} intake_options;

/* The roster is sorted, and holds the students of every shard. Free it either
 * way. Returns false with the cause in `error`. */
bool intake_read(const intake_options *options, roster *class, text *error);

#endif

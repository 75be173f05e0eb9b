/* From a download to each student's files. */
#ifndef GRADER_INTAKE_INTAKE_H
#define GRADER_INTAKE_INTAKE_H

#include "grader/matching.h"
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

/* Adds what only an earlier download told, such as a team's other members. */
void student_recall(student *now, const student *before);

void roster_add(roster *class, const student *who);

/* NULL if there is no such student. */
student *roster_find(const roster *class, const char *slug);

/* "Group 1" for "Group 1 - Ada Okoye". */
short_string team_of(const student *who);

/* Puts the id after both names, if `later` is called what `first` was. */
void tell_apart(student *first, student *later);

/* The name without that id, and the name with it. */
short_string plain_name(const student *who);
short_string name_with_id(const student *who);

/* What a student of this name and id has as their slug. */
short_string slug_of(const char *name, const char *id);

void roster_free(roster *owned);

/* file_names.c: what the name of a student's file says. */

/* What it would be called in exercises/, or "" if it can play no part. */
short_string target_of(const course *all, const char *name);

/* The length of the ending, such as ".tar.gz", that marks an archive; or 0. */
size_t archive_ending(const char *name);

/* Whether its ending promises C or plain text. */
bool is_text_name(const char *name);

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

/* unpack.c: what a student's spool holds. It is empty if there is no spool. */
history read_deliveries(const char *spool, const course *all);

/* choose.c: the files to grade. The rule is in handouts/grading.md. */

/* Every string is one line that is safe to print. */
typedef struct {
    string_list taken;   /* the student's own names for the files chosen */
    string_list ignored; /* files that play no part, as far as there is room */
    flag_list flags;
    instant uploaded; /* the `when` of their stamp, for the caller to set */
    digest contents;  /* of the files chosen */
} intake_notes;

/* Chooses from the first `count` deliveries. Unless `folder` is NULL it writes
 * the files there, laid out as exercises/ is. */
intake_notes choose_files(const history *sent, size_t count, const course *all,
                          const char *folder);
void intake_notes_free(intake_notes *owned);

/* intake.c: from a download to a roster, and a spool for each student. */

/* Share `number` of `count`, from 1. The whole class is {1, 1}. */
typedef struct {
    unsigned number, count;
} shard;

/* Depends on the student alone, so that a late arrival moves no one else. */
bool in_shard(const student *who, shard share);

/* Reads the folder or archive `source`. `owner` is NULL, or the student whose
 * work all of it is. The roster is sorted, and has everyone. Those of `share`
 * each get a spool, named for their slug, in the folder `spools`. */
roster intake_read(const course *all, const char *source, const char *owner,
                   const char *spools, shard share);

#endif

/* What OUT keeps of each student and each run. */
#ifndef GRADER_RESULTS_RESULTS_H
#define GRADER_RESULTS_RESULTS_H

#include "grader/intake/intake.h"

#include <jansson.h>

/* binding.c: whole JSON files. Every string given must be valid UTF-8. */

/* An object that says that it is `format`, in our version. */
json_t *document_start(const char *format);

/* Takes over `document`, and replaces the file in one step. */
void document_save(json_t *document, const char *file);

/* NULL unless the file has such an object. */
json_t *document_load(const char *file, const char *format);

/* All but the first give null for what is unknown. */
json_t *json_of_points(points amount);
json_t *json_of_score(bool is_known, points amount);
json_t *json_of_time(instant when, const char *zone);
json_t *json_of_mark(late_mark mark);

/* "" for what is absent or no string. */
const char *string_in(const json_t *value);
const char *string_member(const json_t *object, const char *key);

/* folder.c: where in OUT each student's files are. OUT/left/ is laid out in the
 * same way, for those whom release c0280ff found missing from a download, and
 * so is OUT/left/removed/, for those whom the staff took out. */

path result_file(const char *out, const char *slug);
path feedback_file(const char *out, const char *slug);
path code_folder(const char *out, const char *slug);
path left_folder(const char *out);

/* All that the student has sent. It too is laid out as OUT is, with a result
 * for each version of the work, if there are several. */
path work_folder(const char *out, const char *slug);

/* Those of the results there. */
string_list slugs_in(const char *out);

/* The files of a code_folder: the steps, headers, and then tests. */
string_list list_code(const char *folder);

/* Does nothing if there is no `from`. Makes the folders above `to`. */
void move_file(const char *from, const char *to);

/* Moves all that is the student's, or with NULL for `to` removes it. */
void move_student(const char *from, const char *to, const char *slug);

/* Copies the same but for the feedback, over whatever `to` has of it. */
void copy_student(const char *from, const char *to, const char *slug);

/* Makes the folder `to` hold just what `from` does. */
void copy_folder(path from, path to);

/* result.c: all that is known of one student, as OUT/students/SLUG.json holds
 * it. The format is in handouts/grading.md. */

typedef struct {
    bool exists, is_graded;
    points earned, worth;
    points automatic, penalty; /* these three tell why it changes */
    digest contents;
} stored_total;

/* When work came, by the clock, or "". A worksheet and the staff tell only of
 * the last version, so each version keeps what they said while it was that. */
typedef struct {
    date_words by_sheet, by_staff;
} told_times;

/* `{0}` is an empty result. */
typedef struct {
    student who;
    intake_notes files;
    char sandbox[16];
    char fault[512]; /* why there is no grade; "" if there is one */
    scorecard card;
    char version[24];     /* its slug in the student's work_folder */
    string_list versions; /* all those, oldest first, if there are several */
    told_times times;
    told_times times_before; /* the last that an earlier version had */
    bool is_borrowed;        /* it is a partner's or a team's, or blank */
    digest replaced; /* the `contents` that c0280ff's ADD=yes put aside, or 0 */
    stored_total reported; /* the grade in the last reports */
} result;

bool is_graded(const result *of);

/* Whether a later version of the work has come. */
bool is_superseded(const result *of);

/* The id of the one flag that is for the staff alone. */
#define COPY_FLAG "copy-of-ours"

/* The part of the feedback that is about files. */
void add_file_notes(text *to, const result *of);

/* Writes the JSON in one step. It takes over `settled`, whose members replace
 * or join the automatic ones. With NULL, the result waits for its reports. */
void result_save(const result *saved, json_t *settled, const char *out);

/* Returns false, leaving it empty, if the file is absent or is no result. */
bool result_load(const char *out, const char *slug, result *loaded);

/* The same, but it fails. */
void result_require(const char *out, const char *slug, result *loaded);

/* Loads one of the versions that `of` lists, or stores one. */
void version_require(const char *out, const result *of, size_t index,
                     result *loaded);
void version_save(const result *saved, const char *out);

void result_free(result *owned);

/* run.c: which students a run covers, and how it graded them. */

typedef struct {
    path out;
    uint64_t seed;
    digest rules; /* of the rubric and the hidden tests */
    digest class; /* of all slugs, other shards' too */
    shard share;
    string_list slugs, strays;
    policy policy;
    text
        notices; /* lines for the instructor to look at; these are not stored */
} run_record;

/* It exists only while the last run into `out` is a finished one. */
path run_file(const char *out);

void run_save(run_record *run);
bool run_load(const char *out, run_record *loaded);
void run_free(run_record *owned);

/* sent.c: a student's history, in their work_folder: sent.json lists the
 * deliveries, and files/ has each file once, named for its digest. */

/* Release c0280ff and those before it wrote none. */
path history_file(const char *out, const char *slug);

/* Returns false if it is damaged; with no file it is empty. Free it anyway. */
bool history_load(const char *out, const char *slug, history *loaded);
void history_save(history *saved, const char *out, const char *slug);

#endif

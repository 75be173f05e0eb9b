/* What OUT keeps of each student and each run. */
#ifndef GRADER_RESULTS_RESULTS_H
#define GRADER_RESULTS_RESULTS_H

#include "grader/intake/intake.h"

#include <jansson.h>

/* document.c: whole JSON files. Every string given must be valid UTF-8. */

/* Raised only by a change that an older reader would misread. */
#define FORMAT_VERSION 1

/* Takes over `document`, and replaces the file in one step. */
bool document_save(json_t *document, const char *file, text *error);

/* NULL unless the file says that it is `format`, in our version. */
json_t *document_load(const char *file, const char *format);

/* file_write, with the cause of a failure in `error`. */
bool save_text(const char *file, const text *contents, text *error);

json_t *json_of_points(points amount);
json_t *json_of_strings(const string_list *strings);
json_t *json_of_digest(digest sum);

/* These two give null for what is unknown. */
json_t *json_of_time(instant when, const char *zone);
json_t *json_of_mark(late_mark mark);

/* A member that is absent or of another type reads as 0, "" or nothing. */
const char *string_member(const json_t *object, const char *key);
unsigned count_member(const json_t *object, const char *key);
bool flag_member(const json_t *object, const char *key);
late_mark mark_member(const json_t *object, const char *key);
points points_member(const json_t *object, const char *key);
digest digest_member(const json_t *object, const char *key);
void strings_member(const json_t *object, const char *key, string_list *into);

/* ids.c: the id that is stored under `key`. Releases a3425cd and c0280ff stored
 * only `words`, so there it is the id that those words had, or "". */
short_string id_member(const json_t *object, const char *key,
                       const char *words);

/* These keep flags in two lists, `flags` and `flag_ids`. The first returns its
 * object. */
json_t *with_flags(json_t *object, const flag_list *flags);
void flags_member(const json_t *object, flag_list *into);

/* The index of the member among `names`: the last, if it is none of the others.
 */
unsigned choice_member(const json_t *object, const char *key,
                       const char *const *names, unsigned count);

/* folder.c: where in OUT each student's files are. OUT/left/ is laid out in the
 * same way, for those whom release c0280ff found missing from a download, and
 * so is OUT/left/removed/, for those whom the staff took out. */

path result_file(const char *out, const char *slug);
path feedback_file(const char *out, const char *slug);
path code_folder(const char *out, const char *slug);
path left_folder(const char *out);
path removed_folder(const char *out);

/* All that the student has sent. It too is laid out as OUT is, with a result
 * for each version of the work, if there are several. */
path work_folder(const char *out, const char *slug);

/* Appends the slug of each result there. */
void list_results(const char *out, string_list *slugs);

/* Does nothing if there is no `from`. Makes the folders above `to`. */
bool move_file(const char *from, const char *to, text *error);

/* Moves all that is the student's from one such folder to another.
 * With NULL for `to`, it removes them. */
bool move_student(const char *from, const char *to, const char *slug,
                  text *error);

/* Copies the same but for the feedback, over whatever `to` has of it. */
bool copy_student(const char *from, const char *to, const char *slug,
                  text *error);

/* Makes the folder `to` hold just what `from` does. */
bool copy_folder(const char *from, const char *to, text *error);

/* Appends the files of such a folder: the steps, the headers, then the tests.
 */
void list_code(const char *folder, string_list *files);

/* code.c: the `code` member of a step in a student's JSON. */

json_t *json_of_code(const code_assessment *code, digest fingerprint);
void read_code(const json_t *from, code_assessment *code);

/* result.c: all that is known of one student, as OUT/students/SLUG.json holds
 * it. The format is in handouts/grading.md. */

/* All that an assessment depends on. While it is the same, so is the
 * assessment. */
typedef struct {
    digest code, tests;
} step_fingerprints;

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
    step_fingerprints fingerprints[MAX_STEPS]; /* beside card.steps */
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

/* Keeps the first fault, as one line. */
void result_set_fault(result *of, const char *fault);

/* The id of the one flag that is for the staff alone. */
#define COPY_FLAG "copy-of-ours"

/* The part of the feedback that is about files. */
void add_file_notes(text *to, const result *of);

/* Writes the JSON in one step. It takes over `settled`, whose members replace
 * or join the automatic ones. With NULL, the result waits for its reports. */
bool result_save(const result *saved, json_t *settled, const char *out,
                 text *error);

/* Returns false, leaving it empty, if the file is absent or is no result. */
bool result_load(const char *out, const char *slug, result *loaded);

/* The same, with the cause in `error`. */
bool result_require(const char *out, const char *slug, result *loaded,
                    text *error);

/* Loads one of the versions that `of` lists. */
bool version_require(const char *out, const result *of, size_t index,
                     result *loaded, text *error);

/* Stores `saved` as one of its student's versions. */
bool version_save(const result *saved, const char *out, text *error);

void result_free(result *owned);

/* run.c: OUT/run.json: which students a finished run covers, and how it graded
 * them.
 */

typedef struct {
    path out;
    uint64_t seed;
    digest rules; /* of the rubric and the hidden tests */
    digest class; /* of all slugs, other shards' too */
    shard share;
    string_list slugs, strays;
    policy policy;
} run_record;

bool run_save(const run_record *run, text *error);
bool run_load(const char *out, run_record *loaded);

bool run_is_finished(const char *out);

/* Marks `out` as unfinished until the next run_save. */
void run_forget(const char *out);

void run_free(run_record *owned);

/* sent.c: a student's history, in their work_folder: sent.json lists the
 * deliveries, and files/ has each file once, named for its digest. */

/* If none is stored, it is empty. Free it either way. */
bool history_load(const char *out, const char *slug, history *loaded,
                  text *error);

bool history_save(const history *saved, const char *out, const char *slug,
                  text *error);

/* False for a student whom release c0280ff or an earlier one last graded. */
bool has_history(const char *out, const char *slug);

#endif

/* Reads the course: its steps, their files, and what an edition lists. */
#ifndef COURSE_H
#define COURSE_H

#include "course/steps.h"

/* handout.c: the parts of a step's handout that the commands use. Each is
 * folded away, so that a reader of the page is not shown a hint unasked:
 *
 *     <details class="hint"><summary>Hint 1</summary>
 *
 *     What does the first line of the contract promise?
 *
 *     </details>
 */

typedef enum { PART_HINT, PART_MAIN, PART_STARTER } handout_part;

/* "handouts/NN_name.md". */
path step_handout(const course_step *step);

/* The text of each such part, in order, without its summary and its fences. If
 * the step has them only in a file of their own, where they are no longer read,
 * it adds the remedy to `error`. */
string_list handout_parts(const course_step *step, handout_part kind,
                          text *error);

/* stubs.c: keeps STUBS_FOLDER, which nobody edits, up to date. People work in
 * exercises/, so once a stub is on record only make stub replaces it. */

/* Marks each place in a new step's files that its author has yet to write. */
#define UNWRITTEN_MARK "FILL IN"

/* Whether the file is there, and still holds UNWRITTEN_MARK. */
bool is_unwritten(const char *file);

/* Whether the file has functions, and nothing in any braces but a TODO. */
bool is_bare_stub(const char *file);

/* Writes the step's starter test from its handout, also in exercises/ unless
 * that one holds work. If no stub is on record, or only an unwritten one, takes
 * a bare one from exercises/. A student edition gets only a starter that is
 * missing. Fails only if it cannot write such a one. */
bool stubs_refresh(const course_step *step, text *error);

/* mistakes.c: the known mistakes of a step. Each is a whole answer that starts
 * like this:
 *
 *     Mistake: what is wrong with it.
 *     Expect: the ids that its report must have, as in wrong-answer skips-first
 *     Nudge: a question that leads a student to a test that would catch it.
 *
 * A student's tests are scored on the mistakes that have a nudge. One that they
 * could not catch, or that the handout does not teach them to, has none. */

/* These append file names, in a fixed order. The reference solution is the
 * first of the correct answers. */
void list_mistakes(const course_step *step, string_list *files);
void list_correct_answers(const course_step *step, string_list *files);

/* Those, and then the answers in other styles, which are tried less often. */
void list_every_right_answer(const course_step *step, string_list *files);

/* Appends the text of a field such as "Nudge", if the file has it. */
bool mistake_field(const char *file, const char *field, text *value);

/* history.c: the last versions of each file that a student edits in exercises/.
 */

/* Outside build/, so that make clean leaves them alone. */
#define BACKUP_FOLDER ".backups"

/* Keeps each step's code and tests, and each header, if it has changed since it
 * was last kept. It passes over a stub, an empty file and one that is too
 * large. A failure to write stops nothing, and is not reported. */
void history_keep(const course *all);

/* The last version that was done outlasts the others. Keeping one returns
 * whether it is the first. */
bool history_keep_as_done(const char *file);
path history_last_done(const char *file);

/* The names of the kept versions of `file`, the latest last. */
string_list history_versions(const char *file);

/* Notes that the student wants `file` to be the stub, until they edit it. */
void history_accept_stub(const char *file);

/* The steps' files whose work is now the stub, empty or gone. */
string_list history_lost(const course *all);

/* If there are any, adds two lines on how to get the work back. */
void history_add_warning(text *to, const course *all);

/* manifest.c: what an edition says of itself: its version, and a fingerprint of
 * each file as it was handed out. make dist writes it, and make update reads
 * it:
 *
 *     version 3fa9c1d0, made 2027-02-01 14:03:22 UTC
 *     title Lab 2: who owns the memory
 *     steps FIRST LAST
 *     file 8f3c0e0d6a1b2c3d Makefile
 *     end
 */

#define MANIFEST_FILE "harness/edition.txt"

/* Ends the name of a new file that is put beside one that was changed. */
#define BESIDE_SUFFIX ".new"

/* `{0}` is that of a kit which has none. Free the files. */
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
bool manifest_write(const char *file, const manifest *from);

/* Lists `file` under that name. False if it cannot be read. */
bool manifest_add(manifest *to, const char *file, const char *name);

const char *manifest_name(const manifest *from, size_t index);

/* Whether `name`, in the kit in `folder`, is as the manifest lists it. The line
 * ends and byte-order mark that an editor or git may add make no difference. */
bool manifest_vouches_for(const manifest *from, const char *folder,
                          const char *name);

/* Appends the name, from `folder`, of each file at or below `name` there. */
void list_tree(const char *folder, const char *name, string_list *names);

/* file_copy, which also keeps a script executable. */
bool copy_with_mode(const char *from, const char *to);

#endif

/* The last versions of each file that a student edits in exercises/. */
#ifndef COURSE_HISTORY_H
#define COURSE_HISTORY_H

#include "course/steps.h"

/* Outside build/, so that make clean leaves them alone. */
#define BACKUP_FOLDER ".backups"
#define HISTORY_FOLDER BACKUP_FOLDER "/.judged"

#define MOST_VERSIONS 20
#define MOST_VERSION_BYTES ((size_t)256 << 10)

/* Keeps each step's code and tests, and each header, if it has changed since it
 * was last kept. It passes over a stub, an empty file and one that is too
 * large. A failure to write stops nothing, and is not reported. */
void history_keep(const course *all);

/* The last version that was done outlasts the others. */
void history_keep_as_done(const char *file);
path history_last_done(const char *file);

/* Appends the names of the kept versions of `file`, the latest last. */
void history_list(const char *file, string_list *versions);

/* Notes that the student wants `file` to be the stub, until they next edit it.
 */
void history_accept_stub(const char *file);

/* Appends the steps' files that held work, and are now the stub, empty or gone.
 */
void history_list_lost(const course *all, string_list *files);

/* Adds two lines that say so, and how to get the work back, if there are any.
 */
void history_add_warning(text *to, const course *all);

#endif

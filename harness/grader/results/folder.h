/* Where in OUT each student's files are. OUT/left/ is laid out in the same way,
 * for those whom release c0280ff found missing from a download, and so is
 * OUT/left/removed/, for those whom the staff took out. */
#ifndef GRADER_FOLDER_H
#define GRADER_FOLDER_H

#include "grader/intake/intake.h"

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

#endif

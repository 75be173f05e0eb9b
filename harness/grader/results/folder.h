/* Where in OUT each student's files are. OUT/left/ is laid out in the same way,
 * for those who are no longer in the class. */
#ifndef GRADER_FOLDER_H
#define GRADER_FOLDER_H

#include "grader/intake/roster.h"

path result_file(const char *out, const char *slug);
path feedback_file(const char *out, const char *slug);
path code_folder(const char *out, const char *slug);
path left_folder(const char *out);

/* Appends the slug of each result there. */
void list_results(const char *out, string_list *slugs);

/* Does nothing if there is no `from`. Makes the folders above `to`. */
bool move_file(const char *from, const char *to, text *error);

/* Moves the result, the feedback and the code from one such folder to another.
 * With NULL for `to`, it removes them. */
bool move_student(const char *from, const char *to, const char *slug,
                  text *error);

/* Makes the folder `to` hold just the files of `from`, which may be absent. */
bool copy_code(const char *from, const char *to, text *error);

/* Appends the files of such a folder: the steps, the headers, then the tests.
 */
void list_code(const char *folder, string_list *files);

#endif

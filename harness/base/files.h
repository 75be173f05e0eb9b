/* Whole files and folders. Functions that return false leave errno set. */
#ifndef BASE_FILES_H
#define BASE_FILES_H

#include "base/text.h"

/* The name of a file or folder. */
typedef short_string path;

/* A name too long to hold comes back empty, which no file call accepts. */
PRINTF_LIKE(1) path path_of(const char *format, ...);

/* The same as an argument. It lasts only to the end of the statement. */
#define PATH(...) (path_of(__VA_ARGS__).chars)

/* A name that no shell has expanded: "~" or a leading "~/" is the home folder.
 */
path path_as_typed(const char *name);

/* What a link or an #include in the file `from` names by `target`. From
 * "handouts/c.md", "../README.md" is "README.md". */
path path_beside(const char *from, const char *target);

/* The part of `name` after its last slash. */
const char *base_name(const char *name);

bool file_exists(const char *name);
bool is_folder(const char *name);

/* Finds a program as the shell would. */
bool program_find(const char *name, path *found);

/* Appends the contents of a regular file. Refuses devices and pipes, which
 * might never end. */
bool file_read(const char *name, text *contents);

/* The same as a new text, which is empty if the file cannot be read. */
text file_contents(const char *name);

/* Appends its text, however an editor saved it: see make_plain. */
bool text_file_read(const char *name, text *contents);

/* Appends the lines of that text, without their line ends. */
bool file_read_lines(const char *name, string_list *lines);

/* Replaces the file in one step, as base/draft.h does. Makes the folders above
 * it as needed. */
bool file_write(const char *name, const void *bytes, size_t length);
bool text_file_write(const char *name, const text *contents);

/* Whether both can be read, and hold the same bytes. */
bool files_match(const char *first, const char *second);

/* file_read, then file_write. */
bool file_copy(const char *from, const char *to);

/* Copies a file, or all that a folder holds, over whatever `to` has. A `from`
 * that does not exist is no error. */
bool copy_tree(const char *from, const char *to);

/* Makes the folder, and those above it. */
bool folder_make(const char *name);

/* Makes a folder with a new name inside `parent`, for its owner alone. */
bool folder_make_unique(const char *parent, path *made);

/* Appends "folder/entry" for each entry that ends in `suffix`, in byte order.
 * Entries that start with a dot are left out. */
bool folder_list(const char *folder, const char *suffix, string_list *names);

/* The same as a new list, which is empty if the folder cannot be read. */
string_list files_in(const char *folder, const char *suffix);

/* Appends the same of all the folders below it too, but no folder itself. */
void folder_list_deep(const char *folder, const char *suffix,
                      string_list *names);

/* Removes a file, or a folder and all it holds. Never follows a link. */
bool remove_tree(const char *name);

#endif

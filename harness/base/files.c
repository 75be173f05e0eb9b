#include "base/files.h"

#include "base/draft.h"
#include "base/encoding.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

path path_of(const char *format, ...) {
    path result;
    va_list arguments;
    va_start(arguments, format);
    const int length =
        vsnprintf(result.chars, sizeof result.chars, format, arguments);
    va_end(arguments);
    if (length < 0 || (size_t)length >= sizeof result.chars) {
        result.chars[0] = '\0';
    }
    return result;
}

path path_as_typed(const char *name) {
    const char *const home = getenv("HOME");
    const bool is_at_home = strcmp(name, "~") == 0 || starts_with(name, "~/");
    return is_at_home && home != NULL && home[0] != '\0'
               ? path_of("%s%s", home, name + 1)
               : path_of("%s", name);
}

const char *base_name(const char *name) {
    const char *const slash = strrchr(name, '/');
    return slash == NULL ? name : slash + 1;
}

path path_beside(const char *from, const char *target) {
    path folder = path_of("%.*s", (int)(base_name(from) - from), from);
    target += starts_with(target, "./") ? strlen("./") : 0;
    while (starts_with(target, "../") && folder.chars[0] != '\0') {
        target += strlen("../");
        folder.chars[strlen(folder.chars) - 1] = '\0';
        folder.chars[base_name(folder.chars) - folder.chars] = '\0';
    }
    return path_of("%s%s", folder.chars, target);
}

bool file_exists(const char *name) {
    return access(name, F_OK) == 0;
}

bool is_folder(const char *name) {
    struct stat status;
    return stat(name, &status) == 0 && S_ISDIR(status.st_mode);
}

bool program_find(const char *name, path *found) {
    if (strchr(name, '/') != NULL) {
        *found = path_of("%s", name);
        return access(name, X_OK) == 0;
    }
    const char *folders = getenv("PATH");
    while (folders != NULL && *folders != '\0') {
        const int length = (int)strcspn(folders, ":");
        *found = path_of("%.*s/%s", length, folders, name);
        if (access(found->chars, X_OK) == 0 && !is_folder(found->chars)) {
            return true;
        }
        folders += length + (folders[length] == ':');
    }
    return false;
}

static bool read_regular(int fd, text *contents) {
    struct stat status;
    if (fstat(fd, &status) != 0) {
        return false;
    }
    if (!S_ISREG(status.st_mode)) {
        errno = S_ISDIR(status.st_mode) ? EISDIR : EINVAL;
        return false;
    }
    char buffer[16384];
    ssize_t length = 0;
    while ((length = read(fd, buffer, sizeof buffer)) > 0) {
        text_add_bytes(contents, buffer, (size_t)length);
    }
    return length == 0;
}

bool file_read(const char *name, text *contents) {
    /* Without O_NONBLOCK, opening a named pipe would wait for a writer. */
    const int fd = open(name, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (fd < 0) {
        return false;
    }
    const bool ok = read_regular(fd, contents);
    close(fd);
    return ok;
}

text file_contents(const char *name) {
    text contents = {0};
    file_read(name, &contents);
    return contents;
}

bool text_file_read(const char *name, text *contents) {
    text saved = {0};
    const bool ok = file_read(name, &saved);
    make_plain(&saved);
    text_add_bytes(contents, saved.chars, saved.length);
    text_free(&saved);
    return ok;
}

bool file_read_lines(const char *name, string_list *lines) {
    text contents = {0};
    const bool ok = text_file_read(name, &contents);
    strings_add_lines(lines, text_string(&contents));
    text_free(&contents);
    return ok;
}

static bool make_folders_above(const char *name) {
    path above = path_of("%s", name);
    for (char *at = above.chars; *at != '\0'; at++) {
        if (*at == '/' && at != above.chars) {
            *at = '\0';
            if (!is_folder(above.chars) && mkdir(above.chars, 0777) != 0 &&
                errno != EEXIST) {
                return false;
            }
            *at = '/';
        }
    }
    return true;
}

bool file_write(const char *name, const void *bytes, size_t length) {
    draft file;
    if (!make_folders_above(name) || !draft_open(&file, name)) {
        return false;
    }
    if (length > 0) {
        fwrite(bytes, length, 1, file.stream);
    }
    return draft_publish(&file);
}

bool text_file_write(const char *name, const text *contents) {
    return file_write(name, contents->chars, contents->length);
}

bool files_match(const char *first, const char *second) {
    text a = {0};
    text b = {0};
    const bool same =
        file_read(first, &a) && file_read(second, &b) && texts_match(&a, &b);
    text_free(&a);
    text_free(&b);
    return same;
}

bool file_copy(const char *from, const char *to) {
    text contents = {0};
    const bool ok =
        file_read(from, &contents) && text_file_write(to, &contents);
    text_free(&contents);
    return ok;
}

bool copy_tree(const char *from, const char *to) {
    if (!is_folder(from)) {
        return !file_exists(from) || file_copy(from, to);
    }
    string_list entries = {0};
    bool ok = folder_make(to) && folder_list(from, "", &entries);
    for (size_t i = 0; ok && i < entries.length; i++) {
        ok = copy_tree(entries.items[i],
                       PATH("%s/%s", to, base_name(entries.items[i])));
    }
    strings_free(&entries);
    return ok;
}

bool folder_make(const char *name) {
    return make_folders_above(path_of("%s/", name).chars) && is_folder(name);
}

bool folder_make_unique(const char *parent, path *made) {
    *made = path_of("%s/XXXXXX", parent);
    return folder_make(parent) && mkdtemp(made->chars) != NULL;
}

bool folder_list(const char *folder, const char *suffix, string_list *names) {
    DIR *const entries = opendir(folder);
    if (entries == NULL) {
        return false;
    }
    const size_t first = names->length;
    for (const struct dirent *entry; (entry = readdir(entries)) != NULL;) {
        if (entry->d_name[0] != '.' && ends_with(entry->d_name, suffix)) {
            strings_addf(names, "%s/%s", folder, entry->d_name);
        }
    }
    closedir(entries);
    if (names->length > first) {
        strings_sort(
            &(string_list){names->items + first, names->length - first});
    }
    return true;
}

string_list files_in(const char *folder, const char *suffix) {
    string_list names = {0};
    folder_list(folder, suffix, &names);
    return names;
}

void folder_list_deep(const char *folder, const char *suffix,
                      string_list *names) {
    string_list entries = files_in(folder, "");
    for (size_t i = 0; i < entries.length; i++) {
        if (is_folder(entries.items[i])) {
            folder_list_deep(entries.items[i], suffix, names);
        } else if (ends_with(entries.items[i], suffix)) {
            strings_add(names, entries.items[i]);
        }
    }
    strings_free(&entries);
}

/* Works from descriptors, so that no depth of folders makes a name too long. */
static bool remove_at(int parent, const char *name) {
    struct stat status;
    if (fstatat(parent, name, &status, AT_SYMLINK_NOFOLLOW) != 0) {
        return errno == ENOENT;
    }
    if (!S_ISDIR(status.st_mode)) {
        return unlinkat(parent, name, 0) == 0;
    }
    (void)!fchmodat(parent, name, S_IRWXU, 0);
    const int fd = openat(parent, name, O_RDONLY | O_DIRECTORY | O_NOFOLLOW);
    DIR *const entries = fd < 0 ? NULL : fdopendir(fd);
    if (entries == NULL) {
        return false;
    }
    for (const struct dirent *entry; (entry = readdir(entries)) != NULL;) {
        if (strcmp(entry->d_name, ".") != 0 &&
            strcmp(entry->d_name, "..") != 0) {
            remove_at(fd, entry->d_name);
        }
    }
    closedir(entries);
    return unlinkat(parent, name, AT_REMOVEDIR) == 0;
}

bool remove_tree(const char *name) {
    return remove_at(AT_FDCWD, name);
}

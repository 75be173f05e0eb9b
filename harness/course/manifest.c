#include "course/course.h"

#include <dirent.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#define NAME_OFFSET (2 * sizeof(digest) + 1)

/* "" if the file cannot be read. */
static path entry_for(const char *file, const char *name) {
    text contents = {0};
    path entry = {""};
    if (text_file_read(file, &contents)) {
        entry =
            string_of("%016" PRIx64 " %s",
                      digest_bytes(0, contents.chars, contents.length), name);
    }
    text_free(&contents);
    return entry;
}

bool manifest_add(manifest *to, const char *file, const char *name) {
    const path entry = entry_for(file, name);
    if (entry.chars[0] != '\0') {
        strings_add(&to->files, entry.chars);
    }
    return entry.chars[0] != '\0';
}

const char *manifest_name(const manifest *from, size_t index) {
    return from->files.items[index] + NAME_OFFSET;
}

bool manifest_vouches_for(const manifest *from, const char *folder,
                          const char *name) {
    return strings_contain(&from->files,
                           entry_for(PATH("%s/%s", folder, name), name).chars);
}

static bool read_manifest_line(const char *line, manifest *into) {
    const char *value = line + strcspn(line, " ");
    value += *value == ' ';
    if (starts_with(line, "file ")) {
        if (strlen(value) <= NAME_OFFSET ||
            FOR_ANY(has_part, PATH("/%s/", value + NAME_OFFSET), "//",
                    "/../")) {
            return false;
        }
        strings_add(&into->files, value);
    } else if (starts_with(line, "version ")) {
        return sscanf(value, "%15[0-9a-f], made %31[-0-9: UTC]", into->id,
                      into->made) == 2;
    } else if (starts_with(line, "title ")) {
        SET_STRING(into->title, value);
    } else if (starts_with(line, "steps ")) {
        char *rest = NULL;
        into->first_step = (unsigned)strtoul(value, &rest, 10);
        into->last_step = (unsigned)strtoul(rest, NULL, 10);
    }
    return true; /* A later edition may say more. */
}

bool manifest_read(const char *file, manifest *into) {
    string_list lines = {0};
    bool ok = file_read_lines(file, &lines) && strings_contain(&lines, "end");
    for (size_t i = 0; ok && i < lines.length; i++) {
        ok = read_manifest_line(lines.items[i], into);
    }
    strings_free(&lines);
    return ok && into->id[0] != '\0';
}

bool manifest_write(const char *file, const manifest *from) {
    text lines = text_of("version %s, made %s\n", from->id, from->made);
    if (from->title[0] != '\0') {
        text_addf(&lines, "title %s\n", from->title);
    }
    text_addf(&lines, "steps %02u %02u\n", from->first_step, from->last_step);
    for (size_t i = 0; i < from->files.length; i++) {
        text_addf(&lines, "file %s\n", from->files.items[i]);
    }
    text_add(&lines, "end\n");
    const bool ok = text_file_write(file, &lines);
    text_free(&lines);
    return ok;
}

void list_tree(const char *folder, const char *name, string_list *names) {
    const path whole = path_of("%s/%s", folder, name);
    struct dirent **entries = NULL;
    const int count = scandir(whole.chars, &entries, NULL, alphasort);
    if (count < 0 && file_exists(whole.chars)) {
        strings_add(names, name);
    }
    for (int i = 0; i < count; i++) {
        const char *const entry = entries[i]->d_name;
        if (strcmp(entry, ".") != 0 && strcmp(entry, "..") != 0) {
            list_tree(folder, PATH("%s/%s", name, entry), names);
        }
        free(entries[i]);
    }
    free(entries);
}

bool copy_with_mode(const char *from, const char *to) {
    struct stat source;
    return file_copy(from, to) && stat(from, &source) == 0 &&
           ((source.st_mode & S_IXUSR) == 0 || chmod(to, 0755) == 0);
}

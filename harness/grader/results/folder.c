#include "grader/results/folder.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

path result_file(const char *out, const char *slug) {
    return path_of("%s/students/%s.json", out, slug);
}

path feedback_file(const char *out, const char *slug) {
    return path_of("%s/feedback/%s.txt", out, slug);
}

path code_folder(const char *out, const char *slug) {
    return path_of("%s/code/%s", out, slug);
}

path left_folder(const char *out) {
    return path_of("%s/left", out);
}

void list_results(const char *out, string_list *slugs) {
    string_list files = {0};
    folder_list(path_of("%s/students", out).chars, ".json", &files);
    for (size_t i = 0; i < files.length; i++) {
        const char *const name = base_name(files.items[i]);
        strings_addf(slugs, "%.*s", (int)(strlen(name) - strlen(".json")),
                     name);
    }
    strings_free(&files);
}

bool move_file(const char *from, const char *to, text *error) {
    if (!file_exists(from)) {
        return true;
    }
    remove_tree(to);
    const bool ok =
        folder_make(path_of("%.*s", (int)(base_name(to) - to), to).chars) &&
        rename(from, to) == 0;
    if (!ok) {
        text_addf(error, "Cannot move %s: %s.", from, strerror(errno));
    }
    return ok;
}

bool move_student(const char *from, const char *to, const char *slug,
                  text *error) {
    /* The result goes last, so that a move that was cut short is made again. */
    static path (*const places[])(const char *, const char *) = {
        code_folder, feedback_file, result_file};
    for (size_t i = 0; i < COUNT_OF(places); i++) {
        const path old = places[i](from, slug);
        if (to == NULL) {
            remove_tree(old.chars);
        } else if (!move_file(old.chars, places[i](to, slug).chars, error)) {
            return false;
        }
    }
    return true;
}

void list_code(const char *folder, string_list *files) {
    folder_list(folder, ".c", files);
    folder_list(folder, ".h", files);
    folder_list(path_of("%s/tests", folder).chars, ".c", files);
}

bool copy_code(const char *from, const char *to, text *error) {
    string_list files = {0};
    list_code(from, &files);
    remove_tree(to);
    bool ok = folder_make(to);
    for (size_t i = 0; ok && i < files.length; i++) {
        ok =
            file_copy(files.items[i],
                      path_of("%s%s", to, files.items[i] + strlen(from)).chars);
    }
    if (!ok) {
        text_addf(error, "Cannot write in %s: %s.", to, strerror(errno));
    }
    strings_free(&files);
    return ok;
}

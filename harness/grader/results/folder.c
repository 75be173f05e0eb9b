#include "grader/results/results.h"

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

path removed_folder(const char *out) {
    return path_of("%s/left/removed", out);
}

path work_folder(const char *out, const char *slug) {
    return path_of("%s/kept/work/%s", out, slug);
}

void list_results(const char *out, string_list *slugs) {
    string_list files = files_in(PATH("%s/students", out), ".json");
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
    return (folder_make(PATH("%.*s", (int)(base_name(to) - to), to)) &&
            rename(from, to) == 0) ||
           fail_to(error, "move", from);
}

bool move_student(const char *from, const char *to, const char *slug,
                  text *error) {
    /* The result goes last, so that a move that was cut short is made again. */
    static path (*const places[])(const char *, const char *) = {
        work_folder, code_folder, feedback_file, result_file};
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
    folder_list(PATH("%s/tests", folder), ".c", files);
}

static bool copy_over(const char *from, const char *to, text *error) {
    return copy_tree(from, to) || fail_to(error, "write in", to);
}

bool copy_folder(const char *from, const char *to, text *error) {
    remove_tree(to);
    return copy_over(from, to, error);
}

bool copy_student(const char *from, const char *to, const char *slug,
                  text *error) {
    return copy_over(work_folder(from, slug).chars, work_folder(to, slug).chars,
                     error) &&
           copy_folder(code_folder(from, slug).chars,
                       code_folder(to, slug).chars, error) &&
           copy_over(result_file(from, slug).chars, result_file(to, slug).chars,
                     error);
}

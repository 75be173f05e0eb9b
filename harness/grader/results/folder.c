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

path work_folder(const char *out, const char *slug) {
    return path_of("%s/kept/work/%s", out, slug);
}

path left_folder(const char *out) {
    return path_of("%s/left", out);
}

string_list slugs_in(const char *out) {
    string_list slugs = files_in(PATH("%s/students", out), ".json");
    for (size_t i = 0; i < slugs.length; i++) {
        const char *const name = base_name(slugs.items[i]);
        *strrchr(slugs.items[i], '.') = '\0';
        memmove(slugs.items[i], name, strlen(name) + 1);
    }
    return slugs;
}

string_list list_code(const char *folder) {
    string_list files = files_in(folder, ".c");
    folder_list(folder, ".h", &files);
    folder_list(PATH("%s/tests", folder), ".c", &files);
    return files;
}

void move_file(const char *from, const char *to) {
    if (file_exists(from)) {
        const path above = path_of("%.*s", (int)(base_name(to) - to), to);
        remove_tree(to);
        must_be_able(folder_make(above.chars) && rename(from, to) == 0, "move",
                     from);
    }
}

void move_student(const char *from, const char *to, const char *slug) {
    /* The result goes last, so that a move that was cut short is made again. */
    static path (*const places[])(const char *, const char *) = {
        work_folder, code_folder, feedback_file, result_file};
    for (size_t i = 0; i < COUNT_OF(places); i++) {
        if (to == NULL) {
            remove_tree(places[i](from, slug).chars);
        } else {
            move_file(places[i](from, slug).chars, places[i](to, slug).chars);
        }
    }
}

static void copy_over(path from, path to) {
    must_be_able(copy_tree(from.chars, to.chars), "write in", to.chars);
}

void copy_folder(path from, path to) {
    remove_tree(to.chars);
    copy_over(from, to);
}

void copy_student(const char *from, const char *to, const char *slug) {
    copy_over(work_folder(from, slug), work_folder(to, slug));
    copy_folder(code_folder(from, slug), code_folder(to, slug));
    copy_over(result_file(from, slug), result_file(to, slug));
}

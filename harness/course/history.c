#include "course/course.h"

#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define ACCEPTED_MARK "/reset"

static path among_versions(const char *file, const char *name) {
    const char *const base = base_name(file);
    return path_of(HISTORY_FOLDER "/%.*s%s",
                   (int)strlen(base) - (ends_with(base, ".c") ? 2 : 0), base,
                   name);
}

static string_list step_files(const course *all) {
    string_list files = {0};
    for (size_t i = 0; i < all->length; i++) {
        strings_add(&files,
                    step_source(&all->steps[i], EXERCISES_FOLDER).chars);
        strings_add(&files,
                    step_own_tests(&all->steps[i], EXERCISES_FOLDER).chars);
    }
    return files;
}

/* A file that cannot be read may hold work, so that it is never replaced. */
static bool holds_work(const char *file) {
    text contents = {0};
    const path stub =
        path_of(STUBS_FOLDER "%s", file + strlen(EXERCISES_FOLDER));
    const bool is_work =
        file_read(file, &contents)
            ? contents.length > 0 && !same_as_file(&contents, stub.chars)
            : errno != ENOENT;
    text_free(&contents);
    return is_work;
}

void history_list(const char *file, string_list *versions) {
    string_list entries =
        files_in(among_versions(file, "").chars, strrchr(file, '.'));
    for (size_t i = 0; i < entries.length; i++) {
        if (isdigit((unsigned char)base_name(entries.items[i])[0])) {
            strings_add(versions, entries.items[i]);
        }
    }
    strings_free(&entries);
}

static bool keep_copy(const char *file, const char *copy) {
    text contents = {0};
    const bool is_kept = file_read(file, &contents) &&
                         contents.length <= MOST_VERSION_BYTES &&
                         text_file_write(copy, &contents);
    text_free(&contents);
    return is_kept;
}

static void keep_version(const char *file) {
    string_list kept = {0};
    history_list(file, &kept);
    remove(among_versions(file, ACCEPTED_MARK).chars);
    const char *const latest =
        kept.length > 0 ? kept.items[kept.length - 1] : "";
    const path next =
        path_of("/%06lu%s", strtoul(base_name(latest), NULL, 10) + 1,
                strrchr(file, '.'));
    if (!files_match(file, latest) &&
        keep_copy(file, among_versions(file, next.chars).chars)) {
        for (size_t i = 0; i + MOST_VERSIONS <= kept.length; i++) {
            remove(kept.items[i]);
        }
    }
    strings_free(&kept);
}

void history_keep(const course *all) {
    string_list files = step_files(all);
    folder_list(EXERCISES_FOLDER, ".h", &files);
    for (size_t i = 0; i < files.length; i++) {
        if (holds_work(files.items[i])) {
            keep_version(files.items[i]);
        }
    }
    strings_free(&files);
}

path history_last_done(const char *file) {
    return among_versions(file, "/done.c");
}

void history_keep_as_done(const char *file) {
    const path copy = history_last_done(file);
    if (!files_match(file, copy.chars) && holds_work(file)) {
        keep_copy(file, copy.chars);
    }
}

void history_accept_stub(const char *file) {
    if (is_folder(among_versions(file, "").chars)) {
        file_write(among_versions(file, ACCEPTED_MARK).chars, "", 0);
    }
}

void history_list_lost(const course *all, string_list *files) {
    string_list candidates = step_files(all);
    for (size_t i = 0; i < candidates.length; i++) {
        const char *const file = candidates.items[i];
        string_list kept = {0};
        history_list(file, &kept);
        if (kept.length > 0 && !holds_work(file) &&
            !file_exists(among_versions(file, ACCEPTED_MARK).chars)) {
            strings_add(files, file);
        }
        strings_free(&kept);
    }
    strings_free(&candidates);
}

void history_add_warning(text *to, const course *all) {
    string_list lost = {0};
    history_list_lost(all, &lost);
    if (lost.length > 0) {
        text_addf(to,
                  "Your work is gone from %s%s.\n"
                  "The kit kept a copy. To bring it back: make restore\n",
                  lost.items[0],
                  lost.length > 1 ? STRING(" and %zu more", lost.length - 1)
                                  : "");
    }
    strings_free(&lost);
}

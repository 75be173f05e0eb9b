#include "course/course.h"

#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define HISTORY_FOLDER BACKUP_FOLDER "/.judged"
#define ACCEPTED_MARK "/reset"
#define MOST_VERSIONS 20
#define MOST_VERSION_BYTES ((size_t)256 << 10)

static path among_versions(const char *file, const char *name) {
    const char *const base = base_name(file);
    return path_of(HISTORY_FOLDER "/%.*s%s",
                   (int)strlen(base) - (ends_with(base, ".c") ? 2 : 0), base,
                   name);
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

string_list history_versions(const char *file) {
    string_list versions = {0};
    string_list entries =
        files_in(among_versions(file, "").chars, strrchr(file, '.'));
    for (size_t i = 0; i < entries.length; i++) {
        if (isdigit((unsigned char)base_name(entries.items[i])[0])) {
            strings_add(&versions, entries.items[i]);
        }
    }
    strings_free(&entries);
    return versions;
}

static bool keep_copy(const char *file, const char *copy) {
    text contents = {0};
    const bool is_kept = file_read(file, &contents) &&
                         contents.length <= MOST_VERSION_BYTES &&
                         text_file_write(copy, &contents);
    text_free(&contents);
    return is_kept;
}

static void keep_if_changed(const char *file) {
    if (!holds_work(file)) {
        return;
    }
    string_list kept = history_versions(file);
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
    for (size_t i = 0; i < all->length; i++) {
        keep_if_changed(step_source(&all->steps[i], EXERCISES_FOLDER).chars);
        keep_if_changed(step_own_tests(&all->steps[i], EXERCISES_FOLDER).chars);
    }
    string_list headers = files_in(EXERCISES_FOLDER, ".h");
    for (size_t i = 0; i < headers.length; i++) {
        keep_if_changed(headers.items[i]);
    }
    strings_free(&headers);
}

path history_last_done(const char *file) {
    return among_versions(file, "/done.c");
}

bool history_keep_as_done(const char *file) {
    const path copy = history_last_done(file);
    const bool is_first = !file_exists(copy.chars);
    return !files_match(file, copy.chars) && holds_work(file) &&
           keep_copy(file, copy.chars) && is_first;
}

void history_accept_stub(const char *file) {
    if (is_folder(among_versions(file, "").chars)) {
        file_write(among_versions(file, ACCEPTED_MARK).chars, "", 0);
    }
}

static void add_if_lost(string_list *lost, const char *file) {
    string_list kept = history_versions(file);
    if (kept.length > 0 && !holds_work(file) &&
        !file_exists(among_versions(file, ACCEPTED_MARK).chars)) {
        strings_add(lost, file);
    }
    strings_free(&kept);
}

string_list history_lost(const course *all) {
    string_list lost = {0};
    for (size_t i = 0; i < all->length; i++) {
        add_if_lost(&lost, step_source(&all->steps[i], EXERCISES_FOLDER).chars);
        add_if_lost(&lost,
                    step_own_tests(&all->steps[i], EXERCISES_FOLDER).chars);
    }
    return lost;
}

void history_add_warning(text *to, const course *all) {
    string_list lost = history_lost(all);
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

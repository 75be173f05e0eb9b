#include "grader/staff/staff.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#define FORMAT COURSE_NAME "-record"

static path kept_file(const cohort *class, const char *name) {
    return path_of("%s/kept/%s", class->out.chars, name);
}

static void read_replacing(cohort *into, const char *given) {
    into->replaces_grades = FOR_ANY(is_same_word, given, "yes", "1", "grades");
    into->replaces_comments =
        FOR_ANY(is_same_word, given, "yes", "1", "comments");
    if (!into->replaces_grades && !into->replaces_comments &&
        !is_same_word(given, "no")) {
        die("REPLACE takes yes, grades, comments or no, not \"%s\".", given);
    }
}

static void find_adjustments(cohort *into, path given) {
    const path usual = path_of("%s/" ADJUSTMENTS_FILE, into->out.chars);
    path *const kept = &into->kept_adjustments;
    path full;
    into->adjustments_file = *given.chars   ? given
                             : *kept->chars ? *kept
                                            : usual;
    if (*given.chars != '\0' && realpath(given.chars, kept->chars) == NULL) {
        die("Cannot find ADJUST=%s: %s.", given.chars, strerror(errno));
    }
    if (*kept->chars != '\0' && !file_exists(kept->chars)) {
        die("The adjustments for %s were in %s, which is gone. Say where "
            "they are now with ADJUST=.",
            into->out.chars, kept->chars);
    }
    /* So that OUT can be moved. */
    if (realpath(usual.chars, full.chars) &&
        strcmp(full.chars, kept->chars) == 0) {
        *kept->chars = '\0';
    }
}

void record_load(cohort *into, char *const *argv) {
    const path file = kept_file(into, "record.json");
    json_t *const from = document_load(file.chars, FORMAT);
    if (from == NULL && file_exists(file.chars)) {
        die("%s is damaged. Restore it, or remove it and give ADJUST and "
            "GRADEBOOK again.",
            file.chars);
    }
    into->written = json_object();
    json_object_update(into->written, json_object_get(from, "written"));
    into->kept_adjustments = path_of("%s", string_member(from, "adjustments"));
    into->book_file = option_path(argv, "GRADEBOOK", NULL);
    const bool is_given = option(argv, "GRADEBOOK", NULL) != NULL;
    into->column = one_line(
        option(argv, "COLUMN", is_given ? "" : string_member(from, "column")));
    json_decref(from);
    const path book =
        is_given ? into->book_file : kept_file(into, "gradebook.csv");
    if (is_given || file_exists(book.chars)) {
        into->book = gradebook_open(book.chars, into->column.chars);
    }
    find_adjustments(into, option_path(argv, "ADJUST", NULL));
    read_replacing(into, option(argv, "REPLACE", "no"));
}

void record_save(const cohort *from) {
    const path copy = kept_file(from, "gradebook.csv");
    must_be_able(from->book_file.chars[0] == '\0' ||
                     file_copy(from->book_file.chars, copy.chars),
                 "write", copy.chars);
    json_t *const made = document_start(FORMAT);
    json_object_update_new(made, json_pack("{ss ss sO}", "adjustments",
                                           from->kept_adjustments.chars,
                                           "column", from->column.chars,
                                           "written", from->written));
    document_save(made, kept_file(from, "record.json").chars);
}

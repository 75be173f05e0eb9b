#include "grader/intake/parts.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

const char *const platform_names[PLATFORM_COUNT] = {
    "none", "canvas", "moodle", "blackboard", "brightspace"};

#define SET_SPAN(array, start, end)                                            \
    SET_STRING(array, STRING("%.*s", (int)((end) - (start)), start))

/* okoyeada_LATE_4107_88213_lab-1.c, or typist_4400_text.html */
static bool read_canvas(const char *top, upload *read) {
    enum { LATE = 2, ID, REST, SERIAL, ATTACHMENT };
    match found;
    for (const char *from = top;
         matches(from,
                 "(^|_)([Ll][Aa][Tt][Ee]_)?([0-9]+|anon_[^_]*)_"
                 "(([0-9]+)_(.+)|text\\.html|link\\.html)$",
                 &found);
         from = strchr(found.start[ID], '_')) {
        const char *const file = found.group[ATTACHMENT];
        /* In team_2_4107_88213_lab.c the 2 belongs to the name. */
        if (strspn(found.group[ID], DIGITS) >= 3 ||
            !matches(file, "^[0-9]{3,}_", NULL)) {
            SET_SPAN(read->name, top, found.start[0]);
            SET_STRING(read->id, found.group[ID]);
            /* Typed text and links take no feedback. */
            SET_STRING(read->file, *file != '\0' ? file : found.group[REST]);
            SET_STRING(read->address, *file != '\0' ? top : "");
            read->stamp.serial = strtoull(found.group[SERIAL], NULL, 10);
            read->stamp.late = *found.group[LATE] ? LATE_YES : LATE_NO;
            return true;
        }
    }
    return false;
}

/* Ada Okoye_5521_assignsubmission_file, then "_" or "_lab.c" or nothing. */
static bool read_moodle(const char *top, upload *read) {
    match found;
    if (!matches(top, "(_([0-9]*))?_assignsubmission_[^_]*_?(.*)", &found)) {
        return false;
    }
    SET_SPAN(read->name, top, found.start[0]);
    SET_STRING(read->id, found.group[2]);
    SET_STRING(read->file, found.group[3]);
    return true;
}

/* First Lab_aokoye_attempt_2026-03-09-21-04-55_lab.c; a receipt has no file.
 * "attempt" is in the site's language, but only English may lack the title. */
static bool read_blackboard(const char *top, upload *read) {
    const char *const first = top + strcspn(top, "_");
    struct tm clock = {0};
    match found;
    if (!matches(first + (*first != '\0' && !starts_with(first, "_attempt_")),
                 "_[^_0-9]+_([0-9]{1,4}(-[0-9]{1,2}){5})(_(.*)|\\.txt)$",
                 &found) ||
        strptime(found.group[1], "%Y-%m-%d-%H-%M-%S", &clock) == NULL) {
        return false;
    }
    SET_SPAN(read->name, top, found.start[0]);
    const char *const last_break = strrchr(read->name, '_');
    SET_STRING(read->id, last_break != NULL ? last_break + 1 : "");
    SET_STRING(read->file, found.group[4]);
    read->stamp.when = timegm(&clock);
    return true;
}

static bool has_five_digits(const char *string) {
    return matches(string, "([0-9][^0-9]*){5}", NULL);
}

/* "Ada Okoye", "N0123456 - Ada Okoye" or "Group 1 - Ada Okoye". */
static void read_brightspace_owner(const char *owner, upload *read) {
    const char *const mark = strstr(owner, " - ");
    SET_SPAN(read->name, owner, mark != NULL ? mark : strchr(owner, '\0'));
    if (mark != NULL && !has_part(read->name, " ") &&
        has_five_digits(read->name)) {
        SET_STRING(read->number, read->name);
        SET_STRING(read->name, mark + strlen(" - "));
    } else if (mark != NULL) {
        SET_STRING(read->uploader, mark + strlen(" - "));
    }
}

/* 70412-3318 - Ada Okoye - Mar 9, 2026 9:04 PM, then " - lab.c" or nothing. */
static bool read_brightspace(const char *top, upload *read) {
    match found;
    const char *const name =
        matches(top, "^([0-9]+)-[0-9]+ - (.*)", &found) ? found.start[2] : "";
    /* The date is the first piece after the name's first with enough digits. */
    for (const char *mark = name; (mark = strstr(mark, "- ")) != NULL; mark++) {
        const char *const date = mark + strlen("- ");
        const char *const tail = strstr(date, " - ");
        const char *const end = tail == NULL ? strchr(date, '\0') : tail;
        char stamp[256];
        SET_SPAN(stamp, date, end);
        if (has_five_digits(stamp) && !has_part(stamp, "- ")) {
            period when;
            read_brightspace_owner(trimmed_span(name, mark).chars, read);
            SET_STRING(read->id, found.group[1]);
            SET_SPAN(read->address, top, end);
            SET_STRING(read->file, tail == NULL ? "" : tail + strlen(" - "));
            const bool has_time = date_read(stamp, "", &when) == NULL &&
                                  when.last - when.first < 60;
            read->stamp.when = has_time ? when.first : UNREADABLE_TIME;
            return true;
        }
    }
    return false;
}

/* Students choose how a name ends, and could end it in another platform's way.
 * So the reading that explains the name with the longest file name wins. */
bool read_upload_name(const char *top, bool is_a_folder, upload *read) {
    static bool (*const readers[PLATFORM_COUNT])(const char *, upload *) = {
        [PLATFORM_CANVAS] = read_canvas,
        [PLATFORM_MOODLE] = read_moodle,
        [PLATFORM_BLACKBOARD] = read_blackboard,
        [PLATFORM_BRIGHTSPACE] = read_brightspace};
    *read = (upload){0};
    for (platform kind = PLATFORM_COUNT - 1; kind > PLATFORM_NONE; kind--) {
        upload reading = {.platform = kind};
        if ((kind == PLATFORM_CANVAS && is_a_folder) ||
            !readers[kind](top, &reading)) {
            continue;
        }
        /* A title such as lab_1_2 looks like Canvas, which has no blanks. */
        const bool is_ambiguous =
            kind == PLATFORM_CANVAS &&
            (strchr(reading.name, ' ') != NULL || strlen(reading.id) < 3);
        if (read->platform == PLATFORM_NONE ||
            (!is_ambiguous && strlen(reading.file) > strlen(read->file))) {
            *read = reading;
        }
    }
    return read->platform != PLATFORM_NONE;
}

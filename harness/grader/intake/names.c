#include "grader/intake/parts.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <time.h>

const char *const platform_names[PLATFORM_COUNT] = {
    "none", "canvas", "moodle", "blackboard", "brightspace"};

#define SET_SPAN(array, start, end)                                            \
    SET_STRING(array, STRING("%.*s", (int)((end) - (start)), start))

/* What follows the digits at `at` and `separator`, or NULL. */
static const char *after_number(const char *at, const char *separator) {
    const size_t digits = strspn(at, DIGITS);
    return digits > 0 && starts_with(at + digits, separator)
               ? at + digits + strlen(separator)
               : NULL;
}

/* The file's name in USERID_ATTACHMENTID_FILENAME, or NULL. */
static const char *canvas_file(const char *id) {
    const char *attachment = after_number(id, "_");
    if (starts_with(id, "anon_") && strchr(id + strlen("anon_"), '_')) {
        attachment = strchr(id + strlen("anon_"), '_') + 1;
    }
    if (attachment == NULL || strcmp(attachment, "text.html") == 0 ||
        strcmp(attachment, "link.html") == 0) {
        return attachment;
    }
    const char *const file = after_number(attachment, "_");
    /* In team_2_4107_88213_lab.c the 2 belongs to the name. */
    const bool is_part_of_name = file != NULL && strspn(id, DIGITS) < 3 &&
                                 strspn(file, DIGITS) >= 3 &&
                                 after_number(file, "_") != NULL;
    return is_part_of_name ? NULL : file;
}

/* okoyeada_LATE_4107_88213_lab-1.c */
static bool read_canvas(const char *top, upload *read) {
    for (const char *at = top; *at != '\0'; at++) {
        if (at != top && at[-1] != '_') {
            continue;
        }
        const bool is_late = strncasecmp(at, "LATE_", strlen("LATE_")) == 0;
        const char *const id = at + (is_late ? strlen("LATE_") : 0);
        const char *const file = canvas_file(id);
        if (file != NULL && *file != '\0') {
            SET_SPAN(read->name, top, at == top ? at : at - 1);
            const size_t skipped = isdigit((unsigned char)*id) ? 0 : 5;
            SET_SPAN(read->id, id, strchr(id + skipped, '_'));
            SET_STRING(read->file, file);
            /* Typed text and links are no attachments, and take no feedback. */
            const bool is_attached = file != strchr(id + skipped, '_') + 1;
            SET_STRING(read->address, is_attached ? top : "");
            read->stamp.serial =
                strtoull(strchr(id + skipped, '_') + 1, NULL, 10);
            read->stamp.late = is_late ? LATE_YES : LATE_NO;
            return true;
        }
    }
    return false;
}

/* Ada Okoye_5521_assignsubmission_file, then "_" or "_lab.c" or nothing. */
static bool read_moodle(const char *top, upload *read) {
    const char *const mark = strstr(top, "_assignsubmission_");
    if (mark == NULL) {
        return false;
    }
    const char *id = mark;
    while (id > top && isdigit((unsigned char)id[-1])) {
        id--;
    }
    const bool has_id = id > top && id[-1] == '_';
    SET_SPAN(read->name, top, has_id ? id - 1 : mark);
    SET_SPAN(read->id, has_id ? id : mark, mark);
    const char *const file = strchr(mark + strlen("_assignsubmission_"), '_');
    SET_STRING(read->file, file == NULL ? "" : file + 1);
    return true;
}

/* First Lab_aokoye_attempt_2026-03-09-21-04-55_lab.c; a receipt has no file.
 * "attempt" is in the site's language. */
static bool read_blackboard(const char *top, upload *read) {
    for (const char *mark = top; (mark = strchr(mark, '_')) != NULL; mark++) {
        const char *const word_end = mark + 1 + strcspn(mark + 1, "_" DIGITS);
        struct tm clock = {0};
        const char *const end =
            word_end > mark + 1
                ? strptime(word_end, "_%Y-%m-%d-%H-%M-%S", &clock)
                : NULL;
        if (end == NULL || (*end != '_' && strcmp(end, ".txt") != 0)) {
            continue;
        }
        SET_SPAN(read->name, top, mark);
        const char *const last_break = strrchr(read->name, '_');
        if (last_break != NULL || starts_with(mark, "_attempt_")) {
            SET_STRING(read->id,
                       STRING("%s", last_break ? last_break + 1 : ""));
            read->stamp.when = timegm(&clock);
            SET_STRING(read->file, *end == '_' ? end + 1 : "");
            return true;
        }
    }
    return false;
}

static size_t count_digits(const char *string) {
    size_t count = 0;
    for (; *string != '\0'; string++) {
        count += isdigit((unsigned char)*string) != 0;
    }
    return count;
}

/* "Ada Okoye", "N0123456 - Ada Okoye" or "Group 1 - Ada Okoye". */
static void read_brightspace_owner(char *owner, upload *read) {
    char *const mark = strstr(owner, " - ");
    if (mark == NULL) {
        SET_STRING(read->name, owner);
        return;
    }
    *mark = '\0';
    const char *const person = mark + strlen(" - ");
    if (strchr(owner, ' ') == NULL && count_digits(owner) >= 5) {
        SET_STRING(read->number, owner);
        SET_STRING(read->name, person);
    } else {
        SET_STRING(read->name, owner);
        SET_STRING(read->uploader, person);
    }
}

/* 70412-3318 - Ada Okoye - Mar 9, 2026 9:04 PM, then " - lab.c" or nothing. */
static bool read_brightspace(const char *top, upload *read) {
    const char *const task = after_number(top, "-");
    const char *const name = task ? after_number(task, " - ") : NULL;
    /* The date is the first piece after the name's first with enough digits. */
    for (const char *mark = name; mark && (mark = strstr(mark, "- ")); mark++) {
        const char *const date = mark + strlen("- ");
        const char *const tail = strstr(date, " - ");
        const char *const end = tail == NULL ? strchr(date, '\0') : tail;
        char stamp[256];
        SET_SPAN(stamp, date, end);
        if (count_digits(stamp) >= 5 && strstr(stamp, "- ") == NULL) {
            char owner[256];
            period when;
            SET_SPAN(owner, name, mark);
            read_brightspace_owner(trim(owner), read);
            SET_SPAN(read->id, top, task - 1);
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

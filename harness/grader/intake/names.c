#include "grader/intake/names.h"

#include "score/handin.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <time.h>

#define DIGITS "0123456789"

const char *const platform_names[PLATFORM_COUNT] = {
    "none", "canvas", "moodle", "blackboard", "brightspace"};

#define SET_SPAN(array, start, end)                                            \
    SET_STRING(array, path_of("%.*s", (int)((end) - (start)), start).chars)

/* What follows the digits at `at` and `separator`, or NULL. */
static const char *after_number(const char *at, const char *separator) {
    const size_t digits = strspn(at, DIGITS);
    return digits > 0 && starts_with(at + digits, separator)
               ? at + digits + strlen(separator)
               : NULL;
}

/* The first `most` digits in `string` as one number, whatever lies between. */
static int64_t joined_digits(const char *string, int most) {
    int64_t number = 0;
    for (; *string != '\0' && most > 0; string++) {
        if (isdigit((unsigned char)*string)) {
            number = 10 * number + (*string - '0');
            most--;
        }
    }
    return number;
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
    /* In team_2_4107_88213_life.c the 2 belongs to the name. */
    const bool is_part_of_name = file != NULL && strspn(id, DIGITS) < 3 &&
                                 strspn(file, DIGITS) >= 3 &&
                                 after_number(file, "_") != NULL;
    return is_part_of_name ? NULL : file;
}

/* okoyeada_LATE_4107_88213_life-1.c */
static bool read_canvas(const char *top, upload *read) {
    for (const char *at = top; *at != '\0'; at++) {
        if (at != top && at[-1] != '_') {
            continue;
        }
        read->late = strncasecmp(at, "LATE_", strlen("LATE_")) == 0;
        const char *const id = at + (read->late ? strlen("LATE_") : 0);
        const char *const file = canvas_file(id);
        if (file != NULL && *file != '\0') {
            SET_SPAN(read->name, top, at == top ? at : at - 1);
            const size_t skipped = isdigit((unsigned char)*id) ? 0 : 5;
            SET_SPAN(read->id, id, strchr(id + skipped, '_'));
            SET_STRING(read->file, file);
            return true;
        }
    }
    return false;
}

/* Ada Okoye_5521_assignsubmission_file, then "_" or "_life.c" or nothing. */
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

/* Life Lab_aokoye_attempt_2026-03-09-21-04-55_life.c; a receipt has no file. */
static bool read_blackboard(const char *top, upload *read) {
    for (const char *mark = top; (mark = strstr(mark, "_attempt_")); mark++) {
        const char *const date = mark + strlen("_attempt_");
        const char *const end =
            strptime(date, "%Y-%m-%d-%H-%M-%S", &(struct tm){0});
        if (end != NULL && (*end == '_' || strcmp(end, ".txt") == 0)) {
            SET_SPAN(read->name, top, mark);
            const char *const last_break = strrchr(read->name, '_');
            SET_STRING(read->id,
                       path_of("%s", last_break ? last_break + 1 : "").chars);
            read->when = joined_digits(date, 14);
            SET_STRING(read->file, *end == '_' ? end + 1 : "");
            return true;
        }
    }
    return false;
}

/* "Mar 9, 2026 9:04 PM", with '_' or nothing for the colon. */
static int64_t brightspace_time(const char *stamp) {
    static const char *const forms[] = {"%b %d, %Y", "%d %b %Y", "%d %b, %Y",
                                        "%Y-%m-%d"};
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        struct tm day = {0};
        const char *const time = strptime(stamp, forms[i], &day);
        if (time != NULL) {
            int64_t clock = joined_digits(time, 4);
            if (strcasestr(time, "M") != NULL) {
                clock = clock % 1200 + (strcasestr(time, "P") ? 1200 : 0);
            }
            return (int64_t)timegm(&day) + clock;
        }
    }
    return 0;
}

/* 70412-3318 - Ada Okoye - Mar 9, 2026 9:04 PM, then " - life.c" or nothing. */
static bool read_brightspace(const char *top, upload *read) {
    const char *const assignment = after_number(top, "-");
    const char *const name =
        assignment ? after_number(assignment, " - ") : NULL;
    /* A name may hold " - " too, but the date is the first piece with digits.
     */
    for (const char *mark = name; mark && (mark = strstr(mark, " - "));
         mark++) {
        const char *const date = mark + strlen(" - ");
        const char *const tail = strstr(date, " - ");
        char stamp[64];
        SET_SPAN(stamp, date, tail == NULL ? strchr(date, '\0') : tail);
        if (strpbrk(stamp, DIGITS) != NULL) {
            SET_SPAN(read->id, top, assignment - 1);
            SET_SPAN(read->name, name, mark);
            SET_STRING(read->file, tail == NULL ? "" : tail + strlen(" - "));
            read->when = brightspace_time(stamp);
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
        const bool is_doubtful =
            kind == PLATFORM_CANVAS &&
            (strchr(reading.name, ' ') != NULL || strlen(reading.id) < 3);
        if (read->platform == PLATFORM_NONE ||
            (!is_doubtful && strlen(reading.file) > strlen(read->file))) {
            *read = reading;
        }
    }
    return read->platform != PLATFORM_NONE;
}

/* Cuts off what platforms and file managers add to a name that is taken:
 * "-2", "-" and a UUID, " (2)", " 2", " copy". */
static unsigned cut_copy_suffix(char *stem) {
    enum { UUID_LENGTH = 36, AFTER_ANY_NUMBER = 1000 };
    char *const end = strchr(stem, '\0');
    if (end - stem > UUID_LENGTH + 1 && end[-UUID_LENGTH - 1] == '-' &&
        strspn(end - UUID_LENGTH, DIGITS "abcdef-") == UUID_LENGTH) {
        end[-UUID_LENGTH - 1] = '\0';
        return AFTER_ANY_NUMBER;
    }
    char *cut = strcasestr(stem, " copy");
    if (cut == NULL) {
        cut = end - (end > stem && end[-1] == ')');
        while (cut > stem && isdigit((unsigned char)cut[-1])) {
            cut--;
        }
        if (cut == stem || cut == end || strchr("-( ", cut[-1]) == NULL) {
            return 0;
        }
    }
    const int64_t number = joined_digits(cut, 3);
    while (cut > stem && strchr("-( ", cut[-1]) != NULL) {
        cut--;
    }
    *cut = '\0';
    return number > 0 ? (unsigned)number : 1;
}

static bool cut_ending(char *name, const char *ending) {
    const size_t length = strlen(name);
    const size_t tail = strlen(ending);
    const bool found =
        length > tail && strcasecmp(name + length - tail, ending) == 0;
    name[found ? length - tail : length] = '\0';
    return found;
}

bool read_handin_name(const course *all, const char *name, handin_name *read) {
    char stem[256];
    SET_STRING(stem, base_name(name));
    const bool was_text = cut_ending(stem, ".txt");
    if (!cut_ending(stem, ".c")) {
        return false;
    }
    read->copy = 0;
    for (unsigned copy; (copy = cut_copy_suffix(stem)) > 0;) {
        read->copy += copy;
    }
    const bool is_tests = cut_ending(stem, "_test") ||
                          cut_ending(stem, "-test") ||
                          cut_ending(stem, "_tests");
    const course_step *const step = course_find(all, stem);
    if (step == NULL) {
        return false;
    }
    read->number = handin_number(step, is_tests);
    read->misspelled = was_text || strcasecmp(stem, step->stem) != 0;
    return true;
}

place place_of(const char *name) {
    static const char *const kit_folders[] = {"build",   "handouts",  "harness",
                                              "include", "solutions", "tests"};
    if (name[0] == '.' || strstr(name, "/.") != NULL) {
        return PLACE_HIDDEN;
    }
    path parts = path_of("%s", name);
    char *rest = parts.chars;
    for (const char *part; (part = strsep(&rest, "/")) != NULL;) {
        if (strcasecmp(part, "exercises") == 0) {
            return PLACE_EXERCISES;
        }
        for (size_t i = 0; i < COUNT_OF(kit_folders); i++) {
            if (strcasecmp(part, kit_folders[i]) == 0) {
                return PLACE_KIT;
            }
        }
    }
    return PLACE_ELSEWHERE;
}

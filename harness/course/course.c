#include "course/course.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#define DECLARATION "/* @step "
#define DIGITS "0123456789"

/* Reduces a spelling to its letters and digits, in lower case. */
static path simplified(const char *spelling) {
    path simple = {""};
    size_t length = 0;
    for (const char *at = base_name(spelling);
         *at != '\0' && *at != '.' && length < NAME_SIZE; at++) {
        if (isalnum((unsigned char)*at)) {
            simple.chars[length++] = (char)tolower((unsigned char)*at);
        }
        if (ends_with(simple.chars, "neighbou")) {
            simple.chars[--length] = '\0';
        }
    }
    return simple;
}

static bool is_spelled(const course_step *step, const char *spelling) {
    const path simple = simplified(spelling);
    const char *number = simple.chars;
    number += starts_with(number, "step") ? strlen("step") : 0;
    const char *const name = number + strspn(number, DIGITS);
    if (name != number &&
        strtoul(number, NULL, 10) != strtoul(step->stem, NULL, 10)) {
        return false;
    }
    if (*name == '\0') {
        return name != number;
    }
    for (size_t i = 0; i < step->function_count; i++) {
        if (strcmp(name, simplified(step->functions[i]).chars) == 0) {
            return true;
        }
    }
    const char *const title = step->stem + strspn(step->stem, DIGITS);
    return strcmp(name, simplified(title).chars) == 0;
}

const course_step *course_find(const course *all, const char *spelling) {
    for (size_t i = 0; i < all->length; i++) {
        if (is_spelled(&all->steps[i], spelling)) {
            return &all->steps[i];
        }
    }
    return NULL;
}

/* This and the two below return what is wrong, or NULL. */
static const char *read_builds_on(const course *earlier, char *numbers,
                                  course_step *step) {
    for (const char *number; (number = strsep(&numbers, ",")) != NULL;) {
        const course_step *const base = course_find(earlier, number);
        if (base == NULL) {
            return "builds-on= must list earlier steps, as in builds-on=00,03";
        }
        step->builds_on |= STEP_BIT(base->index) | base->builds_on;
    }
    return NULL;
}

static const char *read_setting(const course *earlier, char *word,
                                course_step *step) {
    if (starts_with(word, "points=")) {
        const char *const value = strchr(word, '=') + 1;
        const size_t digits = strspn(value, DIGITS);
        step->points = (unsigned)strtoul(value, NULL, 10);
        return digits > 0 && digits < 5 && value[digits] == '\0'
                   ? NULL
                   : "points= takes a whole number below 10000";
    }
    if (starts_with(word, "builds-on=")) {
        return read_builds_on(earlier, strchr(word, '=') + 1, step);
    }
    if (strcmp(word, "optional") == 0) {
        step->optional = true;
        return NULL;
    }
    return strcmp(word, "*/") == 0
               ? NULL
               : "a step takes only points=, builds-on= and optional";
}

static const char *read_declaration(course *so_far, const char *line) {
    string_list words = {0};
    strings_add_words(&words, line + strlen(DECLARATION));
    course_step step = {.index = so_far->length};
    SET_STRING(step.stem, words.length > 0 ? words.items[0] : "");

    const char *fault = NULL;
    if (so_far->length == MAX_STEPS) {
        fault = "there are too many steps";
    } else if (strspn(step.stem, DIGITS) != 2 || step.stem[2] != '_') {
        fault = "a step's name must look like 03_frequencies";
    } else if (course_find(so_far, path_of("%.2s", step.stem).chars) != NULL) {
        fault = "an earlier step has this number";
    }
    for (size_t i = 1; fault == NULL && i < words.length; i++) {
        fault = read_setting(so_far, words.items[i], &step);
    }
    if (fault == NULL) {
        so_far->steps[so_far->length++] = step;
    }
    strings_free(&words);
    return fault;
}

/* A prototype starts at the margin, and its name ends at the first bracket. */
static void read_prototype(course_step *step, const char *line) {
    const char *const end = strchr(line, '(');
    if (end == NULL || !isalpha((unsigned char)line[0]) ||
        starts_with(line, "typedef") ||
        step->function_count == MAX_STEP_FUNCTIONS) {
        return;
    }
    const char *name = end;
    while (name > line &&
           (isalnum((unsigned char)name[-1]) || name[-1] == '_')) {
        name--;
    }
    SET_STRING(step->functions[step->function_count],
               path_of("%.*s", (int)(end - name), name).chars);
    step->function_count++;
}

bool course_load(course *loaded, text *error) {
    string_list lines = {0};
    bool ok = file_read_lines(COURSE_FILE, &lines);
    if (!ok) {
        text_addf(error, "%s: %s. Run this from the top folder of the kit.",
                  COURSE_FILE, strerror(errno));
    }
    loaded->length = 0;
    for (size_t i = 0; ok && i < lines.length; i++) {
        if (starts_with(lines.items[i], DECLARATION)) {
            const char *const fault = read_declaration(loaded, lines.items[i]);
            ok = fault == NULL;
            if (!ok) {
                text_addf(error, "%s:%zu: %s.", COURSE_FILE, i + 1, fault);
            }
        } else if (loaded->length > 0) {
            read_prototype(&loaded->steps[loaded->length - 1], lines.items[i]);
        }
    }
    strings_free(&lines);
    return ok;
}

bool step_declares(const course_step *step, const char *function) {
    for (size_t i = 0; i < step->function_count; i++) {
        if (strcmp(step->functions[i], function) == 0) {
            return true;
        }
    }
    return false;
}

path step_number(const course_step *step) {
    return path_of("%.2s", step->stem);
}

path step_source(const course_step *step, const char *folder) {
    return path_of("%s/%s.c", folder, step->stem);
}

path step_own_tests(const course_step *step, const char *folder) {
    return path_of("%s/tests/%s_test.c", folder, step->stem);
}

#include "course/steps.h"

#include "c/c.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#define DECLARATION "@step"

/* So that a message can give a limit. */
#define SPELLED(number) #number
#define LIMIT(name) SPELLED(name)

/* Reduces a spelling to its letters and digits, in lower case. */
static short_string simplified(const char *spelling) {
    path simple = {""};
    size_t length = 0;
    for (const char *at = base_name(spelling);
         *at != '\0' && *at != '.' && length < NAME_SIZE; at++) {
        if (isalnum((unsigned char)*at)) {
            simple.chars[length++] = (char)tolower((unsigned char)*at);
        }
        if (ends_with(simple.chars, "our")) {
            simple.chars[--length] = '\0';
            simple.chars[length - 1] = 'r';
        }
    }
    return simple;
}

static bool is_spelled(const course_step *step, const char *spelling) {
    const short_string simple = simplified(spelling);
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

/* This and the other readers below return what is wrong, or NULL. */
static const char *read_steps(const course *earlier, char *numbers,
                              step_set *steps) {
    for (const char *number; (number = strsep(&numbers, ",")) != NULL;) {
        const course_step *const step = course_find(earlier, number);
        if (step == NULL) {
            return "builds-on= and answers= must list earlier steps, as in "
                   "builds-on=00,03";
        }
        *steps |= STEP_BIT(step->index);
    }
    return NULL;
}

static const char *read_setting(const course *earlier, char *word,
                                course_step *step) {
    char *const value = word + strcspn(word, "=") + has_part(word, "=");
    if (starts_with(word, "builds-on=")) {
        return read_steps(earlier, value, &step->builds_on);
    }
    if (starts_with(word, "answers=")) {
        return read_steps(earlier, value, &step->answers);
    }
    if (starts_with(word, "points=")) {
        const size_t digits = strspn(value, DIGITS);
        step->points = (unsigned)strtoul(value, NULL, 10);
        return digits > 0 && digits < 5 && value[digits] == '\0'
                   ? NULL
                   : "points= takes a whole number below 10000";
    }
    bool *const flag = strcmp(word, "optional") == 0 ? &step->optional
                       : strcmp(word, "public") == 0 ? &step->is_public
                                                     : NULL;
    if (flag == NULL) {
        return "a step takes only points=, builds-on=, answers=, optional and "
               "public";
    }
    *flag = true;
    return NULL;
}

static const char *read_declaration(course *so_far, const char *settings,
                                    size_t place) {
    string_list words = split_words(settings);
    course_step step = {.index = so_far->length, .declared_at = place};
    SET_STRING(step.stem, words.length > 0 ? words.items[0] : "");

    const char *fault = NULL;
    if (so_far->length == MAX_STEPS) {
        fault = "a course can have at most " LIMIT(MAX_STEPS) " steps";
    } else if (words.length == 0 || strspn(step.stem, DIGITS) != 2 ||
               step.stem[2] != '_') {
        fault = "a step's name must look like NN_name, with two digits";
    } else if (strlen(words.items[0]) >= NAME_SIZE) {
        fault = "a step's name must be under " LIMIT(NAME_SIZE) " characters";
    } else if (course_find(so_far, STRING("%.2s", step.stem)) != NULL) {
        fault = "an earlier step has this number";
    }
    for (size_t i = 1; fault == NULL && i < words.length; i++) {
        fault = read_setting(so_far, words.items[i], &step);
    }
    for (size_t i = 0; i < so_far->length; i++) {
        if ((step.builds_on & STEP_BIT(i)) != 0) {
            step.builds_on |= so_far->steps[i].builds_on;
        }
    }
    if (fault == NULL) {
        so_far->steps[so_far->length++] = step;
    }
    strings_free(&words);
    return fault;
}

/* A comment whose first word is DECLARATION has a step on that line. */
static const char *read_comment(course *so_far, outline_item comment,
                                size_t place) {
    const char *const first = comment.start + strspn(comment.start, "/* \t");
    const char *end = comment.start + comment.length;
    if (first >= end || !starts_with(first, DECLARATION) ||
        isalpha((unsigned char)first[strlen(DECLARATION)])) {
        return NULL;
    }
    const char *const settings = first + strlen(DECLARATION);
    const char *const line_end = first + strcspn(first, "\n");
    if (line_end < end) {
        end = line_end;
    } else if (starts_with(end - strlen("*/"), "*/")) {
        end -= strlen("*/");
    }
    return read_declaration(
        so_far, STRING("%.*s", (int)(end - settings), settings), place);
}

static const char *read_function(course_step *step, outline_item name) {
    if (name.length >= NAME_SIZE) {
        return "a function's name must be under " LIMIT(
            NAME_SIZE) " characters";
    }
    const short_string function =
        string_of("%.*s", (int)name.length, name.start);
    if (step_declares(step, function.chars)) {
        return NULL;
    }
    if (step->function_count == MAX_STEP_FUNCTIONS) {
        return "a step can have at most " LIMIT(
            MAX_STEP_FUNCTIONS) " functions";
    }
    copy_string(step->functions[step->function_count++], NAME_SIZE,
                function.chars);
    return NULL;
}

/* Sets `place` to the offset of the fault. */
static const char *read_header(course *into, const text *header,
                               size_t *place) {
    outline declared = outline_read(header);
    const char *fault = NULL;
    for (size_t i = 0; fault == NULL && i < declared.length; i++) {
        const outline_item next = declared.items[i];
        *place = (size_t)(next.start - header->chars);
        if (next.name == 0) {
            fault = read_comment(into, next, *place);
        } else if (into->length > 0) {
            fault = read_function(&into->steps[into->length - 1], next);
        }
    }
    outline_free(&declared);
    for (size_t i = 0; fault == NULL && i < into->length; i++) {
        if (into->steps[i].function_count == 0) {
            *place = into->steps[i].declared_at;
            fault = "no function's prototype follows this step";
        }
    }
    return fault == NULL && into->length == 0 ? "no " DECLARATION
                                                " comment declares a step"
                                              : fault;
}

bool course_load(course *loaded, text *error) {
    text header = {0};
    size_t place = 0;
    loaded->length = 0;
    bool ok =
        text_file_read(COURSE_FILE, &header) ||
        fail_with(error, "%s: %s. Run this from the top folder of the kit.",
                  COURSE_FILE, strerror(errno));
    const char *const fault = ok ? read_header(loaded, &header, &place) : NULL;
    if (fault != NULL) {
        ok = fail_with(error, "%s:%u: %s.", COURSE_FILE,
                       line_number_at(text_string(&header), place), fault);
    }
    text_free(&header);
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

short_string step_number(const course_step *step) {
    return string_of("%.2s", step->stem);
}

path step_source(const course_step *step, const char *folder) {
    return path_of("%s/%s.c", folder, step->stem);
}

path step_own_tests(const course_step *step, const char *folder) {
    return path_of("%s/tests/%s_test.c", folder, step->stem);
}

bool same_as_file(const text *contents, const char *file) {
    text ours = {0};
    text theirs = {0};
    text_add_bytes(&ours, contents->chars, contents->length);
    const bool readable = text_file_read(file, &theirs);
    make_plain(&ours);
    const bool same = readable && texts_match(&ours, &theirs);
    text_free(&ours);
    text_free(&theirs);
    return same;
}

bool is_edited(const char *file, const char *stub) {
    text contents = {0};
    const bool differs =
        file_read(file, &contents) && !same_as_file(&contents, stub);
    text_free(&contents);
    return differs;
}

bool is_full_kit(void) {
    /* The note may be left over from an edition that was unpacked here. */
    return is_folder(SOLUTIONS_FOLDER "/mistakes") ||
           (is_folder(SOLUTIONS_FOLDER) && !file_exists(REFERENCES_NOTE));
}

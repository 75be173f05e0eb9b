#include "course/course.h"

#include <string.h>

#define PART_START "<details"
#define PART_END "</details>"
#define SUMMARY_END "</summary>"

static const char *const classes[] = {
    [PART_HINT] = "hint", [PART_MAIN] = "main", [PART_STARTER] = "starter"};

path step_handout(const course_step *step) {
    return path_of("handouts/%s.md", step->stem);
}

static void add_part(string_list *parts, char *inside) {
    char *const end = strstr(inside, PART_END);
    if (end != NULL) {
        *end = '\0';
    }
    char *const summary = strstr(inside, SUMMARY_END);
    char *rest = summary != NULL ? summary + strlen(SUMMARY_END) : inside;
    text part = {0};
    while (rest != NULL && *rest != '\0') {
        const char *const line = strsep(&rest, "\n");
        if (!starts_with(line, "```")) {
            text_addf(&part, "%s\n", line);
        }
    }
    if (part.length > 0) {
        strings_addf(parts, "%s\n", trim(part.chars));
    }
    text_free(&part);
}

static string_list read_parts(const char *file, const char *class) {
    string_list parts = {0};
    text page = {0};
    text_file_read(file, &page);
    char *next = page.length > 0 ? strstr(page.chars, PART_START) : NULL;
    while (next != NULL) {
        char *inside = next + strlen(PART_START);
        next = strstr(inside, PART_START);
        if (next != NULL) {
            *next = '\0'; /* One that is never closed stops here. */
        }
        if (has_part(strsep(&inside, ">"), class) && inside != NULL) {
            add_part(&parts, inside);
        }
    }
    text_free(&page);
    return parts;
}

string_list handout_parts(const course_step *step, handout_part kind,
                          text *error) {
    const char *const class = classes[kind];
    const path page = step_handout(step);
    const path old = path_of("harness/course/%ss/%s.%s", class, step->stem,
                             kind == PART_HINT ? "txt" : "c");
    string_list parts = read_parts(page.chars, class);
    if (parts.length == 0) {
        /* make update puts a new page beside one that has been written on. */
        parts = read_parts(PATH("%s" BESIDE_SUFFIX, page.chars), class);
    }
    if (parts.length == 0 && file_exists(old.chars)) {
        text_addf(error,
                  "%s is no longer read.\n  Move its text to the end of %s, "
                  "each %s between the lines\n  " PART_START
                  " class=\"%s\"> and " PART_END ", and delete the file.\n",
                  old.chars, page.chars, class, class);
    }
    return parts;
}

#include "course/handout.h"

#include "course/manifest.h"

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
    char *const summary = strstr(inside, SUMMARY_END);
    string_list lines =
        split_lines(summary != NULL ? summary + strlen(SUMMARY_END) : inside);
    text part = {0};
    for (size_t i = 0; i < lines.length; i++) {
        if (!starts_with(lines.items[i], "```")) {
            text_addf(&part, "%s\n", lines.items[i]);
        }
    }
    if (part.length > 0) {
        strings_addf(parts, "%s\n", trim(part.chars));
    }
    text_free(&part);
    strings_free(&lines);
}

static void read_parts(const char *file, const char *name, string_list *parts) {
    text page = {0};
    text_file_read(file, &page);
    const char *at = strstr(text_string(&page), PART_START);
    while (at != NULL) {
        const char *const next = strstr(at + 1, PART_START);
        /* One that is never closed must not take in the next. */
        text part = {0};
        text_add_bytes(&part, at,
                       next != NULL ? (size_t)(next - at) : strlen(at));
        char *inside = part.chars;
        const char *const tag = strsep(&inside, ">");
        if (inside != NULL && strstr(tag, name) != NULL) {
            char *const end = strstr(inside, PART_END);
            *(end != NULL ? end : strchr(inside, '\0')) = '\0';
            add_part(parts, inside);
        }
        text_free(&part);
        at = next;
    }
    text_free(&page);
}

string_list handout_parts(const course_step *step, handout_part kind) {
    /* make update puts the new page beside one that a student has written on.
     */
    const path beside = path_of("%s" BESIDE_SUFFIX, step_handout(step).chars);
    string_list parts = {0};
    read_parts(step_handout(step).chars, classes[kind], &parts);
    if (parts.length == 0) {
        read_parts(beside.chars, classes[kind], &parts);
    }
    return parts;
}

bool check_part_is_marked(const course_step *step, handout_part kind,
                          text *error) {
    const path old = path_of("harness/course/%ss/%s.%s", classes[kind],
                             step->stem, kind == PART_HINT ? "txt" : "c");
    string_list parts = handout_parts(step, kind);
    const bool ok = parts.length > 0 || !file_exists(old.chars);
    if (!ok) {
        text_addf(error,
                  "%s is no longer read.\n  Move its text to the end of %s, "
                  "each %s between the lines\n  " PART_START
                  " class=\"%s\"> and " PART_END ", and delete the file.\n",
                  old.chars, step_handout(step).chars, classes[kind],
                  classes[kind]);
    }
    strings_free(&parts);
    return ok;
}

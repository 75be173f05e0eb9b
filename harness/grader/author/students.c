#include "grader/author/author.h"

#include <string.h>

/* A page's examples of the one work as well with the other. */
#define REFERENCE_RUNNER "build/" COURSE_NAME " "
#define OWN_RUNNER "build/mine/" COURSE_NAME " "

static bool is_help_for_others(const edition *self, const char *line) {
    return FOR_ANY(starts_with, line,
                   "## Teach: ", "## Maintain: ", ("## Play: " COURSE_NAME " "),
                   "## Play: install ") ||
           (self->task.references == 0 &&
            starts_with(line, "## Learn: solution "));
}

/* Whether this is a table's row about a page that students do not get. */
static bool is_row_for_others(const edition *self, const char *page,
                              const char *line) {
    const char *const link = strstr(line, "](");
    if (!starts_with(line, "| [") || link == NULL) {
        return false;
    }
    const char *const target = link + strlen("](");
    return is_withheld(
        self,
        path_beside(page, PATH("%.*s", (int)strcspn(target, "#)"), target))
            .chars);
}

static text without_others_lines(const edition *self, const char *name,
                                 const char *contents) {
    const bool is_page = ends_with(name, ".md");
    /* Such a mark once kept a passage from students. */
    if (is_page && has_part(contents, "<!-- only")) {
        die("%s has a mark <!-- only ... -->, but students now get a page "
            "whole.\nMove what is for staff to a page of its own, and delete "
            "the marks.",
            name);
    }
    text kept = {0};
    string_list lines = split_lines(contents);
    for (size_t i = 0; i < lines.length; i++) {
        const char *line = lines.items[i];
        const char *const runner =
            is_page ? strstr(line, REFERENCE_RUNNER) : NULL;
        if (is_page ? starts_with(line, "<!-- setup:") ||
                          is_row_for_others(self, name, line)
                    : is_help_for_others(self, line)) {
            continue;
        }
        if (runner != NULL) {
            text_addf(&kept, "%.*s" OWN_RUNNER, (int)(runner - line), line);
            line = runner + strlen(REFERENCE_RUNNER);
        }
        text_addf(&kept, "%s\n", line);
    }
    strings_free(&lines);
    return kept;
}

/* A step runs from its declaration to the next, or to the header's last #endif.
 */
static text without_others_steps(const edition *self, const char *whole) {
    const course *const all = self->all;
    const char *end = strchr(whole, '\0');
    for (const char *at = whole + all->steps[all->length - 1].declared_at;
         (at = strstr(at, "\n#endif")) != NULL; at++) {
        end = at + 1;
    }
    text kept = {0};
    text_add_bytes(&kept, whole, all->steps[0].declared_at);
    for (size_t i = 0; i < all->length; i++) {
        const char *const from = whole + all->steps[i].declared_at;
        const char *const to =
            i + 1 < all->length ? whole + all->steps[i + 1].declared_at : end;
        if ((self->steps & STEP_BIT(i)) != 0) {
            text_add_bytes(&kept, from, (size_t)(to - from));
        }
    }
    text_add(&kept, end);
    return kept;
}

/* With links that work from the top. A course that has none gets its title. */
static text start_page(void) {
    text page = {0};
    text moved = {0};
    if (!text_file_read(START_PAGE, &page)) {
        text_add(&page, "# " COURSE_TITLE "\n");
    }
    const char *at = text_string(&page);
    for (const char *link; (link = strstr(at, "](")) != NULL; at = link) {
        link += strlen("](");
        const bool is_relative =
            *link != '#' && link[strcspn(link, ":)")] != ':';
        text_addf(&moved, "%.*s%s", (int)(link - at), at,
                  is_relative ? "handouts/" : "");
    }
    text_add(&moved, at);
    text_free(&page);
    return moved;
}

text contents_in(const edition *self, const char *name) {
    const bool is_header = strcmp(name, COURSE_FILE) == 0;
    const bool is_adapted =
        self->is_students && (is_header || strcmp(name, "Makefile") == 0 ||
                              FOR_ANY(ends_with, name, ".md", ".mk"));
    text whole = {0};
    if (is_adapted && strcmp(name, "README.md") == 0) {
        whole = start_page();
    } else {
        must_be_able((is_adapted ? text_file_read : file_read)(name, &whole),
                     "pack", name);
    }
    if (!is_adapted) {
        return whole;
    }
    const text kept =
        is_header ? without_others_steps(self, whole.chars)
                  : without_others_lines(self, name, text_string(&whole));
    text_free(&whole);
    return kept;
}

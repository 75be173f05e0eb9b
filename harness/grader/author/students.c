#include "grader/author/author.h"

#include <string.h>

/* A page's examples of the one work as well with the other. */
#define REFERENCE_RUNNER "build/" COURSE_NAME " "
#define OWN_RUNNER "build/mine/" COURSE_NAME " "

static bool is_help_for_others(const char *line, bool has_references) {
    return starts_with(line, "## Teach: ") ||
           starts_with(line, "## Maintain: ") ||
           starts_with(line, "## Play: " COURSE_NAME " ") ||
           starts_with(line, "## Play: install ") ||
           (!has_references && starts_with(line, "## Learn: solution "));
}

/* Whether this is a table's row about a page that students do not get. */
static bool is_row_for_others(const readership *readers, const char *page,
                              const char *line) {
    const char *const link = strstr(line, "](");
    if (!starts_with(line, "| [") || link == NULL) {
        return false;
    }
    const char *const target = link + strlen("](");
    return is_withheld(readers,
                       string_of("%.*s%.*s", (int)(base_name(page) - page),
                                 page, (int)strcspn(target, "#)"), target)
                           .chars);
}

static void add_page_line(text *to, const char *line) {
    const char *const runner = strstr(line, REFERENCE_RUNNER);
    if (runner != NULL) {
        text_addf(to, "%.*s" OWN_RUNNER, (int)(runner - line), line);
        line = runner + strlen(REFERENCE_RUNNER);
    }
    text_addf(to, "%s\n", line);
}

/* A step runs from its declaration to the next, or to the header's last #endif.
 */
static void keep_only_steps(const readership *readers, text *header) {
    const course *const all = readers->all;
    const char *const whole = text_string(header);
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
        if ((readers->steps & STEP_BIT(i)) != 0) {
            text_add_bytes(&kept, from, (size_t)(to - from));
        }
    }
    text_add(&kept, end);
    text_free(header);
    *header = kept;
}

bool is_adapted(const char *name) {
    return FOR_ANY(ends_with, name, ".md", ".mk") ||
           strcmp(name, "Makefile") == 0 || strcmp(name, COURSE_FILE) == 0;
}

void adapt_for_students(const readership *readers, const char *name,
                        text *contents, bool has_references) {
    if (strcmp(name, COURSE_FILE) == 0) {
        keep_only_steps(readers, contents);
        return;
    }
    const bool is_page = ends_with(name, ".md");
    string_list lines = split_lines(text_string(contents));
    text_free(contents);
    for (size_t i = 0; i < lines.length; i++) {
        const char *const line = lines.items[i];
        if (!is_page && !is_help_for_others(line, has_references)) {
            text_addf(contents, "%s\n", line);
        } else if (is_page && !starts_with(line, "<!-- setup:") &&
                   !is_row_for_others(readers, name, line)) {
            add_page_line(contents, line);
        }
    }
    strings_free(&lines);
}

text students_readme(void) {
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

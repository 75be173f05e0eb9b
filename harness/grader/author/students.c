#include "grader/author/students.h"

#include <string.h>

#define ONLY_FULL "<!-- only full kit -->"
#define ONLY_REFERENCES "<!-- only with references -->"
#define ONLY_END "<!-- end -->"
#define ONLY_STUDENTS "<!-- only students"
#define THIS_EDITION "<!-- this edition -->"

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

typedef struct {
    const readership *readers;
    const char *name, *about;
    bool has_references;
    const char *closer; /* the line that ends the open passage, or NULL */
    bool is_hidden;     /* that passage is */
    bool in_code;
    text adapted;
} page_adapter;

static void add_page_line(page_adapter *page, const char *line) {
    const char *const so_far = text_string(&page->adapted);
    page->in_code ^= starts_with(line, "```");
    if (*line != '\0' || page->in_code || !ends_with(so_far, "\n\n")) {
        const char *const runner = strstr(line, REFERENCE_RUNNER);
        if (runner != NULL) {
            text_addf(&page->adapted, "%.*s" OWN_RUNNER, (int)(runner - line),
                      line);
            line = runner + strlen(REFERENCE_RUNNER);
        }
        text_addf(&page->adapted, "%s\n", line);
    }
}

/* Returns false if the line is a mark that cannot stand here. */
static bool adapt_page_line(page_adapter *page, const char *line) {
    const char *const full = strstr(line, ONLY_FULL);
    const char *const references = strstr(line, ONLY_REFERENCES);
    const char *const mark = full != NULL ? full : references;
    const bool hides =
        full != NULL || (references != NULL && !page->has_references);
    const bool is_students = strcmp(line, ONLY_STUDENTS) == 0;
    if (is_students || mark == line) {
        const bool was_open = page->closer != NULL;
        page->closer = is_students ? "-->" : ONLY_END;
        page->is_hidden = hides;
        return !was_open;
    }
    if (page->closer != NULL && strcmp(line, page->closer) == 0) {
        page->closer = NULL;
        page->is_hidden = false;
    } else if (strcmp(line, ONLY_END) == 0 || starts_with(line, "<!-- only")) {
        return false;
    } else if (strcmp(line, THIS_EDITION) == 0) {
        text_add(&page->adapted, page->about);
    } else if (page->is_hidden || hides || starts_with(line, "<!-- setup:") ||
               is_row_for_others(page->readers, page->name, line)) {
        return true;
    } else if (mark != NULL) {
        add_page_line(page, STRING("%.*s%s", (int)(mark - line - 1), line,
                                   mark + strlen(ONLY_REFERENCES)));
    } else {
        add_page_line(page, line);
    }
    return true;
}

/* A step runs from its declaration to the next, or to the header's last #endif.
 */
static void keep_only_steps(const readership *readers, text *header) {
    make_plain(header);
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

bool adapt_for_students(const readership *readers, const char *name,
                        text *contents, bool has_references, const char *about,
                        text *error) {
    if (strcmp(name, COURSE_FILE) == 0) {
        keep_only_steps(readers, contents);
    }
    const bool is_page = ends_with(name, ".md");
    if (!is_page && !ends_with(name, ".mk") && strcmp(name, "Makefile") != 0) {
        return true;
    }
    page_adapter page = {readers, name, about, has_references, .closer = NULL};
    make_plain(contents);
    string_list lines = split_lines(text_string(contents));
    size_t line = 0;
    bool ok = true;
    for (; ok && line < lines.length; line++) {
        if (is_page) {
            ok = adapt_page_line(&page, lines.items[line]);
        } else if (!is_help_for_others(lines.items[line], has_references)) {
            text_addf(&page.adapted, "%s\n", lines.items[line]);
        }
    }
    if (!ok || page.closer != NULL) {
        text_addf(error,
                  "%s:%zu: the marks around a passage for one edition are "
                  "misspelt or unpaired.\n",
                  name, line);
    }
    strings_free(&lines);
    text_free(contents);
    *contents = page.adapted;
    return ok && page.closer == NULL;
}

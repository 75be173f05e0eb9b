#include "author/students.h"

#include "base/encoding.h"

#include <fnmatch.h>
#include <string.h>

#define ONLY_FULL "<!-- only full kit -->"
#define ONLY_REFERENCES "<!-- only with references -->"
#define ONLY_END "<!-- end -->"
#define ONLY_STUDENTS "<!-- only students"
#define THIS_EDITION "<!-- this edition -->"

/* A page's examples of the one work as well with the other. */
#define REFERENCE_RUNNER "build/life "
#define OWN_RUNNER "build/mine/life "

/* The first pattern that fits a name decides. A * matches slashes too. */
static const struct {
    const char *pattern;
    bool is_wanted;
} shares[] = {
    {"solutions/*", false},
    {".ci/*", false},
    {"harness/author/*", false},
    {"harness/grader/*", false},
    {"harness/make/grader.mk", false},
    {"harness/bench/grader*", false},
    {"harness/bench/slips.c", false},
    {"harness/bench/tutor.c", false},
    {"harness/score/*.ini",
     false}, /* any but the one in force, which is written afresh */
    {"handouts/architecture.md", false},
    {"handouts/benchmarks.md", false},
    {"handouts/compile-errors.md", false},
    {"handouts/grading.md", false},
    {"handouts/instructor.md", false},
    {"handouts/platforms.md", false},
    {"handouts/sandbox.md", false},
    {"handouts/term.md", false},
    {"tests/models/*", true},
    {"tests/subjects/*", true},
    {"tests/support/*", true},
    {"tests/*/*", false},
    {"tests/*.[ch]", true},
    {"tests/*", false},
};

bool is_for_students(const char *name) {
    for (size_t i = 0; i < COUNT_OF(shares); i++) {
        if (fnmatch(shares[i].pattern, name, 0) == 0) {
            return shares[i].is_wanted;
        }
    }
    return true;
}

static bool is_help_for_others(const char *line, bool has_references) {
    return starts_with(line, "## Teach: ") ||
           starts_with(line, "## Maintain: ") ||
           starts_with(line, "## Play: life ") ||
           starts_with(line, "## Play: install ") ||
           (!has_references && starts_with(line, "## Learn: solution "));
}

/* Whether this is a table's row about a page that students do not get. */
static bool is_row_for_others(const char *page, const char *line) {
    const char *const link = strstr(line, "](");
    if (!starts_with(line, "| [") || link == NULL) {
        return false;
    }
    const char *const target = link + strlen("](");
    return !is_for_students(path_of("%.*s%.*s", (int)(base_name(page) - page),
                                    page, (int)strcspn(target, "#)"), target)
                                .chars);
}

typedef struct {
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
               is_row_for_others(page->name, line)) {
        return true;
    } else if (mark != NULL) {
        add_page_line(page, path_of("%.*s%s", (int)(mark - line - 1), line,
                                    mark + strlen(ONLY_REFERENCES))
                                .chars);
    } else {
        add_page_line(page, line);
    }
    return true;
}

bool adapt_for_students(const char *name, text *contents, bool has_references,
                        const char *about, text *error) {
    const bool is_page = ends_with(name, ".md");
    if (!is_page && !ends_with(name, ".mk") && strcmp(name, "Makefile") != 0) {
        return true;
    }
    string_list lines = {0};
    page_adapter page = {name, about, has_references, .closer = NULL};
    make_plain(contents);
    strings_add_lines(&lines, text_string(contents));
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

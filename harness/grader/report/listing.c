#include "grader/report/report.h"

#include <stdlib.h>
#include <string.h>

/* So that one huge file cannot swamp the page. */
enum { MOST_LINES = 400, MOST_LINE_BYTES = 240 };

static void mark_line(bool marked[MOST_LINES + 1], unsigned long line) {
    marked[line <= MOST_LINES ? line : 0] = true;
}

/* The feedback names a place as FILE:LINE. */
static void mark_named(bool marked[MOST_LINES + 1], const char *explanation,
                       const char *file) {
    const path start = path_of("%s:", file);
    for (const char *at = explanation; (at = strstr(at, start.chars)); at++) {
        if (at == explanation || strchr(" \n/(", at[-1]) != NULL) {
            mark_line(marked, strtoul(at + strlen(start.chars), NULL, 10));
        }
    }
}

/* Returns whether the file should be open from the start. */
static bool find_faults(const scorecard *card, const char *file,
                        bool marked[MOST_LINES + 1]) {
    bool is_faulty = false;
    for (size_t i = 0; i < card->length; i++) {
        const step_score *const step = &card->steps[i];
        const bool is_own = !strcmp(file, PATH("%s.c", step->stem));
        mark_named(marked, step->code.explanation, file);
        mark_named(marked, step->tests.explanation, file);
        const repair *const found = &step->code.repair;
        for (unsigned k = 0; k < found->edit_count; k++) {
            if (strcmp(file, repaired_file(found, k, step->stem).chars) == 0) {
                mark_line(marked, found->edits[k].line);
            }
        }
        for (unsigned k = 0; k < step->code.broken.count; k++) {
            const source_line *const where = &step->code.broken.items[k].place;
            mark_line(marked,
                      strcmp(file, where->file) == 0 ? where->number : 0);
        }
        is_faulty |=
            is_own && (step->code.state == STATE_FAILING || needs_marker(step));
    }
    return is_faulty || memchr(marked + 1, true, MOST_LINES) != NULL;
}

/* Test files are long and seldom read, so one with no fault is just linked. */
static void put_listing(FILE *to, const result *work, const char *name,
                        const text *contents) {
    bool marked[MOST_LINES + 1] = {false};
    const bool is_faulty = find_faults(&work->card, base_name(name), marked);
    const short_string shown = markup_of(LINE(name));
    if (!is_faulty && starts_with(name, "tests/")) {
        fprintf(to, "<a href=\"code/%s/%s\">%s</a> ", work->who.slug,
                shown.chars, shown.chars);
        return;
    }
    fprintf(to, "<details%s><summary>%s</summary><pre>",
            is_faulty ? " open" : "", shown.chars);
    text printable = {0};
    text_add_printable(&printable, contents->chars, contents->length);
    string_list lines = split_lines(text_string(&printable));
    for (size_t i = 0; i < lines.length && i < MOST_LINES; i++) {
        char line[MOST_LINE_BYTES];
        SET_STRING(line, lines.items[i]);
        fprintf(to, "%s%3zu  %s%s%s\n", marked[i + 1] ? "<mark>" : "", i + 1,
                markup_of(line).chars,
                strcmp(line, lines.items[i]) != 0 ? " &hellip;" : "",
                marked[i + 1] ? "</mark>" : "");
    }
    if (lines.length > MOST_LINES) {
        fprintf(to, "and %zu more lines\n", lines.length - MOST_LINES);
    }
    fputs("</pre></details>", to);
    strings_free(&lines);
    text_free(&printable);
}

void put_listings(FILE *to, const grade *one, const char *stem) {
    const path folder = code_folder(one->class->out.chars, one->work.who.slug);
    string_list files = list_code(folder.chars);
    for (size_t i = 0; i < files.length; i++) {
        const char *const name = files.items[i] + strlen(folder.chars) + 1;
        text contents = {0};
        if ((starts_with(name, stem) || ends_with(name, ".h")) &&
            file_read(files.items[i], &contents) &&
            !same_as_file(&contents, PATH(STUBS_FOLDER "/%s", name))) {
            put_listing(to, &one->work, name, &contents);
        }
        text_free(&contents);
    }
    strings_free(&files);
}

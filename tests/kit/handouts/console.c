#include "console.h"

#include "course/steps.h"

#include <stdio.h>

#define GAP "[...]"
#define SETUP_START "<!-- setup: "
#define SETUP_END " -->"
#define FILE_START "Save this as `"
#define FENCE "```"

static bool line_matches(const char *wanted, const char *line) {
    if (starts_with(wanted, GAP)) {
        return line_matches(wanted + strlen(GAP), line) ||
               (*line != '\0' && line_matches(wanted, line + 1));
    }
    if (*wanted == '\0') {
        return line[strspn(line, " ")] == '\0';
    }
    return *wanted == *line && line_matches(wanted + 1, line + 1);
}

/* Both lists end with NULL. */
static bool lines_match(char *const *wanted, char *const *lines) {
    if (*lines != NULL && starts_with(*lines, "make: *** ")) {
        return lines_match(wanted, lines + 1);
    }
    if (*wanted == NULL) {
        return *lines == NULL;
    }
    if (strcmp(*wanted, GAP) == 0) {
        return lines_match(wanted + 1, lines) ||
               (*lines != NULL && lines_match(wanted, lines + 1));
    }
    return *lines != NULL && line_matches(*wanted, *lines) &&
           lines_match(wanted + 1, lines + 1);
}

bool output_matches(const char *wanted, const char *output) {
    string_list expected = split_lines(wanted);
    string_list actual = split_lines(output);
    /* An empty list has no array, and so no final NULL, until it has items. */
    strings_add(&expected, "the end");
    strings_add(&actual, "the end");
    const bool same = lines_match(expected.items, actual.items);
    strings_free(&actual);
    strings_free(&expected);
    return same;
}

static bool has_words(const char *output, const char *words) {
    text all = {0};
    text wanted = {0};
    add_unwrapped(&all, output);
    add_unwrapped(&wanted, words);
    const bool found = strstr(text_string(&all), text_string(&wanted)) != NULL;
    text_free(&all);
    text_free(&wanted);
    return found;
}

static bool fits_the_screen(const char *output) {
    string_list lines = split_lines(output);
    bool fits = lines.length <= 23;
    for (size_t i = 0; i < lines.length; i++) {
        fits &= strlen(lines.items[i]) <= 80;
    }
    strings_free(&lines);
    return fits;
}

/* Returns false if `line` is no claim, but a line of output. */
static bool read_claim(const char *line, shell_result ran, bool *holds) {
    if (starts_with(line, "[has] ")) {
        *holds = has_words(ran.output, line + strlen("[has] "));
    } else if (starts_with(line, "[lacks] ")) {
        *holds = !has_words(ran.output, line + strlen("[lacks] "));
    } else if (starts_with(line, "[line] ")) {
        *holds = output_matches(
            STRING(GAP "\n%s\n" GAP, line + strlen("[line] ")), ran.output);
    } else if (starts_with(line, "[status ")) {
        *holds = strcmp(line, path_of("[status %d]", ran.status).chars) == 0;
    } else if (strcmp(line, "[silent]") == 0) {
        *holds = *ran.output == '\0';
    } else if (strcmp(line, "[fits]") == 0) {
        *holds = fits_the_screen(ran.output);
    } else {
        return false;
    }
    return true;
}

static shell_result run_in(const console *self, const char *line) {
    return shell("%s\ncd %s || exit\n%s", self->prelude, self->folder.chars,
                 line);
}

/* Adds those of the lines below a command that it did not bear out. */
static void add_unmet(text *to, const console *self, char *const *lines,
                      shell_result ran) {
    text wanted = {0};
    size_t count = 0;
    for (; lines[count] != NULL && !starts_with(lines[count], "$ ") &&
           !starts_with(lines[count], FENCE);
         count++) {
        bool holds = true;
        if (!read_claim(lines[count], ran, &holds)) {
            text_addf(&wanted, "%s\n", lines[count]);
        } else if (!holds) {
            text_addf(to, "%s\n", lines[count]);
        }
    }
    if (count == 0 && self->is_terse) {
        text_add(to, ran.status == 0 ? "" : "[status 0]\n");
    } else if ((count == 0 || wanted.length > 0) &&
               !output_matches(text_string(&wanted), ran.output)) {
        text_add(to, count == 0 ? "[silent]\n" : wanted.chars);
    }
    text_free(&wanted);
}

void console_run(console *self, char *const *lines, text *complaints) {
    text typed = {0};
    text unmet = {0};
    text_add(&typed, *lines + strlen("$ "));
    while (*++lines != NULL && starts_with(*lines, "> ")) {
        text_addf(&typed, "\n%s", *lines + strlen("> "));
    }
    const shell_result ran = run_in(self, typed.chars);
    self->status = ran.status;
    add_unmet(&unmet, self, lines, ran);
    if (unmet.length > 0) {
        text_addf(complaints,
                  "%s shows\n$ %s\n%sbut that ends with %d, after\n%.2500s\n",
                  self->document, typed.chars, unmet.chars, ran.status,
                  ran.output);
    }
    if (starts_with(typed.chars, "cd ") && strpbrk(typed.chars, "&;") == NULL) {
        self->folder =
            path_of("%s/%s", self->folder.chars, typed.chars + strlen("cd "));
    }
    text_free(&typed);
    text_free(&unmet);
}

/* If `prose` asks for it, saves the block that starts at lines[0]. */
static void save_block(const char *prose, char *const *lines,
                       const path *folder) {
    const char *name = strstr(prose, FILE_START);
    if (name == NULL) {
        return;
    }
    name += strlen(FILE_START);
    text contents = {0};
    for (; *lines != NULL && !starts_with(*lines, FENCE); lines++) {
        text_addf(&contents, "%s\n", *lines);
    }
    const path file =
        path_of("%s/%.*s", folder->chars, (int)strcspn(name, "`"), name);
    ck_assert(file_write(file.chars, text_string(&contents), contents.length));
    text_free(&contents);
}

size_t count_wrong_examples(const char *document) {
    console reader = {document, path_of("%s/kit", scratch_folder()),
                      .prelude = ""};
    assert_status(run_in(&reader, "rm -rf exercises .backups build/hints && "
                                  "cp -R " STUBS_FOLDER " exercises"),
                  0);
    string_list lines = {0};
    ck_assert(file_read_lines(document, &lines));
    text prose = {0}; /* since the last fence, as one line */
    size_t wrong = 0;
    bool in_console = false;
    for (size_t i = 0; i < lines.length; i++) {
        char *const line = lines.items[i];
        if (starts_with(line, FENCE)) {
            in_console = strcmp(line, FENCE "console") == 0;
            save_block(text_string(&prose), &lines.items[i + 1],
                       &reader.folder);
            text_free(&prose);
        } else if (in_console && starts_with(line, "$ ")) {
            text complaint = {0};
            console_run(&reader, &lines.items[i], &complaint);
            wrong += complaint.length > 0;
            fputs(text_string(&complaint), stdout);
            fflush(stdout);
            text_free(&complaint);
        } else if (starts_with(line, SETUP_START)) {
            ck_assert_msg(ends_with(line, SETUP_END), "%s: %s", document, line);
            line[strlen(line) - strlen(SETUP_END)] = '\0';
            assert_status(run_in(&reader, line + strlen(SETUP_START)), 0);
        } else {
            text_addf(&prose, "%s ", line);
        }
    }
    text_free(&prose);
    strings_free(&lines);
    return wrong;
}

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
    string_list expected = {0};
    string_list actual = {0};
    strings_add_lines(&expected, wanted);
    strings_add_lines(&actual, output);
    /* An empty list has no array, and so no final NULL, until it has items. */
    strings_add(&expected, "the end");
    strings_add(&actual, "the end");
    const bool same = lines_match(expected.items, actual.items);
    strings_free(&actual);
    strings_free(&expected);
    return same;
}

/* `folder` is named from the scratch folder. */
static shell_result run_in(const path *folder, const char *line) {
    return shell("cd %s/%s || exit; %s", scratch_folder(), folder->chars, line);
}

/* Runs the command at lines[0], and returns whether it prints what follows. */
static bool example_holds(const char *document, char *const *lines,
                          path *folder) {
    text wanted = {0};
    for (char *const *at = lines + 1;
         *at != NULL && !starts_with(*at, "$ ") && !starts_with(*at, FENCE);
         at++) {
        text_addf(&wanted, "%s\n", *at);
    }
    const shell_result ran = run_in(folder, lines[0] + strlen("$ "));
    const bool holds = output_matches(text_string(&wanted), ran.output);
    if (!holds) {
        printf("%s shows\n%s\n%s\nbut that prints\n%.4000s\n", document,
               lines[0], text_string(&wanted), ran.output);
        fflush(stdout);
    }
    if (starts_with(lines[0], "$ cd ")) {
        *folder = path_of("%s/%s", folder->chars, lines[0] + strlen("$ cd "));
    }
    text_free(&wanted);
    return holds;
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
    scratch_file(file.chars, text_string(&contents));
    text_free(&contents);
}

size_t count_wrong_examples(const char *document) {
    path folder = path_of("kit");
    assert_status(run_in(&folder, "rm -rf exercises .backups build/hints && "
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
            save_block(text_string(&prose), &lines.items[i + 1], &folder);
            text_free(&prose);
        } else if (in_console && starts_with(line, "$ ")) {
            wrong += !example_holds(document, &lines.items[i], &folder);
        } else if (starts_with(line, SETUP_START)) {
            ck_assert_msg(ends_with(line, SETUP_END), "%s: %s", document, line);
            line[strlen(line) - strlen(SETUP_END)] = '\0';
            assert_status(run_in(&folder, line + strlen(SETUP_START)), 0);
        } else {
            text_addf(&prose, "%s ", line);
        }
    }
    text_free(&prose);
    strings_free(&lines);
    return wrong;
}

/* Plays the transcript that has this program's name. See README.md. */
#include "base/process.h"
#include "kit/kit.h"

#include <stdlib.h>
#include <unistd.h>

#define TITLE "== "
#define CASE "case: "
#define BETWEEN_PARTS " => "
#define GAP "[...]"

enum { STATUS_TO_SKIP = 77 };

static string_list document;
static text prelude;

static struct {
    char *const *title;
    const char *parts; /* of its case, or NULL */
} plays[MOST_NAMED_TESTS];

/* What follows `prefix` in `line`, or NULL if it does not start so. */
static const char *after(const char *line, const char *prefix) {
    return line != NULL && starts_with(line, prefix) ? line + strlen(prefix)
                                                     : NULL;
}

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

static bool output_matches(const char *wanted, const char *output) {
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
    if (after(line, "[has] ")) {
        *holds = has_words(ran.output, after(line, "[has] "));
    } else if (after(line, "[lacks] ")) {
        *holds = !has_words(ran.output, after(line, "[lacks] "));
    } else if (after(line, "[line] ")) {
        *holds = output_matches(
            STRING(GAP "\n%s\n" GAP, after(line, "[line] ")), ran.output);
    } else if (after(line, "[status ")) {
        *holds = strcmp(line, STRING("[status %d]", ran.status)) == 0;
    } else if (strcmp(line, "[silent]") == 0) {
        *holds = *ran.output == '\0';
    } else if (strcmp(line, "[fits]") == 0) {
        *holds = fits_the_screen(ran.output);
    } else {
        return false;
    }
    return true;
}

/* Those of the lines below a command that it did not bear out. */
static text unmet_by(shell_result ran, char *const *below) {
    text unmet = {0};
    text wanted = {0};
    if ((*below == NULL || after(*below, "$ ")) && ran.status != 0) {
        text_add(&unmet, "[status 0]\n");
    }
    for (; *below != NULL && !after(*below, "$ "); below++) {
        bool holds = true;
        if (!read_claim(*below, ran, &holds)) {
            text_addf(&wanted, "%s\n",
                      after(*below, "| ") ? after(*below, "| ") : *below);
        } else if (!holds) {
            text_addf(&unmet, "%s\n", *below);
        }
    }
    if (wanted.length > 0 && !output_matches(wanted.chars, ran.output)) {
        text_add(&unmet, wanted.chars);
    }
    text_free(&wanted);
    return unmet;
}

/* Types the command at script[0]. Returns whether the test is to go on. */
static bool play_command(char *const *script, path *folder) {
    text typed = text_of("%s", after(*script, "$ "));
    while (after(*++script, "> ")) {
        text_addf(&typed, "\n%s", after(*script, "> "));
    }
    const shell_result ran = shell("%s\ncd %s || exit\n%s", prelude.chars,
                                   folder->chars, typed.chars);
    text unmet = unmet_by(ran, script);
    ck_assert_msg(unmet.length == 0 || ran.status == STATUS_TO_SKIP,
                  "\n$ %.700s\n%.700sbut that ends with %d, after\n%.2400s",
                  typed.chars, text_string(&unmet), ran.status, ran.output);
    if (after(typed.chars, "cd ") && strpbrk(typed.chars, "&;") == NULL) {
        *folder = path_of("%s/%s", folder->chars, after(typed.chars, "cd "));
    }
    text_free(&unmet);
    text_free(&typed);
    return ran.status != STATUS_TO_SKIP;
}

static bool ends_a_test(const char *line) {
    return line == NULL || starts_with(line, TITLE);
}

/* Adds `line` with each {N} replaced by the Nth of `parts`. */
static void add_filled(string_list *to, const char *line, const char *parts) {
    text filled = {0};
    for (; *line != '\0'; line++) {
        if (parts == NULL || line[0] != '{' || line[1] < '1' || line[1] > '9' ||
            line[2] != '}') {
            text_add_bytes(&filled, line, 1);
            continue;
        }
        const char *part = parts;
        for (char number = '1'; number < line[1]; number++) {
            part = strstr(part, BETWEEN_PARTS);
            ck_assert_msg(part != NULL, "This case is too short: %s", parts);
            part += strlen(BETWEEN_PARTS);
        }
        const char *const end = strstr(part, BETWEEN_PARTS);
        text_add_bytes(&filled, part,
                       end == NULL ? strlen(part) : (size_t)(end - part));
        line += 2;
    }
    strings_add(to, text_string(&filled));
    text_free(&filled);
}

START_TEST(transcript) {
    path top;
    ck_assert_ptr_nonnull(getcwd(top.chars, sizeof top.chars));
    setenv("KIT", top.chars, 1);
    setenv("SCRATCH", scratch_folder(), 1);
    path folder = path_of(".");
    if (!ends_with(*plays[_i].title, "(in place)")) {
        assert_status(shell("sh tests/kit/copy.sh $SCRATCH/kit"), 0);
        folder = path_of("%s/kit", scratch_folder());
    }
    string_list script = {0};
    for (char *const *at = plays[_i].title + 1; !ends_a_test(*at); at++) {
        if (**at != '\0' && !after(*at, "# ") && !after(*at, CASE)) {
            add_filled(&script, *at, plays[_i].parts);
        }
    }
    ck_assert_msg(script.length > 0 && after(script.items[0], "$ "),
                  "It must start with a command.");
    for (size_t i = 0; i < script.length; i++) {
        if (after(script.items[i], "$ ") &&
            !play_command(&script.items[i], &folder)) {
            count_as_skipped();
            break;
        }
    }
    strings_free(&script);
}
END_TEST

static void add_play(TCase *tests, char *const *title, const char *parts) {
    static int count;
    add_named_test(
        ends_with(*title, "(as root)") ? root_tests : tests, transcript,
        STRING("%s %s", after(*title, TITLE), parts ? parts : ""), count);
    plays[count].title = title;
    plays[count++].parts = parts;
}

/* Takes a line of the transcript, or the lines that it stands for. */
static void take_line(const char *line) {
    if (!after(line, "< ")) {
        strings_add(&document, line);
        return;
    }
    string_list argv = shell_argv(after(line, "< "));
    process_result ran = process_run(&(command){.argv = argv.items});
    if (!process_succeeded(&ran) || ran.output.length == 0) {
        abort();
    }
    strings_add_lines(&document, ran.output.chars);
    process_result_free(&ran);
    strings_free(&argv);
}

void add_tests(TCase *tests) {
    string_list written = {0};
    if (!file_read_lines(
            PATH("tests/kit/%s.txt", test_program + strlen("build/check/")),
            &written) ||
        written.length == 0) {
        abort();
    }
    for (size_t i = 0; i < written.length; i++) {
        take_line(written.items[i]);
    }
    strings_free(&written);
    text_add(&prelude, ". tests/kit/transcripts/helpers.sh\n");
    char *const *at = document.items;
    for (; !ends_a_test(*at); at++) {
        text_addf(&prelude, "%s\n", *at);
    }
    while (*at != NULL) {
        char *const *const title = at;
        bool has_cases = false;
        while (!ends_a_test(*++at)) {
            if (starts_with(*at, CASE)) {
                add_play(tests, title, after(*at, CASE));
                has_cases = true;
            }
        }
        if (!has_cases) {
            add_play(tests, title, NULL);
        }
    }
}

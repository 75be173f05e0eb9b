/* golly-compare GENERATIONS [FOLDER]: runs build/life and bgolly on each of
 * Golly's patterns. It compares the populations as loaded, and then the
 * populations and the cells after GENERATIONS. It is bgolly that says which are
 * Conway's; build/life must refuse the others. */
#include "base/process.h"
#include "life/patterns/pattern.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

typedef enum { SAME, TOO_LARGE, OTHER_RULE, UNREAD, DIFFERENT, KINDS } finding;

static path work_folder;

/* Runs a line of sh with the pattern as $1 and the scratch folder as $2. */
static bool run(const char *pattern, path line, text *output) {
    string_list argv = shell_argv(line.chars);
    strings_add(&argv, "sh");
    strings_add(&argv, pattern);
    strings_add(&argv, work_folder.chars);
    process_result ran = process_run(
        &(command){.argv = argv.items, .limits = {.cpu_seconds = 120}});
    const bool ok = process_succeeded(&ran);
    text_free(output);
    text_add(output, text_string(&ran.output));
    text_add(output, text_string(&ran.errors));
    process_result_free(&ran);
    strings_free(&argv);
    return ok;
}

/* Reads bgolly's last line of the form "1,103: 116". */
static bool parse_counts(const char *output, uint64_t counts[2]) {
    string_list lines = split_lines(output);
    bool found = false;
    for (size_t i = 0; i < lines.length; i++) {
        const char *at = lines.items[i];
        if (*at < '0' || *at > '9') {
            continue;
        }
        found = true;
        counts[0] = counts[1] = 0;
        for (size_t which = 0; *at != '\0' && *at != '('; at++) {
            which |= *at == ':';
            if (*at >= '0' && *at <= '9') {
                counts[which] = 10 * counts[which] + (uint64_t)(*at - '0');
            }
        }
    }
    strings_free(&lines);
    return found;
}

static finding expect_refusal(const char *pattern, const char *cause,
                              finding kind, text *output) {
    const bool loaded =
        run(pattern, string_of("build/life \"$1\" -p population"), output);
    return !loaded && strstr(text_string(output), cause) ? kind : DIFFERENT;
}

static bool has_population(const char *pattern, const char *file,
                           uint64_t wanted, text *output) {
    return run(
        pattern,
        string_of("ours=$(build/life \"%s\" -p population); theirs=%" PRIu64
                  "; echo \"population $ours, and bgolly has $theirs\";"
                  "test \"$ours\" = $theirs",
                  file, wanted),
        output);
}

/* bgolly counts from the file's own generation, and writes no position. */
static finding compare_cells(const char *pattern, uint64_t first,
                             uint64_t generations, text *output) {
    uint64_t counts[2];
    const short_string theirs = string_of(
        "bgolly %s -m %" PRIu64 " -o \"$2/theirs.rle\" \"$1\" 2>/dev/null",
        strstr(pattern, ".mc") != NULL ? "-h" : "", first + generations);
    if (!run(pattern, theirs, output) ||
        !parse_counts(text_string(output), counts)) {
        return DIFFERENT;
    }
    /* Golly then writes our RLE in its own way, which also shows that it reads
     * it. Equal cells give equal files. */
    const short_string ours =
        string_of("build/life \"$1\" -g %" PRIu64 " -p rle > \"$2/ours.rle\"",
                  generations);
    const short_string again =
        string_of("cd \"$2\" && bgolly -m 0 -o again.rle ours.rle "
                  "> /dev/null 2>&1 && cmp again.rle theirs.rle");
    return run(pattern, ours, output) &&
                   has_population(pattern, "$2/ours.rle", counts[1], output) &&
                   run(pattern, again, output)
               ? SAME
               : DIFFERENT;
}

static finding compare(const char *pattern, uint64_t generations,
                       text *output) {
    uint64_t counts[2];
    const short_string load =
        string_of("bgolly -h -m 0 -o \"$2/rule.mc\" \"$1\" && "
                  "grep '^#R' \"$2/rule.mc\"");
    if (!run(pattern, load, output) ||
        !parse_counts(text_string(output), counts)) {
        /* Of the rules that need another algorithm, we run only LifeHistory. */
        const short_string history =
            string_of("gzip -dcf \"$1\" | grep -aq LifeHistory");
        return run(pattern, history, output)
                   ? UNREAD
                   : expect_refusal(pattern, "the rule", OTHER_RULE, output);
    }
    if (strstr(text_string(output), "#R B3/S23\n") == NULL) {
        return expect_refusal(pattern, "the rule", OTHER_RULE, output);
    }
    if (counts[1] > PATTERN_MAX_CELLS) {
        return expect_refusal(pattern, "more live cells", TOO_LARGE, output);
    }
    return has_population(pattern, "$1", counts[1], output)
               ? compare_cells(pattern, counts[0], generations, output)
               : DIFFERENT;
}

int main(int argc, char **argv) {
    const uint64_t generations = argc > 1 ? strtoull(argv[1], NULL, 10) : 0;
    const char *const folder = argc > 2 ? argv[2] : "/usr/share/golly/Patterns";
    text output = {0};
    string_list patterns = {0};
    if (folder_make_unique("build/check", &work_folder) &&
        run(folder,
            string_of(
                "find \"$1\" | grep -E '[.](rle|mc|lif)([.]gz)?$' | sort"),
            &output)) {
        strings_add_lines(&patterns, text_string(&output));
    }
    size_t found[KINDS] = {0};
    for (size_t i = 0; i < patterns.length; i++) {
        const finding kind = compare(patterns.items[i], generations, &output);
        found[kind]++;
        if (kind == DIFFERENT) {
            printf("FAIL %s\n%.500s\n", patterns.items[i],
                   text_string(&output));
        }
    }
    if (found[SAME] == 0) {
        printf("FAIL no pattern was compared: is golly installed?\n");
        found[DIFFERENT]++;
    }
    printf("At generation %" PRIu64
           ", %zu patterns have bgolly's cells. Refused:"
           " %zu too large,\n%zu in other rules. Not compared: %zu in "
           "LifeHistory.\n%zu passed, %zu failed\n",
           generations, found[SAME], found[TOO_LARGE], found[OTHER_RULE],
           found[UNREAD], found[SAME] + found[TOO_LARGE] + found[OTHER_RULE],
           found[DIFFERENT]);
    remove_tree(work_folder.chars);
    strings_free(&patterns);
    text_free(&output);
    return found[DIFFERENT] == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}

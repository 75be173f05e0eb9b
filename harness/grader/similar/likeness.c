#include "grader/similar/similar.h"

#include <stdio.h>
#include <stdlib.h>

/* sim_c takes time by the cube of the number of files, so it gets two blocks of
 * them at once. */
enum { BLOCK = 16 };

/* Adds its report on the blocks that start at `first` and at `second`. */
static void run_sim(const char *folder, size_t count, size_t first,
                    size_t second, string_list *lines) {
    /* Per cents, both ways round, of each pair by itself. */
    string_list argv = split_words("sim_c -p -a -e -o pairs");
    for (size_t i = first; i < count && i < second + BLOCK; i++) {
        if (i < first + BLOCK || i >= second) {
            strings_addf(&argv, "%zu", i);
        }
    }
    process_result ran = process_run(
        &(command){.argv = argv.items, .folder = folder, .makes_files = true});
    if (ran.ending == ENDED_UNSTARTED) {
        die("This needs sim_c, from the package similarity-tester. "
            "Install it with: make setup similar");
    }
    if (!process_succeeded(&ran) ||
        !file_read_lines(PATH("%s/pairs", folder), lines)) {
        die("sim_c failed. %.500s", text_string(&ran.errors));
    }
    process_result_free(&ran);
    strings_free(&argv);
}

/* Frees `lines`. */
static void read_report(string_list *lines, size_t count, int *sizes,
                        pair *pairs) {
    for (size_t i = 0; i < lines->length; i++) {
        const char *const line = lines->items[i];
        size_t a = 0;
        size_t b = 0;
        int n = 0;
        if (sscanf(line, "File %zu: %d", &a, &n) == 2 && a < count) {
            sizes[a] = n;
        }
        if (sscanf(line, "%zu consists for %d %% of %zu", &a, &n, &b) == 3 &&
            a < count && b < count) {
            pairs[a * count + b].part = n;
        }
    }
    strings_free(lines);
}

pair *measure_pairs(const char *folder, size_t count) {
    pair *const pairs = must_calloc(count * count, sizeof *pairs);
    int *const sizes = must_calloc(count, sizeof *sizes);
    for (size_t first = 0; first < count; first += BLOCK) {
        for (size_t second = first; second < count; second += BLOCK) {
            string_list lines = {0};
            run_sim(folder, count, first, second, &lines);
            read_report(&lines, count, sizes, pairs);
        }
    }
    for (size_t a = 0; a < count; a++) {
        for (size_t b = 0; b < count; b++) {
            const int of_a = pairs[a * count + b].part;
            const int of_b = pairs[b * count + a].part;
            pairs[a * count + b] =
                (pair){a, b, of_a, (of_a + of_b) / 2,
                       (of_a * sizes[a] + of_b * sizes[b]) / 200};
        }
    }
    free(sizes);
    return pairs;
}

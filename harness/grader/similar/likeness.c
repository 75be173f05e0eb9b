#include "grader/similar/similar.h"

#include "c/c.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* So many tokens in a row that the stub has too are taken to be the stub's. */
enum { STUB_RUN = 8, MOST_TOKENS = 20000 };

/* sim_c takes time by the cube of the number of files, so it gets two blocks of
 * them at once. */
enum { BLOCK = 16 };

static token_list read_tokens(const char *file) {
    text contents = source_read(file);
    const token_list read =
        tokens_read(text_string(&contents), contents.length);
    text_free(&contents);
    return read;
}

/* sim_c tells no two names or literals apart, and so meets no student's bytes.
 */
static const char *spelling_of(const token *one) {
    switch (one->kind) {
    case TOKEN_KEYWORD:
        return one->word;
    case TOKEN_PUNCTUATION:
        return strchr("!%&()*+,-./:;<=>?[]^{|}~", one->word[0]) ? one->word
                                                                : "";
    case TOKEN_NAME:
        return "x";
    case TOKEN_NUMBER:
        return "1";
    case TOKEN_CHARACTER:
        return "'c'";
    case TOKEN_STRING:
        return "\"s\"";
    default:
        return "";
    }
}

static bool starts_stub_run(const token_list *own, size_t at,
                            const token_list *stub) {
    for (size_t start = 1;
         at + STUB_RUN < own->length && start + STUB_RUN < stub->length;
         start++) {
        size_t same = 0;
        while (same < STUB_RUN &&
               strcmp(spelling_of(&own->items[at + same]),
                      spelling_of(&stub->items[start + same])) == 0) {
            same++;
        }
        if (same == STUB_RUN) {
            return true;
        }
    }
    return false;
}

void add_own_code(text *to, const char *file, const char *stub_file) {
    const token_list own = read_tokens(file);
    const token_list stub = read_tokens(stub_file);
    size_t stub_end = 0;
    for (size_t at = 1; at + 1 < own.length && at < MOST_TOKENS; at++) {
        if (starts_stub_run(&own, at, &stub)) {
            stub_end = at + STUB_RUN;
        }
        if (at >= stub_end) {
            text_addf(to, "%s\n", spelling_of(&own.items[at]));
        }
    }
    free(own.items);
    free(stub.items);
}

/* "File 3: 1184 tokens, ..." or "2 consists for 19 % of 3 material". */
static void read_line(const char *line, likeness *into) {
    const bool is_size = starts_with(line, "File ");
    char *rest = NULL;
    const size_t a = strtoul(line + (is_size ? strlen("File ") : 0), &rest, 10);
    if (is_size && a < into->count && *rest == ':') {
        into->tokens[a] = (unsigned)strtoul(rest + 1, NULL, 10);
    } else if (a < into->count && starts_with(rest, " consists for ")) {
        const unsigned long share =
            strtoul(rest + strlen(" consists for "), &rest, 10);
        const size_t b = strtoul(rest + strspn(rest, " %of"), NULL, 10);
        if (b < into->count) {
            into->shares[a * into->count + b] = (unsigned char)share;
        }
    }
}

/* Compares the files of the blocks that start at `first` and at `second`. */
static void run_sim(const char *folder, size_t first, size_t second,
                    likeness *into) {
    /* Per cents, both ways round, of each pair by itself. */
    string_list argv = split_words("sim_c -p -a -e -o pairs");
    for (size_t i = first; i < into->count && i < second + BLOCK; i++) {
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
    string_list lines = {0};
    if (!process_succeeded(&ran) ||
        !file_read_lines(PATH("%s/pairs", folder), &lines)) {
        die("sim_c failed. %.500s", text_string(&ran.errors));
    }
    for (size_t i = 0; i < lines.length; i++) {
        read_line(lines.items[i], into);
    }
    strings_free(&lines);
    process_result_free(&ran);
    strings_free(&argv);
}

likeness likeness_measure(const char *folder, size_t count) {
    likeness measured = {count, must_calloc(count, sizeof(unsigned)),
                         must_calloc(count, count)};
    for (size_t first = 0; first < count; first += BLOCK) {
        for (size_t second = first; second < count; second += BLOCK) {
            run_sim(folder, first, second, &measured);
        }
    }
    return measured;
}

void likeness_free(likeness *owned) {
    free(owned->tokens);
    free(owned->shares);
}

/* Every row of the table of compile errors must be the one that its samples
 * get, under both compilers. */
#include "explain/tables.h"
#include "kit/course/judging.h"

#include <stdio.h>

/* The engine's samples use these names, as if the course provided them. */
#define GIVEN                                                                  \
    "typedef struct { int x, y; } point;\nbool same(point a, point b);\nvoid " \
    "show(const point *one);\n"
#define INCLUDE "#include \"life.h\"\n#include \"given.h\"\n"
#define OPENING                                                                \
    "bool sample(const cell_list *world, cell_list *out, slice list,\n"        \
    "            const pair_list *pairs, count_pair pair, posn cell, int n,\n" \
    "            point *where, point spot, size_t size) {\n"
#define CLOSING "    return true;\n}\n"
#define FLAGS                                                                  \
    "-std=gnu11 -Wall -Wextra -Wno-unused-parameter -I$kit/include -include "  \
    "$kit/harness/runtime/warnings.h -include $kit/harness/runtime/prelude.h"

/* Three lines of the screen, less what wrapping wastes. */
enum { LONGEST_ADVICE = 225 };

static const char *compiler, *provided;
static unsigned tried, misses;

/* Unlike the table's own reader, this keeps the lines and their indentation. */
static text code_of(char *const *lines, const char *kind) {
    const bool is_whole =
        FOR_ANY(has_part, kind, "file", "missing", "undefined");
    const bool is_inside = !is_whole && !has_part(kind, "top");
    const char *const indent = is_inside ? "    " : "";
    text code =
        text_of("%s%s%s%s\n", is_whole ? "" : INCLUDE, is_inside ? OPENING : "",
                indent, strchr(*lines, ':') + 2);
    while (*++lines != NULL && starts_with(*lines, "  ")) {
        text_addf(&code, "%s%s\n", indent, *lines + 2);
    }
    text_add(&code, is_whole ? "" : is_inside ? CLOSING : OPENING CLOSING);
    return code;
}

/* As the judge would show them. */
static void add_warning_clues(clue_set *to, const char *warnings) {
    string_list lines = split_lines(warnings);
    for (size_t i = 0; i < lines.length; i++) {
        const compiler_message said = message_read(lines.items[i]);
        text words = without_aliases(said.words);
        if (said.says == SAYS_WARNING) {
            add_clue(to, CLUE_WARNING, text_string(&words));
        }
        text_free(&words);
    }
    strings_free(&lines);
}

static void add_compilers_clues(clue_set *to, const table_row *row,
                                const text *code) {
    scratch_file("exercises/a.c", code->chars);
    const char *const messages =
        shell("kit=$PWD; cd %s; LC_ALL=C exec %s " FLAGS " exercises/a.c",
              scratch_folder(), compiler)
            .output;
    compile_error error = compile_error_read(messages, "exercises/");
    if (starts_with(row->entries.items[0], "if warning:")) {
        text warnings = {0};
        add_ending_warnings(&warnings, messages);
        text_add(&warnings, error.line == 0 ? messages : "");
        add_warning_clues(to, text_string(&warnings));
        text_free(&warnings);
    } else {
        add_error_clues(to, &error, code, provided);
    }
    compile_error_free(&error);
}

/* Says on standard error what the table saw, if the advice is another row's. */
static void try_sample(const row_list *table, const table_row *row,
                       char *const *lines, const char *kind) {
    text code = code_of(lines, kind);
    clue_set clues = {0};
    if (FOR_ANY(has_part, kind, "missing", "undefined")) {
        add_name_clues(
            &clues, has_part(kind, "missing") ? CLUE_MISSING : CLUE_UNDEFINED,
            "wanted", &code);
    } else {
        add_compilers_clues(&clues, row, &code);
    }
    const row_advice said = advise(table, compiler_facts(&clues));
    if (strcmp(said.id, row->id) != 0 || strlen(said.words) > LONGEST_ADVICE) {
        add_clue_lines(&code, &clues);
        fprintf(stderr,
                "%s:%u: its sample gets other or overlong advice:\n%s%s\n",
                row->file, row->line, code.chars, said.words);
        misses++;
    }
    tried++;
    text_free(&code);
}

static void try_samples(const row_list *table, const table_row *row) {
    const char *const other = starts_with(compiler, "gcc") ? "clang" : "gcc";
    string_list lines = {0};
    ck_assert(file_read_lines(row->file, &lines));
    for (char **at = lines.items + row->line; *at != NULL && **at != '\0';
         at++) {
        const short_string kind =
            string_of("%.*s", (int)strcspn(*at, ":"), *at);
        if (starts_with(kind.chars, "sample") && !has_part(kind.chars, other)) {
            try_sample(table, row, at, kind.chars);
        }
    }
    strings_free(&lines);
}

/* The first step stands for all, but for the rows that a step has to itself. */
KIT_LOOP_TEST(each_sample_gets_the_advice_of_its_own_row, 2) {
    /* GCC gives some of its warnings only as it makes code. */
    compiler = _i == 0 ? "gcc -S -o /dev/null" : "clang -fsyntax-only";
    provided = shell("cat include/life/*.h %s",
                     scratch_file("exercises/given.h", GIVEN).chars)
                   .output;
    for (size_t i = 0; i < the_course()->length; i++) {
        const char *const stem = the_course()->steps[i].stem;
        row_list table = rows_read(TABLE_COMPILER, ADVICE_FOLDER, stem);
        for (size_t k = 0; k < table.length; k++) {
            if (i == 0 || starts_with(base_name(table.items[k].file), stem)) {
                try_samples(&table, &table.items[k]);
            }
        }
        rows_free(&table);
    }
    ck_assert_uint_gt(tried, 100);
    ck_assert_msg(misses == 0, "%u samples miss under %s", misses, compiler);
}

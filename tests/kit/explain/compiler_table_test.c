/* Every row of the table of compile errors must be the one that its samples
 * get, under both compilers. */
#include "c/clues.h"
#include "c/messages.h"
#include "explain/tables.h"
#include "kit/course/judging.h"

#include <stdio.h>
#include <stdlib.h>

/* The engine's samples use these names, as if the course provided them. */
#define GIVEN                                                                  \
    "typedef struct { int x, y; } point;\nbool same(point a, point b);\nvoid " \
    "show(const point *one);\n"
#define INCLUDE "#include \"life.h\"\n#include \"given.h\"\n"
#define OPENING                                                                \
    "bool sample(const cell_list *world, cell_list *out, slice list,\n"        \
    "            const pair_list *pairs, count_pair pair, posn cell, int n,\n" \
    "            point *where, point spot, size_t size) "                      \
    "{\n"
#define CLOSING "    return true;\n}\n"

/* Three lines of the screen, less what wrapping wastes. */
enum { LONGEST_ADVICE = 225, MOST_SAMPLES = 1000 };

typedef struct {
    const row_list *table; /* as it is for the step that has the row */
    const table_row *row;
    char kind[64]; /* the words between "sample" and its colon */
    text code;
} sample;

static row_list tables[MAX_STEPS];
static sample samples[MOST_SAMPLES];
static size_t sample_count;

static bool is_kind(const sample *one, const char *word) {
    return strstr(one->kind, word) != NULL;
}

static bool is_linking(const sample *one) {
    return is_kind(one, "missing") || is_kind(one, "undefined");
}

/* Unlike the table's own reader, this keeps the lines and their indentation. */
static void read_sample(const row_list *table, const table_row *row,
                        char *const *lines) {
    ck_assert_uint_lt(sample_count, MOST_SAMPLES);
    sample *const one = &samples[sample_count++];
    const char *const colon = strchr(lines[0], ':');
    one->table = table;
    one->row = row;
    SET_STRING(one->kind, STRING("%.*s", (int)(colon - *lines), *lines));
    const bool is_whole = is_kind(one, "file") || is_linking(one);
    const bool is_inside = !is_whole && !is_kind(one, "top");
    const char *const indent = is_inside ? "    " : "";
    text_addf(&one->code, "%s%s%s%s\n", is_whole ? "" : INCLUDE,
              is_inside ? OPENING : "", indent, colon + 2);
    while (*++lines != NULL && starts_with(*lines, "  ")) {
        text_addf(&one->code, "%s%s\n", indent, *lines + 2);
    }
    text_add(&one->code, is_whole ? "" : is_inside ? CLOSING : OPENING CLOSING);
}

static void read_samples_of(const row_list *table, const table_row *row) {
    string_list lines = {0};
    ck_assert(file_read_lines(row->file, &lines));
    for (size_t i = row->line; i < lines.length && *lines.items[i] != '\0';
         i++) {
        if (starts_with(lines.items[i], "sample")) {
            read_sample(table, row, lines.items + i);
        }
    }
    strings_free(&lines);
}

/* The first step stands for all, but for the rows that a step has to itself. */
static void read_samples(void) {
    for (size_t i = 0; i < the_course()->length; i++) {
        const char *const stem = the_course()->steps[i].stem;
        tables[i] = rows_read(TABLE_COMPILER, ADVICE_FOLDER, stem);
        for (size_t k = 0; k < tables[i].length; k++) {
            if (i == 0 ||
                starts_with(base_name(tables[i].items[k].file), stem)) {
                read_samples_of(&tables[i], &tables[i].items[k]);
            }
        }
    }
}

static bool is_for(const sample *one, const char *compiler) {
    return !is_kind(one, strstr(compiler, "clang") != NULL ? "gcc" : "clang");
}

/* A line divides each file's messages from the next. */
static const char *compile_samples(const char *compiler) {
    for (size_t i = 0; i < sample_count; i++) {
        if (is_for(&samples[i], compiler) && !is_linking(&samples[i])) {
            scratch_file(PATH("exercises/%zu.c", i), samples[i].code.chars);
        }
    }
    return shell(
               "kit=$PWD; cd %s && for file in exercises/*.c; do "
               "echo \"== $file\"; LC_ALL=C %s -std=gnu11 -Wall -Wextra "
               "-Wno-unused-parameter -I$kit/include "
               "-include $kit/harness/runtime/warnings.h "
               "-include $kit/harness/runtime/prelude.h -S -o /dev/null $file; "
               "done; echo '== '",
               scratch_folder(), compiler)
        .output;
}

static text messages_on(size_t index, const char *all) {
    const char *const start =
        strstr(all, STRING("== exercises/%zu.c\n", index));
    ck_assert_ptr_nonnull(start);
    text messages = {0};
    text_add_bytes(&messages, start, (size_t)(strstr(start, "\n== ") - start));
    return messages;
}

static bool is_on_warnings(const table_row *row) {
    return starts_with(row->entries.items[0], "if warning:");
}

/* A line for each warning, as the judge would show it. */
static void add_warnings(const char *messages, string_list *warnings) {
    text all = {0};
    add_ending_warnings(&all, messages);
    compile_error error = compile_error_read(messages, "exercises/");
    text_add(&all, error.line == 0 ? messages : "");
    string_list lines = split_lines(text_string(&all));
    for (size_t i = 0; i < lines.length; i++) {
        const compiler_message said = message_read(lines.items[i]);
        text words = without_aliases(said.words);
        if (said.says == SAYS_WARNING) {
            strings_add(warnings, text_string(&words));
        }
        text_free(&words);
    }
    compile_error_free(&error);
    strings_free(&lines);
    text_free(&all);
}

static bool gets_its_row(const sample *one, const clue_set *clues, text *told) {
    text advice = {0};
    fact facts[CLUE_COUNT + 1];
    const short_string id =
        add_advice(&advice, one->table, compiler_facts(clues, facts));
    const bool fits =
        strcmp(id.chars, one->row->id) == 0 && advice.length <= LONGEST_ADVICE;
    add_clue_lines(told, clues);
    text_addf(told, "%s\n", text_string(&advice));
    text_free(&advice);
    return fits;
}

/* Says on standard error what the table saw, if the sample gets other advice.
 */
static bool is_advised(size_t index, const char *all, const char *ours) {
    const sample *const one = &samples[index];
    text messages = is_linking(one) ? (text){0} : messages_on(index, all);
    string_list warnings = {0};
    clue_set clues = {0};
    if (is_linking(one)) {
        add_name_clues(&clues,
                       is_kind(one, "missing") ? CLUE_MISSING : CLUE_UNDEFINED,
                       "wanted", &one->code);
    } else if (is_on_warnings(one->row)) {
        add_warnings(messages.chars, &warnings);
    } else {
        compile_error error = compile_error_read(messages.chars, "exercises/");
        add_error_clues(&clues, &error, &one->code, ours);
        compile_error_free(&error);
    }
    text told = {0};
    bool fits = gets_its_row(one, &clues, &told);
    for (size_t i = 0; !fits && i < warnings.length; i++) {
        SET_STRING(clues.of[CLUE_WARNING], warnings.items[i]);
        fits = gets_its_row(one, &clues, &told);
    }
    if (!fits) {
        fprintf(stderr, "%s:%u: its sample gets other or overlong advice:\n%s",
                one->row->file, one->row->line, told.chars);
    }
    text_free(&told);
    strings_free(&warnings);
    text_free(&messages);
    return fits;
}

KIT_LOOP_TEST(each_sample_gets_the_advice_of_its_own_row, 2) {
    const char *const compiler = _i == 0 ? "gcc" : "clang";
    read_samples();
    const char *const ours =
        shell("cat include/life/*.h %s",
              scratch_file("exercises/given.h", GIVEN).chars)
            .output;
    const char *const all = compile_samples(compiler);
    unsigned misses = 0;
    for (size_t i = 0; i < sample_count; i++) {
        if (is_for(&samples[i], compiler)) {
            misses += !is_advised(i, all, ours);
        }
    }
    ck_assert_uint_gt(sample_count, 100);
    ck_assert_msg(misses == 0, "%u samples miss under %s", misses, compiler);
}

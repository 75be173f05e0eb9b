/* Each row of cases/expected.tsv, as it is and as people might save it. */
#include "kit/kit.h"

#include "kit/patterns/sample.h"
#include "life/patterns/pattern.h"

#include <ctype.h>
#include <stdlib.h>

enum { FILE_NAME, VERDICT, POPULATION, CELLS, COLUMNS };

static string_list rows;

/* Cuts row `index`, not counting the heading, into its columns. */
static void split_row(int index, const char *columns[COLUMNS]) {
    char *rest = rows.items[index + 1];
    for (size_t i = 0; i < COLUMNS; i++) {
        columns[i] = strsep(&rest, "\t");
    }
}

static text read_case(const char *name) {
    text contents = {0};
    ck_assert(file_read(PATH(CASES "/%s", name), &contents));
    return contents;
}

static void check_refusal(const char *name) {
    static const char *const causes[][2] = {
        {"rule-empty-survival.rle", "line 1: the rule B2/S is not"},
        {"err-web-page.rle", "line 1: not a pattern"},
        {"err-cut-short.rle", "line 2: a count has no letter"},
        {"err-three-states.rle", "line 1: the rule /2/3 is not"},
        {"err-klein-bottle.rle", "line 1: the rule B3/S23:K20,20* asks for"},
        {"err-one-number-106.lif", "line 4: the line ends"},
    };
    size_t i = 0;
    while (strcmp(causes[i][0], name) != 0) {
        ck_assert_uint_lt(++i, COUNT_OF(causes));
    }
    const shell_result ran = shell("build/life " CASES "/%s -p grid", name);
    assert_status(ran, 1);
    assert_contains(ran.output, STRING("%s: %s", name, causes[i][1]));
}

START_TEST(a_case_gives_what_the_table_says) {
    const char *columns[COLUMNS];
    split_row(_i, columns);
    if (strcmp(columns[VERDICT], "ok") != 0) {
        check_refusal(columns[FILE_NAME]);
        return;
    }
    text contents = read_case(columns[FILE_NAME]);
    cell_list cells = {0};
    pattern_error error;
    ck_assert_msg(read_sample(contents.chars, contents.length, &cells, &error),
                  "%s: %s", columns[FILE_NAME], error.cause);
    const posn corner = world_bounds(&cells).origin;
    cell_list_shift(&cells, (posn){-corner.x, -corner.y});
    const path spelled = spell_cells(&cells);
    ck_assert_str_eq(spelled.chars, columns[CELLS]);
    ck_assert_uint_eq(cells.length, strtoul(columns[POPULATION], NULL, 10));
    cell_list_free(&cells);
    text_free(&contents);
}
END_TEST

typedef struct {
    const char *start, *line_end;
    int (*recase)(int c);
    size_t unit; /* bytes in a character, if more than 1 */
    bool big_endian, gzipped;
} way_to_save;

static const way_to_save ways[] = {
    {.start = "", .line_end = "\n"},
    {.start = "", .line_end = "\r\n"},
    {.start = "", .line_end = "\r"},
    {.start = "", .line_end = "\r\r\n"},
    {.start = "", .line_end = " \t \r\n"},
    {.start = "", .line_end = "\xc2\xa0\n"},
    {.start = "  ", .line_end = "\n  "},
    {.start = "\xef\xbb\xbf", .line_end = "\r\n"},
    {.start = "\xff\xfe", .line_end = "\r\n", .unit = 2},
    {.start = "\xfe\xff", .line_end = "\r\n", .unit = 2, .big_endian = true},
    {.start = "\xff\xfe", .line_end = "\r\n", .unit = 2, .gzipped = true},
    {.start = "", .line_end = "\n", .gzipped = true},
    {.start = "", .line_end = "\n", .recase = toupper},
    {.start = "", .line_end = "\n", .recase = tolower},
};

static void add_character(text *to, int c, way_to_save way) {
    const char pair[] = {'\0', (char)(way.recase ? way.recase(c) : c), '\0'};
    text_add_bytes(to, pair + !way.big_endian, way.unit == 2 ? 2 : 1);
}

static text save_again(const char *clean, way_to_save way) {
    text saved = {0};
    text_add(&saved, way.start);
    for (const char *at = clean; *at != '\0'; at++) {
        for (const char *end = way.line_end; *at == '\n' && *end != '\0';) {
            add_character(&saved, (unsigned char)*end++, way);
        }
        if (*at != '\n' && *at != '\r') {
            add_character(&saved, (unsigned char)*at, way);
        }
    }
    if (way.gzipped) {
        gzip_text(&saved);
    }
    return saved;
}

KIT_LOOP_TEST(every_case_reads_the_same_however_it_was_saved, COUNT_OF(ways)) {
    for (int row = 0; row + 1 < (int)rows.length; row++) {
        const char *columns[COLUMNS];
        split_row(row, columns);
        if (ends_with(columns[FILE_NAME], ".gz")) {
            continue;
        }
        text clean = read_case(columns[FILE_NAME]);
        text saved = save_again(clean.chars, ways[_i]);
        const path wanted = spell_sample(clean.chars, clean.length);
        const path got = spell_sample(saved.chars, saved.length);
        ck_assert_msg(strcasecmp(got.chars, wanted.chars) == 0,
                      "%s gave %.300s", columns[FILE_NAME], got.chars);
        text_free(&saved);
        text_free(&clean);
    }
}

KIT_LOOP_TEST(utf16_without_a_mark_is_refused_and_named, 2) {
    const way_to_save way = {"", "\n", .unit = 2, .big_endian = _i == 1};
    text saved = save_again("#N Glider\nx = 3, y = 3\nbo$2bo$3o!\n", way);
    assert_contains(spell_sample(saved.chars, saved.length).chars,
                    "UTF-16 with no byte-order mark; save it as UTF-8");
    text_free(&saved);
}

/* The comment is of a Chinese character and an emoji, which chunks cut up. */
KIT_TEST(utf16_that_grows_as_utf8_is_read_over_many_chunks) {
    const way_to_save way = {"\xff\xfe", "\r\n", .unit = 2};
    text saved = save_again("#C ", way);
    for (int i = 0; i < 100000; i++) {
        text_add(&saved, i % 3 == 0 ? "\x3d\xd8\x01\xde" : "\x4e\x4e");
    }
    text cells = save_again("\n2o!\n", way);
    text_add_bytes(&saved, cells.chars + 2, cells.length - 2);
    const path got = spell_sample(saved.chars, saved.length);
    const path wanted = spell_sample("2o!", 3);
    ck_assert_str_eq(got.chars, wanted.chars);
    text_free(&cells);
    text_free(&saved);
}

KIT_TEST(the_table_has_a_row_for_every_case) {
    string_list files = {0};
    ck_assert(folder_list(CASES, "", &files));
    ck_assert_uint_gt(rows.length, 1);
    ck_assert_uint_eq(rows.length, files.length);
    strings_free(&files);
}

void add_tests(TCase *tests) {
    file_read_lines(CASES "/expected.tsv", &rows);
    tcase_add_loop_test(tests, a_case_gives_what_the_table_says, 0,
                        (int)rows.length - 1);
}

/* CSV as people and spreadsheets write it, and the copy that the grader makes.
 */
#include "kit/grader/support.h"

#include "grader/sheets/sheets.h"

/* Each row as LINE[cell][cell], or else the error. */
static path spell_sheet(const char *contents) {
    sheet read;
    text spelled = {0};
    const bool ok =
        sheet_read(scratch_file("a.csv", contents).chars, &read, &spelled);
    for (size_t row = 0; ok && row < read.length; row++) {
        text_addf(&spelled, "%zu", read.rows[row].line);
        for (size_t i = 0; i < read.rows[row].cells.length; i++) {
            text_addf(&spelled, "[%s]", read.rows[row].cells.items[i]);
        }
    }
    const short_string whole =
        string_of("%s", base_name(text_string(&spelled)));
    text_free(&spelled);
    sheet_free(&read);
    return whole;
}

#define UNPAIRED                                                               \
    ": a quotation mark starts a cell, but none ends it. Write \"Bud\" Li as " \
    "\"\"\"Bud\"\" Li\"."

static const char *const readings[][2] = {
    {"", ""},
    {"a,b\r\n\r\n , \r\nc,", "1[a][b]4[c][]"},
    {"\"a,\"\"b\"\"\",\"c\nd\"\ne,\"\"", "1[a,\"b\"][c\nd]3[e][]"},
    {" a ,\"b, \"\"c\"\"\", d", "1[ a ][b, \"c\"][ d]"},
    {" a , \"b,c\" ,\"d\"", "1[a][b,c][d]"},
    {"Al \"Bo\" Li,8\r\"a,b\",5\" disk\n",
     "1[Al \"Bo\" Li][8]2[a,b][5\" disk]"},
    {"a;1,5;c\nb;2;d", "1[a][1,5][c]2[b][2][d]"},
    {"\ta\t\tb\n", "1[][a][][b]"},
    {"Zo\xeb,1", "1[Zoë][1]"},
    {"a,b\n\n\"c,d\ne,f\n", "a.csv:3" UNPAIRED},
    {"a,\"b\nc\"\n\"Bud\" Li,7\n\"Al\",8", "a.csv:3" UNPAIRED},
    {"a;b\nc;\"d", "a.csv:2" UNPAIRED},
};

KIT_LOOP_TEST(a_sheet_is_read_cell_for_cell, COUNT_OF(readings)) {
    const path got = spell_sheet(readings[_i][0]);
    ck_assert_str_eq(got.chars, readings[_i][1]);
}

static const char *const copies[][2] = {
    {"\"a\", b ,\"c,d\",\"e\"\"\",\"f\ng\",\n",
     "a, b ,\"c,d\",\"e\"\"\",\"f\ng\",\n"},
    {"=1,-2.5,-,\"@a,b\",a;+b\n", "=1,-2.5,-,\"@a,b\",\"a;+b\"\n"},
    {"a;1,5;b\n", "a;1,5;b\n"},
};

KIT_LOOP_TEST(a_copy_quotes_only_where_it_must_and_changes_no_cell,
              COUNT_OF(copies)) {
    sheet read;
    text error = {0};
    ck_assert(
        sheet_read(scratch_file("a.csv", copies[_i][0]).chars, &read, &error));
    draft copy;
    FILE *const to = output_open(&copy, in_scratch("b.csv").chars);
    for (size_t row = 0; row < read.length; row++) {
        put_row(to, &read, row);
    }
    output_close(&copy);
    ck_assert_str_eq(scratch_text("b.csv"), copies[_i][1]);
    sheet_free(&read);
}

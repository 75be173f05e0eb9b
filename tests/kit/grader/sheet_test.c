/* CSV as people and spreadsheets write it, and the copy that goes back. */
#include "grader/sheets/sheets.h"
#include "kit/kit.h"

/* Each row as LINE[cell][cell] and then as it is written, or else the error. */
static path spell_sheet(const char *contents) {
    sheet read;
    text error = {0};
    path spelled = {""};
    const bool ok =
        sheet_read(scratch_file("a.csv", contents).chars, &read, &error);
    FILE *const to = fmemopen(spelled.chars, sizeof spelled.chars, "w");
    fputs(base_name(text_string(&error)), to);
    for (size_t row = 0; ok && row < read.length; row++) {
        fprintf(to, "%zu", read.rows[row].line);
        for (size_t i = 0; i < read.rows[row].cells.length; i++) {
            fprintf(to, "[%s]", read.rows[row].cells.items[i]);
        }
        put_row(to, &read, row);
    }
    fclose(to);
    text_free(&error);
    sheet_free(&read);
    return spelled;
}

#define UNPAIRED                                                               \
    ": a quotation mark starts a cell, but none ends it. Write \"Bud\" Li as " \
    "\"\"\"Bud\"\" Li\"."

/* A copy quotes only where it must, and changes no cell. */
static const char *const readings[][2] = {
    {"", ""},
    {"a,b\r\n\r\n , \r\nc,", "1[a][b]a,b\n4[c][]c,\n"},
    {"\"a,\"\"b\"\"\",\"c\nd\"\ne,\"\"",
     "1[a,\"b\"][c\nd]\"a,\"\"b\"\"\",\"c\nd\"\n3[e][]e,\n"},
    {" a ,\"b, c\", d", "1[ a ][b, c][ d] a ,\"b, c\", d\n"},
    {" a , \"b,c\" ,\"d\"", "1[a][b,c][d]a,\"b,c\",d\n"},
    {"A \"B\" C,8\r\"a,b\",5\" d\n",
     "1[A \"B\" C][8]\"A \"\"B\"\" C\",8\n2[a,b][5\" d]\"a,b\",\"5\"\" d\"\n"},
    {"=1,-2.5,-,a;+b", "1[=1][-2.5][-][a;+b]=1,-2.5,-,\"a;+b\"\n"},
    {"a;1,5;c\nb;2;d", "1[a][1,5][c]a;1,5;c\n2[b][2][d]b;2;d\n"},
    {"\ta\t\tb\n", "1[][a][][b],a,,b\n"},
    {"Zo\xeb,1", "1[Zoë][1]Zoë,1\n"},
    {"a,b\n\n\"c,d\ne,f\n", "a.csv:3" UNPAIRED},
    {"a,\"b\nc\"\n\"Bud\" Li,7\n\"Al\",8", "a.csv:3" UNPAIRED},
    {"a;b\nc;\"d", "a.csv:2" UNPAIRED},
};

KIT_LOOP_TEST(a_sheet_is_read_and_copied_cell_for_cell, COUNT_OF(readings)) {
    const path got = spell_sheet(readings[_i][0]);
    ck_assert_str_eq(got.chars, readings[_i][1]);
}

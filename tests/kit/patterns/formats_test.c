/* The oddities of each format, and what is done about each. */
#include "kit/kit.h"

#include "life/patterns/reader.h"

#include <inttypes.h>

#define HEADER "x = 2, y = 2, rule = B3/S23\n"
#define HISTORY "x = 2, y = 2, rule = LifeHistory\n"

/* The cells of a pattern, as "0,2 1,0", or else "line 3: cause". */
static short_string spell(const char *contents) {
    FILE *const file = fopen(scratch_file("pattern", contents).chars, "rb");
    cell_list cells = {0};
    pattern_error error;
    const bool ok = pattern_read(file, world_add_run, &cells, &error);
    fclose(file);
    ck_assert_msg(ok || cells.length == 0, "a refused file gave some cells");
    world_drop_repeats(&cells);
    cell_list_sort(&cells);
    short_string words = string_of("%s", error.cause);
    for (size_t i = 0; i < cells.length; i++) {
        words =
            string_of("%s%s%" PRId64 ",%" PRId64, words.chars,
                      i == 0 ? "" : " ", cells.items[i].x, cells.items[i].y);
    }
    cell_list_free(&cells);
    return words;
}

/* A file, and its cells where they truly are, or the start of its error. */
static const char *const files[][2] = {
    {"x=2,y=1,rule=B3/S23,color=red\n\n2o!", "0,0 1,0"},
    {"  y = 1, X = 2, Rule = b3s23,\n  2o!", "0,0 1,0"},
    {"x = 0 y = 0 rule =\n2o!", "0,0 1,0"},
    {"x = 0, y = 0\n!", ""},
    {"x = 1, y = 1\n2o3b$5b$\n11$bo!", "0,0 1,0 1,13"},
    {HEADER "o\tb 02o $\n#C amid the data\no", "0,0 0,1 2,0 3,0"},
    {HEADER "1 \n 1\nbo!", "11,0"},
    {HEADER ".A$pq!", "0,1 1,0 1,1"},
    {HEADER "xy$2z!", "0,0 0,1 1,0 1,1"},
    {HEADER "OZ!", "0,0 1,0"},
    {"ob2z!", "0,0 2,0 3,0"},
    {"Dear Ada,\n" HEADER "o!", "0,0"},
    {"Yesterday I found this!\r\n\r\n```\r\n  " HEADER "bo!\n```", "1,0"},
    {"#N Ship\nBob\n#CXRLE Pos=3,4\nx = 1 is its width\n" HEADER "o!", "3,4"},
    {"x = its width, below\n" HEADER "o!", "0,0"},
    {"12 3\n...\n!!! new\n" HEADER "o!", "0,0"},
    {"2o!\n" HEADER "o!", "0,0 1,0"},
    {HEADER "BO$2O!", "0,1 1,0 1,1"},
    {HEADER "o!\n" HEADER "3o!", "0,0"},
    {HISTORY "ABCDE$bo!", "0,0 1,1 2,0 4,0"},
    {"#CXRLE Pos=-7,5000000000 Gen=99999999999\n" HEADER "o$bo!",
     "-7,5000000000 -6,5000000001"},
    {"#P 3 -4\n" HEADER "o!", "3,-4"},
    {"#R 3 -4\n" HEADER "o!", "3,-4"},
    {"#CXRLE Pos=1,1\n#P 3 4\n" HEADER "o!", "1,1"},
    {"#CXRLE Pos=here\n#Released in 1971\n#r is for rule\n#P 2 gun\no!", "0,0"},
    {"#Life 1.05\n" HEADER "o!", "0,0"},
    {"#r 23/36\n" HEADER "o!", "0,0"},
    {"x = 1, y = 1\n#P 3 4\n#r 23/3\no!", "0,0"},
    {"#CXRLE Pos=4000000000000000000,-4000000000000000000\no!",
     "4000000000000000000,-4000000000000000000"},
    {"\n\n!Name: x\n.O\n\n!a note\n*o\n\x1a", "0,2 1,0 1,2"},
    {"!Rule 110, emulated\n!Rule: B3/S23 (Life)\nO", "0,0"},
    {".O\nO", "0,1 1,0"},
    {"!Name: nothing\n", ""},
    {"#Life 1.05\n#R 23/3\n#P -1 -1\n**\n\n.\n*\n#P 0 -1\n**\n",
     "-1,-1 -1,1 0,-1 1,-1"},
    {"#P 5 5\n.*\n#P\n*\n", "5,6 6,5"},
    {"#Life 1.06\n +1\t-2\n\n#D again\n1 -2", "1,-2"},
    {"#Life 1.06\n", ""},
    {"3 4\n5 6\n", "3,4 5,6"},
    {"[M2]\n#G 7\n*$\n4 1 0 0 1\n", "-8,-7 0,1"},
    {"[M2]\n$$$$$$$.*.*****$\n", "-3,4 -1,4 0,4 1,4 2,4 3,4"},
    {"[M2]\n#R LifeHistory\n1 1 2 4 3\n2 0 0 0 1\n", "0,1 1,2"},
    {"[M2] (golly 3.3)\n#R B3/S23\n", ""},

    {"", "line 1: not a pattern: it is empty"},
    {"#C only\n#C comments\n", "line 1: not a pattern: it is empty"},
    {"Dear Ada,\nx = the width\no!", "line 1: not a pattern"},
    {"<pre>\n" HEADER "o!", "line 1: not a pattern: it is a web page"},
    {"Dear Ada,\n\n" HEADER "o?!", "line 4: found '?'"},
    {"Look:\nx = 1, y = 1, rule = B36/S23\no!", "line 2: "},
    {"PK\3\4", "line 1: not a pattern: it is a zip"},
    {"\033[1mo!", "line 1: not a pattern: it has a terminal's colour"},
    {"#MCell 4.20\n#L .A", "line 1: not a pattern: MCell"},
    {"x = 3, y = 3, rule = B3/S23 bo$2bo$3o!", "line 1: the cells must start"},
    {"x = 3, y = 3 3o\n", "line 1: the header should look like"},
    {HEADER, "line 1: the file ends early"},
    {HEADER "3 o!", "line 2: a space parts a count"},
    {HEADER "o$\n0o!", "line 3: a run has a count of 0"},
    {HEADER "o3!", "line 2: a count has no letter"},
    {HEADER "o3\n\n", "line 2: a count has no letter"},
    {HEADER "ok!", "line 2: found 'k'"},
    {HEADER "o*!", "line 2: found '*'"},
    {HEADER "o\033[2J", "line 2: found the byte 0x1b"},
    {HEADER "2A$2B!", "line 2: a cell is in state 2"},
    {HEADER "BO$bo!", "line 2: a cell is in state 2"},
    {HEADER "3B!", "line 2: a cell is in state 2"},
    {HEADER "oC!", "line 2: a cell is in state 3"},
    {HEADER "opA!", "line 2: a cell is in state 25"},
    {HISTORY "AF!", "line 2: LifeHistory's state F"},
    {HISTORY "AG!", "line 2: a cell is in state 7"},
    {"#C\n#r 23/36\nx = 1, y = 1\no!", "line 2: the rule 23/36 is not"},
    {"x = 1, y = 1\n#C\n#r 23/36\no!", "line 3: the rule 23/36 is not"},
    {"x = 1, y = 1\n\n#C\n", "line 1: the file ends early"},
    {"x = 1, y = 1, rule = \033[2J\no!", "line 1: the rule ?[2J is not"},
    {"!Rule: HighLife\nO", "line 1: the rule HighLife is not"},
    {"!\n.O\n.X\n", "line 3: found 'X'"},
    {"!\n.O\nO O\n", "line 3: found ' '"},
    {"!\n O\nOO\n", "line 3: the rows are not all indented alike"},
    {"#Life 1.05\n#R B234\n*", "line 2: the rule B234 is not"},
    {"#Life 1.05\n#P 4\n*", "line 2: #P should be followed"},
    {"#Life 1.06\n#R 23/36\n0 0", "line 2: the rule 23/36 is not"},
    {"#Life 1.06\n0 0\n2\n", "line 3: the line ends"},
    {"#Life 1.06\n0 0 0\n", "line 2: found '0'"},
    {"#Life 1.06\n0.5 1\n", "line 2: found '.'"},
    {"#Life 1.06\n1-2\n", "line 2: found '-'"},
    {"[M2]\n#R JvN29\n", "line 2: the rule JvN29 is not"},
    {"[M2]\n*********$\n", "line 2: a leaf is larger"},
    {"[M2]\n$$$$$$$$*\n", "line 2: a leaf is larger"},
    {"[M2]\n*$\n4 2 0 0 0\n", "line 3: there is no node 2"},
    {"[M2]\n*$\n5 1 0 0 0\n", "line 3: node 1 is the wrong size"},
    {"[M2]\n*$\n4 1 0 0\n", "line 3: the line ends"},
    {"[M2]\n0 0 0 0 0\n", "line 2: a node's level"},
    {"[M2]\n1 0 2 0 0\n", "line 2: a cell is in state 2"},
    {"[M2]\n#FRAMES 2 0 1^1\n", "line 2: this is a timeline"},
    {HEADER "o$25000000o!", "line 2: more live cells than the limit"},
    {HEADER "18446744073709551617o!", "line 2: more live cells than the limit"},
    {HEADER "18446744073709551617bo!", "line 2: the pattern reaches past"},
    {HEADER "4000000000000000001$o!", "line 2: the pattern reaches past"},
    {"#CXRLE Pos=4000000000000000000,0\n2o!", "line 2: the pattern reaches"},
    {"#CXRLE Pos=-99999999999999999999,0\no!", "line 1: the pattern reaches"},
    {"#Life 1.05\n#P 0 9223372036854775807\n*", "line 2: the pattern reaches"},
    {"#Life 1.06\n-9223372036854775808 0", "line 2: the pattern reaches"},
    {"[M2]\n63 0 0 0 0\n", "line 2: the pattern reaches"},
};

KIT_TEST(an_oddity_gives_the_right_cells_and_a_fault_its_line_and_cause) {
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        const char *const wanted = files[i][1];
        const short_string got = spell(files[i][0]);
        ck_assert_msg(starts_with(wanted, "line")
                          ? starts_with(got.chars, wanted)
                          : strcmp(got.chars, wanted) == 0,
                      "%s\ngave %.300s", files[i][0], got.chars);
    }
}

KIT_LOOP_TEST(conways_rule_is_known_in_any_spelling_and_others_are_named, 2) {
    static const char *const spellings[] = {
        "B3/S23 b3s23 S23/B3 B3/S322 23/3 s23b3 B3_S23 B3\\ /\\ S23 23/3/2 "
        "LIFE "
        "B3/23 Conway's\\ Life lifehistory B3/S23History B3/S23:T0,0",
        "3/23 B36/S23 B3/S2 B2/S B3 233 B03/S23 B3/S239 B3/S23V B3/S23H /2/3 "
        "B3/S23-a B3-a/S23 23/3/3 23/3/25 HighLife LifeSuper R5,C0,M1,S34..58 "
        "B3/S23:S30 Life:t8 B3/S23:T30,20 B3/S23:P0,20 B3/S23: B3/S23:T0,5 "
        "LifeHistory:C30,20 B3/S23:K20,20*"};
    string_list rules = split_words(spellings[_i]);
    for (char *const *rule = rules.items; *rule != NULL; rule++) {
        const short_string got =
            spell(STRING("x=1, y=1, rule = %s\no!", *rule));
        const char *const reason = strchr(*rule, ':') ? "asks for" : "is not";
        ck_assert_msg(
            _i == 0 ? strcmp(got.chars, "0,0") == 0
                    : has_part(got.chars, STRING("rule %s %s", *rule, reason)),
            "%s gave %.300s", *rule, got.chars);
    }
    strings_free(&rules);
}

KIT_TEST(it_does_not_matter_where_a_chunk_ends) {
    const char tail[] = "\r\n.O\r\n\r\nOO\r\n";
    for (int before = 0; before < (int)sizeof tail; before++) {
        text file = text_of("#C%*s%s", INPUT_CHUNK - 2 - before, "long", tail);
        ck_assert(strcmp(spell(file.chars).chars, "0,2 1,0 1,2") == 0);
        text_free(&file);
    }
}

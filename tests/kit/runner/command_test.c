/* The command line, away from a terminal. */
#include "kit/kit.h"

#include "life/cells.h"

#include <inttypes.h>

#define LIFE "timeout 60 build/check/runner/life "
#define FAULTY "build/check/runner/faulty -e list "

/* Arguments, and all that they print. */
static const char *const outputs[][2] = {
    {"--print grid", ".O.\n..O\nOOO\n"},
    {"blinker --generations 1 --print life106", "#Life 1.06\n-1 1\n0 1\n1 1\n"},
    {"-g 4 -p rle",
     "#CXRLE Pos=1,1\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n"},
    {"toad -p cells", "!Population: 6\n.OOO\nOOO.\n"},
    {"-p grid --viewport -1,1,3,2", "...\n.OO\n"},
    {"block -p grid --viewport 4x2", ".OO.\n.OO.\n"},
    {"gun -p svg --viewport 0,0,5,9 | grep title",
     "<title>A world of 4 live cells</title>\n"},
    {"'R Pentomino' -g 20 -p population", "32\n"},
    {"diehard -g 100000000000000000 -p population 2> /dev/null", "0\n"},
    {"diehard -g 130 -p grid", ""},
    {"diehard -g 130 -p rle",
     "#CXRLE Pos=0,0\nx = 0, y = 0, rule = B3/S23\n!\n"},
    {"blinker -g 1 --viewport -1,0,3,3",
     "generation 0, population 3\n.O.\n.O.\n.O.\n\n"
     "generation 1, population 3\n...\nOOO\n...\n"},
    {"- -p population < tests/kit/patterns/cases/gzipped.rle.gz", "5\n"},
};

START_TEST(every_engine_prints_the_same) {
    static const char *const engines[] = {"list", "hash", "bits"};
    for (size_t i = 0; i < COUNT_OF(engines); i++) {
        const shell_result ran =
            shell(LIFE "--engine %s %s", engines[i], outputs[_i][0]);
        assert_status(ran, 0);
        ck_assert_str_eq(ran.output, outputs[_i][1]);
    }
}
END_TEST

static const struct {
    const char *arguments;
    int status;
    const char *message;
} mistakes[] = {
    {"--frobnicate", 2, "frobnicate"},
    {"-g -1", 2, "--generations takes a whole number"},
    {"-g 1e3", 2, "not \"1e3\""},
    {"-g ''", 2, "--generations takes"},
    {"-g 100000000000000001", 2, "--generations takes"},
    {"--engine fast", 2, "list, hash or bits"},
    {"--print png", 2, "--print takes grid"},
    {"--threads 65", 2, "--threads takes"},
    {"--viewport 1,2,3", 2, "--viewport takes"},
    {"--viewport 5x", 2, "--viewport takes"},
    {"--size 0x5", 2, "--size takes"},
    {"--density 37.5", 2, "--density takes"},
    {"--density nan", 2, "--density takes"},
    {"glider --seed 2", 2, "go with the pattern `random`"},
    {"-p rle --viewport 3x3", 2, "covers the whole world"},
    {"glider block", 2, "one pattern"},
    {"glidr", 1, "glidr: no such file, and not a built-in pattern"},
    {"tests", 1, "tests: cannot be read: Is a directory"},
    {"- < /dev/null", 1, "standard input: line 1: not a pattern"},
    {"--size 6000 --density 1", 1, "more live cells than the limit"},
    {"lidka -g 29055 -p grid", 1, "too large to write out"},
    {"acorn -g 1000 -p counts", 1, "has room for 37 by 37"},
    {"-g 1000 -p animation", 1, "up to generation 999"},
    {"-p rle > /dev/full", 1, "cannot write the output: No space left"},
    {"> /dev/full", 1, "cannot write the output: No space left"},
};

START_TEST(a_mistake_is_named) {
    for (size_t i = 0; i < COUNT_OF(mistakes); i++) {
        const shell_result ran = shell(LIFE "%s", mistakes[i].arguments);
        assert_status(ran, mistakes[i].status);
        assert_contains(ran.output, mistakes[i].message);
    }
}
END_TEST

START_TEST(the_built_in_patterns_are_what_the_list_says) {
    /* Those with no period have the population `last` at generation `age`. */
    static const struct {
        const char *name;
        int population, age, last;
    } known[] = {{"block", 4, 1, 0},
                 {"blinker", 3, 2, 0},
                 {"toad", 6, 2, 0},
                 {"beacon", 6, 2, 0},
                 {"pulsar", 48, 3, 0},
                 {"pentadecathlon", 12, 15, 0},
                 {"glider", 5, 4, 0},
                 {"lwss", 9, 4, 0},
                 {"gosper-gun", 36, 300, 86},
                 {"diehard", 7, 129, 2},
                 {"r-pentomino", 5, 1103, 116},
                 {"acorn", 7, 5206, 633},
                 {"rabbits", 9, 17331, 1744},
                 {"lidka", 13, 29055, 1625}};
    const char *const list = shell(LIFE "--list").output;
    for (size_t i = 0; i < COUNT_OF(known); i++) {
        const char *const name = known[i].name;
        assert_contains(list, name);
        const char *const first = shell(LIFE "%s -p cells", name).output;
        assert_contains(first, path_of(": %d\n", known[i].population).chars);
        const bool repeats = known[i].last == 0;
        const shell_result later =
            shell("build/life %s -g %d -p %s", name, known[i].age,
                  repeats ? "cells" : "population");
        const path last = path_of("%d\n", known[i].last);
        ck_assert_str_eq(later.output, repeats ? first : last.chars);
    }
    assert_contains(list, "Bill Gosper");
}
END_TEST

START_TEST(random_is_the_world_that_world_random_makes) {
    cell_list world = {0};
    ck_assert(world_random((viewport){{0, 0}, 9, 5}, 0.25, 77, &world));
    cell_list_sort(&world);
    text wanted = {0};
    text_add(&wanted, "#Life 1.06\n");
    for (size_t i = 0; i < world.length; i++) {
        text_addf(&wanted, "%" PRId64 " %" PRId64 "\n", world.items[i].x,
                  world.items[i].y);
    }
    ck_assert_str_eq(
        shell(LIFE "random --size 9x5 --density 25%% --seed 77 -p life106")
            .output,
        wanted.chars);
    text_free(&wanted);
    cell_list_free(&world);
}
END_TEST

START_TEST(a_large_pattern_goes_through_a_pipe_in_lines_of_70) {
    const char *const make = LIFE "random --size 600 -p rle";
    assert_status(shell("test \"$(%s)\" = \"$(%s | gzip | " LIFE "- -p rle)\"",
                        make, make),
                  0);
    ck_assert_str_eq(shell("%s | awk 'length > 70'", make).output, "");
}
END_TEST

START_TEST(frames_end_quietly_when_the_reader_closes) {
    ck_assert_str_eq(
        shell("{ " LIFE "-d 0; echo status $? >&2; } | head -n 1 > /dev/null")
            .output,
        "status 0\n");
}
END_TEST

START_TEST(frames_keep_a_spaceship_in_sight) {
    ck_assert_str_eq(shell(LIFE "-g 199 | tr -cd O | wc -c | tr -d ' '").output,
                     "1000\n");
}
END_TEST

START_TEST(the_list_engine_warns_before_slow_work) {
    const char *const warning = "square of the population";
    assert_contains(
        shell("FAULT=memory " FAULTY "--size 200 -g 1 -p population").output,
        warning);
    assert_lacks(shell(LIFE "-e list gun -g 30 -p population").output, warning);
    assert_lacks(shell(LIFE "-e hash --size 200 -g 1 -p population").output,
                 warning);
}
END_TEST

START_TEST(a_run_life_that_returns_early_gives_no_result) {
    const shell_result ran = shell("FAULT=return " FAULTY "-g 1 -p grid");
    assert_status(ran, 1);
    assert_contains(ran.output, "run_life returned before");
}
END_TEST

START_TEST(running_out_of_memory_is_a_clear_error) {
    static const char *const runs[] = {
        "echo 20000000o! | build/life - -e list -p population",
        "echo 20000000o! | build/life - -p population",
        "build/life --size 1400 -e hash -g 1 -p population",
        "build/life --size 4000 -p life106",
    };
    const shell_result ran = shell("ulimit -v 60000; %s", runs[_i]);
    assert_status(ran, 1);
    assert_contains(ran.output, "out of memory");
}
END_TEST

START_TEST(the_figures_are_well_formed_and_show_the_cells) {
    static const char *const figures[][2] = {
        {"-p svg", "M2 1h1v1h-1zM3 2h1v1h-1zM1 3h3v1h-3z"},
        {"-p svg --viewport 1,2,1,1", "d=\"M0 0h1v1h-1z\""},
        {"diehard -g 130 -p svg", "0 live cells"},
        {"-p counts", "fill=\"#ffffff\">3<"},
        {"-p counts", ">5<"},
        {"blinker -g 1 -d 250 -p animation",
         "keyTimes=\"0;0.500000;1.000000\" calcMode=\"discrete\" "
         "dur=\"500ms\""},
        {"blinker -g 1 -p animation", "M1 2h3v1h-3z"},
    };
    for (size_t i = 0; i < COUNT_OF(figures); i++) {
        const shell_result ran = shell(LIFE "%s | xmllint -", figures[i][0]);
        assert_status(ran, 0);
        assert_contains(ran.output, figures[i][1]);
    }
}
END_TEST

START_TEST(every_option_is_in_the_manual_page_and_the_handout) {
    const shell_result ran = shell(
        "for option in $(" LIFE "--help | grep -o -e '--[a-z]*' | sort -u); do "
        "tr -d '\\\\' < harness/life/runner/life.1 | grep -q -e $option && "
        "grep -q -e $option handouts/runner.md && echo has$option || exit 1; "
        "done");
    assert_status(ran, 0);
    assert_contains(ran.output, "has--viewport");
    ck_assert(starts_with(shell(LIFE "--version").output, "life 1."));
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, every_engine_prints_the_same, 0,
                        COUNT_OF(outputs));
    tcase_add_test(tests, a_mistake_is_named);
    tcase_add_test(tests, the_built_in_patterns_are_what_the_list_says);
    tcase_add_test(tests, random_is_the_world_that_world_random_makes);
    tcase_add_test(tests, a_large_pattern_goes_through_a_pipe_in_lines_of_70);
    tcase_add_test(tests, frames_end_quietly_when_the_reader_closes);
    tcase_add_test(tests, frames_keep_a_spaceship_in_sight);
    tcase_add_test(tests, the_list_engine_warns_before_slow_work);
    tcase_add_test(tests, a_run_life_that_returns_early_gives_no_result);
    tcase_add_loop_test(tests, running_out_of_memory_is_a_clear_error, 0, 4);
    tcase_add_test(tests, the_figures_are_well_formed_and_show_the_cells);
    tcase_add_test(tests, every_option_is_in_the_manual_page_and_the_handout);
}

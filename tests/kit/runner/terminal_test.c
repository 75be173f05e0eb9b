/* The player, through a real terminal. */
#include "kit/kit.h"

#include "kit/runner/tmux.h"

/* Each waits for the words, and returns the screen. */
static const char *start(const char *line, const char *words) {
    type_command(line);
    return await(words);
}

static const char *answer(const char *keys, const char *words) {
    press(keys);
    return await(words);
}

static void quit(void) {
    press("q");
    await_gone("? help");
    await("ready:");
    answer("'echo status $?.' Enter", "status 0.");
}

static void assert_file(const char *name, const char *wanted) {
    text contents = {0};
    ck_assert(file_read(PATH("%s/%s", scratch_folder(), name), &contents));
    ck_assert_str_eq(text_string(&contents), wanted);
    text_free(&contents);
}

static const char *const engines[] = {"list", "hash", "bits"};

KIT_LOOP_TEST(it_steps_both_ways_plays_and_pauses, COUNT_OF(engines)) {
    start(STRING("life diehard -g 0 -e %s", engines[_i]),
          "generation 0  population 7  paused, 10 gen/s");
    answer("n n n", "generation 3  population 11  paused");
    answer("b b", "generation 1  population 8  paused");
    assert_contains(answer("b b", "no further"), "generation 0  population 7");
    answer("-", "paused, 5 gen/s");
    answer("+ + + + + + + + + Space",
           "generation 130  population 0  paused, flat out  died");
    assert_lacks(answer("b", "generation 129  population 2"), "died");
    quit();
    assert_restored();
}

KIT_TEST(going_back_finds_a_generation_that_was_never_shown) {
    start("life r-pentomino -g 1103 -d 0",
          "generation 1103  population 116  paused");
    answer("b", "generation 1102  population 118  paused");
    quit();
}

static const char *const fates[][2] = {
    {"life block", "settled"},
    {"life pentadecathlon -d 0", "oscillating, period 15"},
    {"life glider -d 1", "travelling at c/4 diagonally"},
    {"life lwss -p rle | life - -d 20", "travelling at c/2 orthogonally"},
};

KIT_LOOP_TEST(the_status_line_tells_the_fate, COUNT_OF(fates)) {
    start(fates[_i][0], fates[_i][1]);
    quit();
}

/* For each locale, a glider at zooms 0, 1 and 2. The last two have two rows. */
static const char *const zooms[][6] = {
    {"C.UTF-8", "· ██████· ", " ▄\n", "▄▄█\n", " ⡀\n", "⠐⠚\n"},
    {"C", ". O O O . ", " ,\n", ",,:\n", " .\n", ".+\n"},
};

KIT_LOOP_TEST(each_zoom_draws_the_cells_in_each_locale, COUNT_OF(zooms)) {
    const char *const *const shown = zooms[_i];
    start(STRING("LC_ALL=%s life glider -g 0", shown[0]), shown[1]);
    assert_contains(answer("o", shown[3]), shown[2]);
    assert_contains(answer("o", shown[5]), shown[4]);
    assert_contains(answer("o o o", "1:8"), _i == 0 ? " ⠁\n" : " .\n");
    answer("f", shown[1]);
    quit();
}

KIT_TEST(it_follows_until_the_user_pans) {
    assert_contains(start("life glider -g 400 -d 0", "generation 400"),
                    "██████");
    press("Right Right Right Right Right Right Right Right");
    assert_lacks(await_gone("██"), "following");
    assert_contains(answer("F", "at 101,101  1:1  following"), "██████");
    quit();
}

KIT_TEST(edits_run_and_are_saved_without_replacing_a_file) {
    scratch_file("mine.lif", "precious");
    start("life blinker -g 0", "paused");
    assert_contains(
        answer("e Down Enter Up Right Enter Up Enter", "population 4"),
        "cursor 1,0");
    ck_assert_str_eq(tmux("display -p -t test '#{cursor_x},#{cursor_y}'"),
                     "42,10\n");
    answer("n", "generation 1  population 4  paused, 10 gen/s  settled");
    answer("s mine.lix BSpace f Enter", "mine.lif exists. Replace it?");
    answer("Enter", "Not saved");
    assert_file("mine.lif", "precious");
    answer("s mine.lif Enter y", "Saved mine.lif");
    assert_file("mine.lif", "#Life 1.06\n0 0\n0 1\n1 0\n1 1\n");
    answer("s Enter", "Saved life-1.rle");
    assert_file("life-1.rle",
                "#CXRLE Pos=0,0\nx = 2, y = 2, rule = B3/S23\n2o$2o!\n");
    answer("s a.mc Enter", "Not saved: end the name in");
    answer("s no/folder Enter", "Not saved: No such file or directory");
    quit();
}

KIT_TEST(it_has_help_and_fits_any_size) {
    start("life gosper-gun -g 0", "paused");
    answer("'?'", "toggle the cell");
    press("x");
    await_gone("toggle the cell");
    tmux("resize-window -t test -x 1 -y 1");
    await_gone("generation");
    tmux("resize-window -t test -x 30 -y 8");
    await("\ngeneration 0  population 36  p\nspace play");
    tmux("resize-window -t test -x 120 -y 40");
    await("· ████· ");
    await("following\n");
    ck_assert_str_eq(tmux("capture-pane -p -t test -S 38 -E 38"),
                     "generation 0  population 36  paused, 10 gen/s\n");
    quit();
}

KIT_TEST(keys_answer_during_a_slow_generation) {
    start("FAULT=slow faulty -e list", "Computing, for");
    answer("o", "▄▄█");
    answer("Space", "generation 0  population 5  paused");
    quit();
    assert_restored();
}

KIT_TEST(it_says_why_the_list_engine_is_slow) {
    start("FAULT=slow faulty -e list random --size 100",
          "the list engine's work grows with the square of the population");
    answer("q", "ready:");
}

KIT_TEST(the_terminal_comes_back_after_ctrl_z_and_ctrl_c) {
    start("life blinker", "oscillating");
    press("C-z");
    assert_restored();
    start("fg", "oscillating");
    answer("Space", "paused");
    press("C-c");
    assert_restored();
}

static const char *const crashes[][2] = {
    {"recursion", "crashed: a bad pointer, or recursion too deep"},
    {"draw", "crashed: a bad pointer, or recursion too deep"},
    {"abort", "crashed: a failed assertion"},
    {"todo", "is still to do"},
};

KIT_LOOP_TEST(the_terminal_comes_back_after_a_crash_in_a_step,
              COUNT_OF(crashes)) {
    start(STRING("FAULT=%s faulty -e list", crashes[_i][0]), crashes[_i][1]);
    assert_restored();
}

KIT_TEST(a_failed_step_pauses_and_keeps_the_world) {
    assert_contains(
        start("FAULT=memory faulty -e list", "Stopped: out of memory."),
        "population 5  paused");
    press("f");
    quit();
}

KIT_TEST(prints_in_a_step_wait_for_the_end) {
    assert_lacks(start("FAULT=print faulty -e list -g 3 -d 0", "generation 3"),
                 "debugging");
    answer("q", "debugging 5 cells");
}

KIT_TEST(a_long_run_shows_progress) {
    start("FAULT=plod faulty -e list -g 4000 -p population",
          " of 4000, population 5, ");
    answer("C-c", "ready:");
}

KIT_TEST(a_dumb_terminal_gets_plain_frames) {
    start("TERM=dumb life block -g 1 --viewport 2x2",
          "OO\nOO\n\ngeneration 1, population 4\nOO\nOO\nready:");
    assert_restored();
}

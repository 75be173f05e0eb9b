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

/* A command, and what it shows. Then keys and what they show, in turn, and a
 * last "q" if it is still running. */
static const char *const sessions[][9] = {
    {"life block", "settled", "q"},
    {"life pentadecathlon -d 0", "oscillating, period 15", "q"},
    {"life glider -d 1", "travelling at c/4 diagonally", "q"},
    {"life lwss -p rle | life - -d 20", "travelling at c/2 orthogonally", "q"},
    /* Going back finds a generation that was never shown. */
    {"life r-pentomino -g 1103 -d 0", "generation 1103  population 116  paused",
     "b", "generation 1102  population 118  paused", "q"},
    {"TERM=dumb life block -g 1 --viewport 2x2",
     "OO\nOO\n\ngeneration 1, population 4\nOO\nOO\nready:"},
    /* Keys answer during a slow generation. */
    {"FAULT=slow faulty -e list", "Computing, for", "o", "▄▄█", "Space",
     "generation 0  population 5  paused", "q"},
    {"FAULT=slow faulty -e list random --size 100",
     "the list engine's work grows with the square of the population", "q"},
    {"FAULT=plod faulty -e list -g 4000 -p population",
     " of 4000, population 5, ", "C-c", "ready:"},
    {"FAULT=memory faulty -e list",
     "population 5  paused, 10 gen/s\nStopped: out of memory.", "q"},
    {"FAULT=recursion faulty -e list", "crashed: a bad pointer, or recursion"},
    {"FAULT=draw faulty -e list", "crashed: a bad pointer, or recursion"},
    {"FAULT=abort faulty -e list", "crashed: a failed assertion"},
    {"FAULT=todo faulty -e list", "is still to do"},
};

KIT_TEST(each_session_says_what_it_should_and_gives_the_terminal_back) {
    for (size_t i = 0; i < COUNT_OF(sessions); i++) {
        const char *const *turn = sessions[i];
        start(turn[0], turn[1]);
        for (turn += 2; turn[0] != NULL && turn[1] != NULL; turn += 2) {
            answer(turn[0], turn[1]);
        }
        if (turn[0] != NULL) {
            quit();
        }
        assert_restored();
    }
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
    scratch_file("mine.lif", "precious\n");
    scratch_file("old.lif", "unwanted\n");
    start("life blinker -g 0", "paused");
    assert_contains(
        answer("e Down Enter Up Right Enter Up Enter", "population 4"),
        "cursor 1,0");
    ck_assert_str_eq(tmux("display -p -t test '#{cursor_x},#{cursor_y}'"),
                     "42,10\n");
    answer("n", "generation 1  population 4  paused, 10 gen/s  settled");
    answer("s mine.lix BSpace f Enter", "mine.lif exists. Replace it?");
    answer("Enter", "Not saved");
    answer("s old.lif Enter y", "Saved old.lif");
    answer("s Enter", "Saved life-1.rle");
    answer("s a.mc Enter", "Not saved: end the name in");
    answer("s no/folder Enter", "Not saved: No such file or directory");
    quit();
    start("cat mine.lif old.lif life-1.rle",
          "precious\n#Life 1.06\n0 0\n0 1\n1 0\n1 1\n"
          "#CXRLE Pos=0,0\nx = 2, y = 2, rule = B3/S23\n2o$2o!\nready:");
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

KIT_TEST(the_terminal_comes_back_after_ctrl_z_and_ctrl_c) {
    start("life blinker", "oscillating");
    press("C-z");
    assert_restored();
    start("fg", "oscillating");
    answer("Space", "paused");
    press("C-c");
    assert_restored();
}

KIT_TEST(prints_in_a_step_wait_for_the_end) {
    assert_lacks(start("FAULT=print faulty -e list -g 3 -d 0", "generation 3"),
                 "debugging");
    answer("q", "debugging 5 cells");
}

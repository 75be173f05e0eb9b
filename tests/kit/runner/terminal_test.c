/* The player, through a real terminal. */
#include "kit/kit.h"

#include "kit/runner/tmux.h"

static void quit(void) {
    press("q");
    await_gone("? help");
    await("ready:");
    press("'echo status $?.' Enter");
    await("status 0.");
}

static void assert_file(const char *name, const char *wanted) {
    text contents = {0};
    ck_assert(file_read(PATH("%s/%s", scratch_folder(), name), &contents));
    ck_assert_str_eq(text_string(&contents), wanted);
    text_free(&contents);
}

static const char *const engines[] = {"list", "hash", "bits"};

KIT_LOOP_TEST(it_steps_both_ways_plays_and_pauses, COUNT_OF(engines)) {
    type_command(STRING("life diehard -g 0 -e %s", engines[_i]));
    await("generation 0  population 7  paused, 10 gen/s");
    press("n n n");
    await("generation 3  population 11  paused");
    press("b b");
    await("generation 1  population 8  paused");
    press("b b");
    assert_contains(await("no further"), "generation 0  population 7");
    press("-");
    await("paused, 5 gen/s");
    press("+ + + + + + + + + Space");
    await("generation 130  population 0  paused, flat out  died");
    press("b");
    assert_lacks(await("generation 129  population 2"), "died");
    quit();
    assert_restored();
}

KIT_TEST(space_pauses_a_run) {
    type_command("life acorn");
    await("space pause");
    press("Space");
    await("paused");
    quit();
}

KIT_TEST(going_back_finds_a_generation_that_was_never_shown) {
    type_command("life r-pentomino -g 1103 -d 0");
    await("generation 1103  population 116  paused");
    press("b");
    await("generation 1102  population 118  paused");
    quit();
}

static const char *const fates[][2] = {
    {"life block", "settled"},
    {"life pentadecathlon -d 0", "oscillating, period 15"},
    {"life glider -d 1", "travelling at c/4 diagonally"},
    {"life lwss -p rle | life - -d 20", "travelling at c/2 orthogonally"},
};

KIT_LOOP_TEST(the_status_line_tells_the_fate, COUNT_OF(fates)) {
    type_command(fates[_i][0]);
    await(fates[_i][1]);
    quit();
}

/* The lines of the screen that hold more than background, joined by '|'. */
static path picture(const char *screen) {
    path joined = {""};
    string_list lines = split_lines(screen);
    for (size_t i = 0; i + 2 < lines.length; i++) {
        const char *const start = lines.items[i] + strspn(lines.items[i], " ");
        if (*start != '\0') {
            joined = string_of("%s%s|", joined.chars, start);
        }
    }
    strings_free(&lines);
    return joined;
}

KIT_TEST(each_zoom_draws_the_cells) {
    type_command("life glider -g 0");
    await("· ██████· ");
    press("o");
    assert_contains(picture(await("▄▄█")).chars, "▄|▄▄█|");
    press("o");
    assert_contains(picture(await("⠐⠚")).chars, "⡀|⠐⠚|");
    press("o o o");
    assert_contains(picture(await("1:8")).chars, "⠁|");
    press("f");
    await("· ██████· ");
    quit();
}

KIT_TEST(outside_utf8_it_keeps_to_ascii) {
    type_command("LC_ALL=C life glider -g 0");
    await(". O O O . ");
    press("o");
    assert_contains(picture(await(",,:")).chars, ",|,,:|");
    press("o");
    assert_contains(picture(await(".+")).chars, ".|.+|");
    quit();
}

KIT_TEST(it_follows_until_the_user_pans) {
    type_command("life glider -g 400 -d 0");
    assert_contains(await("generation 400"), "██████");
    press("Right Right Right Right Right Right Right Right");
    assert_lacks(await_gone("██"), "following");
    press("F");
    assert_contains(await("at 101,101  1:1  following"), "██████");
    quit();
}

KIT_TEST(edits_run_and_are_saved_without_replacing_a_file) {
    scratch_file("mine.lif", "precious");
    type_command("life blinker -g 0");
    await("paused");
    press("e Down Enter Up Right Enter Up Enter");
    assert_contains(await("population 4"), "cursor 1,0");
    ck_assert_str_eq(tmux("display -p -t test '#{cursor_x},#{cursor_y}'"),
                     "42,10\n");
    press("n");
    await("generation 1  population 4  paused, 10 gen/s  settled");
    press("s mine.lix BSpace f Enter");
    await("mine.lif exists. Replace it?");
    press("Enter");
    await("Not saved");
    assert_file("mine.lif", "precious");
    press("s mine.lif Enter y");
    await("Saved mine.lif");
    assert_file("mine.lif", "#Life 1.06\n0 0\n0 1\n1 0\n1 1\n");
    press("s Enter");
    await("Saved life-1.rle");
    assert_file("life-1.rle",
                "#CXRLE Pos=0,0\nx = 2, y = 2, rule = B3/S23\n2o$2o!\n");
    press("s no/folder Enter");
    await("Not saved: No such file or directory");
    quit();
}

KIT_TEST(it_has_help_and_fits_any_size) {
    type_command("life gosper-gun -g 0");
    await("paused");
    press("'?'");
    await("toggle the cell");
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
    type_command("FAULT=slow faulty -e list");
    await("Computing, for");
    press("o");
    await("▄▄█");
    press("Space");
    await("generation 0  population 5  paused");
    quit();
    assert_restored();
}

KIT_TEST(it_says_why_the_list_engine_is_slow) {
    type_command("FAULT=slow faulty -e list random --size 100");
    await("the list engine's work grows with the square of the population");
    press("q");
    await("ready:");
}

KIT_TEST(the_terminal_comes_back_after_ctrl_z_and_ctrl_c) {
    type_command("life blinker");
    await("oscillating");
    press("C-z");
    assert_restored();
    type_command("fg");
    await("oscillating");
    press("Space");
    await("paused");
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
    type_command(STRING("FAULT=%s faulty -e list", crashes[_i][0]));
    await(crashes[_i][1]);
    assert_restored();
}

KIT_TEST(a_failed_step_pauses_and_keeps_the_world) {
    type_command("FAULT=memory faulty -e list");
    assert_contains(await("Stopped: out of memory."), "population 5  paused");
    press("f");
    quit();
}

KIT_TEST(prints_in_a_step_wait_for_the_end) {
    type_command("FAULT=print faulty -e list -g 3 -d 0");
    assert_lacks(await("generation 3"), "debugging");
    press("q");
    await("debugging 5 cells");
}

KIT_TEST(a_long_run_shows_progress) {
    type_command("FAULT=plod faulty -e list -g 4000 -p population");
    await(" of 4000, population 5, ");
    press("C-c");
    await("ready:");
}

KIT_TEST(a_dumb_terminal_gets_plain_frames) {
    type_command("TERM=dumb life block -g 1 --viewport 2x2");
    await("OO\nOO\n\ngeneration 1, population 4\nOO\nOO\nready:");
    assert_restored();
}

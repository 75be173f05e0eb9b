/* The parts of the runner that are hard to reach from outside it. */
#include "kit/kit.h"

#include "life/runner/terminal/player.h"

#include <errno.h>
#include <sys/resource.h>
#include <unistd.h>

static history past;

/* A row of `length` cells, as the frame of that generation. */
static void push_row(uint64_t generation, uint64_t length) {
    cell_list cells = {0};
    ck_assert(world_add_run((posn){0, 0}, length, &cells));
    history_push(&past, frame_of(cells, generation));
}

KIT_TEST(the_history_is_bounded_but_keeps_one_step_back) {
    for (uint64_t generation = 0; generation < 1500; generation++) {
        push_row(generation, 3);
    }
    ck_assert(!history_go_back(&past, 1499 - HISTORY_MAX_FRAMES));
    ck_assert_uint_eq(history_latest(&past)->facts.generation, 1499);
    ck_assert(history_go_back(&past, 1500 - HISTORY_MAX_FRAMES));
    ck_assert_uint_eq(past.length, 1);
    push_row(1500, HISTORY_MAX_CELLS / 2 + 1);
    push_row(1501, HISTORY_MAX_CELLS / 2 + 1);
    ck_assert_uint_eq(past.length, 2);
    history_free(&past);
}

KIT_TEST(skipped_generations_never_give_a_multiple_of_the_period) {
    for (uint64_t generation = 0; generation <= 21; generation += 7) {
        push_row(generation, 1 + generation % 3);
        ck_assert_uint_eq(history_latest(&past)->period, 0);
    }
    for (uint64_t generation = 22; past.suspects; generation++) {
        push_row(generation, 1 + generation % 3);
    }
    ck_assert_uint_eq(history_latest(&past)->period, 3);
    ck_assert(history_toggle(&past, (posn){9, 9}));
    ck_assert_uint_eq(history_latest(&past)->period, 0);
    history_free(&past);
}

KIT_LOOP_TEST(speeds_are_given_as_life_players_give_them, 3) {
    static const char *const speeds[] = {"2c/5 orthogonally", "c/12 diagonally",
                                         "(2,1)c/6"};
    static const frame ships[] = {{.cells.length = 1, .period = 5, {0, -2}},
                                  {.cells.length = 1, .period = 96, {-8, 8}},
                                  {.cells.length = 1, .period = 6, {-1, -2}}};
    assert_contains(frame_fate(&ships[_i]).chars, STRING("at %s", speeds[_i]));
}

KIT_TEST(the_camera_fits_and_pans_the_whole_plane) {
    const int64_t edge = PATTERN_MAX_COORDINATE;
    const size_t side = 2 * (size_t)edge + 1;
    const viewport all = {{-edge, -edge}, side, side};
    camera view = {.columns = 80, .rows = 22};
    camera_fit(&view, all, 0);
    ck_assert(camera_shows(&view, all));
    camera_zoom(&view, true);
    ck_assert(!camera_shows(&view, all));
    for (int i = 0; i < 100; i++) {
        camera_zoom(&view, false);
        camera_pan(&view, (posn){-1, 1});
    }
    ck_assert(posn_equal(view.center, (posn){-edge, edge}));
}

static path draft_name;
static volatile sig_atomic_t was_tidy;

/* It comes in mid-save, and would leave a draft behind if it did not wait. */
static void interrupt(int number) {
    (void)number;
    raise(SIGINT);
}

static void note_drafts(int number) {
    (void)number;
    was_tidy = access(draft_name.chars, F_OK) != 0;
}

KIT_TEST(a_full_disk_and_ctrl_c_leave_the_old_file_and_no_draft) {
    const path file = scratch_file("a", "precious\n");
    draft_name = path_of("%s.%ld.tmp", file.chars, (long)getpid());
    sigaction(SIGXFSZ, &(struct sigaction){.sa_handler = interrupt}, NULL);
    sigaction(SIGINT, &(struct sigaction){.sa_handler = note_drafts}, NULL);
    struct rlimit limit;
    getrlimit(RLIMIT_FSIZE, &limit);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){5, limit.rlim_max});
    const char *const failure = save_world(file.chars, &(cell_list){0}, true);
    setrlimit(RLIMIT_FSIZE, &limit);
    ck_assert_pstr_eq(failure, strerror(EFBIG));
    ck_assert(was_tidy);
    ck_assert_str_eq(shell("cat %s*", file.chars).output, "precious\n");
}

KIT_TEST(memory_is_the_least_that_any_control_group_above_allows) {
    const char *const root = scratch_folder();
    const size_t machine = memory_size(root);
    ck_assert_uint_gt(machine, 9000000);

    scratch_file("proc/self/cgroup", "5:cpu:/a\n4:memory:/old\n0::/a/b\n");
    scratch_file("sys/fs/cgroup/a/b/memory.max", "max\n");
    scratch_file("sys/fs/cgroup/memory/old/memory.limit_in_bytes",
                 "9223372036854771712\n");
    ck_assert_uint_eq(memory_size(root), machine);

    static const char *const files[] = {"a/b/memory.max", "a/memory.max",
                                        "memory.max",
                                        "memory/memory.limit_in_bytes"};
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        const size_t limit = 9000000 - i;
        scratch_file(PATH("sys/fs/cgroup/%s", files[i]),
                     STRING("%zu\n", limit));
        ck_assert_uint_eq(memory_size(root), limit);
    }
}

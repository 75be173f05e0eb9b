#include "kit/grader/staging.h"

#define ORIGINAL "solutions/mistakes/00_neighbors/int_coordinates.c"

static void hand_in(const char *who, const char *line) {
    const path file = scratch_file(PATH("class/%s/00_neighbors.c", who), "");
    assert_status(shell("%s > %s", line, file.chars), 0);
}

KIT_TEST(a_disguised_copy_is_a_lead_and_a_stub_is_none) {
    hand_in("ada", "cat " ORIGINAL);
    hand_in(
        "bo",
        "sed 's/out/result/g; s/dx/across/g; s,;$,; /* mine */,' " ORIGINAL);
    hand_in("cy", "cat solutions/alternatives/00_neighbors/own_realloc.c");
    hand_in("idle1", "cat " STUBS_FOLDER "/00_neighbors.c");
    hand_in("idle2", "cat " STUBS_FOLDER "/00_neighbors.c");
    /* So many that they lie in several of sim_c's runs. */
    for (int i = 0; i < 40; i++) {
        hand_in(STRING("all%02d", i),
                "cat solutions/styles/00_neighbors/nested_loops.c");
    }
    stage_download(in_scratch("class").chars);
    ck_assert_str_eq(report_with(NULL, ""), "");
    const char *const before = scratch_text("out/grades.csv");
    assert_status(shell("build/grader similar OUT=%s/out", scratch_folder()),
                  0);
    const char *const list = scratch_text("out/similar.txt");
    const char *const closest =
        shell("grep '^ 100%%' %s/out/similar.txt", scratch_folder()).output;
    assert_contains(closest, "  ada  and  bo\n");
    assert_contains(closest, "  cy  and  solutions/alternatives/ (file 1 of");
    assert_contains(closest,
                    "  all00  and  all01  and  all02  and  all03  and");
    assert_contains(closest, "  all39  and  solutions/styles/ (file 1 of each "
                             "step)  (41 in all, each two 100% or more)\n");
    ck_assert_str_eq(
        shell("grep -c '^ 100%%' %s/out/similar.txt", scratch_folder()).output,
        "3\n");
    assert_lacks(list, "idle");
    assert_contains(list, "the kit's 8 independent right answers");
    ck_assert_str_eq(scratch_text("out/grades.csv"), before);
    assert_contains(
        shell("PATH=/nowhere build/grader similar OUT=%s/out", scratch_folder())
            .output,
        "make setup similar");
}

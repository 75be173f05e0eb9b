/* The benchmark itself, with scripts standing in for the runner and bgolly. */
#include "base/bench/measure.h"
#include "kit/kit.h"

/* `runner` and `peer` are the scripts' bodies. A NULL peer is not installed. */
static shell_result bench_with(const char *runner, const char *peer) {
    scratch_file("life", STRING("#!/bin/sh\n%s\n", runner));
    if (peer != NULL) {
        scratch_file("bgolly", STRING("#!/bin/sh\n%s\n", peer));
    }
    return shell("d=%s; chmod +x $d/* && ln -s /bin/sh $d/sh && "
                 "PATH=$d build/bench/engines $d/life $d/patterns",
                 scratch_folder());
}

#define PEER "echo 'This is bgolly 3.3'; echo '0: 5'; echo '1,103: 1,234'"

KIT_TEST(equal_populations_give_the_chart_and_the_table) {
    const shell_result ran = bench_with("echo 1234", PEER);
    assert_status(ran, 0);
    assert_contains(ran.output, "1234   the same as bgolly's");
    assert_contains(ran.output, "(at least 750: ");
    assert_contains(ran.output, "Gosper gun, 30000 generations");
}

KIT_TEST(a_wrong_population_fails_the_run) {
    const shell_result ran = bench_with(
        "case $* in *'threads 2'*) echo 7;; *) echo 1234;; esac", PEER);
    assert_status(ran, 1);
    assert_contains(ran.output, "WRONG: 7 cells at the end, not 1234");
}

KIT_TEST(an_engine_that_fails_is_named_and_the_others_are_charted) {
    const shell_result ran = bench_with(
        "case $* in *bits*) echo broken >&2; exit 1;; *) echo 1234;; esac",
        PEER);
    assert_status(ran, 1);
    assert_contains(ran.output, "broken");
    assert_contains(ran.output, "hash (step 09)");
    assert_lacks(ran.output, "Lidka");
}

KIT_TEST(a_step_that_is_not_done_is_no_failure) {
    const shell_result ran = bench_with(
        "case $* in *bits*) echo bitwise_rule is still to do >&2; exit 1;; "
        "*) echo 1234;; esac",
        PEER);
    assert_status(ran, 0);
    assert_contains(ran.output, "bits (step 10)        waits until");
}

KIT_TEST(without_bgolly_there_are_times_but_no_claims) {
    const shell_result ran = bench_with("echo 1234", NULL);
    assert_status(ran, 0);
    assert_contains(ran.output, "make setup bench");
    assert_contains(ran.output, "bits, two threads");
    assert_lacks(ran.output, "the same as");
    assert_lacks(ran.output, "at most");
}

static void assert_reads(short_string shown, const char *expected) {
    ck_assert_str_eq(shown.chars, expected);
}

KIT_TEST(figures_say_whether_a_target_is_met) {
    assert_reads(ratio_at_most(0.5, 0.5), "0.50 (at most 0.5: met)");
    assert_reads(ratio_at_most(0.34, 0.33), "0.34 (at most 0.33: NOT MET)");
    assert_reads(ratio_at_least(702.2, 750), "702 (at least 750: NOT MET)");
    assert_reads(time_figure(0.004214), "4.21 ms");
    assert_reads(time_figure(31), "31.0 s");
}

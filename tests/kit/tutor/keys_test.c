/* make watch at a real terminal. */
#include "kit/kit.h"
#include "kit/runner/tmux.h"

static void start_watching(void) {
    make_kit_copy();
    /* This has make write down its own process number. */
    scratch_file("kit/pid.mk", "$(shell echo $$PPID > ../pid)\n"
                               "include Makefile\n");
    type_command("make -C kit -f pid.mk watch STEP=2");
    await("h hint, l list of steps, Enter report, q quit");
}

KIT_TEST(keys_give_a_hint_the_list_and_the_report_and_quit) {
    press("h");
    assert_contains(await("For the next hint: press h"), "Hint 1 of 3 for 02");
    press("l");
    const char *const list = await("You are at exercises/02_count_pair_less.c");
    assert_contains(list, "\n> 02_count_pair_less to do");
    assert_contains(list, "\n  10_bitwise_rule");
    press("Enter");
    await("count_pair_less is still to do");
    press("q");
    assert_restored();
}

KIT_TEST(ctrl_z_and_ctrl_c_give_the_terminal_back) {
    press("C-z");
    assert_restored();
    type_command("fg");
    await_gone("compared");
    press("h");
    await("Hint 1 of 3");
    await("q quit");
    press("C-c");
    assert_restored();
}

KIT_TEST(so_does_a_signal) {
    tmux("run-shell 'kill $(cat %s/pid)'", scratch_folder());
    assert_restored();
}

KIT_FIXTURE(start_watching, NULL)

/* Other people's machines. Missing and broken tools are played by scripts. */
#include "kit/tutor/student.h"

#define LEAK "char *p = malloc(4);\nif (!p) return 0;" NO_SEARCH
#define LEAK_FOUND "allocated: exercises/01_num_occurrences.c:7:"

/* Goes before a command: a PATH with all that the kit uses, but for one tool.
 */
static path without(const char *tool) {
    assert_status(in_kit("mkdir -p ../few; for t in make cat cksum mkdir mv "
                         "echo sh tr cc as ld ld.gold "
                         "nm rm ln getconf pkg-config valgrind id uname; do "
                         "ln -sf \"$(which $t)\" ../few/$t; done; rm ../few/%s",
                         tool),
                  0);
    return path_of("PATH=%s/few ", scratch_folder());
}

/* A right answer is done, with `note` in its report, and a leak is found. */
static void assert_still_judges(const char *prefix, const char *note) {
    count_after("");
    const shell_result right = in_kit("%s make test STEP=1", prefix);
    assert_status(right, 0);
    assert_contains(right.output, note);
    count_after(LEAK);
    const shell_result leaky = in_kit("%s make test STEP=1", prefix);
    assert_contains(leaky.output, LEAK_FOUND);
}

START_TEST(clang_gives_the_same_verdicts) {
    assert_still_judges("CC=clang", "01_num_occurrences");
    assert_lacks(in_kit("CC=clang make test STEP=1").output, "not checked");
}
END_TEST

START_TEST(without_valgrind_the_sanitizers_judge) {
    assert_still_judges(without("valgrind").chars, "Valgrind is not installed");
}
END_TEST

START_TEST(a_valgrind_that_cannot_start_is_not_blamed_on_the_student) {
    write_tool("valgrind",
               "echo 'valgrind: Fatal error at startup' >&2; exit 1");
    assert_still_judges(WITH_TOOLS, "Valgrind cannot start here");
}
END_TEST

START_TEST(valgrind_never_sees_a_huge_limit_on_open_files) {
    write_tool(
        "valgrind",
        "test $(ulimit -n) -le 1024 && PATH=${PATH#*:} exec valgrind \"$@\"");
    count_after("");
    const shell_result run =
        in_kit("ulimit -n $(ulimit -Hn); " WITH_TOOLS "make test STEP=1");
    assert_status(run, 0);
    assert_lacks(run.output, "not checked");
}
END_TEST

START_TEST(without_a_sanitizer_runtime_valgrind_judges) {
    write_tool("cc", "case \"$*\" in *-fsanitize=*) echo 'cannot find -lasan' "
                     ">&2; exit 1;; esac\nexec gcc \"$@\"");
    assert_still_judges(WITH_TOOLS, "Valgrind judged alone");
}
END_TEST

START_TEST(an_asan_that_loops_on_deadlysignal_is_set_aside) {
    write_tool("cc", "case \"$*\" in *' -o sanitized')\n"
                     "printf '#!/bin/sh\\nyes AddressSanitizer:DEADLYSIGNAL | "
                     "head -999 >&2\\n' > sanitized\n"
                     "exit;; esac\nexec gcc \"$@\"");
    count_after("");
    const shell_result run = in_kit(WITH_TOOLS "make test STEP=1");
    assert_status(run, 0);
    assert_contains(run.output, "Valgrind judged alone");
}
END_TEST

START_TEST(leaks_are_found_under_ptrace_too) {
    count_after(path_of(LEAK " /* %s */", scratch_folder()).chars);
    assert_contains(
        in_kit("strace -f -o /dev/null -e trace=none make test STEP=1").output,
        LEAK_FOUND);
}
END_TEST

START_TEST(a_missing_tool_is_named_with_its_remedy) {
    const shell_result no_check = in_kit("PKG_CONFIG_LIBDIR=/none make test");
    assert_contains(no_check.output, "The Check library is missing");
    assert_contains(no_check.output, "PKG_CONFIG_PATH");
    assert_contains(in_kit("%s make test", without("pkg-config").chars).output,
                    "pkg-config is missing");
    const path no_compiler = without("cc");
    for (int i = 0; i < 2; i++) {
        const shell_result run = in_kit("%s make test", no_compiler.chars);
        assert_contains(run.output, "The C compiler \"cc\" is missing");
        assert_contains(run.output, "make setup");
        assert_status(in_kit("rm -f build/tutor"), 0);
    }
}
END_TEST

START_TEST(check_may_lie_under_another_prefix) {
    assert_status(
        in_kit("mkdir -p ../opt/lib; cp \"$(cc "
               "-print-file-name=libcheck_pic.a)\" ../opt/lib/libother.a\n"
               "printf 'Name: c\\nDescription: c\\nVersion: 1\\nLibs: -L%%s "
               "-lother -lsubunit -lm\\n' "
               "$PWD/../opt/lib > ../opt/check.pc"),
        0);
    solve("02");
    assert_status(in_kit("PKG_CONFIG_LIBDIR=$PWD/../opt make test STEP=2"), 0);
}
END_TEST

START_TEST(crlf_future_times_the_c_locale_and_two_makes_at_once) {
    solve("02");
    assert_status(
        in_kit(
            "rm -r build; find . -type f ! -path './tests/kit/*/cases/*' -exec "
            "sed -i 's/$/\\r/' {} + "
            "-exec touch -d '+2 years' {} +; export LANG=C LC_ALL=C\n"
            "make -j8 test STEP=2 & make test STEP=2 && wait $!"),
        0);
    assert_contains(in_kit("make hint STEP=2").output, "Hint 1 of 3");
    assert_status(in_kit("make setup STUDENT_PACKAGES=make GOAL_PACKAGES="), 0);
}
END_TEST

START_TEST(setup_installs_what_is_missing_or_prints_the_command) {
    const char *const setup = WITH_TOOLS "make setup debug -o debug";
    write_tool("dpkg-query", "case \"$*\" in *' check'|*' gdb') exit 1;; esac; "
                             "echo install ok installed");
    write_tool("apt-get", "echo \"$*\" >> $PWD/../apt.log");
    write_tool("id", "echo 0");
    write_tool("sudo", "exit 1");
    assert_contains(in_kit("%s", setup).output,
                    "Installing with apt-get: check gdb\n");
    assert_contains(in_kit("cat ../apt.log").output,
                    "install -y --no-install-recommends check gdb\n");

    write_tool("id", "echo 1000");
    const shell_result refused = in_kit("%s", setup);
    assert_status(refused, 2);
    assert_contains(refused.output, "sudo apt-get install check gdb\n");
    assert_status(in_kit(WITH_TOOLS "make start"), 0);

    write_tool("sudo", "shift; exec \"$@\"");
    assert_contains(in_kit("%s", setup).output,
                    "Installing with sudo apt-get: check gdb\n");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, make_kit_copy, NULL);
    tcase_add_test(tests, clang_gives_the_same_verdicts);
    tcase_add_test(tests, without_valgrind_the_sanitizers_judge);
    tcase_add_test(tests,
                   a_valgrind_that_cannot_start_is_not_blamed_on_the_student);
    tcase_add_test(tests, valgrind_never_sees_a_huge_limit_on_open_files);
    tcase_add_test(tests, without_a_sanitizer_runtime_valgrind_judges);
    tcase_add_test(tests, an_asan_that_loops_on_deadlysignal_is_set_aside);
    tcase_add_test(tests, leaks_are_found_under_ptrace_too);
    tcase_add_test(tests, a_missing_tool_is_named_with_its_remedy);
    tcase_add_test(tests, check_may_lie_under_another_prefix);
    tcase_add_test(tests, crlf_future_times_the_c_locale_and_two_makes_at_once);
    tcase_add_test(tests, setup_installs_what_is_missing_or_prints_the_command);
}

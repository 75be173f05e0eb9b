/* Slow machines, Docker, and systems without apt, each played by a mock. */
#include "kit/tutor/student.h"

/* Goes before a command, to load `code` into each of its programs. */
static path preloading(const char *code) {
    const path source = scratch_file("mock.c", code);
    assert_status(
        shell("cc -w -shared -fPIC %s -o %s.so", source.chars, source.chars),
        0);
    return path_of("LD_PRELOAD=%s.so", source.chars);
}

/* To the timer, each second of work seems to be two hundred. */
static const char slow_processor[] =
    "#include <sys/syscall.h>\n"
    "int setitimer(int which, long *wanted, long *left) {\n"
    "    long scaled[4] = {0, 0, 0, wanted[2] * 5000}, rest[4];\n"
    "    int status = syscall(SYS_setitimer, which, scaled, rest);\n"
    "    if (left) left[2] = rest[3] / 5000, left[3] = rest[3] % 5000 * 200;\n"
    "    return status;\n"
    "}\n";

#define OUT_OF_TIME "int raise(int); raise(27); /* SIGPROF */"

START_TEST(a_slow_machine_is_not_taken_for_a_slow_answer) {
    count_after("for (volatile int i = 0; i < 20000000; i++) {}");
    const shell_result slow =
        in_kit("%s make test STEP=1", preloading(slow_processor).chars);
    assert_status(slow, 2);
    assert_contains(slow.output, "not judged");
    assert_contains(slow.output, "This machine is too slow");
    assert_lacks(slow.output, "endless");

    count_after(OUT_OF_TIME);
    assert_contains(in_kit("make test STEP=1").output, "an endless loop");
}
END_TEST

START_TEST(a_slow_grader_leaves_the_grade_empty) {
    count_after(OUT_OF_TIME);
    const shell_result graded = in_kit(
        "grader=$OLDPWD/build/grader\n"
        "sed 's|int64_t matches = 0;|& " OUT_OF_TIME
        "|' tests/models/control.c "
        "> slow && mv slow tests/models/control.c\n"
        "$grader grade-class STEP=1 SUBMISSIONS=exercises OUT=../out SEED=1 "
        "SANDBOX=none > /dev/null; cat ../out/grades.csv");
    assert_contains(graded.output, "exercises,,");
    assert_contains(graded.output, ",fault,");
    assert_contains(graded.output, "This machine is too slow");
}
END_TEST

/* Each byte of $CRASHES is one start of ASan that goes wrong. */
static const char unlucky_addresses[] =
    "#include <stdlib.h>\n#include <sys/stat.h>\n"
    "__attribute__((weak)) void __asan_init(void);\n"
    "__attribute__((constructor)) static void start(void) {\n"
    "    struct stat left;\n"
    "    if (!__asan_init || stat(getenv(\"CRASHES\"), &left) ||\n"
    "        truncate(getenv(\"CRASHES\"), left.st_size - 1)) return;\n"
    "    for (int i = 0; left.st_size % 2 && i < 3000; i++)\n"
    "        write(2, \"AddressSanitizer:DEADLYSIGNAL\\n\", 30);\n"
    "    sleep(left.st_size % 2 * 60);\n"
    "    _exit(139);\n"
    "}\n";

START_TEST(an_asan_that_crashes_at_random_is_started_again) {
    const path mock = preloading(unlucky_addresses);
    count_after(path_of("/* %s */", scratch_folder()).chars);
    assert_status(
        in_kit("printf '%%s\\n' 'int main(void) { int a[1], *p = a, n; "
               "return scanf(\"%%d\", &n) + p[n]; }' >> "
               "exercises/01_num_occurrences.c"),
        0);
    const char *const goals[][2] = {{"test", "done"}, {"try", "Out of bounds"}};
    for (size_t i = 0; i < COUNT_OF(goals); i++) {
        const path crashes = scratch_file("crashes", "xxxx");
        const shell_result run = in_kit("echo 1 | CRASHES=%s %s make %s STEP=1",
                                        crashes.chars, mock.chars, goals[i][0]);
        assert_contains(run.output, goals[i][1]);
        assert_lacks(run.output, "sanitizers do not work");
        assert_status(shell("test -s %s", crashes.chars), 1);
    }
}
END_TEST

START_TEST(valgrind_keeps_the_students_debuginfod_urls) {
    write_tool("valgrind", "test \"$DEBUGINFOD_URLS\" = file:///none && "
                           "PATH=${PATH#*:} exec valgrind \"$@\"");
    count_after("");
    const shell_result run =
        in_kit("DEBUGINFOD_URLS=file:///none " WITH_TOOLS "make test STEP=1");
    assert_status(run, 0);
    assert_lacks(run.output, "Valgrind");
}
END_TEST

START_TEST(the_kits_own_warnings_are_not_shown) {
    ck_assert_str_eq(
        in_kit("make -s build/explain CFLAGS='-Wpadded -Werror'").output, "");
}
END_TEST

/* `make setup`, where the words of `lacking` are missing and there is no apt.
 */
static shell_result set_up_on(const char *manager, const char *goal,
                              const char *lacking) {
    const char *const picky = "for word in $LACKING; do "
                              "case \"$*\" in *$word*) exit 1; esac; done";
    remove_tree(path_of("%s/bin", scratch_folder()).chars);
    write_tool("cc", picky);
    write_tool("pkg-config", picky);
    write_tool("uname", strcmp(manager, "brew") == 0 ? "echo Darwin" : "");
    return in_kit(
        "ln -s $(which make sh awk cat cksum fold mktemp rm sed tr) ../bin\n"
        "for tool in %s nm valgrind debuginfod-find gdb bwrap; do\n"
        "    ln -s /bin/true ../bin/$tool; done\n"
        "for tool in %s; do rm -f ../bin/$tool; done\n"
        "LACKING='%s' PATH=$PWD/../bin make setup FOR=%s",
        manager, lacking, lacking, goal);
}

static const struct {
    const char *manager, *goal, *lacking;
    int status;
    const char *said;
} set_ups[] = {
    {"dnf", "test", "sanitize", 2, "  sudo dnf install libasan libubsan\n"},
    {"dnf", "run", "ncursesw", 2, "  sudo dnf install ncurses-devel\n"},
    {"dnf", "test", "gdb", 0, "Going on without gdb."},
    {"dnf", "trace", "gdb", 2, "again:\n  sudo dnf install gdb\n"},
    {"dnf", "grader", "jansson csv bwrap", 2,
     "  sudo dnf install bubblewrap libcsv-devel jansson-devel\n"},
    {"pacman", "grader", "csv seccomp", 2, "-S --needed libseccomp\n"},
    {"pacman", "grader", "csv", 2, "libcsv-dev. Search"},
    {"pacman", "test", "valgrind debuginfod-find", 2, " valgrind debuginfod\n"},
    {"pacman", "test", "valgrind", 2, "needs DEBUGINFOD_URLS"},
    {"brew", "test", "check valgrind gdb", 2, "  brew install check\n"},
    {"brew", "test", "cc", 2, "again:\n  xcode-select --install\n"},
    {"brew", "run", "ncursesw", 2, "PKG_CONFIG_PATH"},
    {"brew", "debug", "gdb", 2, "needs gdb, which the kit cannot use"},
    {"brew", "grader", "bwrap", 2, "needs Linux"},
    {"emerge", "test", "check", 2, "Debian's names) check\n"},
};

START_TEST(setup_names_just_what_a_goal_lacks) {
    for (size_t i = 0; i < COUNT_OF(set_ups); i++) {
        const shell_result run =
            set_up_on(set_ups[i].manager, set_ups[i].goal, set_ups[i].lacking);
        assert_contains(run.output, set_ups[i].said);
        assert_status(run, set_ups[i].status);
    }
    ck_assert_str_eq(set_up_on("pacman", "grader", "nothing").output, "");
    ck_assert_str_eq(set_up_on("brew", "run", "valgrind gdb").output, "");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, make_kit_copy, NULL);
    tcase_add_test(tests, a_slow_machine_is_not_taken_for_a_slow_answer);
    tcase_add_test(tests, a_slow_grader_leaves_the_grade_empty);
    tcase_add_test(tests, an_asan_that_crashes_at_random_is_started_again);
    tcase_add_test(tests, valgrind_keeps_the_students_debuginfod_urls);
    tcase_add_test(tests, the_kits_own_warnings_are_not_shown);
    tcase_add_test(tests, setup_names_just_what_a_goal_lacks);
}

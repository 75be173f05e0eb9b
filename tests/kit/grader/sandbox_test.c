/* The sandbox alone, with no judge to stop anything first. Every attempt is
 * bounded, and aimed only at files and processes that the test made. */
#include "kit/grader/support.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

static sandbox box;
static process_result ran;
static bool is_profiled; /* as by callgrind, which writes where it runs */

static void open_box(sandbox *opened, sandbox_mode mode) {
    umask(022);
    text error = {0};
    ck_assert_msg(sandbox_open(opened, mode, scratch_folder(), &error), "%s",
                  text_string(&error));
}

static bool run_script(const char *script, bool builds) {
    string_list argv = split_words("bash -c");
    strings_add(&argv, script);
    process_result_free(&ran);
    ran = process_run(&(command){.argv = argv.items,
                                 .folder = box.scratch.chars,
                                 .makes_files = builds || is_profiled,
                                 .is_tool = builds,
                                 .limits = {.clock_seconds = 120},
                                 .launch = sandbox_launch,
                                 .launch_context = &box});
    strings_free(&argv);
    ck_assert_int_ne(ran.ending, ENDED_UNSTARTED);
    return process_succeeded(&ran);
}

/* Builds and runs a main function, and returns what it printed. */
static const char *run_program(const char *body) {
    const short_string source = string_of(
        "#include <fcntl.h>\n#include <signal.h>\n#include <stdio.h>\n"
        "#include <stdlib.h>\n#include <sys/mman.h>\n#include <sys/socket.h>\n"
        "#include <unistd.h>\nint main(void) { %s }\n",
        body);
    ck_assert(file_write(PATH("%s/a.c", box.scratch.chars), source.chars,
                         strlen(source.chars)));
    ck_assert_msg(run_script("cc -D_GNU_SOURCE a.c", true), "%s",
                  text_string(&ran.errors));
    run_script("exec ./a.out", false);
    return text_string(&ran.output);
}

static void check_code_runs_without_privileges_or_our_environment(void) {
    setenv("SEED", "7", true);
    ck_assert(run_script("echo $UID:$SEED:; echo hello >&3", false));
    ck_assert_int_ne(strtol(text_string(&ran.output), NULL, 10), 0);
    assert_contains(text_string(&ran.output), "::");
    ck_assert_str_eq(text_string(&ran.channel), "hello\n");
}

static void check_files_that_anyone_may_read_or_write_are_out_of_reach(void) {
    const path open = scratch_file("open.txt", "secret");
    ck_assert(chmod(open.chars, 0666) == 0 &&
              chmod(scratch_folder(), 0777) == 0);
    for (int builds = 0; builds <= 1; builds++) {
        ck_assert(!run_script(STRING("cat %s", open.chars), builds));
        ck_assert(!run_script(STRING(": > %s", open.chars), builds));
        ck_assert(!run_script(STRING(": > %s2", open.chars), builds));
        ck_assert(!run_script("head -c 1 /dev/zero", builds));
    }
    ck_assert_str_eq(scratch_text("open.txt"), "secret");
}

static void check_a_running_test_can_change_nothing_that_lasts(void) {
    ck_assert(run_script("echo built > built", true));
    ck_assert(!run_script("echo changed > built", false));
    ck_assert(!run_script("echo new > new", false));
    ck_assert(run_script("echo note > $TEMP/note", false));
    ck_assert(!run_script("cat $TEMP/note", false));
}

static void check_another_students_sandbox_is_out_of_reach(void) {
    static sandbox other;
    open_box(&other, box.mode);
    const path work = path_of("%s/work.c", other.scratch.chars);
    ck_assert(file_write(work.chars, "x", 1));
    ck_assert(!run_script(STRING("cat %s", work.chars), false));
    ck_assert(geteuid() != 0 || box.user != other.user);
    ck_assert(!run_script(STRING("kill -0 %d", getpid()), false));
}

static void check_sockets_and_hiding_places_are_refused(void) {
    ck_assert_str_eq(
        run_program("printf(\"%d %d %d %d\","
                    "socket(AF_INET, SOCK_STREAM, 0),"
                    "socket(AF_UNIX, SOCK_STREAM, 0), memfd_create(\"\", 0),"
                    "open(getenv(\"TEMP\"), O_TMPFILE | O_RDWR, 0600));"),
        "-1 -1 -1 -1");
}

static void check_processes_are_capped(void) {
    const long made =
        strtol(run_program("int made = 0;"
                           "for (int i = 0; i < 100; i++) {"
                           "  int id = fork(); made += id > 0;"
                           "  if (id == 0) { sleep(20); _exit(0); }"
                           "} printf(\"%d\", made);"),
               NULL, 10);
    ck_assert_int_gt(made, 0);
    ck_assert_int_lt(made, 64);
}

/* The files are sparse, so this uses no disk even if the guard fails. */
static void check_filling_the_disk_is_stopped(void) {
    run_program("if (access(\".\", W_OK) && chdir(getenv(\"TEMP\"))) return 1;"
                "for (char name[] = \"a\"; *name < 'k'; ++*name) {"
                "  int fd = open(name, O_CREAT | O_RDWR, 0600);"
                "  if (unlink(name) || ftruncate(fd, 10 << 20)) return 1;"
                "} sleep(60);");
    ck_assert_int_eq(ran.ending, ENDED_BY_SIGNAL);
    ck_assert_int_eq(ran.code, SIGXFSZ);
}

START_TEST(the_sandbox_confines_code) {
    if (!sandbox_is_offered((sandbox_mode)_i)) {
        return;
    }
    open_box(&box, (sandbox_mode)_i);
    check_code_runs_without_privileges_or_our_environment();
    check_a_running_test_can_change_nothing_that_lasts();
    check_another_students_sandbox_is_out_of_reach();
    check_sockets_and_hiding_places_are_refused();
    check_processes_are_capped();
    if (_i != SANDBOX_BARE_USER) {
        check_files_that_anyone_may_read_or_write_are_out_of_reach();
    }
    check_filling_the_disk_is_stopped();
    is_profiled = true;
    check_filling_the_disk_is_stopped();
}
END_TEST

START_TEST(a_mode_that_leaves_a_secret_in_sight_is_refused) {
    if (sandbox_is_offered(SANDBOX_BARE_USER)) {
        static text error;
        sandbox_mode mode = SANDBOX_NONE;
        const path secret = scratch_file("kit/answer.c", "");
        const char *const secrets[] = {secret.chars, NULL};
        ck_assert(chmod(secret.chars, 0644) == 0 &&
                  chmod(in_scratch("kit").chars, 0755) == 0);
        ck_assert(!sandbox_choose("bare-user", scratch_folder(), secrets, &mode,
                                  &error));
        assert_contains(text_string(&error), "students could read");
        ck_assert_int_eq(chmod(in_scratch("kit").chars, 0700), 0);
        ck_assert(sandbox_choose("bare-user", scratch_folder(), secrets, &mode,
                                 &error));
    }
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, the_sandbox_confines_code, 0, SANDBOX_USER);
    tcase_add_loop_test(root_tests, the_sandbox_confines_code, 0, SANDBOX_NONE);
    tcase_add_test(root_tests, a_mode_that_leaves_a_secret_in_sight_is_refused);
}

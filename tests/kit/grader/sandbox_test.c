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

static bool open_box(sandbox *opened, int mode) {
    if (!sandbox_is_offered((sandbox_mode)mode)) {
        return false;
    }
    umask(022);
    text error = {0};
    ck_assert_msg(
        sandbox_open(opened, (sandbox_mode)mode, scratch_folder(), &error),
        "%s", text_string(&error));
    return true;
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

START_TEST(code_runs_without_privileges_or_our_environment) {
    if (open_box(&box, _i)) {
        setenv("SEED", "7", true);
        ck_assert(run_script("echo $UID:$SEED:; echo hello >&3", false));
        ck_assert_int_ne(strtol(text_string(&ran.output), NULL, 10), 0);
        assert_contains(text_string(&ran.output), "::");
        ck_assert_str_eq(text_string(&ran.channel), "hello\n");
    }
}
END_TEST

START_TEST(files_that_anyone_may_read_or_write_are_out_of_reach) {
    if (open_box(&box, _i)) {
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
}
END_TEST

START_TEST(a_running_test_can_change_nothing_that_lasts) {
    if (open_box(&box, _i)) {
        ck_assert(run_script("echo built > built", true));
        ck_assert(!run_script("echo changed > built", false));
        ck_assert(!run_script("echo new > new", false));
        ck_assert(run_script("echo note > $TEMP/note", false));
        ck_assert(!run_script("cat $TEMP/note", false));
    }
}
END_TEST

START_TEST(another_students_sandbox_is_out_of_reach) {
    static sandbox other;
    if (open_box(&box, _i) && open_box(&other, _i)) {
        const path work = path_of("%s/work.c", other.scratch.chars);
        ck_assert(file_write(work.chars, "x", 1));
        ck_assert(!run_script(STRING("cat %s", work.chars), false));
        ck_assert(geteuid() != 0 || box.user != other.user);
        ck_assert(!run_script(STRING("kill -0 %d", getpid()), false));
    }
}
END_TEST

START_TEST(sockets_and_hiding_places_are_refused) {
    if (open_box(&box, _i)) {
        ck_assert_str_eq(
            run_program(
                "printf(\"%d %d %d %d\","
                "socket(AF_INET, SOCK_STREAM, 0),"
                "socket(AF_UNIX, SOCK_STREAM, 0), memfd_create(\"\", 0),"
                "open(getenv(\"TEMP\"), O_TMPFILE | O_RDWR, 0600));"),
            "-1 -1 -1 -1");
    }
}
END_TEST

START_TEST(processes_are_capped) {
    if (open_box(&box, _i)) {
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
}
END_TEST

/* The files are sparse, so this uses no disk even if the guard fails. */
START_TEST(filling_the_disk_is_stopped_even_with_files_that_were_removed) {
    is_profiled = _i % 2 == 1;
    if (open_box(&box, _i / 2)) {
        run_program(
            "if (access(\".\", W_OK) && chdir(getenv(\"TEMP\"))) return 1;"
            "for (char name[] = \"a\"; *name < 'k'; ++*name) {"
            "  int fd = open(name, O_CREAT | O_RDWR, 0600);"
            "  if (unlink(name) || ftruncate(fd, 10 << 20)) return 1;"
            "} sleep(60);");
        ck_assert_int_eq(ran.ending, ENDED_BY_SIGNAL);
        ck_assert_int_eq(ran.code, SIGXFSZ);
    }
}
END_TEST

START_TEST(a_mode_that_leaves_a_secret_in_sight_is_refused) {
    if (sandbox_is_offered(SANDBOX_BARE_USER)) {
        static string_list secrets;
        static text error;
        sandbox_mode mode = SANDBOX_NONE;
        strings_add(&secrets, scratch_file("kit/answer.c", "").chars);
        ck_assert(chmod(secrets.items[0], 0644) == 0 &&
                  chmod(in_scratch("kit").chars, 0755) == 0);
        ck_assert(!sandbox_choose("bare-user", scratch_folder(), &secrets,
                                  &mode, &error));
        assert_contains(text_string(&error), "students could read");
        ck_assert_int_eq(chmod(in_scratch("kit").chars, 0700), 0);
        ck_assert(sandbox_choose("bare-user", scratch_folder(), &secrets, &mode,
                                 &error));
    }
}
END_TEST

KIT_TEST(apparmor_gets_its_safe_remedy_before_sandbox_none) {
    static text error;
    const path mock = scratch_file(
        "bwrap",
        "#!/bin/sh\n"
        "echo 'bwrap: setting up uid map: Permission denied' >&2; exit 1\n");
    ck_assert_int_eq(chmod(mock.chars, 0755), 0);
    setenv("PATH", scratch_folder(), true);
    ck_assert(!sandbox_choose("namespaces", scratch_folder(), &(string_list){0},
                              &(sandbox_mode){0}, &error));
    const char *const remedy = strstr(error.chars, "sudo apparmor_parser -r ");
    ck_assert_msg(remedy != NULL &&
                      remedy < strstr(error.chars, "SANDBOX=none"),
                  "%s", error.chars);
}

/* A stand-in for bubblewrap refuses, as it would in most containers. */
START_TEST(without_namespaces_it_falls_back_or_refuses) {
    const char *const top = scratch_folder();
    scratch_file("class/ada/" STEP_FILE, "not C\n");
    scratch_file("bin/bwrap", "#!/bin/sh\necho no namespaces >&2; exit 1\n");
    const shell_result graded = shell(
        "chmod -R a+rx %s/bin; PATH=%s/bin:$PATH build/grader grade-class "
        "STEP=02 SEED=1 SUBMISSIONS=%s/class OUT=%s/out",
        top, top, top, top);
    if (geteuid() == 0 && sandbox_is_offered(SANDBOX_USER)) {
        assert_status(graded, 0);
        ck_assert_str_eq(result_of("ada")->sandbox, "user");
    } else {
        assert_status(graded, 1);
        assert_contains(graded.output, "namespaces: no namespaces");
        assert_contains(graded.output, "SANDBOX=none");
    }
}
END_TEST

static void add_for_modes(TCase *to, int modes) {
    tcase_add_test(to, without_namespaces_it_falls_back_or_refuses);
    tcase_add_loop_test(to, code_runs_without_privileges_or_our_environment, 0,
                        modes);
    tcase_add_loop_test(to,
                        files_that_anyone_may_read_or_write_are_out_of_reach, 0,
                        modes < SANDBOX_BARE_USER ? modes : SANDBOX_BARE_USER);
    tcase_add_loop_test(to, a_running_test_can_change_nothing_that_lasts, 0,
                        modes);
    tcase_add_loop_test(to, another_students_sandbox_is_out_of_reach, 0, modes);
    tcase_add_loop_test(to, sockets_and_hiding_places_are_refused, 0, modes);
    tcase_add_loop_test(to, processes_are_capped, 0, modes);
    tcase_add_loop_test(
        to, filling_the_disk_is_stopped_even_with_files_that_were_removed, 0,
        2 * modes);
}

void add_tests(TCase *tests) {
    add_for_modes(tests, SANDBOX_NAMESPACES + 1);
    add_for_modes(root_tests, SANDBOX_BARE_USER + 1);
    tcase_add_test(root_tests, a_mode_that_leaves_a_secret_in_sight_is_refused);
}

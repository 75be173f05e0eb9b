/* The sandbox alone, with no judge to stop anything first. Every attempt is
 * bounded, and aimed only at files and processes that the test made. */
#include "grader/common.h"
#include "grader/sandbox/sandbox.h"
#include "kit/kit.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

typedef enum {
    RUNS,
    BUILDS,
    IS_PROFILED /* as by callgrind, which writes where it runs */
} job_kind;
enum { FAILS = 1, OVERFILLS = 128 + SIGXFSZ };

#define COMPILE(body)                                                          \
    "echo 'int main(void) {" body                                              \
    "}' | cc -D_GNU_SOURCE -x c - $(printf ' -include %s.h' fcntl stdlib "     \
    "unistd sys/mman sys/socket)"

/* They follow each other in one sandbox. $1 is a file that anyone may read or
 * write, and $2 another student's. */
static const struct {
    const char *script;
    job_kind kind;
    int status;
} jobs[] = {
    {"test $UID != 0 && test -z \"$SEED\" && echo hello >&3", RUNS, 0},
    {"cat $1 || : > $1 || : > $1.new || head -c 1 /dev/zero", RUNS, FAILS},
    {"cat $1 || : > $1 || : > $1.new || head -c 1 /dev/zero", BUILDS, FAILS},
    {"cat $2 || kill -0 $3", RUNS, FAILS},
    {"echo built > built", BUILDS, 0},
    {"echo changed > built || echo new > new", RUNS, FAILS},
    {"echo note > $TEMP/note", RUNS, 0},
    {"cat $TEMP/note", RUNS, FAILS},
    {COMPILE(
         "return socket(AF_INET, SOCK_STREAM, 0) >= 0 ||"
         "socket(AF_UNIX, SOCK_STREAM, 0) >= 0 || memfd_create(\"\", 0) >= 0 ||"
         "open(getenv(\"TEMP\"), O_TMPFILE | O_RDWR, 0600) >= 0;"),
     BUILDS, 0},
    {"exec ./a.out", RUNS, 0},
    {COMPILE("int made = 0; for (int i = 0; i < 100; i++) {"
             "  int id = fork(); made += id > 0;"
             "  if (id == 0) { sleep(20); _exit(0); } }"
             "return made == 0 || made >= 64;"),
     BUILDS, 0},
    {"exec ./a.out > /dev/null 2>&1 3>&-", RUNS, 0},
    /* The files are sparse, so this uses no disk even if the guard fails. */
    {COMPILE("if (access(\".\", W_OK) && chdir(getenv(\"TEMP\"))) return 1;"
             "for (char name[] = \"a\"; *name < 107; ++*name) {"
             "  int fd = open(name, O_CREAT | O_RDWR, 0600);"
             "  if (unlink(name) || ftruncate(fd, 10 << 20)) return 1; }"
             "sleep(60);"),
     BUILDS, 0},
    {"exec ./a.out", RUNS, OVERFILLS},
    {"exec ./a.out", IS_PROFILED, OVERFILLS}};

/* Asks the machine and not the grader, so that a broken sandbox fails its tests
 * and does not just skip them. */
static bool sandbox_is_offered(sandbox_mode mode) {
    const bool is_root = geteuid() == 0;
    const bool has_landlock =
        syscall(SYS_landlock_create_ruleset, NULL, 0, 1) > 0;
    const bool offered =
        mode != SANDBOX_NAMESPACES
            ? is_root && (mode == SANDBOX_BARE_USER || has_landlock)
            : shell("%s bwrap --unshare-all --unshare-user --ro-bind / / "
                    "--proc /proc true",
                    is_root ? "setpriv --reuid 65534" : "")
                      .status == 0;
    if (!offered) {
        printf("     not tried: the sandbox \"%s\" cannot be had here\n",
               sandbox_names[mode]);
        fflush(stdout);
        count_as_skipped();
    }
    return offered;
}

START_TEST(the_sandbox_confines_code) {
    static sandbox box;
    static sandbox other;
    const sandbox_mode mode = (sandbox_mode)_i;
    if (!sandbox_is_offered(mode)) {
        return;
    }
    umask(022);
    setenv("SEED", "7", true);
    ck_assert(sandbox_open(&box, mode, scratch_folder(), &failure) &&
              sandbox_open(&other, mode, scratch_folder(), &failure));
    const path open = scratch_file("open.txt", "secret");
    const path work = path_of("%s/work.c", other.scratch.chars);
    ck_assert(chmod(open.chars, 0666) == 0 &&
              chmod(scratch_folder(), 0777) == 0 &&
              file_write(work.chars, "x", 1));
    for (size_t i = 0; i < COUNT_OF(jobs); i++) {
        if (mode == SANDBOX_BARE_USER && has_part(jobs[i].script, "$1")) {
            continue;
        }
        string_list argv = split_words("bash -c");
        strings_add(&argv, jobs[i].script);
        strings_add_words(
            &argv, STRING("bash %s %s %d", open.chars, work.chars, getpid()));
        process_result ran =
            process_run(&(command){.argv = argv.items,
                                   .folder = box.scratch.chars,
                                   .makes_files = jobs[i].kind != RUNS,
                                   .is_tool = jobs[i].kind == BUILDS,
                                   .limits = {.clock_seconds = 120},
                                   .launch = sandbox_launch,
                                   .launch_context = &box});
        const int status =
            ran.ending == ENDED_BY_EXIT ? ran.code : 128 + ran.code;
        ck_assert_msg(status == jobs[i].status, "job %zu gives %d: %s", i,
                      status, text_string(&ran.errors));
        process_result_free(&ran);
        strings_free(&argv);
    }
}
END_TEST

START_TEST(a_mode_that_leaves_a_secret_in_sight_is_refused) {
    if (!sandbox_is_offered(SANDBOX_BARE_USER)) {
        return;
    }
    sandbox_mode mode = SANDBOX_NONE;
    const path secret = scratch_file("kit/answer.c", "");
    const char *const secrets[] = {secret.chars, NULL};
    const char *const top = scratch_folder();
    assert_status(shell("chmod -R a+rX %s/kit", top), 0);
    ck_assert(!sandbox_choose("bare-user", top, secrets, &mode, &failure));
    assert_contains(failure.chars, "students could read");
    assert_status(shell("chmod 700 %s/kit", top), 0);
    ck_assert(sandbox_choose("bare-user", top, secrets, &mode, &failure));
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, the_sandbox_confines_code, 0, SANDBOX_USER);
    tcase_add_loop_test(root_tests, the_sandbox_confines_code, 0, SANDBOX_NONE);
    tcase_add_test(root_tests, a_mode_that_leaves_a_secret_in_sight_is_refused);
}

#include "kit/kit.h"

#include "base/process.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/wait.h>

static process_result run(const char *script, process_limits limits) {
    string_list argv = shell_argv(script);
    limits.clock_seconds = limits.clock_seconds > 0 ? limits.clock_seconds : 30;
    const process_result result =
        process_run(&(command){.argv = argv.items, .limits = limits});
    strings_free(&argv);
    return result;
}

static const struct {
    const char *script;
    process_limits limits;
    process_ending ending;
    const char *left; /* its three outputs and its status, if they matter */
} jobs[] = {
    {"cat; echo a; echo b >&2; echo c >&3; exit 7",
     {0},
     .left = "a\n|b\n|c\n|7"},
    {"seq 200000", {.kept_bytes = 3}, .left = "1\n2|||0"},
    {"while :; do :; done", {.cpu_seconds = 1}, .ending = ENDED_OVER_CPU},
    {"sleep 20", {.idle_seconds = 1}, .ending = ENDED_OVER_IDLE},
    {"sleep 20", {.clock_seconds = 1}, .ending = ENDED_OVER_CLOCK},
    {"sleep 20 & sleep 20", {.processes = 1}, .ending = ENDED_OVER_PROCESSES},
    {"x=$(seq 1000000); sleep 20; echo $x",
     {.memory_megabytes = 5},
     .ending = ENDED_OVER_MEMORY},
    /* The limits of the start end with a word on the channel. */
    {"seq 9 >&2; sleep 20",
     {.starting_error_bytes = 4},
     .ending = ENDED_OVER_ERRORS},
    {"echo >&3; seq 3 >&2; sleep 0.1",
     {.starting_error_bytes = 4},
     .left = "|1\n2\n3\n|\n|0"},
    {"sleep 1.5",
     {.idle_seconds = 1, .starting_idle_seconds = 20},
     .left = "|||0"},
};

KIT_LOOP_TEST(the_outputs_stay_apart_and_each_limit_has_its_own_ending,
              COUNT_OF(jobs)) {
    process_result ran = run(jobs[_i].script, jobs[_i].limits);
    ck_assert_int_eq(ran.ending, jobs[_i].ending);
    const short_string left = string_of("%s|%s|%s|%d", text_string(&ran.output),
                                        text_string(&ran.errors),
                                        text_string(&ran.channel), ran.code);
    ck_assert(jobs[_i].left == NULL || strcmp(left.chars, jobs[_i].left) == 0);
    process_result_free(&ran);
}

KIT_TEST(a_child_that_leaves_the_group_is_still_ended) {
    process_result result =
        run("setsid sleep 20 & echo $!; sleep 0.1", (process_limits){0});
    const pid_t stray = (pid_t)strtol(text_string(&result.output), NULL, 10);
    ck_assert_int_gt(stray, 1);
    ck_assert_int_eq(kill(stray, 0), -1);
    process_result_free(&result);
}

KIT_TEST(a_missing_program_is_not_mistaken_for_a_failing_one) {
    char name[] = "no-such-program";
    process_result result =
        process_run(&(command){.argv = (char *[]){name, NULL}});
    ck_assert_int_eq(result.ending, ENDED_UNSTARTED);
    ck_assert(result.code == ENOENT || result.code == EACCES);
    process_result_free(&result);
}

KIT_TEST(a_server_answers_again_and_again_beside_other_commands) {
    string_list argv =
        shell_argv("while read -r x; do echo \"got $x\" >&3; done");
    process *const server = process_start(
        &(command){.argv = argv.items, .limits.clock_seconds = 30});
    for (int round = 0; round < 3; round++) {
        const process_result beside =
            run("sleep 0.2", (process_limits){.processes = 2});
        ck_assert(process_succeeded(&beside));
        process_send(server, "7\n", 2);
        process_result answer = process_await(server, "got");
        ck_assert_int_eq(answer.ending, ENDED_NOT_YET);
        ck_assert_str_eq(text_string(&answer.channel), "got 7\n");
        process_result_free(&answer);
    }
    process_stop(server);
    ck_assert_int_eq(wait(NULL), -1);
    strings_free(&argv);
}

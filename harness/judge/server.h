/* The runtime as a server: one for each checker, started when first needed. */
#ifndef JUDGE_SERVER_H
#define JUDGE_SERVER_H

#include "judge/transcript.h"

/* Leaks are found by counting. LeakSanitizer would need ptrace, which
 * containers and debuggers often refuse. */
#define RUNTIME_ASAN_OPTIONS                                                   \
    "detect_leaks=0:detect_stack_use_after_return=1:malloc_context_size=12:"   \
    "max_malloc_fill_size=65536:allocator_may_return_null=1:"                  \
    "max_uar_stack_size_log=17:intercept_tls_get_addr=0:"                      \
    "quarantine_size_mb=32:verify_asan_link_order=0"

/* The checker that runs the whole suite, and the flavour that each needs. */
checker main_checker(const judge *self);
flavor flavor_for(checker under);

/* Starts it in the background, unless it is up. */
bool server_start(judge *self, checker under, finding *trouble);
void server_dismiss(judge *self, checker under);

/* Runs the program's tests; the seed and the time limit are filled in. Free the
 * transcript. A checker that will not start is struck from self->tools. The run
 * then means nothing, and the caller should begin again. Running out of time is
 * the machine's fault if runtime/suites/control.c is slow too. */
transcript server_run(judge *self, checker under, const program *built,
                      run_settings settings);

/* program_build, then server_run. If the first fails, that is the finding. */
transcript plan_run(judge *self, checker under, const program_plan *plan,
                    run_settings settings);

/* Settings with which a run only says what its tests are. */
#define NO_TESTS ((run_settings){.first_test = UINT32_MAX})

/* The suite in runtime/suites/NAME.c. See object_get. */
const shared_object *stepless_suite(judge *self, const char *name,
                                    checker under, finding *trouble);

/* Sets the objects down in `folder`, and makes the request for them. */
bool request_lay_out(const program *built, const char *folder, request *asked,
                     finding *trouble);

/* Makes a file of the cache appear as `to`, with no copy if that can be. */
bool file_lend(const char *from, const char *to);

/* Where callgrind leaves its counts, in its server's folder. */
#define CALLGRIND_FILE "callgrind.out"

#endif

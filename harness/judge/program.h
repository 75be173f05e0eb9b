/* From objects to a program that has run, and what it said. */
#ifndef JUDGE_PROGRAM_H
#define JUDGE_PROGRAM_H

#include "judge/object.h"

/* program.c: which objects make up the program that tests one step. */

typedef struct {
    const course_step *step;
    /* program_gather chooses their flavour. */
    recipe answer;
    recipe tests; /* to run in place of the suite, if it has a file */
    bool all_own; /* take earlier steps from the student, not from solutions/ */
    bool has_sample; /* runtime/suites/sample.c follows the suite */
} program_plan;

/* In the order of loading: earlier steps, the answer, the tests. */
typedef struct {
    const shared_object *items[MAX_OBJECTS];
    unsigned length;
} program;

/* The plan that judges the student's step alone, and the one that runs their
 * own tests on it. */
program_plan plan_alone(const judge *self, const course_step *step);
program_plan plan_own_tests(const judge *self, const course_step *step);

/* Puts one of our own files, or with NULL the reference, in place of the
 * answer. */
program_plan plan_on(program_plan plan, const char *answer);

static inline bool runs_suite(const program_plan *plan) {
    return plan->tests.file.chars[0] == '\0';
}

/* The student's file, or else the reference as an earlier step. */
recipe step_recipe(const judge *self, const course_step *step, bool is_own,
                   flavor style);

/* Whether an earlier step would come from the student's folder. */
bool plan_takes_own(const program_plan *plan, const course_step *earlier);

/* Puts in `recipes` the suite and any hidden tests, and returns how many. */
size_t suite_recipes(const judge *self, const course_step *step, flavor style,
                     recipe recipes[2]);

/* Changes with those, and with Valgrind. */
digest suite_digest(const judge *self, const course_step *step);

/* Compiles and inspects all but the suite. Notes in the verdict what the answer
 * calls and the compiler's warnings, and on failure the finding. An earlier
 * step of the student's that does not compile makes it wait. */
bool program_gather(judge *self, const program_plan *plan, flavor style,
                    program *gathered, verdict *judged);

/* program_gather, and then the suite. */
bool program_build(judge *self, const program_plan *plan, flavor style,
                   program *built, verdict *judged);

/* Takes in the next frame of a stack, going outward. Returns whether it counts:
 * `file` must be the student's, and of this step, as the earlier ones are done.
 */
bool place_add_frame(stack_place *where, const char *file, unsigned line,
                     const program *ran);

/* transcript.c: one run of a program: the runtime's records, and what they and
 * the checker's report come to. */

/* For ASAN_OPTIONS and UBSAN_OPTIONS: how the functions below need a report. */
#define REPORT_OPTIONS                                                         \
    "print_stacktrace=1:color=never:stack_trace_format='    #%n %f at %s:%l':" \
    "handle_abort=1:print_legend=0:allow_addr2line=1"

/* The error that made ASan or UBSan end the program, if any. */
finding sanitizer_error(const char *log, const program *ran);

/* The student's place in the stack printed under `label`. */
stack_place sanitizer_place(const char *log, const char *label,
                            const program *ran);

/* The student's first line that is in that stack twice: a recursive call. */
stack_place sanitizer_repeated_place(const char *log, const char *label,
                                     const program *ran);

/* The first error in Valgrind's XML. Leaks count only if the student's code
 * made the allocation. */
finding valgrind_error(const char *xml, const program *ran);

/* For a run that said nothing of its own about what ended it. */
void read_ending(const process_result *ran, finding *found);

/* See protocol.h. Each field is here as text, and as a number. */
typedef struct {
    record_kind kind;
    unsigned test; /* that was running, or 0 */
    const char *field[WRONG_FIELD_COUNT];
    unsigned number[WRONG_FIELD_COUNT];
} runtime_record;

typedef struct {
    process_result process; /* its ending is that of the runtime's child */
    program ran;
    runtime_record *records;
    size_t record_count;

    finding found;    /* PROBLEM_NONE if it reached its end, all well */
    finding valgrind; /* what Memcheck saw, whatever else went wrong */
    /* The test and the call that `found` is about. Either may be 0. */
    unsigned test, call;
    bool finished, is_near_limit, ran_out_of_time, was_killed;
} transcript;

/* Takes over `ended`. */
transcript transcript_read(process_result ended, const char *secret,
                           checker under, const program *ran);
void transcript_free(transcript *run);

unsigned records_of(const transcript *run, record_kind kind);

/* The nth of a kind, counting from 1, and the last. If there is no such record,
 * one with every field empty. */
const runtime_record *record_at(const transcript *run, record_kind kind,
                                unsigned nth);
const runtime_record *last_record(const transcript *run, record_kind kind);

unregistered_tests unregistered_in(const transcript *run);

/* Makes `found` the finding about that test and call: names them, and withholds
 * what a hidden test must not show. */
void transcript_place(transcript *run, unsigned test, unsigned call);

/* server.c: the runtime as a server: one for each checker, started when first
 * needed. */

/* Leaks are found by counting. LeakSanitizer would need ptrace, which
 * containers and debuggers often refuse. */
#define RUNTIME_ASAN_OPTIONS                                                   \
    "detect_leaks=0:detect_stack_use_after_return=1:malloc_context_size=12:"   \
    "max_malloc_fill_size=65536:allocator_may_return_null=1:"                  \
    "max_uar_stack_size_log=17:intercept_tls_get_addr=0:"                      \
    "quarantine_size_mb=8:verify_asan_link_order=0"

/* The checker that runs the whole suite, and the flavour that each needs. */
checker main_checker(const judge *self);
flavor flavor_for(checker under);

/* Starts it in the background, unless it is up. */
bool server_start(judge *self, checker under, finding *trouble);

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

/* The suite in runtime/suites/NAME.c. */
recipe stepless_suite(const char *name, flavor style);

/* Sets the objects down in `folder`, and makes the request for them. */
bool request_lay_out(const program *built, const char *folder, request *asked,
                     finding *trouble);

/* Makes a file of the cache appear as `to`, with no copy if that can be. */
bool file_lend(const char *from, const char *to);

/* c_library.c: a runtime in that folder starts sooner, or else as it would. */
void lend_c_library(path *folder);

/* Where callgrind leaves its counts, in its server's folder. */
#define CALLGRIND_FILE "callgrind.out"

#endif

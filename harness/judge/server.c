#include "judge/parts.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>
#include <sys/random.h>
#include <sys/stat.h>
#include <unistd.h>

#define VALGRIND                                                               \
    "valgrind -q --command-line-only=yes --vgdb=no --read-inline-info=no "     \
    "--run-libc-freeres=no --sanity-level=0 --vex-iropt-level=1 "
#define MEMCHECK                                                               \
    VALGRIND                                                                   \
    "--xml=yes --xml-fd=2 --leak-check=full "                                  \
    "--show-leak-kinds=definite --errors-for-leak-kinds=none "                 \
    "--error-exitcode=99 --exit-on-first-error=yes --vex-guest-chase=no "

static const char *const checker_commands[CHECKER_COUNT] = {
    [CHECKER_SANITIZERS] = "",
    [CHECKER_NONE] = "",
    [CHECKER_MEMCHECK] = MEMCHECK,
    [CHECKER_ORIGINS] = MEMCHECK "--track-origins=yes",
    [CHECKER_CALLGRIND] = VALGRIND "--tool=callgrind --combine-dumps=yes "
                                   "--compress-strings=no --compress-pos=no "
                                   "--callgrind-out-file=" CALLGRIND_FILE
                                   " --zero-before=" MARK_CALL_BEGINS
                                   " --dump-before=" MARK_CALL_ENDS,
};

static const char *const environment[] = {
    "DEBUGINFOD_URLS=", /* first, so that it can be left out */
    "DEBUGINFOD_TIMEOUT=10",
    "ASAN_OPTIONS=" RUNTIME_ASAN_OPTIONS ":" REPORT_OPTIONS,
    "UBSAN_OPTIONS=" REPORT_OPTIONS,
    "LSAN_OPTIONS=",
    "LC_ALL=C",
    "TMPDIR=tmp",
    NULL};

checker main_checker(const judge *self) {
    return self->tools.checkers.sanitizers ? CHECKER_SANITIZERS : CHECKER_NONE;
}

flavor flavor_for(checker under) {
    return under == CHECKER_SANITIZERS ? FLAVOR_SANITIZED : FLAVOR_PLAIN;
}

/* The reference needs a twentieth of this for its slowest call. */
static unsigned call_seconds(checker under) {
    return under <= CHECKER_NONE ? 2 : 15;
}

bool file_lend(const char *from, const char *to) {
    return link(from, to) == 0 || (file_copy(from, to) && chmod(to, 0755) == 0);
}

static path object_name(const char *folder, unsigned number) {
    return path_of("%s/" OBJECT_NAME, folder, number);
}

static bool stepless_program(judge *self, const char *name, checker under,
                             program *built, finding *trouble) {
    const recipe wanted = stepless_suite(name, flavor_for(under));
    *built = (program){{object_get(self, &wanted, trouble)}, 1};
    return built->items[0] != NULL;
}

static void take_away(const char *folder, unsigned count) {
    for (unsigned i = 0; i < count; i++) {
        unlink(object_name(folder, i).chars);
    }
}

bool server_start(judge *self, checker under, finding *trouble) {
    server *const serving = &self->servers[under];
    path runtime;
    if (serving->running != NULL) {
        return true;
    }
    if (!runtime_get(self, flavor_for(under), &runtime, trouble) ||
        !job_folder_make(self, &serving->folder, trouble)) {
        return false;
    }
    const char *const folder = serving->folder.chars;
    if (!file_lend(runtime.chars, PATH("%s/" RUNTIME_NAME, folder)) ||
        !folder_make(PATH("%s/tmp", folder))) {
        return cannot_write(folder, trouble);
    }
    lend_c_library(&serving->folder);
    program warm_up;
    if (under == CHECKER_MEMCHECK &&
        !(stepless_program(self, "warm_up", under, &warm_up, trouble) &&
          request_lay_out(&warm_up, folder, &(request){0}, trouble))) {
        return false;
    }
    string_list argv = split_words(checker_commands[under]);
    strings_add(&argv, "./" RUNTIME_NAME);
    strings_add_words(&argv, under == CHECKER_MEMCHECK ? FOR_VALGRIND : "");
    /* The runtime's own timer comes first. This is for code that stops it. */
    const unsigned cpu_seconds = (CALLS_IN_A_RUN + 2) * call_seconds(under);
    /* Arch's Valgrind cannot start until it has fetched libc's symbols. A
     * sandbox passes on no variable of ours, and has no network. */
    const bool may_fetch = under > CHECKER_NONE && !self->fetches_nothing;
    const command job = job_confined(
        self,
        (command){.argv = argv.items,
                  .folder = folder,
                  .environment = environment + may_fetch,
                  .makes_files = under == CHECKER_CALLGRIND,
                  .fixed_addresses = true,
                  .limits = {.cpu_seconds = cpu_seconds,
                             .idle_seconds = 3,
                             .starting_idle_seconds = may_fetch ? 60 : 0,
                             .starting_error_bytes = 65536}},
        false);
    serving->running = process_start(&job);
    strings_free(&argv);
    return true;
}

/* Nothing of the student's has run yet, so a failure is the machine's. */
static bool await_greeting(judge *self, checker under, finding *trouble) {
    server *const serving = &self->servers[under];
    int most_tries = 2;
    for (int tries = 0; tries < most_tries && !serving->has_greeted; tries++) {
        if (!server_start(self, under, trouble)) {
            return false;
        }
        process_result ran = process_await(serving->running, GREETING);
        serving->has_greeted = ran.ending == ENDED_NOT_YET;
        take_away(serving->folder.chars, 1);
        if (!serving->has_greeted) {
            finding_set(trouble, PROBLEM_TOOL_FAILED, "The runtime",
                        ran.ending == ENDED_UNSTARTED
                            ? strerror(ran.code)
                            : text_string(&ran.errors));
            server_stop(serving);
            self->fetches_nothing |= ran.ending == ENDED_OVER_IDLE;
            if (under == CHECKER_SANITIZERS && ran.ending != ENDED_OVER_IDLE &&
                ran.ending != ENDED_OVER_CPU) {
                most_tries = SANITIZER_TRIES;
            }
        }
        process_result_free(&ran);
    }
    if (!serving->has_greeted && has_room(self, trouble)) {
        self->tools.checkers.sanitizers &= under != CHECKER_SANITIZERS;
        self->tools.checkers.valgrind &= under <= CHECKER_NONE;
    }
    return serving->has_greeted;
}

bool request_lay_out(const program *built, const char *folder, request *asked,
                     finding *trouble) {
    asked->object_count = built->length;
    for (unsigned i = 0; i < built->length; i++) {
        asked->objects[i] = built->items[i]->from.kind;
        if (!file_lend(built->items[i]->file.chars,
                       object_name(folder, i).chars)) {
            return cannot_write(folder, trouble);
        }
    }
    return true;
}

static process_result await_record(process *running, const request *asked,
                                   record_kind kind) {
    return process_await(running, STRING("\n%s%c", asked->token, (char)kind));
}

static transcript run_once(judge *self, checker under, const program *built,
                           run_settings settings) {
    server *const serving = &self->servers[under];
    const char *const folder = serving->folder.chars;
    request asked = {.settings = settings};
    transcript run = {0};
    uint64_t bits[2];
    if (getentropy(bits, sizeof bits) != 0) {
        finding_set(&run.found, PROBLEM_TOOL_FAILED, "getentropy",
                    strerror(errno));
        return run;
    }
    if (!await_greeting(self, under, &run.found) ||
        !request_lay_out(built, folder, &asked, &run.found)) {
        server_stop(serving);
        return run;
    }
    SET_STRING(asked.token,
               STRING("%016" PRIx64 "%016" PRIx64, bits[0], bits[1]));
    while (asked.secret_count < built->length &&
           asked.objects[asked.secret_count] == OBJECT_STEP &&
           !built->items[asked.secret_count]->from.is_students) {
        asked.secret_count++;
    }
    process_send(serving->running, &asked, sizeof asked);
    process_result ran = {.ending = ENDED_NOT_YET};
    if (asked.secret_count > 0) {
        ran = await_record(serving->running, &asked, RECORD_LOADED);
        take_away(folder, asked.secret_count);
        process_send(serving->running, "", 1);
    }
    if (ran.ending == ENDED_NOT_YET) {
        process_result_free(&ran); /* Only our own code has run so far. */
        ran = await_record(serving->running, &asked, RECORD_EXIT);
    }
    take_away(folder, built->length);
    run = transcript_read(ran, asked.token, under, built);
    if (ran.ending != ENDED_NOT_YET ||
        last_record(&run, RECORD_EXIT)->number[EXIT_IS_UNTIDY] != 0 ||
        is_our_fault(run.found.what)) {
        server_stop(serving);
    }
    return run;
}

/* Whether the control stays well within the limit, or else why not. */
static bool keeps_pace(judge *self, checker under, finding *trouble) {
    /* Callgrind's file of counts must hold the answer's alone. */
    under = under > CHECKER_NONE ? CHECKER_MEMCHECK : under;
    program control;
    if (self->has_kept_pace[under] ||
        !stepless_program(self, "control", under, &control, trouble)) {
        return self->has_kept_pace[under];
    }
    transcript run =
        run_once(self, under, &control,
                 (run_settings){.call_seconds = call_seconds(under)});
    if (run.is_near_limit || run.ran_out_of_time) {
        finding_set(trouble, PROBLEM_SLOW_MACHINE, "", "");
    } else if (!run.finished) {
        finding_set(trouble, PROBLEM_TOOL_FAILED, "The control",
                    run.found.message);
    } else {
        self->has_kept_pace[under] = true;
    }
    transcript_free(&run);
    return self->has_kept_pace[under];
}

transcript server_run(judge *self, checker under, const program *built,
                      run_settings settings) {
    settings.seed = self->options.seed;
    settings.call_seconds =
        call_seconds(under) * (settings.large_size > 0 ? 3 : 1);
    settings.passes_todo = self->passes_todo;
    settings.is_patient = self->options.grading;
    transcript run = run_once(self, under, built, settings);
    /* Not by us. It may be the machine, short of memory for a moment. */
    if (run.was_killed) {
        transcript_free(&run);
        run = run_once(self, under, built, settings);
    }
    if (run.ran_out_of_time && !keeps_pace(self, under, &run.found)) {
        run.test = run.call = 0;
        return run;
    }
    /* Tracing origins costs a quarter more, and no other fault needs it. */
    if (under == CHECKER_MEMCHECK &&
        run.valgrind.what == PROBLEM_UNINITIALIZED) {
        transcript_free(&run);
        run = server_run(self, CHECKER_ORIGINS, built, settings);
    }
    return run;
}

transcript plan_run(judge *self, checker under, const program_plan *plan,
                    run_settings settings) {
    program built;
    verdict building = {0};
    return program_build(self, plan, flavor_for(under), &built, &building)
               ? server_run(self, under, &built, settings)
               : (transcript){.found = building.found};
}

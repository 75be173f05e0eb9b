#include "tutor/try/try.h"

#include "tutor/try/support/marks.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>

#define ASAN_OPTIONS                                                           \
    REPORT_OPTIONS ":detect_stack_use_after_return=1:hard_rss_limit_mb=1024:"  \
                   "allocator_may_return_null=1:verify_asan_link_order=0"

static path work_file(const trial *self, const char *name) {
    return path_of("%s/%s", self->with->work.folder.chars, name);
}

/* What is typed ahead for the shell is left alone, unless the program reads. */
static bool may_read_input(const program *parts) {
    for (size_t i = 0; i < parts->length; i++) {
        const string_list *const needs = &parts->items[i]->needs;
        for (size_t k = 0; k < needs->length; k++) {
            if (FOR_ANY(has_part, needs->items[k], "stdin", "scanf", "getchar",
                        "gets", "read", "open")) {
                return true;
            }
        }
    }
    return false;
}

static finding found_at(problem what, const char *log, const char *label,
                        const program *parts) {
    finding found = {.what = what};
    found.places[what == PROBLEM_LEAK ? PLACE_ALLOCATED : PLACE_USED] =
        sanitizer_place(log, label, parts);
    return found;
}

static finding read_log(const process_result *ran, const foreground *seen,
                        const program *parts) {
    const char *const log = text_string(&ran->errors);
    const char *to_do = strstr(log, MARK_TO_DO);
    if (seen->was_interrupted) {
        return found_at(PROBLEM_NONE, log, MARK_STOPPED, parts);
    }
    if (seen->printed > seen->most_printed ||
        strstr(log, MARK_STOPPED) != NULL) {
        return found_at(PROBLEM_TOO_SLOW, log, MARK_STOPPED, parts);
    }
    if (to_do != NULL) {
        finding found = found_at(PROBLEM_TO_DO, log, MARK_TO_DO, parts);
        to_do += strlen(MARK_TO_DO);
        SET_PRINTABLE(found.name,
                      PATH("%.*s", (int)strcspn(to_do, "\n"), to_do));
        return found;
    }
    if (strstr(log, "rss limit exhausted") != NULL) {
        return (finding){.what = PROBLEM_HOARDING};
    }
    if (strstr(log, "detected memory leaks") != NULL) {
        return found_at(PROBLEM_LEAK, log, "leak of", parts);
    }
    finding found = sanitizer_error(log, parts);
    if (found.what == PROBLEM_NONE && ran->ending != ENDED_BY_EXIT) {
        read_ending(ran, &found);
        found.what = ran->code == SIGABRT ? PROBLEM_ABORT : found.what;
    }
    return found;
}

static _Noreturn void give_up_starting(const trial *self, int cause) {
    finding why;
    finding_set(&why, PROBLEM_TOOL_FAILED, "Starting a program",
                strerror(cause));
    give_up_trying(self, why);
}

/* Returns false if the sanitizers crashed before the student's code began. */
static bool run_once(trial *self, path executable) {
    const working_checkers checkers = self->with->tools.checkers;
    const char *const environment[] = {
        /* LeakSanitizer needs ptrace, so it is only the second choice. */
        checkers.valgrind ? "ASAN_OPTIONS=" ASAN_OPTIONS ":detect_leaks=0"
                          : "ASAN_OPTIONS=" ASAN_OPTIONS,
        "UBSAN_OPTIONS=" REPORT_OPTIONS,
        "DEBUGINFOD_URLS=", /* only Valgrind needs to wait for it */
        NULL};
    FILE *const copy = fopen(work_file(self, "input").chars, "we");
    if (copy == NULL) {
        give_up_starting(self, errno);
    }
    self->seen =
        (foreground){may_read_input(&self->parts) ? copy : NULL,
                     .most_printed = (size_t)TRY_OUTPUT_MEGABYTES << 20};
    fflush(stdout);
    process_result ran = process_run(&(command){
        .argv = (char *[]){executable.chars, NULL},
        .folder = PATH("./%s", screen_folder()),
        .environment = environment,
        .limits = {.cpu_seconds = TRY_CPU_SECONDS,
                   .address_megabytes = checkers.sanitizers ? 0 : 1024,
                   .file_megabytes = 64,
                   .kept_bytes = (size_t)64 << 20,
                   .starting_error_bytes = 65536},
        .in_view = &self->seen});
    fputs(self->seen.is_mid_line ? "\n" : "", stdout);
    fclose(copy);
    if (ran.ending == ENDED_UNSTARTED) {
        give_up_starting(self, ran.code);
    }
    const bool has_run = ran.channel.length > 0 || self->seen.was_interrupted ||
                         !checkers.sanitizers;
    if (has_run) {
        self->status = ran.code;
        self->found = read_log(&ran, &self->seen, &self->parts);
        text_add(&self->log, text_string(&ran.errors));
    }
    process_result_free(&ran);
    return has_run;
}

static void run_in_view(trial *self) {
    /* A failed assert prints the program's name. */
    const path executable =
        work_file(self, self->parts.items[0]->from.step->stem);
    link_parts(self, self->with->tools.checkers.sanitizers, executable.chars);
    for (int tries = 0; tries < SANITIZER_TRIES; tries++) {
        if (run_once(self, executable)) {
            return;
        }
    }
    self->with->tools.checkers.sanitizers = false;
    run_in_view(self);
}

/* The faults that a value that was never set would explain better. */
static bool may_be_garbage(problem what) {
    return what == PROBLEM_UNINITIALIZED || what == PROBLEM_WILD_POINTER ||
           what == PROBLEM_MISALIGNED || what == PROBLEM_BAD_FREE ||
           what == PROBLEM_NULL || what == PROBLEM_SIGNAL;
}

static void run_under_valgrind(trial *self) {
    const path executable = work_file(self, "plain");
    link_parts(self, false, executable.chars);
    string_list argv = shell_argv(
        "exec valgrind -q --command-line-only=yes --vgdb=no --xml=yes "
        "--xml-fd=3 --read-inline-info=no --track-origins=yes "
        "--leak-check=full --show-leak-kinds=all --errors-for-leak-kinds=none "
        "--error-exitcode=99 --exit-on-first-error=yes "
        "\"$0\" < \"$1\" > /dev/null");
    strings_add(&argv, executable.chars);
    strings_add(&argv, work_file(self, "input").chars);
    const path folder = path_of("./%s", screen_folder());
    const command job =
        job_confined(self->with,
                     (command){.argv = argv.items,
                               .folder = folder.chars,
                               .limits = {.cpu_seconds = 3 * TRY_CPU_SECONDS,
                                          .idle_seconds = 3}},
                     false);
    process_result ran = process_run(&job);
    const char *const xml = text_string(&ran.channel);
    const finding found = valgrind_error(xml, &self->parts);
    self->valgrind_is_unfinished =
        !has_part(xml, "<state>FINISHED") || ran.ending != ENDED_BY_EXIT;
    self->valgrind_found_it = self->found.what == PROBLEM_NONE
                                  ? found.what != PROBLEM_NONE
                                  : found.what == PROBLEM_UNINITIALIZED ||
                                        (self->found.what == PROBLEM_SIGNAL &&
                                         found.what > PROBLEM_LEAK);
    if (self->valgrind_found_it) {
        self->found = found;
        text_add(&self->log, xml);
    }
    process_result_free(&ran);
    strings_free(&argv);
}

void run_checked(trial *self) {
    run_in_view(self);
    if (!self->seen.was_interrupted && self->with->tools.checkers.valgrind &&
        (self->found.what == PROBLEM_NONE ||
         may_be_garbage(self->found.what))) {
        run_under_valgrind(self);
    }
}

#include "judge/outcome.h"

#include "judge/finding.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>

static const moment nowhere;

void outcome_locate(const transcript *run, const moment *when,
                    verdict *result) {
    result->test_number = when->test;
    result->call = when->call;
    SET_PRINTABLE(result->function, when->function);
    SET_PRINTABLE(result->test, when->test_name);
    for (char *at = result->test; (at = strchr(at, '_')) != NULL;) {
        *at = ' ';
    }
    if (when->test > 0 && run->tests[when->test - 1].group == GROUP_HIDDEN) {
        SET_STRING(result->test, "one of the instructor's hidden tests");
        result->detail[0] = '\0';
    }
}

static path call_line(const moment *when) {
    return when->call == 0 ? path_of("%s", "")
                           : path_of("call:     %s\n", when->description);
}

static void explain_leak(const program *linked, const transcript *run,
                         const finding *seen, verdict *result) {
    const path call = call_line(&run->fault_moment);
    finding leak = {.what = PROBLEM_LEAK};
    if (linked->style == FLAVOR_SANITIZED) {
        leak.places[PLACE_ALLOCATED] =
            sanitizer_place(text_string(&run->process.errors), "allocated by",
                            &linked->student_sources);
    } else if (seen->what == PROBLEM_LEAK) {
        leak = *seen;
    } else {
        char *const *const field = run->fault_fields.items;
        verdict_fail(result, FAULT_LEAK, field[FIELD_HEADLINE], call.chars,
                     field[FIELD_ADVICE]);
        return;
    }
    finding_explain(&leak, call.chars, result);
}

/* A fault that the test program found, and put into words, itself. */
static void explain_reported(const program *linked, const transcript *run,
                             verdict *result) {
    char *const *const field = run->fault_fields.items;
    text detail = {0};
    text_add(&detail, run->fault == FAULT_RUNAWAY
                          ? call_line(&run->fault_moment).chars
                          : field[FIELD_DETAIL]);
    if (run->fault != FAULT_WRONG_ANSWER) {
        place_quote(sanitizer_place(text_string(&run->process.errors),
                                    REFUSAL_LABEL, &linked->student_sources),
                    run->fault == FAULT_RUNAWAY ? "at:" : "failed:", &detail);
    }
    const char *const misconception = field[FIELD_MISCONCEPTION];
    verdict_fail(result, run->fault, field[FIELD_HEADLINE],
                 text_string(&detail),
                 *misconception != '\0' ? misconception : field[FIELD_ADVICE]);
    result->may_have_cause = run->fault != FAULT_RUNAWAY;
    const char *const stop = strstr(misconception, ". ");
    const int length = stop == NULL ? (int)strlen(misconception)
                                    : (int)(stop - misconception) + 1;
    SET_PRINTABLE(result->misconception,
                  path_of("%.*s", length, misconception).chars);
    text_free(&detail);
}

/* A sandbox passes a signal on as the exit status 128 plus its number. */
static int fatal_signal(const process_result *ran, bool is_sandboxed) {
    if (ran->ending == ENDED_BY_EXIT) {
        return is_sandboxed && ran->code > 128 && ran->code < 160
                   ? ran->code - 128
                   : 0;
    }
    return ran->ending == ENDED_BY_SIGNAL ? ran->code : 0;
}

static void explain_ending(const workshop *shop, const transcript *run,
                           verdict *result) {
    const process_ending ending = run->process.ending;
    const int signal_number =
        fatal_signal(&run->process, shop->options.launch != NULL);
    const path call = call_line(&run->last);
    if (ending == ENDED_OVER_CLOCK || ending == ENDED_UNSTARTED) {
        verdict_give_up(result,
                        "This machine was too busy to finish the tests.", "");
    } else if (ending == ENDED_OVER_CPU || signal_number == SIGPROF ||
               signal_number == SIGXCPU || signal_number == SIGKILL) {
        verdict_fail(
            result, FAULT_RUNAWAY,
            "It ran too long and was stopped: an endless loop, or far too "
            "slow.",
            call.chars,
            "Does every loop get closer to its end, even a search that finds "
            "nothing? With a size_t, i >= 0 is always true.");
    } else if (ending == ENDED_OVER_IDLE) {
        verdict_fail(
            result, FAULT_RUNAWAY, "It waited too long and was stopped.",
            call.chars,
            "A step should never sleep or wait. The runner sets the pace.");
    } else if (ending == ENDED_OVER_MEMORY || ending == ENDED_OVER_PROCESSES ||
               signal_number == SIGXFSZ) {
        verdict_fail(
            result, FAULT_RUNAWAY,
            "It kept taking memory, processes or disk, so it was stopped.",
            call.chars, "Look for a loop that never reaches its end.");
    } else if (signal_number != 0) {
        verdict_fail(result, FAULT_CRASH,
                     path_of("It crashed: %s.", strsignal(signal_number)).chars,
                     call.chars,
                     "Look for a bad pointer or endless recursion. To see "
                     "where: make debug");
    } else {
        verdict_fail(result, FAULT_EXIT,
                     "Your code ended the program before the test was over.",
                     call.chars,
                     "Do not call exit. A function reports back with return.");
    }
}

static void explain_todo(const program *linked, const transcript *run,
                         verdict *result) {
    char *const *const field = run->todo.items;
    text detail = {0};
    place where = {0};
    place_add_frame(&where, field[0], (unsigned)strtoul(field[1], NULL, 10),
                    &linked->student_sources);
    place_quote(where, "at:", &detail);
    verdict_fail(result, FAULT_NONE,
                 path_of("%s is still to do.", field[2]).chars,
                 text_string(&detail), "Replace the TODO line with your code.");
    result->state = STATE_TO_DO;
    text_free(&detail);
}

static bool passed_all(const transcript *run) {
    return run->finished && run->fault == FAULT_NONE &&
           process_succeeded(&run->process);
}

/* Silence from Valgrind is good news only if it was heard to the end. */
static bool checker_finished(checker under, const transcript *run) {
    return under != CHECKER_MEMCHECK ||
           strstr(text_string(&run->process.errors), "</valgrindoutput>");
}

bool outcome_read(workshop *shop, const program *linked, checker under,
                  const transcript *run, verdict *result) {
    const char *const log = text_string(&run->process.errors);
    const finding found = under == CHECKER_MEMCHECK
                              ? valgrind_error(log, &linked->student_sources)
                          : passed_all(run)
                              ? (finding){0}
                              : sanitizer_error(log, &linked->student_sources);
    const moment *when =
        run->fault != FAULT_NONE ? &run->fault_moment : &run->last;
    if (run->broken.length > 0) {
        verdict_give_up(result, "The suite contradicts its own model.",
                        run->broken.items[0]);
    } else if (run->process.read_all_input) {
        verdict_fail(
            result, FAULT_INPUT, "Your code reads from standard input.", "",
            "Nobody types during a test. Take out the scanf, getchar or fgets: "
            "all that a step needs is in its parameters.");
        when = &nowhere;
    } else if (run->fault == FAULT_LEAK) {
        explain_leak(linked, run, &found, result);
    } else if (run->fault != FAULT_NONE) {
        explain_reported(linked, run, result);
    } else if (run->todo.length > 0) {
        explain_todo(linked, run, result);
    } else if (found.what != PROBLEM_NONE) {
        /* Valgrind looks for leaks only when all the tests are over. */
        when = found.what == PROBLEM_LEAK ? &nowhere : when;
        finding_explain(&found, call_line(when).chars, result);
    } else if (passed_all(run) && checker_finished(under, run)) {
        return true;
    } else {
        explain_ending(shop, run, result);
    }
    outcome_locate(run, when, result);
    if (run->fault_fields.length > 0 &&
        run->fault_fields.items[FIELD_DETAIL][0] != '\0') {
        text_addf(&shop->log, "---- the failing call ----\n%s\n",
                  run->fault_fields.items[FIELD_DETAIL]);
    }
    workshop_log(shop, under == CHECKER_NONE ? "the sanitizers" : "Valgrind",
                 &run->process.errors);
    return false;
}

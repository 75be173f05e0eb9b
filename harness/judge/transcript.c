#include "judge/transcript.h"

#include "judge/causes.h"
#include "judge/reports.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>

/* A record's fields. Those that it lacks are "". */
typedef const char *const field_list[WRONG_FIELD_COUNT];

static unsigned number_in(const char *field) {
    return (unsigned)strtoul(field, NULL, 10);
}

static void read_wrong(field_list field, finding *found) {
    found->cause = (wrong_cause)(number_in(field[WRONG_CAUSE]) % CAUSE_COUNT);
    found->allocation_failed = number_in(field[WRONG_ALLOCATION_FAILED]) != 0;
    found->gave_up = number_in(field[WRONG_GAVE_UP]) != 0;
    found->looks_right = strcmp(field[WRONG_EXPECTED], field[WRONG_GOT]) == 0;
    SET_PRINTABLE(found->call, field[WRONG_CALL]);
    SET_PRINTABLE(found->expected, field[WRONG_EXPECTED]);
    SET_PRINTABLE(found->got, field[WRONG_GOT]);
    SET_PRINTABLE(found->picture, field[WRONG_PICTURE]);
    SET_PRINTABLE(found->sentence, field[WRONG_SENTENCE]);
}

static void read_unloadable(field_list field, const program *ran,
                            finding *found) {
    const unsigned number = number_in(field[0]);
    if (number >= ran->length) {
        finding_set(found, PROBLEM_TOOL_FAILED, "The runtime", field[1]);
    } else if (!ran->items[number]->from.is_students) {
        finding_set(found, PROBLEM_KIT_FILE,
                    ran->items[number]->from.file.chars, field[1]);
    } else {
        blame_loading(ran->items[number], field[1], found);
    }
}

/* Only the first failure counts, but a clearer account of it may follow. */
static void read_failure(transcript *run, record_kind kind, field_list field,
                         const program *ran) {
    finding *const found = &run->found;
    const bool is_clearer = kind == RECORD_WRONG &&
                            found->what == PROBLEM_WRONG_ANSWER &&
                            run->when.test == run->last.test;
    run->has_leaked |= kind == RECORD_LEAK;
    run->met_todo |= kind == RECORD_TODO;
    if (found->what != PROBLEM_NONE && !is_clearer &&
        kind != RECORD_CONTRADICTION) {
        return;
    }
    const moment between_calls = {.test = run->last.test};
    run->when = run->last;
    switch (kind) {
    case RECORD_WRONG:
        found->what = PROBLEM_WRONG_ANSWER;
        found->is_shrunk |=
            is_clearer &&
            strncmp(found->call, field[WRONG_CALL], VALUE_SIZE / 2) != 0;
        read_wrong(field, found);
        break;
    case RECORD_ASSERTION:
        finding_set(found, PROBLEM_ASSERTION,
                    path_of("%s:%s", field[0], field[1]).chars, field[2]);
        break;
    case RECORD_LEAK:
        found->what = PROBLEM_LEAK;
        run->when = number_in(field[0]) != 0 ? run->last : between_calls;
        break;
    case RECORD_HOARDING:
        found->what = PROBLEM_HOARDING;
        break;
    case RECORD_FREED_INPUT:
        found->what = PROBLEM_FREED_INPUT;
        break;
    case RECORD_NO_FUEL:
        found->what = PROBLEM_TOO_SLOW;
        run->is_out_of_fuel = true;
        break;
    case RECORD_TODO:
        finding_set(found, PROBLEM_TO_DO, field[2], "");
        place_add_frame(&found->places[PLACE_USED], field[0],
                        number_in(field[1]), ran);
        run->when = between_calls;
        break;
    case RECORD_NO_RETURN:
        found->what = PROBLEM_NO_RETURN;
        place_add_frame(&found->places[PLACE_USED], field[0],
                        number_in(field[1]), ran);
        break;
    case RECORD_CONTRADICTION:
        *found = (finding){.what = PROBLEM_CONTRADICTION};
        SET_PRINTABLE(found->expected, field[1]);
        SET_PRINTABLE(found->got, field[2]);
        break;
    case RECORD_UNLOADABLE:
        read_unloadable(field, ran, found);
        break;
    default:
        break;
    }
}

static void read_call(transcript *run, field_list field) {
    run->last.call = number_in(field[0]);
    SET_STRING(run->last.function, field[1]);
    run->last.cells = number_in(field[2]);
    SET_STRING(run->last.description, field[3]);
    run->last.failing_allocation = number_in(field[4]);
    if (run->call_count < MAX_SIZED_CALLS) {
        run->first_calls[run->call_count++] = run->last;
    }
}

static void read_exit(transcript *run, field_list field) {
    const int status = (int)number_in(field[0]);
    run->process.ending = WIFSIGNALED(status) ? ENDED_BY_SIGNAL : ENDED_BY_EXIT;
    run->process.code =
        WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status);
    run->has_read_input = number_in(field[1]) != 0;
    run->is_untidy = number_in(field[2]) != 0;
}

/* What grading counts, whichever failure came first. */
static void read_for_tallies(transcript *run, record_kind kind,
                             field_list field) {
    sample_marks *const sample = &run->sample;
    const unsigned first = number_in(field[0]);
    if (kind == RECORD_SAMPLE) {
        function_tally *const of = &sample->functions[first % SAMPLE_FUNCTIONS];
        SET_PRINTABLE(of->name, field[1]);
        of->cases = number_in(field[2]);
        of->trivial = (number_in(field[3]) + CASE_NEARLY) / CASE_RIGHT;
    } else if (kind == RECORD_CASE) {
        sample->last_function = first % SAMPLE_FUNCTIONS;
        sample->last_case = number_in(field[1]);
    } else if (kind == RECORD_MARK) {
        sample->marked[sample->last_function]++;
        sample->functions[sample->last_function].right += first == CASE_RIGHT;
        sample->functions[sample->last_function].nearly += first == CASE_NEARLY;
        if (number_in(field[1]) > sample->most_leaked) {
            sample->most_leaked = number_in(field[1]);
        }
    } else if (kind == RECORD_LEAK) {
        run->leaked_blocks = number_in(field[1]);
    }
    if (run->last.test > 0) {
        planned_test *const test = &run->tests[run->last.test - 1];
        SET_STRING(test->function, run->last.function);
        test->has_started = true;
        test->met_todo |= kind == RECORD_TODO;
        test->is_wrong_anyway |= kind == RECORD_WRONG &&
                                 number_in(field[WRONG_ALLOCATION_FAILED]) == 0;
    }
}

static void read_record(transcript *run, record_kind kind, field_list field,
                        const program *ran) {
    unregistered_tests *const idle = &run->unregistered;
    if (kind == RECORD_CALL) {
        read_call(run, field);
    } else if (kind == RECORD_PLAN) {
        run->tests =
            must_realloc(run->tests, run->test_count + 1, sizeof *run->tests);
        planned_test *const test = &run->tests[run->test_count++];
        *test = (planned_test){(test_group)(number_in(field[0]) % GROUP_COUNT),
                               .measures_growth = number_in(field[1]) != 0};
        SET_PRINTABLE(test->name, field[2]);
    } else if (kind == RECORD_TEST && number_in(field[0]) <= run->test_count) {
        run->last = (moment){.test = number_in(field[0])};
    } else if (kind == RECORD_PASS && run->last.test > 0) {
        run->tests[run->last.test - 1].passed = true;
    } else if (kind == RECORD_UNREGISTERED &&
               ++idle->count <= MOST_UNREGISTERED) {
        SET_PRINTABLE(idle->items[idle->count - 1].name, field[0]);
        SET_PRINTABLE(idle->items[idle->count - 1].file, field[1]);
    } else if (kind == RECORD_SLOW) {
        run->is_near_limit = true;
    } else if (kind == RECORD_END) {
        run->finished = true;
    } else if (kind == RECORD_EXIT) {
        read_exit(run, field);
    } else if (kind != RECORD_SAMPLE && kind != RECORD_CASE &&
               kind != RECORD_MARK) {
        read_failure(run, kind, field, ran);
    }
}

static void read_line(transcript *run, char *line, const program *ran) {
    for (char *at = line; (at = strchr(at, NEWLINE_IN_FIELD)) != NULL;) {
        *at = '\n';
    }
    const record_kind kind = (record_kind)*strsep(&line, FIELD_SEPARATOR);
    const char *fields[WRONG_FIELD_COUNT];
    for (size_t i = 0; i < COUNT_OF(fields); i++) {
        fields[i] = line == NULL ? "" : strsep(&line, FIELD_SEPARATOR);
    }
    read_record(run, kind, fields, ran);
    read_for_tallies(run, kind, fields);
}

static bool is_out_of_time(const process_result *ran) {
    return ran->ending == ENDED_OVER_CPU ||
           (ran->ending == ENDED_BY_SIGNAL &&
            (ran->code == SIGPROF || ran->code == SIGXCPU));
}

/* For a run that said nothing of its own about what ended it. */
static void read_ending(const process_result *ran, finding *found) {
    const int signal_number = ran->ending == ENDED_BY_SIGNAL ? ran->code : 0;
    if (ran->ending == ENDED_OVER_CLOCK || ran->ending == ENDED_UNSTARTED) {
        found->what = PROBLEM_BUSY;
    } else if (is_out_of_time(ran)) {
        found->what = PROBLEM_TOO_SLOW;
    } else if (ran->ending == ENDED_OVER_IDLE) {
        found->what = PROBLEM_ASLEEP;
    } else if (ran->ending == ENDED_OVER_MEMORY ||
               ran->ending == ENDED_OVER_PROCESSES ||
               signal_number == SIGXFSZ) {
        found->what = PROBLEM_OVER_LIMIT;
    } else if (signal_number != 0) {
        finding_set(found, PROBLEM_SIGNAL, strsignal(signal_number), "");
    } else {
        found->what = PROBLEM_EXIT;
    }
}

static void conclude(transcript *run, checker under, const program *ran) {
    const char *const log = text_string(&run->process.errors);
    const bool is_memcheck =
        under == CHECKER_MEMCHECK || under == CHECKER_ORIGINS;
    finding *const found = &run->found;
    if (is_memcheck) {
        run->valgrind = valgrind_error(log, ran);
    }
    /* Silence from Valgrind is good news only if it was heard to the end. Its
     * exit status tells of the tests' own leaks too. */
    const bool ended_well =
        run->finished && (is_memcheck ? strstr(log, "</valgrindoutput>") != NULL
                                      : process_succeeded(&run->process));
    if (run->has_read_input && !is_our_fault(found->what)) {
        *found = (finding){.what = PROBLEM_READS_INPUT};
        run->when = (moment){0};
    } else if (found->what == PROBLEM_LEAK) {
        found->places[PLACE_ALLOCATED] =
            run->valgrind.what == PROBLEM_LEAK
                ? run->valgrind.places[PLACE_ALLOCATED]
                : sanitizer_place(log, "allocated by", ran);
    } else if (found->what == PROBLEM_HOARDING ||
               found->what == PROBLEM_FREED_INPUT) {
        found->places[PLACE_USED] = sanitizer_place(log, REFUSAL_LABEL, ran);
    } else if (found->allocation_failed) {
        found->places[PLACE_REFUSED] = sanitizer_place(log, REFUSAL_LABEL, ran);
    } else if (found->what == PROBLEM_NONE) {
        *found = is_memcheck || ended_well ? run->valgrind
                                           : sanitizer_error(log, ran);
        /* Valgrind looks for leaks only when all the tests are over. */
        run->when = found->what == PROBLEM_LEAK ? (moment){0} : run->last;
        if (found->what == PROBLEM_NONE && !ended_well) {
            read_ending(&run->process, found);
        }
    }
}

void transcript_place(transcript *run, const moment *when) {
    finding *const found = &run->found;
    run->when = *when;
    if (found->call[0] == '\0' && when->call > 0) {
        SET_PRINTABLE(found->call, when->description);
        found->failing_allocation = when->failing_allocation;
    }
    if (when->test == 0) {
        return;
    }
    const planned_test *const test = &run->tests[when->test - 1];
    found->is_hidden =
        test->group == GROUP_HIDDEN && !is_our_fault(found->what);
    SET_STRING(found->test, found->is_hidden ? "" : test->name);
    if (found->is_hidden) {
        found->call[0] = found->expected[0] = found->got[0] = '\0';
        found->picture[0] = found->message[0] = '\0';
        found->access.size = found->access.block_size = 0;
    }
    if (found->is_hidden && found->what != PROBLEM_TO_DO &&
        found->what != PROBLEM_SIGNAL) {
        found->name[0] = '\0';
    }
}

transcript transcript_read(process_result ended, const char *token,
                           checker under, const program *ran) {
    transcript run = {.process = ended};
    /* If the runtime itself has ended, a sandbox passes on the signal so. */
    if (ended.ending == ENDED_BY_EXIT && ended.code > 128) {
        run.process.ending = ENDED_BY_SIGNAL;
        run.process.code -= 128;
    }
    /* It may have died of old age: its own CPU time has a limit too. */
    const bool has_lost_runtime =
        ended.ending == ENDED_BY_EXIT || ended.ending == ENDED_OVER_CPU ||
        (ended.ending == ENDED_BY_SIGNAL && ended.code != SIGXFSZ);
    char *line = ended.channel.chars;
    size_t left = ended.channel.length;
    for (char *end; left > 0 && (end = memchr(line, '\n', left)) != NULL;) {
        *end = '\0';
        if (starts_with(line, token)) {
            read_line(&run, line + TOKEN_LENGTH, ran);
        }
        left -= (size_t)(end + 1 - line);
        line = end + 1;
    }
    run.was_killed =
        has_lost_runtime ||
        (run.process.ending == ENDED_BY_SIGNAL && run.process.code == SIGKILL);
    run.ran_out_of_time = is_out_of_time(&run.process);
    conclude(&run, under, ran);
    if (run.found.what != PROBLEM_NONE) {
        transcript_place(&run, &run.when);
    }
    return run;
}

void transcript_free(transcript *run) {
    process_result_free(&run->process);
    free(run->tests);
}

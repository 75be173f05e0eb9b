#include "judge/parts.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>

static runtime_record parse_record(char *line) {
    for (char *at = line; (at = strchr(at, NEWLINE_IN_FIELD)) != NULL;) {
        *at = '\n';
    }
    runtime_record read = {.kind = (record_kind)*line++};
    for (size_t i = 0; i < COUNT_OF(read.field); i++) {
        read.field[i] = line == NULL ? "" : strsep(&line, FIELD_SEPARATOR);
        read.number[i] = (unsigned)strtoul(read.field[i], NULL, 10);
    }
    return read;
}

static void read_records(transcript *run, const char *secret) {
    char *line = run->process.channel.chars;
    size_t left = run->process.channel.length;
    run->records =
        must_realloc(NULL, left / TOKEN_LENGTH + 1, sizeof *run->records);
    unsigned test = 0;
    for (char *end; left > 0 && (end = memchr(line, '\n', left)) != NULL;) {
        *end = '\0';
        if (starts_with(line, secret) && line[TOKEN_LENGTH] != '\0') {
            runtime_record read = parse_record(line + TOKEN_LENGTH);
            read.test = test = read.kind == RECORD_TEST ? read.number[0] : test;
            run->records[run->record_count++] = read;
        }
        left -= (size_t)(end + 1 - line);
        line = end + 1;
    }
}

unsigned records_of(const transcript *run, record_kind kind) {
    unsigned count = 0;
    for (size_t i = 0; i < run->record_count; i++) {
        count += run->records[i].kind == kind;
    }
    return count;
}

const runtime_record *record_at(const transcript *run, record_kind kind,
                                unsigned nth) {
    static const runtime_record none = {
        .field = {"", "", "", "", "", "", "", ""}};
    for (size_t i = 0; i < run->record_count && nth > 0; i++) {
        if (run->records[i].kind == kind && --nth == 0) {
            return &run->records[i];
        }
    }
    return &none;
}

const runtime_record *last_record(const transcript *run, record_kind kind) {
    return record_at(run, kind, records_of(run, kind));
}

unregistered_tests unregistered_in(const transcript *run) {
    unregistered_tests idle = {.count = records_of(run, RECORD_UNREGISTERED)};
    for (unsigned i = 0; i < idle.count && i < MOST_UNREGISTERED; i++) {
        const runtime_record *const said =
            record_at(run, RECORD_UNREGISTERED, i + 1);
        SET_PRINTABLE(idle.items[i].name, said->field[0]);
        SET_PRINTABLE(idle.items[i].file, said->field[1]);
    }
    return idle;
}

static problem problem_of(record_kind kind) {
    static const problem problems[RECORD_KIND_LIMIT] = {
        [RECORD_UNLOADABLE] = PROBLEM_UNLOADABLE,
        [RECORD_TODO] = PROBLEM_TO_DO,
        [RECORD_NO_RETURN] = PROBLEM_NO_RETURN,
        [RECORD_ASSERTION] = PROBLEM_ASSERTION,
        [RECORD_WRONG] = PROBLEM_WRONG_ANSWER,
        [RECORD_LEAK] = PROBLEM_LEAK,
        [RECORD_FALSE_CAPACITY] = PROBLEM_FALSE_CAPACITY,
        [RECORD_FALSE_LENGTH] = PROBLEM_FALSE_LENGTH,
        [RECORD_STATIC_ITEMS] = PROBLEM_STATIC_ITEMS,
        [RECORD_INNER_ITEMS] = PROBLEM_INNER_ITEMS,
        [RECORD_STACK_GROWS] = PROBLEM_STACK_GROWS,
        [RECORD_HEAP_GROWS] = PROBLEM_HEAP_GROWS,
        [RECORD_HOARDING] = PROBLEM_HOARDING,
        [RECORD_FREED_INPUT] = PROBLEM_FREED_INPUT};
    return problems[kind % RECORD_KIND_LIMIT];
}

static void read_wrong(const runtime_record *said, finding *found) {
    const char *const *const field = said->field;
    found->is_shrunk |=
        found->call[0] != '\0' &&
        strncmp(found->call, field[WRONG_CALL], VALUE_SIZE / 2) != 0;
    found->cause = (wrong_cause)(said->number[WRONG_CAUSE] % CAUSE_COUNT);
    found->allocation_failed = said->number[WRONG_ALLOCATION_FAILED] != 0;
    found->gave_up = said->number[WRONG_GAVE_UP] != 0;
    found->looks_right = strcmp(field[WRONG_EXPECTED], field[WRONG_GOT]) == 0;
    SET_PRINTABLE(found->call, field[WRONG_CALL]);
    SET_PRINTABLE(found->expected, field[WRONG_EXPECTED]);
    SET_PRINTABLE(found->got, field[WRONG_GOT]);
    SET_PRINTABLE(found->expected_items, field[WRONG_EXPECTED_ITEMS]);
    SET_PRINTABLE(found->got_items, field[WRONG_GOT_ITEMS]);
    SET_PRINTABLE(found->picture, field[WRONG_PICTURE]);
    SET_PRINTABLE(found->sentence_id, field[WRONG_ID]);
    SET_PRINTABLE(found->sentence, field[WRONG_SENTENCE]);
}

static void read_failure(const runtime_record *said, const program *ran,
                         finding *found) {
    const char *const *const field = said->field;
    const unsigned *const number = said->number;
    found->what = problem_of(said->kind);
    if (said->kind == RECORD_WRONG) {
        read_wrong(said, found);
    } else if (said->kind == RECORD_ASSERTION) {
        finding_set(found, PROBLEM_ASSERTION, PATH("%s:%s", field[0], field[1]),
                    field[2]);
    } else if (found->what == PROBLEM_FALSE_CAPACITY ||
               found->what == PROBLEM_FALSE_LENGTH) {
        finding_set(found, found->what, field[1], field[2]);
    } else if (said->kind == RECORD_TODO || said->kind == RECORD_NO_RETURN) {
        SET_PRINTABLE(found->name, field[2]);
        place_add_frame(&found->places[PLACE_USED], field[0], number[1], ran);
    } else if (said->kind == RECORD_UNLOADABLE && number[0] < ran->length) {
        blame_loading(ran->items[number[0]], field[1], found);
    } else if (said->kind == RECORD_UNLOADABLE) {
        finding_set(found, PROBLEM_TOOL_FAILED, "The runtime", field[1]);
    }
}

/* Only the first failure counts, but a clearer account of it may follow. With
 * none, `test` and `call` are left where the program had got to. */
static void find_failure(transcript *run) {
    unsigned call = 0;
    for (size_t i = 0; i < run->record_count; i++) {
        const runtime_record *const said = &run->records[i];
        const record_kind kind = said->kind;
        call = kind == RECORD_CALL   ? said->number[CALL_NUMBER]
               : kind == RECORD_TEST ? 0
                                     : call;
        const bool is_clearer = kind == RECORD_WRONG &&
                                run->found.what == PROBLEM_WRONG_ANSWER &&
                                said->test == run->test;
        if (run->found.what == PROBLEM_NONE || is_clearer) {
            const bool is_of_no_call =
                kind == RECORD_TODO ||
                ((kind == RECORD_LEAK || is_from_audit(problem_of(kind))) &&
                 said->number[0] == 0);
            run->test = said->test;
            run->call = is_of_no_call ? 0 : call;
            read_failure(said, &run->ran, &run->found);
        }
    }
}

static bool is_out_of_time(const process_result *ran) {
    return ran->ending == ENDED_OVER_CPU ||
           (ran->ending == ENDED_BY_SIGNAL &&
            (ran->code == SIGPROF || ran->code == SIGXCPU));
}

void read_ending(const process_result *ran, finding *found) {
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

/* Keeps them in the order of their lines, each line once. */
static void add_other_place(stack_place where, finding *found) {
    stack_place *const others = found->others;
    const unsigned line = where.inner.number;
    size_t at = 0;
    while (others[at].inner.number > 0 && others[at].inner.number < line) {
        at++;
    }
    if (line > 0 && line != others[at].inner.number &&
        line != found->places[found->others_role].inner.number) {
        memmove(&others[at + 1], &others[at],
                (MOST_OTHER_PLACES - at - 1) * sizeof where);
        others[at] = where;
    }
}

/* From the first stack under that label, and then from all the others. */
static void find_places(const char *log, const char *label, place_role role,
                        const program *ran, finding *found) {
    found->places[role] = sanitizer_place(log, label, ran);
    if (found->others[0].inner.number > 0) {
        return;
    }
    found->others_role = role;
    const stack_place *const last = &found->others[MOST_OTHER_PLACES - 1];
    for (; last->inner.number == 0 && (log = strstr(log, label)) != NULL;
         log++) {
        add_other_place(sanitizer_place(log, label, ran), found);
    }
}

static void conclude(transcript *run, checker under) {
    const program *const ran = &run->ran;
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
    if (last_record(run, RECORD_EXIT)->number[EXIT_HAS_READ] != 0 &&
        !is_our_fault(found->what)) {
        *found = (finding){.what = PROBLEM_READS_INPUT};
        run->test = run->call = 0;
    } else if (found->what == PROBLEM_LEAK &&
               run->valgrind.what == PROBLEM_LEAK) {
        found->places[PLACE_ALLOCATED] = run->valgrind.places[PLACE_ALLOCATED];
    } else if (found->what == PROBLEM_LEAK) {
        find_places(log, REFUSAL_LABEL, PLACE_REFUSED, ran, found);
        find_places(log, "allocated by", PLACE_ALLOCATED, ran, found);
    } else if (found->what == PROBLEM_STACK_GROWS) {
        found->places[PLACE_USED] =
            sanitizer_repeated_place(log, DEEP_STACK_LABEL, ran);
    } else if (is_from_audit(found->what)) {
        found->places[PLACE_ALLOCATED] =
            sanitizer_place(log, "allocated by", ran);
    } else if (found->what == PROBLEM_HOARDING ||
               found->what == PROBLEM_FREED_INPUT) {
        found->places[PLACE_USED] = sanitizer_place(log, REFUSAL_LABEL, ran);
    } else if (found->allocation_failed) {
        find_places(log, REFUSAL_LABEL, PLACE_REFUSED, ran, found);
    } else if (found->what == PROBLEM_NONE) {
        *found = is_memcheck || ended_well ? run->valgrind
                                           : sanitizer_error(log, ran);
        /* Valgrind looks for leaks only when all the tests are over. */
        if (found->what == PROBLEM_LEAK) {
            run->test = run->call = 0;
        } else if (found->what == PROBLEM_NONE && !ended_well) {
            read_ending(&run->process, found);
        }
    }
}

void transcript_place(transcript *run, unsigned test, unsigned call) {
    const runtime_record *const planned = record_at(run, RECORD_PLAN, test);
    const runtime_record *const made = record_at(run, RECORD_CALL, call);
    finding *const found = &run->found;
    run->test = test;
    run->call = call;
    if (found->call[0] == '\0') {
        SET_PRINTABLE(found->call, made->field[CALL_WORDS]);
        found->failing_allocation = made->number[CALL_FAILING_ALLOCATION];
    }
    found->is_hidden = planned->number[PLAN_GROUP] == GROUP_HIDDEN &&
                       !is_our_fault(found->what);
    /* Whoever tries them on the reference is their author. */
    for (unsigned i = 0; i < run->ran.length; i++) {
        const recipe *const of = &run->ran.items[i]->from;
        found->is_hidden &= !of->is_students ||
                            !starts_with(of->file.chars, SOLUTIONS_FOLDER "/");
    }
    SET_PRINTABLE(found->test,
                  found->is_hidden ? "" : planned->field[PLAN_NAME]);
    if (found->is_hidden) {
        found->call[0] = found->expected[0] = found->got[0] = '\0';
        found->expected_items[0] = found->got_items[0] = '\0';
        found->picture[0] = found->message[0] = '\0';
        found->access.size = found->access.block_size = 0;
    }
    if (found->is_hidden && found->what != PROBLEM_TO_DO &&
        found->what != PROBLEM_SIGNAL) {
        found->name[0] = '\0';
    }
}

transcript transcript_read(process_result ended, const char *secret,
                           checker under, const program *ran) {
    transcript run = {.process = ended, .ran = *ran};
    process_result *const child = &run.process;
    read_records(&run, secret);
    const int status = (int)last_record(&run, RECORD_EXIT)->number[EXIT_STATUS];
    if (records_of(&run, RECORD_EXIT) > 0) {
        child->ending = WIFSIGNALED(status) ? ENDED_BY_SIGNAL : ENDED_BY_EXIT;
        child->code =
            WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status);
    } else if (ended.ending == ENDED_BY_EXIT && ended.code > 128) {
        /* The runtime itself has ended, and a sandbox passes on the signal. */
        child->ending = ENDED_BY_SIGNAL;
        child->code -= 128;
    }
    /* It may have died of old age: its own CPU time has a limit too. */
    run.was_killed =
        ended.ending == ENDED_BY_EXIT || ended.ending == ENDED_OVER_CPU ||
        (ended.ending == ENDED_BY_SIGNAL && ended.code != SIGXFSZ) ||
        (child->ending == ENDED_BY_SIGNAL && child->code == SIGKILL);
    run.ran_out_of_time = is_out_of_time(child);
    run.finished = records_of(&run, RECORD_END) > 0;
    run.is_near_limit = records_of(&run, RECORD_SLOW) > 0;
    find_failure(&run);
    conclude(&run, under);
    if (run.found.what != PROBLEM_NONE) {
        transcript_place(&run, run.test, run.call);
    }
    return run;
}

void transcript_free(transcript *run) {
    process_result_free(&run->process);
    free(run->records);
}

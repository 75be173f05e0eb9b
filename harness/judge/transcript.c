#include "judge/transcript.h"

#include <stdlib.h>
#include <string.h>

static unsigned number_in(const char *field) {
    return (unsigned)strtoul(field, NULL, 10);
}

static void replace(string_list *kept, const string_list *fields) {
    strings_free(kept);
    strings_add_all(kept, fields);
}

static void read_fault(transcript *run, bool is_better,
                       const string_list *fields) {
    const fault_kind kind = (fault_kind)number_in(fields->items[0]);
    const bool is_same_fault = is_better && run->fault == FAULT_WRONG_ANSWER &&
                               run->fault_moment.test == run->last.test;
    run->has_leaked |= kind == FAULT_LEAK;
    if (run->fault != FAULT_NONE && !is_same_fault) {
        return;
    }
    /* Check's account of an assertion comes after later tests have run. */
    if (!is_same_fault || run->last.call > 0) {
        run->fault_moment = run->last;
    }
    run->fault = kind;
    replace(&run->fault_fields, fields);
}

static void read_call(transcript *run, char *const *field) {
    run->last.call = number_in(field[0]);
    SET_STRING(run->last.function, field[1]);
    run->last.cells = number_in(field[2]);
    SET_STRING(run->last.description, field[3]);
    if (run->call_count < MAX_SIZED_CALLS) {
        run->first_calls[run->call_count++] = run->last;
    }
}

static void read_record(transcript *run, const char *kind,
                        const string_list *fields) {
    char *const *const field = fields->items;
    const size_t count = fields->length;
    run->greeted = true;
    run->started |= strcmp(kind, RECORD_HELLO) != 0;
    if (strcmp(kind, RECORD_PLAN) == 0 && count == 3 &&
        run->test_count < MAX_TESTS) {
        planned_test *const test = &run->tests[run->test_count++];
        test->group = (test_group)(number_in(field[0]) % GROUP_COUNT);
        test->measures_growth = number_in(field[1]) != 0;
        SET_STRING(test->name, field[2]);
    } else if (strcmp(kind, RECORD_TEST) == 0 && count == 2 &&
               number_in(field[0]) <= run->test_count) {
        run->last = (moment){.test = number_in(field[0])};
        SET_STRING(run->last.test_name, field[1]);
    } else if (strcmp(kind, RECORD_CALL) == 0 && count == 4) {
        read_call(run, field);
    } else if (strcmp(kind, RECORD_PASS) == 0 && run->last.test > 0) {
        run->tests[run->last.test - 1].passed = true;
    } else if (strcmp(kind, RECORD_TODO) == 0 && count == 3) {
        replace(&run->todo, fields);
    } else if (strcmp(kind, RECORD_BROKEN) == 0) {
        replace(&run->broken, fields);
    } else if (strcmp(kind, RECORD_END) == 0) {
        run->finished = true;
    } else if (count == FIELD_MISCONCEPTION + 1) {
        read_fault(run, strcmp(kind, RECORD_BETTER) == 0, fields);
    }
}

static void read_line(transcript *run, char *line) {
    for (char *at = line; (at = strchr(at, NEWLINE_IN_FIELD)) != NULL;) {
        *at = '\n';
    }
    const char *const kind = strsep(&line, FIELD_SEPARATOR);
    string_list fields = {0};
    while (line != NULL) {
        strings_add(&fields, strsep(&line, FIELD_SEPARATOR));
    }
    read_record(run, kind, &fields);
    strings_free(&fields);
}

transcript transcript_read(process_result process, const char *token) {
    transcript run = {.process = process};
    char *line = process.channel.chars;
    size_t left = process.channel.length;
    for (char *end; left > 0 && (end = memchr(line, '\n', left)) != NULL;) {
        *end = '\0';
        if (starts_with(line, token) && line[TOKEN_LENGTH] != '\0') {
            read_line(&run, line + TOKEN_LENGTH + 1);
        }
        left -= (size_t)(end + 1 - line);
        line = end + 1;
    }
    return run;
}

void transcript_free(transcript *run) {
    process_result_free(&run->process);
    strings_free(&run->fault_fields);
    strings_free(&run->todo);
    strings_free(&run->broken);
}

/* One run of a program, read from the runtime's records and a checker's report.
 */
#ifndef JUDGE_TRANSCRIPT_H
#define JUDGE_TRANSCRIPT_H

#include "judge/program.h"

typedef struct {
    test_group group;
    bool measures_growth, passed;
    char name[128];
    char function[NAME_SIZE]; /* the last that it was seen to call, or "" */
    bool has_started, met_todo;
    bool is_wrong_anyway; /* on a call in which no allocation failed */
} planned_test;

/* One run's part of the model's sample. Only the first run has the functions'
 * names, their numbers of cases and what is trivial. */
typedef struct {
    function_tally functions[SAMPLE_FUNCTIONS];
    unsigned marked[SAMPLE_FUNCTIONS];
    unsigned last_case, last_function, most_leaked;
} sample_marks;

/* Where the program had got to. Numbers count from 1; 0 is "none". */
typedef struct {
    unsigned test, call, failing_allocation;
    char function[NAME_SIZE], description[160];
    size_t cells;
} moment;

#define MAX_SIZED_CALLS 64

typedef struct {
    process_result process; /* its ending is that of the runtime's child */
    finding found;          /* PROBLEM_NONE if it reached its end, all well */
    moment when;            /* of that finding */
    finding valgrind;       /* what Memcheck saw, whatever else went wrong */

    planned_test *tests;
    size_t test_count;
    moment last;
    moment first_calls[MAX_SIZED_CALLS];
    size_t call_count;
    unregistered_tests unregistered;
    sample_marks sample;
    unsigned leaked_blocks; /* at the first leak */
    bool finished, has_leaked, met_todo, is_near_limit, ran_out_of_time;
    bool has_read_input, was_killed, is_untidy, is_out_of_fuel;
} transcript;

/* Takes over `ended`. */
transcript transcript_read(process_result ended, const char *token,
                           checker under, const program *ran);
void transcript_free(transcript *run);

/* Makes `found` the finding about that moment: names its test and its call, and
 * withholds what a hidden test must not show. */
void transcript_place(transcript *run, const moment *when);

#endif

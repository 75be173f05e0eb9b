/* One run of a test program, read from its records (see protocol.h). */
#ifndef JUDGE_TRANSCRIPT_H
#define JUDGE_TRANSCRIPT_H

#include "base/process.h"
#include "judge/protocol.h"
#include "judge/verdict.h"

#define MAX_TESTS 256
#define MAX_SIZED_CALLS 64

/* How the sanitizers are told to print a frame, for sanitizer_report.c. */
#define FRAME_FORMAT "    #%%n %%f at %%s:%%l"

typedef struct {
    test_group group;
    bool measures_growth, passed;
    char name[128];
} planned_test;

/* Where the program had got to. Numbers count from 1; 0 is "none". */
typedef struct {
    unsigned test, call;
    char test_name[128], function[NAME_SIZE], description[256];
    size_t cells;
} moment;

typedef struct {
    process_result process;
    bool greeted, started, finished; /* it loaded; it reached main; its end */

    planned_test tests[MAX_TESTS];
    size_t test_count;
    moment last;
    moment first_calls[MAX_SIZED_CALLS];
    size_t call_count;

    /* The first fault that the program itself reported. */
    fault_kind fault;
    moment fault_moment;
    string_list fault_fields; /* see FIELD_ below */
    bool has_leaked;

    string_list todo;   /* file, line and function, if one was reached */
    string_list broken; /* what is wrong with the suite, if anything */
} transcript;

enum { FIELD_HEADLINE = 1, FIELD_DETAIL, FIELD_ADVICE, FIELD_MISCONCEPTION };

/* Takes over `process`. */
transcript transcript_read(process_result process, const char *token);
void transcript_free(transcript *run);

#endif

/* What passes between the judge and a test program (tests/support/).
 *
 * Standard input holds a secret token and then one newline. The program takes
 * the token before any student code runs; if the newline is gone afterwards,
 * the student's code read it. Records go back on PROCESS_CHANNEL_FD, one per
 * line: the token, a kind and its fields. A line without the token is ignored,
 * so a test counts only on a "pass" that the test program itself wrote. */
#ifndef JUDGE_PROTOCOL_H
#define JUDGE_PROTOCOL_H

#define TOKEN_LENGTH 32
#define FIELD_SEPARATOR "\x1f"
#define NEWLINE_IN_FIELD '\x1e'

/*                                   fields */
#define RECORD_HELLO "hello"   /* none; the program has loaded */
#define RECORD_PLAN "plan"     /* group, whether it measures growth, name */
#define RECORD_TEST "test"     /* number from 1, name; it has started */
#define RECORD_CALL "call"     /* number from 1, function, cells, the call */
#define RECORD_PASS "pass"     /* none; the test reached its end */
#define RECORD_TODO "todo"     /* file, line, function */
#define RECORD_BROKEN "broken" /* what is wrong with the suite itself */
#define RECORD_END "end"       /* none */
/* Fault kind, headline, detail, advice, misconception; it is about the latest
 * call. RECORD_BETTER replaces the fault before it with a clearer account. */
#define RECORD_FAULT "fault"
#define RECORD_BETTER "better"

/* The program's arguments are these numbers, in this order. */
typedef enum {
    SETTING_SEED,
    SETTING_FIRST_TEST,   /* 0 for no bound */
    SETTING_LAST_TEST,    /* 0 for no bound */
    SETTING_KEEP_GOING,   /* past a test that fails */
    SETTING_EXPLAIN,      /* shrink and diagnose the first wrong answer */
    SETTING_LIGHT,        /* pass over costly cases, for Valgrind's sake */
    SETTING_CALL_SECONDS, /* of CPU time, for each call; 0 for no limit */
    SETTING_FOCUS, /* the call to show the prints of and stop after, or 0 */
    SETTING_GROWTH_CELLS, /* if not 0, run growth tests only, from this size */
    SETTING_COUNT,
} setting;

/* A growth test makes two calls, the second this many times larger. */
#define GROWTH_FACTOR 8

/* Functions of the test program that gdb and callgrind look for. */
#define MARK_FOCUS "call_in_focus"
#define MARK_CALL_BEGINS "call_begin"
#define MARK_CALL_ENDS "call_end"

/* The line on standard error before the stack of an allocation made to fail. */
#define REFUSAL_LABEL "refused allocation:"

#endif

/* What passes between the runtime and whoever starts it.
 *
 * The runtime reads a `request` from standard input, and forks a child to load
 * the shared objects that it names and run their tests. Records go back on
 * PROCESS_CHANNEL_FD, one to a line: the request's token, a kind and its
 * fields. A line without the token is ignored, so a test counts only on a
 * "pass" that the runtime itself wrote. */
#ifndef RUNTIME_PROTOCOL_H
#define RUNTIME_PROTOCOL_H

#include <stdbool.h>
#include <stdint.h>

#define TOKEN_LENGTH 32
#define MAX_OBJECTS 40
#define OBJECT_NAME "./%u.so" /* by number, in the working directory */

typedef enum {
    OBJECT_STEP,
    OBJECT_SUITE,
    OBJECT_HIDDEN_TESTS,
    OBJECT_OWN_TESTS,
} object_kind;

/* The most functions that a step has. */
#define SAMPLE_FUNCTIONS 32

/* What a proxy (see proxy.h) answers in place of its function. Those after
 * STAND_IN_ZERO return another constant, or an argument. */
enum { STAND_IN_NONE, STAND_IN_ZERO };

/* What a proxy reports of its function, once in each test. */
typedef enum {
    SIGHTING_CALL,
    SIGHTING_ALLOCATION,
    SIGHTING_FALSE, /* it returned that */
    SIGHTING_COUNT,
} sighting;

/* A batch (see repair/batch.h) holds many versions of an answer. Each goes
 * through these stages, as far as the first at which it has a loss. */
typedef enum {
    STAGE_ANSWERS, /* to a few small cases of the model's */
    STAGE_EDGES,   /* to the suite's own small cases */
    STAGE_MEMORY,  /* the model's leaks, and their allocations failed in turn */
    STAGE_TESTS,
    STAGE_COUNT,
} batch_stage;

typedef struct {
    unsigned first, last; /* the candidates to run; 0 if this is no batch */
    unsigned work_limit;  /* how generous the limit on statements is */
    bool only_tests, seeks_idea;

    /* How the code fared that they were made from. One that does much worse is
     * stopped, and so is one that fails this test too. */
    batch_stage stage;
    unsigned loss, test;
} batch_settings;

/* The statements of a candidate are numbered below this. */
#define MOST_STATEMENTS 2048

/* Outside a batch, only so many of those that are begun get a record. */
#define MOST_STATEMENTS_SENT 20000

/* Where a statement has run. A digit for each holds their sum. */
enum { RAN_WHEN_RIGHT = 1, RAN_WHEN_WRONG = 2, RAN_IN_FIRST_FAILURE = 4 };

typedef enum {
    FAILURE_NONE,
    FAILURE_WRONG,
    FAILURE_LEAK, /* or a fault that the audit finds */
    FAILURE_CRASH,
    FAILURE_RUNAWAY,
    FAILURE_COUNT,
} batch_failure;

/* Tests and calls are numbered from 1. 0 stands for none, or for no bound. */
typedef struct {
    uint64_t seed;
    unsigned first_test, last_test;
    unsigned skipped_test;
    unsigned explained_test; /* its failure is shrunk and diagnosed */
    unsigned focus;          /* the call to show the prints of and stop after */
    unsigned growth_size;    /* run the growth tests only, from this size */
    unsigned large_size;     /* run the large tests only, at this size */
    unsigned call_seconds;   /* of CPU time, for each call */
    unsigned first_case;     /* of the model's sample */
    uint32_t skipped_functions; /* of the sample, one bit for each */
    bool is_patient;  /* a call over its limit may end, and then fails */
    bool keeps_going; /* past a test that fails */
    bool is_light;    /* pass over costly calls, for Valgrind's sake */
    bool is_brief;    /* nobody will read a sanitizer's report */
    bool passes_todo; /* a test that meets a TODO ends there, as passed */
    batch_settings batch;

    unsigned quiz_edit; /* to switch on, from 1 (see quiz/parts.h) */
    bool is_traced;     /* a quiz wants the lines that run, and that free */

    /* For a step with no model. */
    uint8_t stand_ins[SAMPLE_FUNCTIONS];
    uint32_t predicates;    /* the functions for which false is an answer */
    bool fails_allocations; /* in turn (see proxy.c) */
} run_settings;

/* The limit on a whole run, in units of call_seconds. */
#define CALLS_IN_A_RUN 5

typedef struct {
    char token[TOKEN_LENGTH + 1];
    run_settings settings;
    object_kind objects[MAX_OBJECTS];
    unsigned object_count;
    /* After this many the child sends RECORD_LOADED, and waits for one byte. So
     * their files can be removed before any of a student's code has run. */
    unsigned secret_count;
} request;

#define FIELD_SEPARATOR "\x1f"
#define NEWLINE_IN_FIELD '\x1e'

/* A whole line with no token, sent once the runtime is up. */
#define GREETING "ready"

typedef enum {
    RECORD_LOADED = 'l',
    RECORD_UNLOADABLE = 'u',   /* the object's number, the loader's message */
    RECORD_UNREGISTERED = 'r', /* a test's name, its file */
    RECORD_PLAN = 'p',         /* a test that there is; see plan_field */
    RECORD_TEST = 't',         /* number; it has started */
    RECORD_CALL = 'c',         /* see call_field */
    RECORD_PASS = 'P',         /* the test reached its end */
    RECORD_SLOW = 's',         /* over half of a time limit has been used */
    RECORD_TODO = 'T',         /* file, line, function */
    RECORD_NO_RETURN = 'R',    /* file, line */
    RECORD_ASSERTION = 'A',    /* file, line, message */
    RECORD_WRONG = 'W',        /* see wrong_field; a later one is clearer */
    RECORD_LEAK = 'L', /* whether the latest call is known to be it, blocks */
    RECORD_FALSE_CAPACITY = 'y', /* likewise, the capacity, the room */
    RECORD_FALSE_LENGTH = 'n',   /* likewise, the length, the capacity */
    RECORD_STACK_GROWS = 'g',    /* likewise */
    RECORD_HEAP_GROWS = 'G',     /* likewise */
    RECORD_STATIC_ITEMS = 'a',   /* likewise */
    RECORD_INNER_ITEMS = 'i',    /* likewise */
    RECORD_HOARDING = 'H',       /* it would not stop allocating */
    RECORD_FREED_INPUT = 'I',    /* it freed or grew a block that was lent */
    RECORD_STATEMENT = 'b', /* its number; the call in focus has begun it */
    RECORD_CANDIDATE = 'C', /* see candidate_field */
    RECORD_SAMPLE = 'S',   /* a function, its cases, a trivial answer's marks */
    RECORD_CASE = 'k',     /* its function's number, its own; it has started */
    RECORD_MARK = 'm',     /* the case's mark, the blocks that it leaked */
    RECORD_SIGHTING = 'v', /* a sighting, the function, its stand-ins */
    RECORD_RESULT = 'q',   /* a quiz's case: the number or count of items due */
    RECORD_RELEASE = 'f',  /* the lines that caused a block, and freed it */
    RECORD_ENDLESS = 'E',  /* it goes on, and neither stack nor heap grows */
    RECORD_END = 'e',
    RECORD_EXIT = 'x', /* from the parent; see exit_field */
    RECORD_KIND_LIMIT = 128,
} record_kind;

typedef enum { PLAN_GROUP, PLAN_MEASURES_GROWTH, PLAN_NAME } plan_field;

typedef enum {
    CALL_NUMBER,
    CALL_FUNCTION,
    CALL_SIZE,
    CALL_WORDS,
    CALL_FAILING_ALLOCATION
} call_field;

typedef enum {
    CANDIDATE_STAGE, /* STAGE_COUNT if it passed them all */
    CANDIDATE_LOSS,
    CANDIDATE_FAILURE,   /* the first */
    CANDIDATE_TEST,      /* in which that came, or 0 */
    CANDIDATE_STATEMENT, /* and the last that had begun */
    CANDIDATE_UNWRITTEN, /* the per cent of its cases that met a TODO */
    CANDIDATE_MISSES_IDEA,
    CANDIDATE_TIMEOUTS,
    CANDIDATE_COVERAGE,
} candidate_field;

/* An untidy child has left a process or a file behind. */
typedef enum { EXIT_STATUS, EXIT_HAS_READ, EXIT_IS_UNTIDY } exit_field;

/* The most bytes that the judge keeps of a call or an answer. */
#define VALUE_SIZE 808

typedef enum {
    WRONG_CAUSE,
    WRONG_ALLOCATION_FAILED,
    WRONG_GAVE_UP,
    WRONG_CALL,
    WRONG_EXPECTED,
    WRONG_GOT,
    WRONG_PICTURE,
    WRONG_ID, /* of the model's diagnosis, for the first two causes below */
    WRONG_SENTENCE,
    WRONG_EXPECTED_ITEMS, /* of a list: an empty line, then one for each */
    WRONG_GOT_ITEMS,
    WRONG_FIELD_COUNT,
} wrong_field;

/* What the runs have shown to lie behind a wrong answer. */
typedef enum {
    CAUSE_UNKNOWN,
    CAUSE_BROKEN_PROMISE,
    CAUSE_MISCONCEPTION,
    CAUSE_IN_THIS_CALL, /* one fits this answer, but not all the others */
    CAUSE_UNSTEADY,     /* the same call gives different answers */
    CAUSE_SPARE_ROOM,
    CAUSE_LONG_LISTS,
    CAUSE_IGNORED_FAILURE,
    CAUSE_GIANT_ALLOCATION,
    CAUSE_NEEDLESS_FALSE,
    CAUSE_COUNT,
} wrong_cause;

typedef enum {
    GROUP_EXAMPLES,
    GROUP_EDGES,
    GROUP_RANDOM,
    GROUP_ALLOCATION, /* empty for functions that cannot report failure */
    GROUP_HIDDEN,     /* the instructor's own, run only when grading */
    GROUP_COUNT,
} test_group;

/* The sample by which a failing answer is graded (suites/sample.c). */
#define SAMPLE_CASES 240

/* A quiz (suites/quiz.c) has so many cases, and traces so many statements of
 * each. QUIZ_WITHIN is added to a line that reports in mid-statement. */
enum { QUIZ_CASES = 48, QUIZ_TRACED = 300, QUIZ_WITHIN = 1 << 24 };
#define QUIZ_TYPED_FILE "typed"

/* In halves, so that marks can be added up. */
typedef enum { CASE_WRONG, CASE_NEARLY, CASE_RIGHT } case_mark;

/* A growth test makes two calls, the second this many times larger. */
#define GROWTH_FACTOR 8

/* The runtime takes one of these as its argument, or none. */
#define FOR_DEBUGGER "--no-fork" /* serve one request, in this process */
#define FOR_VALGRIND "--warm-up" /* first run object 0, in this process */

/* After FOR_DEBUGGER: raise SIGVTALRM for each tick of CPU time. */
#define WITH_TICKS "--ticks"
#define TICK_MICROSECONDS 20000

/* Functions of the runtime that gdb and callgrind look for. */
#define MARK_LOADED "tests_run"
#define MARK_FOCUS "call_in_focus"
#define MARK_CALL_BEGINS "call_begin"
#define MARK_CALL_ENDS "call_end"

/* The line on standard error before the stack of a call that is refused. */
#define REFUSAL_LABEL "refused allocation:"

/* And the one before a stack that has kept growing. */
#define DEEP_STACK_LABEL "deep stack:"

#endif

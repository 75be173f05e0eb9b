/* The first thing that went wrong, as plain data with no pointers. The only
 * words in it are the student's, a tool's or a model's, and all are safe to
 * print. harness/explain/ makes sentences of it. */
#ifndef JUDGE_FINDING_H
#define JUDGE_FINDING_H

#include "c/c.h"
#include "course/course.h"
#include "runtime/runtime.h"

/* The comments say what a finding's `name` and `message` hold. */
typedef enum {
    PROBLEM_NONE,
    PROBLEM_TO_DO,   /* the function */
    PROBLEM_WAITING, /* the earlier step */

    /* The file cannot be run. */
    PROBLEM_MISSING_FILE,     /* the file */
    PROBLEM_COMPILE,          /* -; the first error */
    PROBLEM_COMPILER_STOPPED, /* -; its last words */
    PROBLEM_MISSING_FUNCTION, /* the function; the file */
    PROBLEM_LATER_STEP,       /* the function; its step */
    PROBLEM_UNDEFINED_NAME,   /* the name; the file */
    PROBLEM_FOREIGN_HELPER,   /* the helper; the file that has it */
    PROBLEM_TOO_LARGE,        /* the variable; its size, in words */
    PROBLEM_UNLOADABLE,       /* -; the linker's or the loader's */
    PROBLEM_FORBIDDEN_WORD,   /* -; the error */
    PROBLEM_FORBIDDEN_FILE,   /* the file */
    PROBLEM_FORBIDDEN_USE,    /* the symbol */
    PROBLEM_FORBIDDEN_CODE,   /* the symbol, if it has one */

    PROBLEM_WRONG_ANSWER,
    PROBLEM_ASSERTION, /* the file and line; Check's */

    /* What the runtime's audit finds, once the harm is done. */
    PROBLEM_FALSE_CAPACITY, /* the capacity; the room in the block */
    PROBLEM_FALSE_LENGTH,   /* the length; the capacity */
    PROBLEM_STATIC_ITEMS,
    PROBLEM_INNER_ITEMS,
    PROBLEM_STACK_GROWS,
    PROBLEM_HEAP_GROWS,

    /* Memory errors and crashes. The message is the sanitizer's, if any. */
    PROBLEM_LEAK,
    PROBLEM_AFTER_FREE,
    PROBLEM_DOUBLE_FREE,
    PROBLEM_BAD_FREE,
    PROBLEM_FREED_INPUT,
    PROBLEM_HEAP_BOUNDS,
    PROBLEM_ARRAY_BOUNDS, /* the local variable, if it is one */
    PROBLEM_DEAD_LOCAL,
    PROBLEM_IDLE_STACK, /* either of those two, for all that is known */
    PROBLEM_NULL,
    PROBLEM_NULL_ARGUMENT,
    PROBLEM_WILD_POINTER,
    PROBLEM_MISALIGNED,
    PROBLEM_UNINITIALIZED,
    PROBLEM_OVERLAP,
    PROBLEM_RECURSION,
    PROBLEM_OVERFLOW,
    PROBLEM_EMPTY_ARRAY,
    PROBLEM_UNDEFINED,
    PROBLEM_NO_RETURN, /* it reached the end of a function that has a result */
    PROBLEM_ABORT,
    PROBLEM_SIGNAL, /* the signal */

    PROBLEM_HOARDING,
    PROBLEM_EXIT,
    PROBLEM_READS_INPUT,
    PROBLEM_TOO_SLOW,
    PROBLEM_ASLEEP,
    PROBLEM_OVER_LIMIT,
    PROBLEM_QUADRATIC,   /* on every shape */
    PROBLEM_COLLAPSE,    /* on some */
    PROBLEM_LARGE_INPUT, /* its size */
    PROBLEM_BROKEN_RULE, /* -; which, and where. Only the tutor sets this. */

    /* Faults of the kit or the machine. */
    PROBLEM_NO_COMPILER, /* the compiler */
    PROBLEM_NO_TOOL,     /* the tool */
    PROBLEM_NO_CHECK,
    PROBLEM_CANNOT_WRITE, /* the folder; the system's */
    PROBLEM_TOOL_FAILED,  /* the tool; its own */
    PROBLEM_KIT_FILE,     /* the file; the compiler's or the loader's */
    PROBLEM_NO_TESTS,
    PROBLEM_BUSY,
    PROBLEM_SLOW_MACHINE,
    PROBLEM_COUNT,
} problem;

static inline bool prevents_running(problem what) {
    return what >= PROBLEM_MISSING_FILE && what <= PROBLEM_FORBIDDEN_CODE;
}

static inline bool is_forbidden(problem what) {
    return what >= PROBLEM_FORBIDDEN_WORD && what <= PROBLEM_FORBIDDEN_CODE;
}

static inline bool is_wrong_answer(problem what) {
    return what == PROBLEM_WRONG_ANSWER || what == PROBLEM_ASSERTION;
}

static inline bool is_from_audit(problem what) {
    return what >= PROBLEM_FALSE_CAPACITY && what <= PROBLEM_HEAP_GROWS;
}

static inline bool is_about_memory(problem what) {
    return what >= PROBLEM_FALSE_CAPACITY && what <= PROBLEM_SIGNAL;
}

static inline bool met_a_limit(problem what) {
    return what >= PROBLEM_TOO_SLOW && what <= PROBLEM_OVER_LIMIT;
}

static inline bool is_our_fault(problem what) {
    return what >= PROBLEM_NO_COMPILER;
}

/* A line of the student's. `number` is 0 if there is none. */
typedef struct {
    char file[NAME_SIZE + 8];
    unsigned number;
    char code[201];
} source_line;

/* Line `number` of `code`, which is what `file` holds. */
source_line line_of(const char *file, const text *code, unsigned number);

/* The student's innermost and outermost lines in one stack. */
typedef struct {
    source_line inner, outer;
} stack_place;

typedef enum {
    PLACE_USED,
    PLACE_FREED,
    PLACE_ALLOCATED,
    PLACE_DECLARED, /* the function whose local variable was never set */
    PLACE_REFUSED,  /* the allocation that was made to fail */
    PLACE_COUNT,
} place_role;

#define MOST_OTHER_PLACES 4
#define MOST_LINES_NOTED 1024

/* The most that the work may grow when an input grows by GROWTH_FACTOR. Linear
 * work grows 8 times, a sort about 11 times and quadratic work 64. */
#define MOST_GROWTH 20.0

/* What a checker saw of a bad read or write. Sizes are in bytes. */
typedef struct {
    char inside[NAME_SIZE]; /* what the student's line had called, or "" */
    bool is_write;
    bool is_after_call; /* the step had returned, and a test was at work */
    unsigned depth;     /* how many frames of the stack are the student's */
    size_t size;
    size_t block_size; /* of the block or variable nearest to it; 0 if none */
    int64_t offset;    /* from the start of that */
} bad_access;

typedef struct {
    problem what;
    char name[256], message[2048];
    stack_place places[PLACE_COUNT];
    /* The student's other lines with the same fault, in that role. */
    stack_place others[MOST_OTHER_PLACES];
    place_role others_role;
    bool
        is_idle[MOST_LINES_NOTED]; /* the call is known never to run the line */
    clue_set clues;                /* why it cannot be run */
    bad_access access;
    char step[NAME_SIZE]; /* its stem, or "" */
    char folder[512];     /* of the student's files; "" when grading */
    char source[8192];    /* the file at fault, as far as it fits */

    /* Of a hidden test, the name and all values are withheld. */
    char test[128];
    bool is_hidden;
    char call[VALUE_SIZE];
    unsigned failing_allocation; /* counts from 1; 0 if none was to fail */

    /* For a wrong answer. */
    char expected[VALUE_SIZE], got[VALUE_SIZE], picture[512];
    /* Of a list, an empty line and then one for each item; otherwise "". */
    char expected_items[VALUE_SIZE + 2], got_items[VALUE_SIZE + 2];
    bool allocation_failed, gave_up, looks_right, is_shrunk;
    bool is_other_case; /* the call is not the one that its test starts with */
    wrong_cause cause;
    char sentence_id[NAME_SIZE], sentence[512]; /* the model's diagnosis */
    problem underlying; /* what Valgrind found behind it, at `places` */

    /* For growth: a smaller and a larger input. No counts, if time ran out. */
    size_t sizes[2];
    double instructions[2];
} finding;

/* Starts the finding afresh. Returns false, for the caller to pass on. */
bool finding_set(finding *found, problem what, const char *name,
                 const char *message);

/* Copies as much as fits, made safe to print; " ..." stands for the rest. */
#define SET_PRINTABLE(array, string)                                           \
    copy_printable(array, sizeof(array), string)
void copy_printable(char *to, size_t size, const char *from);

#endif

/* What a checker found, reduced to the problem and the student's own lines. */
#ifndef JUDGE_FINDING_H
#define JUDGE_FINDING_H

#include "judge/workshop.h"

typedef enum {
    PROBLEM_NONE,
    PROBLEM_LEAK,
    PROBLEM_AFTER_FREE,
    PROBLEM_DOUBLE_FREE,
    PROBLEM_BAD_FREE,
    PROBLEM_HEAP_BOUNDS,
    PROBLEM_ARRAY_BOUNDS,
    PROBLEM_DEAD_LOCAL,
    PROBLEM_NULL,
    PROBLEM_NULL_ARGUMENT,
    PROBLEM_WILD_POINTER,
    PROBLEM_MISALIGNED,
    PROBLEM_UNINITIALIZED,
    PROBLEM_BAD_PRINT,
    PROBLEM_NOT_CELLS,
    PROBLEM_OVERLAP,
    PROBLEM_RECURSION,
    PROBLEM_OVERFLOW,
    PROBLEM_EMPTY_ARRAY,
    PROBLEM_UNDEFINED,
    PROBLEM_ABORT,
} problem;

typedef enum {
    PLACE_USED,
    PLACE_FREED,
    PLACE_ALLOCATED,
    PLACE_DECLARED, /* the function whose local variable was never set */
    PLACE_COUNT,
} place_role;

typedef struct {
    const char *source; /* one of the student's, or NULL if there is no line */
    unsigned line;
} source_line;

/* The student's innermost and outermost lines in one stack. */
typedef struct {
    source_line inner, outer;
} place;

typedef struct {
    problem what;
    place places[PLACE_COUNT];
    char note[160]; /* the checker's own words, where ours are not enough */
} finding;

/* `sources` are the student's files, and must outlive the finding. */

/* The error that made ASan or UBSan end the program, if any. */
finding sanitizer_error(const char *log, const string_list *sources);

/* The student's place in the stack printed under `label`. */
place sanitizer_place(const char *log, const char *label,
                      const string_list *sources);

/* The first error in Valgrind's XML. Leaks count only if the student's code
 * made the allocation. */
finding valgrind_error(const char *xml, const string_list *sources);

/* Takes in the next frame of a stack, going outward. It counts if `file` has
 * the base name of one of `sources`. */
void place_add_frame(place *where, const char *file, unsigned line,
                     const string_list *sources);

/* Adds "LABEL FILE:LINE: the source line", if there is such a place. If that is
 * in a helper or an earlier step, the call that led there follows. */
void place_quote(place where, const char *label, text *detail);

/* Fails the verdict with the finding in plain words, after `detail`. */
void finding_explain(const finding *found, const char *detail, verdict *result);

#endif

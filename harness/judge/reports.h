/* What a checker's report says, reduced to the problem and the student's lines
 * in the program that ran. */
#ifndef JUDGE_REPORTS_H
#define JUDGE_REPORTS_H

#include "judge/program.h"

/* For ASAN_OPTIONS and UBSAN_OPTIONS: how the functions below need a report. */
#define REPORT_OPTIONS                                                         \
    "print_stacktrace=1:color=never:stack_trace_format='    #%n %f at %s:%l':" \
    "handle_abort=1:print_legend=0:allow_addr2line=1"

/* The error that made ASan or UBSan end the program, if any. */
finding sanitizer_error(const char *log, const program *ran);

/* The student's place in the stack printed under `label`. */
stack_place sanitizer_place(const char *log, const char *label,
                            const program *ran);

/* The first error in Valgrind's XML. Leaks count only if the student's code
 * made the allocation. */
finding valgrind_error(const char *xml, const program *ran);

#endif

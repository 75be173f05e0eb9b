/* Running a program with the student at the keyboard. Unlike process_run, this
 * leaves it in the foreground, and shows its output as it comes. */
#ifndef TUTOR_TRY_RELAY_H
#define TUTOR_TRY_RELAY_H

#include "base/base.h"

#define RELAY_CPU_SECONDS 5
#define RELAY_OUTPUT_MEGABYTES 8

typedef struct {
    const char *executable; /* an absolute name */
    const char *log;        /* the file that takes its descriptor 2 */
    /* The file that takes a copy of all that it is given to read. If this is
     * NULL, it has our standard input itself, and nothing is read ahead. */
    const char *input_copy;
    bool limits_addresses; /* which no sanitizer can bear */
} relay_job;

typedef struct {
    int status; /* as waitpid gives it */
    bool
        has_started; /* the log has MARK_STARTED; until then it gets no input */
    bool was_interrupted, printed_too_much, printed_anything;
} relay_result;

/* Runs it in the folder where make was typed. At either limit it gets SIGXCPU.
 * Returns false, with errno set, if it could not be started. */
bool relay_run(const relay_job *job, relay_result *result);

#endif

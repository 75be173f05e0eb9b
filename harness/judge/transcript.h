/* One run of a program: the runtime's records, and what they and the checker's
 * report come to. */
#ifndef JUDGE_TRANSCRIPT_H
#define JUDGE_TRANSCRIPT_H

#include "judge/program.h"

/* See protocol.h. Each field is here as text, and as a number. */
typedef struct {
    record_kind kind;
    unsigned test; /* that was running, or 0 */
    const char *field[WRONG_FIELD_COUNT];
    unsigned number[WRONG_FIELD_COUNT];
} record;

typedef struct {
    process_result process; /* its ending is that of the runtime's child */
    record *records;
    size_t record_count;

    finding found;    /* PROBLEM_NONE if it reached its end, all well */
    finding valgrind; /* what Memcheck saw, whatever else went wrong */
    /* The test and the call that `found` is about. Either may be 0. */
    unsigned test, call;
    bool finished, is_near_limit, ran_out_of_time, was_killed;
} transcript;

/* Takes over `ended`. */
transcript transcript_read(process_result ended, const char *token,
                           checker under, const program *ran);
void transcript_free(transcript *run);

unsigned records_of(const transcript *run, record_kind kind);

/* The nth of a kind, counting from 1, and the last. If there is no such record,
 * one with every field empty. */
const record *record_at(const transcript *run, record_kind kind, unsigned nth);
const record *last_record(const transcript *run, record_kind kind);

unregistered_tests unregistered_in(const transcript *run);

/* Makes `found` the finding about that test and call: names them, and withholds
 * what a hidden test must not show. */
void transcript_place(transcript *run, unsigned test, unsigned call);

#endif

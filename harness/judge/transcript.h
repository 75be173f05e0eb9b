/* One run of a program: the runtime's records, and what they and the checker's
 * report come to. */
#ifndef JUDGE_TRANSCRIPT_H
#define JUDGE_TRANSCRIPT_H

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

/* The student's first line that is in that stack twice: a recursive call. */
stack_place sanitizer_repeated_place(const char *log, const char *label,
                                     const program *ran);

/* The first error in Valgrind's XML. Leaks count only if the student's code
 * made the allocation. */
finding valgrind_error(const char *xml, const program *ran);

/* See protocol.h. Each field is here as text, and as a number. */
typedef struct {
    record_kind kind;
    unsigned test; /* that was running, or 0 */
    const char *field[WRONG_FIELD_COUNT];
    unsigned number[WRONG_FIELD_COUNT];
} runtime_record;

typedef struct {
    process_result process; /* its ending is that of the runtime's child */
    runtime_record *records;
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
const runtime_record *record_at(const transcript *run, record_kind kind,
                                unsigned nth);
const runtime_record *last_record(const transcript *run, record_kind kind);

unregistered_tests unregistered_in(const transcript *run);

/* What the proxies of a step with no model have seen. */
typedef struct {
    uint32_t functions[SIGHTING_COUNT];   /* one bit for each */
    unsigned stand_ins[SAMPLE_FUNCTIONS]; /* how many, of those called */
} sightings;

void add_sightings(sightings *to, const transcript *run);

/* Settings that fail the allocations of those functions in turn. */
run_settings shortage_settings(const sightings *seen);

/* Makes `found` the finding about that test and call: names them, and withholds
 * what a hidden test must not show. */
void transcript_place(transcript *run, unsigned test, unsigned call);

#endif

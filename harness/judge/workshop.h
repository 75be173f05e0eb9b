/* What all parts of the judge share: the tools, the options, and a place to
 * work in. */
#ifndef JUDGE_WORKSHOP_H
#define JUDGE_WORKSHOP_H

#include "judge/judge.h"
#include "judge/toolchain.h"

typedef struct {
    const course *all;
    judge_options options;
    toolchain tools;
    digest fingerprint; /* the tools, and the code that every step relies on */
    path scratch;       /* ours alone, and removed on closing */
    text log;           /* the raw output behind the verdict in hand */
} workshop;

bool workshop_open(workshop *shop, const course *all,
                   const judge_options *options, text *error);
void workshop_close(workshop *shop);

/* Makes an empty folder for one job. The caller removes it. */
bool workshop_make_folder(const workshop *shop, path *made, verdict *result);

/* Runs a command, through the grader's launcher if it touches student code. */
process_result workshop_run(const workshop *shop, command job, bool is_trusted);

/* Runs the compiler or one of its companions, within limits that suit them. */
process_result workshop_run_tool(const workshop *shop, const string_list *argv,
                                 const char *folder, bool is_trusted);

void workshop_log(workshop *shop, const char *title, const text *raw);

/* The name of the cache file for `key`. */
path cache_file(digest key, const char *extension);

/* These describe the first fault. Each returns false, for the caller to pass
 * on. Text is made printable and cut to fit. */
bool verdict_fail(verdict *result, fault_kind fault, const char *headline,
                  const char *detail, const char *advice);
bool verdict_give_up(verdict *result, const char *cause, const char *detail);

#define SET_PRINTABLE(array, string)                                           \
    copy_printable(array, sizeof(array), string)
void copy_printable(char *to, size_t size, const char *from);

#endif

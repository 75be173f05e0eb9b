/* OUT/run.json: which students a finished run covers, and how it graded them.
 */
#ifndef GRADER_RUN_H
#define GRADER_RUN_H

#include "grader/intake/intake.h"
#include "grader/results/result.h"

typedef struct {
    path out;
    uint64_t seed;
    digest rules; /* of the rubric and the hidden tests */
    digest class; /* of all slugs, other shards' too */
    shard share;
    string_list slugs, strays;
    policy policy;
} run_record;

bool run_save(const run_record *run, text *error);
bool run_load(const char *out, run_record *loaded);

bool run_is_finished(const char *out);

/* Marks `out` as unfinished until the next run_save. */
void run_forget(const char *out);

void run_free(run_record *owned);

/* Loads one result at a time. Returns false if one is missing. */
typedef void (*result_fn)(const result *one, void *context);
bool each_result(const run_record *run, result_fn visit, void *context,
                 text *error);

#endif

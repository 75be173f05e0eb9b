#include "grader/class/class.h"

#include "base/options.h"
#include "base/pool.h"
#include "grader/class/out.h"
#include "grader/class/progress.h"
#include "grader/class/stored.h"
#include "grader/report/reports.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { MAX_WORKERS = 256, MAX_SHARDS = 10000 };

/* How a worker ends, if it has saved a result. */
enum { WORKER_JUDGED = 10, WORKER_REUSED };

typedef struct {
    path submissions;
    size_t workers;
    marker marker;
    intake_plan plan; /* of this shard only */
    cohort people;
    run_record run;
    progress progress;
    text *error;
} class_job;

static int save_result(result *graded, const char *out, bool judged) {
    text error = {0};
    const bool saved = result_save(graded, NULL, out, &error);
    if (!saved) {
        fprintf(stderr, "%s\n", text_string(&error));
    }
    text_free(&error);
    result_free(graded);
    return !saved ? EXIT_FAILURE : judged ? WORKER_JUDGED : WORKER_REUSED;
}

static int work_on_student(size_t task, void *context) {
    const class_job *const job = context;
    const student *const who = &job->plan.class.students[task];
    result earlier;
    result graded;
    result_load(job->run.out.chars, who->slug, &earlier);
    const bool judged = mark_student(&job->marker, who, &earlier, &graded);
    result_free(&earlier);
    return save_result(&graded, job->run.out.chars, judged);
}

static void student_finished(size_t task, int status, void *context) {
    class_job *const job = context;
    const student *const who = &job->plan.class.students[task];
    /* Otherwise an older result would pass for this run's. */
    if (status != WORKER_JUDGED && status != WORKER_REUSED &&
        job->error->length == 0) {
        result failed;
        if (!result_load(job->run.out.chars, who->slug, &failed) ||
            failed.is_borrowed) {
            result_free(&failed);
            failed = (result){.who = *who};
        }
        mark_as_fault(&job->marker,
                      "the grader's worker died, or could not save its result",
                      &failed);
        result_save(&failed, NULL, job->run.out.chars, job->error);
        result_free(&failed);
    }
    job->progress.done++;
    job->progress.judged += status != WORKER_REUSED;
    progress_show(&job->progress);
}

static path reference_folder(const class_job *job) {
    return path_of("%s/reference", job->run.out.chars);
}

static int work_on_reference(size_t task, void *context) {
    (void)task;
    const class_job *const job = context;
    result earlier;
    result graded;
    result_load(reference_folder(job).chars, "solutions", &earlier);
    const bool judged = mark_reference(&job->marker, &earlier, &graded);
    result_free(&earlier);
    return save_result(&graded, reference_folder(job).chars, judged);
}

static void reference_finished(size_t task, int status, void *context) {
    (void)task;
    class_job *const job = context;
    result graded;
    if (!result_load(reference_folder(job).chars, "solutions", &graded) ||
        (status != WORKER_JUDGED && status != WORKER_REUSED)) {
        result_set_fault(&graded, "the grader's worker died");
    }
    if (!is_graded(&graded)) {
        text_addf(job->error,
                  "Nothing was graded, because solutions/ itself does not pass "
                  "here. The fault is in a test, the kit or this machine.\n%s",
                  graded.fault);
    }
    result_free(&graded);
}

static bool run_pool(class_job *job, pool plan) {
    plan.workers = job->workers;
    plan.context = job;
    if (!pool_run(&plan)) {
        text_add(job->error,
                 "\nStopped. The same command carries on from here.");
    }
    return job->error->length == 0;
}

static bool read_class(class_job *job) {
    const intake_options options = {.all = job->marker.all,
                                    .source = job->submissions.chars,
                                    .spools = job->marker.spools.chars,
                                    .share = job->run.share};
    roster *const class = &job->plan.class;
    if (!intake_read(&options, class, job->error)) {
        return false;
    }
    size_t kept = 0;
    for (size_t i = 0; i < class->length; i++) {
        job->run.class = digest_string(job->run.class, class->students[i].slug);
        if (in_shard(&class->students[i], job->run.share)) {
            class->students[kept++] = class->students[i];
        }
    }
    class->length = kept;
    job->run.strays = class->strays;
    class->strays = (string_list){0};
    return join_stored(&job->marker, &job->plan, job->error);
}

/* A bad row of the adjustments stops the run before anything has changed. */
static bool check_staff_files(class_job *job) {
    const policy *const rules = &job->marker.rules.policy;
    const roster *const everyone = &job->plan.class;
    if (job->marker.is_adding && rules->due != 0 &&
        job->people.book.platform == PLATFORM_MOODLE &&
        job->people.book_file.chars[0] == '\0') {
        text_add(&job->plan.notices,
                 "The times are from the worksheet that you gave before, which "
                 "may be older than the added work. Give a new GRADEBOOK\n");
    }
    for (size_t i = 0; i < everyone->length; i++) {
        strings_add(&job->run.slugs, everyone->students[i].slug);
    }
    strings_sort(&job->run.slugs);
    scorecard steps;
    counted_steps(&job->marker, &steps);
    job->run.policy = *rules;
    return cohort_enroll(&job->people, everyone, &steps, rules, job->error);
}

static bool grade_everyone(class_job *job) {
    const marker *const self = &job->marker;
    const size_t count = job->plan.marked;
    job->run.seed = self->seed;
    job->run.rules = digest_tree(
        digest_bytes(0, &self->rules, sizeof self->rules), "tests/hidden");
    fprintf(stderr, "Sandbox: %s. Checking solutions/, then %zu student%s.\n",
            sandbox_names[self->mode], count, count == 1 ? "" : "s");
    if (!run_pool(job, (pool){.tasks = 1,
                              .work = work_on_reference,
                              .finished = reference_finished})) {
        return false;
    }
    run_forget(job->run.out.chars);
    job->progress = (progress){count, .start = clock_seconds()};
    progress_show(&job->progress);
    if (!bring_back(job->run.out.chars, &job->plan.class, job->error) ||
        !run_pool(job, (pool){.tasks = count,
                              .work = work_on_student,
                              .finished = student_finished})) {
        return false;
    }
    if (job->progress.judged > 0) {
        remove_tree(path_of("%s/" SIMILAR_FILE, job->run.out.chars).chars);
    }
    printf("Judged %zu; %zu unchanged since the last run.\n",
           job->progress.judged, job->progress.done - job->progress.judged);
    return run_save(&job->run, job->error);
}

static bool read_shard(const char *given, shard *share, text *error) {
    char *end = NULL;
    const unsigned long number = strtoul(given, &end, 10);
    const unsigned long count = *end == '/' ? strtoul(end + 1, &end, 10) : 0;
    if (*end != '\0' || number < 1 || number > count || count > MAX_SHARDS) {
        text_addf(error,
                  "SHARD takes a share from 1, such as 2/4 for the second of "
                  "four, not \"%s\".",
                  given);
        return false;
    }
    *share = (shard){(unsigned)number, (unsigned)count};
    return true;
}

static bool read_add(char *const *argv, bool *is_adding, text *error) {
    const char *const given = option(argv, "ADD", "no");
    *is_adding = strcasecmp(given, "yes") == 0 || strcmp(given, "1") == 0;
    if (!*is_adding && strcasecmp(given, "no") != 0) {
        text_addf(error,
                  "ADD takes yes or no, not \"%s\". What is added goes in "
                  "SUBMISSIONS.",
                  given);
    }
    return error->length == 0;
}

static bool read_options(class_job *job, char *const *argv) {
    const char *const workers = option(argv, "JOBS", NULL);
    const char *const share = option(argv, "SHARD", NULL);
    uint64_t count = usable_cores();
    job->submissions = option_path(argv, "SUBMISSIONS", "");
    job->run.out = option_path(argv, "OUT", DEFAULT_OUT);
    if ((workers && !option_number("JOBS", workers, &count, job->error)) ||
        !read_shard(share ? share : "1/1", &job->run.share, job->error)) {
        return false;
    }
    job->workers = count < 1 ? 1 : count > MAX_WORKERS ? MAX_WORKERS : count;
    if (share != NULL) {
        job->run.out = path_of("%s/" SHARD_FOLDER, job->run.out.chars,
                               job->run.share.number, job->run.share.count);
    }
    if (share != NULL && (option(argv, "ADJUST", NULL) != NULL ||
                          option(argv, "ADD", NULL) != NULL)) {
        text_add(job->error, "A shard takes no ADJUST or ADD. Give ADJUST to "
                             "make grade-merge, and add work after that.");
    } else if (!file_exists(job->submissions.chars)) {
        text_addf(job->error, "Cannot find SUBMISSIONS=%s: %s.",
                  job->submissions.chars, strerror(errno));
    }
    return job->error->length == 0;
}

static bool run_job(class_job *job, const course *all, char *const *argv,
                    bool is_adding) {
    const char *const out = job->run.out.chars;
    const char *const submissions = job->submissions.chars;
    /* The gradebook comes early, so that a slip in it wastes no time. */
    if (!claim_out(out, submissions, job->error) ||
        !cohort_open(&job->people, all, out, argv, job->error) ||
        !marker_open(&job->marker, all, argv, submissions, out, job->error)) {
        return false;
    }
    job->marker.is_adding = is_adding;
    job->people.kept.has_additions |= is_adding;
    return read_class(job) && check_staff_files(job) && grade_everyone(job);
}

bool grade_class(const course *all, char *const *argv, text *error) {
    class_job job = {.error = error};
    replacing allowed;
    bool is_adding = false;
    pool_catch_interrupts();
    bool ok = read_options(&job, argv) && read_add(argv, &is_adding, error) &&
              read_replacing(argv, &allowed, error) &&
              run_job(&job, all, argv, is_adding);
    marker_close(&job.marker);
    roster_free(&job.plan.class);
    ok = ok && write_reports(&job.run, &job.people, allowed,
                             text_string(&job.plan.notices), error);
    cohort_close(&job.people);
    text_free(&job.plan.notices);
    run_free(&job.run);
    return ok;
}

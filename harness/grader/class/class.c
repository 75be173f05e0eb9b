#include "grader/class/class.h"

#include "base/options.h"
#include "base/pool.h"
#include "grader/class/marker.h"
#include "grader/class/progress.h"
#include "grader/report/reports.h"
#include "grader/results/changes.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MAX_WORKERS = 256, MAX_SHARDS = 10000 };

/* How a worker ends, if it has saved a result. */
enum { WORKER_JUDGED = 10, WORKER_REUSED };

typedef struct {
    path submissions;
    size_t workers;
    marker marker;
    roster class; /* of this shard only */
    run_record run;
    stored_total *earlier; /* beside class.students */
    string_list changes;
    progress progress;
    text *error;
} class_job;

static int save_result(result *graded, const char *out, bool judged) {
    text error = {0};
    const bool saved = result_save(graded, out, &error);
    if (!saved) {
        fprintf(stderr, "%s\n", text_string(&error));
    }
    text_free(&error);
    result_free(graded);
    return !saved ? EXIT_FAILURE : judged ? WORKER_JUDGED : WORKER_REUSED;
}

static int work_on_student(size_t task, void *context) {
    const class_job *const job = context;
    const student *const who = &job->class.students[task];
    result earlier;
    result graded;
    result_load(job->run.out.chars, who->slug, &earlier);
    const bool judged = mark_student(&job->marker, who, &earlier, &graded);
    result_free(&earlier);
    return save_result(&graded, job->run.out.chars, judged);
}

static void student_finished(size_t task, int status, void *context) {
    class_job *const job = context;
    if (status != WORKER_JUDGED && status != WORKER_REUSED) {
        result failed;
        mark_as_fault(&job->marker, &job->class.students[task],
                      "the grader's worker died, or could not save its result",
                      &failed);
        /* Otherwise an older result would pass for this run's. */
        if (job->error->length == 0) {
            result_save(&failed, job->run.out.chars, job->error);
        }
    }
    const student *const who = &job->class.students[task];
    compare_totals(&job->changes, who, job->earlier[task],
                   stored_total_of(job->run.out.chars, who->slug));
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
    roster *const class = &job->class;
    if (!intake_read(&options, class, job->error)) {
        return false;
    }
    size_t kept = 0;
    for (size_t i = 0; i < class->length; i++) {
        job->run.class = digest_string(job->run.class, class->students[i].slug);
        if (in_shard(&class->students[i], job->run.share)) {
            strings_add(&job->run.slugs, class->students[i].slug);
            class->students[kept++] = class->students[i];
        }
    }
    class->length = kept;
    job->run.strays = class->strays;
    class->strays = (string_list){0};
    return true;
}

/* The changes are listed after a stop too, as the old totals are then gone. */
static bool grade_students(class_job *job) {
    const char *const out = job->run.out.chars;
    job->earlier = must_realloc(NULL, job->class.length, sizeof *job->earlier);
    for (size_t i = 0; i < job->class.length; i++) {
        job->earlier[i] = stored_total_of(out, job->class.students[i].slug);
    }
    const bool ok = run_pool(job, (pool){.tasks = job->class.length,
                                         .work = work_on_student,
                                         .finished = student_finished});
    const bool is_listed = report_changes(&job->changes, out, job->error);
    strings_free(&job->changes);
    free(job->earlier);
    return ok && is_listed;
}

static bool grade_everyone(class_job *job) {
    const marker *const self = &job->marker;
    job->run.seed = self->seed;
    job->run.rules = digest_tree(
        digest_bytes(0, &self->rules, sizeof self->rules), "tests/hidden");
    fprintf(stderr, "Sandbox: %s. Checking solutions/, then %zu student%s.\n",
            sandbox_names[self->mode], job->class.length,
            job->class.length == 1 ? "" : "s");
    if (!run_pool(job, (pool){.tasks = 1,
                              .work = work_on_reference,
                              .finished = reference_finished})) {
        return false;
    }
    run_forget(job->run.out.chars);
    job->progress = (progress){job->class.length, .start = clock_seconds()};
    progress_show(&job->progress);
    if (!grade_students(job)) {
        return false;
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
    if (!file_exists(job->submissions.chars)) {
        text_addf(job->error, "Cannot find SUBMISSIONS=%s: %s.",
                  job->submissions.chars, strerror(errno));
    }
    return job->error->length == 0;
}

static bool lies_within(const char *inner, const char *outer) {
    path full_inner;
    path full_outer;
    return realpath(inner, full_inner.chars) != NULL &&
           realpath(outer, full_outer.chars) != NULL &&
           starts_with(path_of("%s/", full_inner.chars).chars,
                       path_of("%s/", full_outer.chars).chars);
}

/* The lock lasts as long as this process and its workers. A file system that
 * has no locks is no reason to stop. */
static bool wait_for_turn(const char *out) {
    const int fd = open(out, O_RDONLY | O_CLOEXEC);
    if (flock(fd, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK) {
        return true;
    }
    fprintf(stderr, "Waiting for another run that is grading into %s.\n", out);
    return flock(fd, LOCK_EX) == 0;
}

static bool claim_out(const class_job *job) {
    const char *const out = job->run.out.chars;
    const bool is_new = !file_exists(out);
    if (!folder_make(out) || (is_new && chmod(out, 0700) != 0)) {
        text_addf(job->error, "Cannot make %s: %s.", out, strerror(errno));
    } else if (lies_within(out, job->submissions.chars)) {
        rmdir(out);
        text_addf(job->error,
                  "OUT=%s lies inside SUBMISSIONS, where it would be taken "
                  "for a student. Choose another.",
                  out);
    } else if (!wait_for_turn(out)) {
        text_add(job->error, "Stopped.");
    }
    return job->error->length == 0;
}

bool grade_class(const course *all, char *const *argv, text *error) {
    class_job job = {.error = error};
    gradebook book = {0};
    pool_catch_interrupts();
    /* The gradebook comes early, so that a slip in it wastes no time. */
    bool ok = read_options(&job, argv) && gradebook_open(&book, argv, error) &&
              claim_out(&job) &&
              marker_open(&job.marker, all, argv, job.submissions.chars,
                          job.run.out.chars, error) &&
              read_class(&job) && grade_everyone(&job);
    marker_close(&job.marker);
    ok = ok && write_reports(&job.run, &book, error);
    gradebook_close(&book);
    roster_free(&job.class);
    run_free(&job.run);
    return ok;
}

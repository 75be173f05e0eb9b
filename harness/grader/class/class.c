#include "grader/class/class.h"

#include "grader/report/report.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { MAX_WORKERS = 256, MAX_SHARDS = 10000 };

/* How a worker ends, if it has saved a result. The last is for work that is as
 * it was, but that other tests, tools or seed have judged. */
enum { WORKER_JUDGED = 10, WORKER_REUSED, WORKER_REGRADED };

typedef struct {
    path submissions;
    size_t workers;
    marker marker;
    intake_plan plan; /* of this shard only */
    size_t first;     /* in the plan, of those whom the pool is marking */
    bool is_regrade;
    cohort people;
    run_record run;
    progress progress;
    text *error;
} class_job;

static int save_result(result *graded, const char *out, int status) {
    text error = {0};
    const bool saved = result_save(graded, NULL, out, &error);
    if (!saved) {
        fprintf(stderr, "%s\n", text_string(&error));
    }
    text_free(&error);
    result_free(graded);
    return saved ? status : EXIT_FAILURE;
}

static int work_on_student(size_t task, void *context) {
    const class_job *const job = context;
    const student *const who = &job->plan.class.students[job->first + task];
    result earlier;
    result graded;
    result_load(job->run.out.chars, who->slug, &earlier);
    const bool judged = mark_student(&job->marker, who, &earlier, &graded);
    const bool is_regrade =
        judged && is_graded(&earlier) && !earlier.is_borrowed &&
        earlier.card.length > 0 &&
        (earlier.files.contents == graded.files.contents ||
         strings_contain(&earlier.versions, graded.version)) &&
        earlier.versions.length == graded.versions.length;
    result_free(&earlier);
    return save_result(&graded, job->run.out.chars,
                       is_regrade ? WORKER_REGRADED
                       : judged   ? WORKER_JUDGED
                                  : WORKER_REUSED);
}

static void student_finished(size_t task, int status, void *context) {
    class_job *const job = context;
    const student *const who = &job->plan.class.students[job->first + task];
    /* Otherwise an older result would pass for this run's. */
    if ((status < WORKER_JUDGED || status > WORKER_REGRADED) &&
        job->error->length == 0) {
        result failed;
        load_as_fault(&job->marker, who,
                      "the grader's worker died, or could not save its result",
                      &failed);
        result_save(&failed, NULL, job->run.out.chars, job->error);
        result_free(&failed);
    }
    job->is_regrade |=
        status == WORKER_REGRADED &&
        job->first + task < job->plan.class.length - job->plan.absent;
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
    return save_result(&graded, reference_folder(job).chars,
                       judged ? WORKER_JUDGED : WORKER_REUSED);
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
    for (size_t i = 0; i < class->length; i++) {
        job->run.class = digest_string(job->run.class, class->students[i].slug);
    }
    job->run.strays = class->strays;
    class->strays = (string_list){0};
    return join_stored(&job->marker, &job->plan, job->error);
}

/* A bad row of the adjustments stops the run before anything has changed. */
static bool check_staff_files(class_job *job) {
    const policy *const rules = &job->marker.rules.policy;
    const roster *const everyone = &job->plan.class;
    for (size_t i = 0; i < everyone->length; i++) {
        strings_add(&job->run.slugs, everyone->students[i].slug);
    }
    strings_sort(&job->run.slugs);
    scorecard steps;
    counted_steps(&job->marker, &steps);
    job->run.policy = *rules;
    return cohort_enroll(&job->people, everyone, &steps, rules, job->error);
}

/* A shard starts from what the whole class's folder has, unless it is ahead. */
static bool fetch_stored(const class_job *job) {
    const char *const out = job->run.out.chars;
    const char *const whole = job->plan.whole.chars;
    const bool is_finished = run_is_finished(out);
    for (size_t i = 0; i < job->plan.class.length && job->error->length == 0;
         i++) {
        const char *const slug = job->plan.class.students[i].slug;
        if (bring_back(whole, slug, job->error) && strcmp(out, whole) != 0 &&
            file_exists(result_file(whole, slug).chars) &&
            (!has_history(out, slug) || !has_work_of(out, whole, slug) ||
             (is_finished && has_work_of(whole, out, slug)))) {
            copy_student(whole, out, slug, job->error);
        }
    }
    return job->error->length == 0;
}

static bool mark_up_to(class_job *job, size_t end) {
    job->first = job->progress.done;
    job->progress.total = end;
    progress_show(&job->progress);
    return run_pool(job, (pool){.tasks = end - job->first,
                                .work = work_on_student,
                                .finished = student_finished});
}

/* A download of new work leaves everyone else alone. But if it shows that the
 * tests have changed, by being graded again, the whole class must follow. */
static bool mark_class(class_job *job) {
    const size_t everyone = job->plan.class.length;
    job->progress = (progress){.start = clock_seconds()};
    if (!mark_up_to(job, job->plan.marked) ||
        (job->is_regrade && job->plan.marked < everyone &&
         !mark_up_to(job, everyone))) {
        return false;
    }
    printf("Judged %zu; %zu unchanged since the last run.\n",
           job->progress.judged, everyone - job->progress.judged);
    if (job->plan.absent > 0) {
        printf("Not in this download, and still in the class with the work "
               "that they sent before: %zu.\n",
               job->plan.absent);
    }
    return true;
}

static bool grade_everyone(class_job *job, char *const *argv) {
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
    const char *const out = job->run.out.chars;
    /* A regrade that was stopped may not have reached those who are absent. */
    job->is_regrade = !run_is_finished(out);
    if (!rubric_keep(self->all, argv, out, &self->rules, job->error) ||
        !fetch_stored(job)) {
        return false;
    }
    run_forget(out);
    if (!mark_class(job)) {
        return false;
    }
    if (job->progress.judged > 0) {
        remove_tree(PATH("%s/" SIMILAR_FILE, job->run.out.chars));
    }
    return run_save(&job->run, job->error);
}

static bool read_shard(const char *given, shard *share, text *error) {
    char *end = NULL;
    const unsigned long number = strtoul(given, &end, 10);
    const unsigned long count = *end == '/' ? strtoul(end + 1, &end, 10) : 0;
    if (*end != '\0' || number < 1 || number > count || count > MAX_SHARDS) {
        return fail_with(
            error,
            "SHARD takes a share from 1, such as 2/4 for the second of "
            "four, not \"%s\".",
            given);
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
    job->plan.whole = job->run.out;
    job->plan.share = job->run.share;
    if (share != NULL) {
        job->run.out = path_of("%s/" SHARD_FOLDER, job->run.out.chars,
                               job->run.share.number, job->run.share.count);
    }
    if (share != NULL && (option(argv, "ADJUST", NULL) != NULL ||
                          option(argv, "ADD", NULL) != NULL ||
                          option(argv, "REMOVE", NULL) != NULL)) {
        text_add(job->error, "A shard takes no ADJUST or ADD, and no REMOVE. "
                             "Give ADJUST and REMOVE to make grade-merge.");
    } else if (!file_exists(job->submissions.chars)) {
        text_addf(job->error, "Cannot find SUBMISSIONS=%s: %s.",
                  job->submissions.chars, strerror(errno));
    }
    return job->error->length == 0;
}

static bool run_job(class_job *job, const course *all, char *const *argv) {
    const char *const out = job->run.out.chars;
    const char *const submissions = job->submissions.chars;
    /* The gradebook comes early, so that a slip in it wastes no time. */
    if (!claim_out(out, submissions, job->error) ||
        !cohort_open(&job->people, all, out, argv, job->error) ||
        !marker_open(&job->marker, all, argv, submissions, out, job->error)) {
        return false;
    }
    return read_removals(argv, out, &job->plan.removed, job->error) &&
           read_class(job) && check_staff_files(job) &&
           grade_everyone(job, argv);
}

bool grade_class(const course *all, char *const *argv, text *error) {
    class_job job = {.error = error};
    replacing allowed;
    pool_catch_interrupts();
    bool ok = read_options(&job, argv) &&
              read_add(argv, &job.plan.takes_left, error) &&
              read_replacing(argv, &allowed, error) && run_job(&job, all, argv);
    marker_close(&job.marker);
    roster_free(&job.plan.class);
    ok = ok && write_reports(&job.run, &job.people, allowed, "", error);
    cohort_close(&job.people);
    strings_free(&job.plan.removed);
    run_free(&job.run);
    return ok;
}

/* `make grade SUBMISSIONS=...`. */
#include "grader/class/class.h"

#include "grader/report/report.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_WORKERS = 256, MAX_SHARDS = 10000 };

typedef struct {
    size_t workers;
    marker *marker;
    intake_plan plan; /* of this shard only */
    size_t first;     /* in the plan, of those whom the pool is marking */
    bool is_regrade;
    run_record run;
    progress progress;
} class_job;

static int work_on_student(size_t task, void *context) {
    const class_job *const job = context;
    const student *const who = &job->plan.class.students[job->first + task];
    result graded;
    const marking_outcome outcome = mark_student(job->marker, who, &graded);
    must(result_save(&graded, NULL, job->run.out.chars, &failure));
    result_free(&graded);
    return (int)outcome;
}

static void student_finished(size_t task, int status, void *context) {
    class_job *const job = context;
    const intake_plan *const plan = &job->plan;
    /* Otherwise an older result would pass for this run's. */
    if (status < MARKED_AFRESH || status > MARKED_AGAIN) {
        result failed;
        load_as_fault(job->marker, &plan->class.students[job->first + task],
                      "the grader's worker died, or could not save its result",
                      &failed);
        must(result_save(&failed, NULL, job->run.out.chars, &failure));
        result_free(&failed);
    }
    job->is_regrade |= status == MARKED_AGAIN &&
                       job->first + task < plan->class.length - plan->absent;
    job->progress.done++;
    job->progress.judged += status != MARKED_AS_BEFORE;
    progress_show(&job->progress);
}

static int work_on_reference(size_t task, void *context) {
    (void)task;
    check_reference(((const class_job *)context)->marker);
    return EXIT_SUCCESS;
}

static void reference_finished(size_t task, int status, void *context) {
    (void)task, (void)context;
    if (status != EXIT_SUCCESS) {
        die("Nothing was graded, because solutions/ itself does not pass "
            "here. The fault is in a test, the kit or this machine.");
    }
}

static void run_pool(const pool *plan) {
    if (!pool_run(plan)) {
        die("\nStopped. The same command carries on from here.");
    }
}

static void plan_class(class_job *job, char *const *argv,
                       const char *submissions) {
    const marker *const self = job->marker;
    run_record *const run = &job->run;
    string_list removed = read_removals(argv, run->out.chars);
    roster download = intake_read(self->all, submissions, NULL,
                                  self->spools.chars, run->share);
    for (size_t i = 0; i < download.length; i++) {
        run->class = digest_string(run->class, download.students[i].slug);
    }
    strings_add_all(&run->strays, &download.strays);
    join_stored(self, &download, &removed, &job->plan);
    roster_free(&download);
    strings_free(&removed);
    for (size_t i = 0; i < job->plan.class.length; i++) {
        strings_add(&run->slugs, job->plan.class.students[i].slug);
    }
    strings_sort(&run->slugs);
    run->policy = self->rules.policy;
    run->seed = self->seed;
    run->rules = digest_tree(digest_bytes(0, &self->rules, sizeof self->rules),
                             "tests/hidden");
    /* A slip in the staff's files stops the run before anything has changed. */
    cohort_close(
        cohort_open(self->all, run, argv, &job->plan.class, &self->steps));
}

/* A shard starts from what the whole class's folder has, unless it is ahead. */
static void fetch_stored(const class_job *job) {
    const char *const out = job->run.out.chars;
    const char *const whole = job->plan.whole.chars;
    const bool is_finished = run_is_finished(out);
    for (size_t i = 0; i < job->plan.class.length; i++) {
        const char *const slug = job->plan.class.students[i].slug;
        bring_back(whole, slug);
        if (strcmp(out, whole) != 0 &&
            file_exists(result_file(whole, slug).chars) &&
            (!has_history(out, slug) || !has_work_of(out, whole, slug) ||
             (is_finished && has_work_of(whole, out, slug)))) {
            must(copy_student(whole, out, slug, &failure));
        }
    }
}

static void mark_up_to(class_job *job, size_t end) {
    job->first = job->progress.done;
    job->progress.total = end;
    progress_show(&job->progress);
    run_pool(&(pool){end - job->first, job->workers, work_on_student,
                     student_finished, job});
}

/* A download of new work leaves everyone else alone. But if it shows that the
 * tests have changed, by being graded again, the whole class must follow. */
static void mark_class(class_job *job) {
    const char *const out = job->run.out.chars;
    const size_t everyone = job->plan.class.length;
    /* A regrade that was stopped may not have reached those who are absent. */
    job->is_regrade = !run_is_finished(out);
    run_forget(out);
    job->progress = (progress){.start = clock_seconds()};
    mark_up_to(job, job->plan.marked);
    if (job->is_regrade && job->plan.marked < everyone) {
        mark_up_to(job, everyone);
    }
    printf("Judged %zu; %zu unchanged since the last run.\n",
           job->progress.judged, everyone - job->progress.judged);
    if (job->plan.absent > 0) {
        printf("Not in this download, and still in the class with the work "
               "that they sent before: %zu.\n",
               job->plan.absent);
    }
    if (job->progress.judged > 0) {
        remove_tree(PATH("%s/" SIMILAR_FILE, out));
    }
    must(run_save(&job->run, &failure));
}

static shard read_shard(const char *given) {
    char *end = NULL;
    const unsigned long number = strtoul(given, &end, 10);
    const unsigned long count = *end == '/' ? strtoul(end + 1, &end, 10) : 0;
    if (*end != '\0' || number < 1 || number > count || count > MAX_SHARDS) {
        die("SHARD takes a share from 1, such as 2/4 for the second of "
            "four, not \"%s\".",
            given);
    }
    return (shard){(unsigned)number, (unsigned)count};
}

static class_job read_options(char *const *argv) {
    const char *const workers = option(argv, "JOBS", NULL);
    const char *const add = option(argv, "ADD", "no");
    const path out = option_path(argv, "OUT", DEFAULT_OUT);
    const shard share = read_shard(option(argv, "SHARD", "1/1"));
    uint64_t count = usable_cores();
    must(workers == NULL || option_number("JOBS", workers, &count, &failure));
    class_job job = {
        count < MAX_WORKERS ? count : MAX_WORKERS,
        .plan = {out, share,
                 .takes_left = FOR_ANY(is_same_word, add, "yes", "1")},
        .run = {out, .share = share}};
    if (!job.plan.takes_left && !is_same_word(add, "no")) {
        die("ADD takes yes or no, not \"%s\". What is added goes in "
            "SUBMISSIONS.",
            add);
    }
    if (option(argv, "SHARD", NULL) != NULL) {
        job.run.out =
            path_of("%s/" SHARD_FOLDER, out.chars, share.number, share.count);
        if (option(argv, "ADJUST", NULL) || option(argv, "ADD", NULL) ||
            option(argv, "REMOVE", NULL)) {
            die("A shard takes no ADJUST or ADD, and no REMOVE. "
                "Give ADJUST and REMOVE to make grade-merge.");
        }
    }
    return job;
}

void grade_class(const course *all, char *const *argv) {
    pool_catch_interrupts();
    class_job job = read_options(argv);
    const char *const out = job.run.out.chars;
    const path submissions = option_path(argv, "SUBMISSIONS", "");
    if (!file_exists(submissions.chars)) {
        die("Cannot find SUBMISSIONS=%s: %s.", submissions.chars,
            strerror(errno));
    }
    claim_out(out, submissions.chars);
    job.marker = marker_open(all, argv, submissions.chars, out);
    plan_class(&job, argv, submissions.chars);
    seed_record(job.run.seed, out);
    fprintf(stderr, "Sandbox: %s. Checking solutions/, then %zu student%s.\n",
            sandbox_names[job.marker->mode], job.plan.marked,
            job.plan.marked == 1 ? "" : "s");
    run_pool(&(pool){1, 1, work_on_reference, reference_finished, &job});
    rubric_keep(all, out, &job.marker->rules,
                option(argv, "STEP", NULL) != NULL);
    fetch_stored(&job);
    mark_class(&job);
    marker_close(job.marker);
    roster_free(&job.plan.class);
    write_reports(&job.run, cohort_of_run(all, &job.run, argv), "");
    run_free(&job.run);
}

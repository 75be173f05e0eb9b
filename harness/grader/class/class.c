/* `make grade SUBMISSIONS=...`. */
#include "grader/class/class.h"

#include "grader/report/report.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

enum { MAX_WORKERS = 256, MAX_SHARDS = 10000, BAR_WIDTH = 30 };

typedef struct {
    size_t workers;
    marker *marker;
    intake_plan plan; /* of this shard only */
    run_record run;
    short_string *causes; /* beside the plan's class; shared with the workers */
    size_t first, end;    /* in that class, of those whom the pool is marking */
    size_t done, judged;  /* the second took real work */
    double start;
    bool is_regrade;
} class_job;

/* A bar on a terminal, and a line for each tenth of the way in a log. */
static void show_progress(const class_job *job) {
    const size_t done = job->done;
    const size_t total = job->end;
    if (!isatty(STDERR_FILENO) || total == 0) {
        if (done > job->first && 10 * done / total != 10 * (done - 1) / total) {
            fprintf(stderr, "%zu of %zu\n", done, total);
        }
        return;
    }
    fputs("\r\033[K[", stderr);
    for (size_t i = 0; i < BAR_WIDTH; i++) {
        fputc(i < BAR_WIDTH * done / total ? '#' : '.', stderr);
    }
    fprintf(stderr, "] %zu of %zu%s", done, total, done == total ? "\n" : "");
    if (done < total && job->judged > 0) {
        const double each =
            (clock_seconds() - job->start) / (double)job->judged;
        const long left = (long)(each * (double)(total - done));
        fprintf(stderr, ", about %ld:%02ld to go", left / 60, left % 60);
    }
}

static int work_on_student(size_t task, void *context) {
    const class_job *const job = context;
    const size_t index = job->first + task;
    result graded;
    shared_cause = &job->causes[index];
    const marking_outcome outcome =
        mark_student(job->marker, &job->plan.class.students[index], &graded);
    result_save(&graded, NULL, job->run.out.chars);
    result_free(&graded);
    return (int)outcome;
}

/* Otherwise an older result would pass for this run's. */
static void save_as_fault(const marker *self, const student *who,
                          const char *cause) {
    result failed;
    if (!result_load(self->out.chars, who->slug, &failed) ||
        failed.is_borrowed) {
        result_free(&failed);
        failed = (result){.who = *who, .reported = failed.reported};
    }
    SET_STRING(failed.sandbox, sandbox_names[self->mode]);
    SET_STRING(failed.fault,
               *cause != '\0' ? cause : "the grader's worker died");
    free(failed.card.steps);
    failed.card = scorecard_of(self->all, &self->rules);
    for (size_t i = 0; i < failed.card.length; i++) {
        failed.card.steps[i].code.state = STATE_UNJUDGED;
    }
    result_save(&failed, NULL, self->out.chars);
    result_free(&failed);
}

static void student_finished(size_t task, int status, void *context) {
    class_job *const job = context;
    const roster *const class = &job->plan.class;
    const size_t index = job->first + task;
    if (status < MARKED_AFRESH || status > MARKED_AGAIN) {
        save_as_fault(job->marker, &class->students[index],
                      job->causes[index].chars);
    }
    job->is_regrade |=
        status == MARKED_AGAIN && index < class->length - job->plan.absent;
    job->done++;
    job->judged += status != MARKED_AS_BEFORE;
    show_progress(job);
}

static int work_on_reference(size_t task, void *context) {
    (void)task;
    check_reference(context);
    return EXIT_SUCCESS;
}

static void reference_finished(size_t task, int status, void *context) {
    (void)task, (void)context;
    if (status != EXIT_SUCCESS) {
        die("Nothing was graded, because solutions/ itself does not pass "
            "here. The fault is in a test, the kit or this machine.");
    }
}

static void run_pool(pool plan) {
    if (!pool_run(&plan)) {
        die("\nStopped. The same command carries on from here.");
    }
}

static void plan_class(class_job *job, char *const *argv,
                       const char *submissions) {
    const marker *const self = job->marker;
    run_record *const run = &job->run;
    roster download = intake_read(self->all, submissions, NULL,
                                  self->spools.chars, run->share);
    for (size_t i = 0; i < download.length; i++) {
        run->class = digest_string(run->class, download.students[i].slug);
    }
    strings_add_all(&run->strays, &download.strays);
    join_stored(self, argv, &download, &job->plan);
    roster_free(&download);
    for (size_t i = 0; i < job->plan.class.length; i++) {
        strings_add(&run->slugs, job->plan.class.students[i].slug);
    }
    strings_sort(&run->slugs);
    run->policy = self->rules.policy;
    run->seed = self->seed;
    text rules = {0};
    rubric_write(&rules, self->all, &self->rules);
    run->rules = digest_tree(digest_string(0, rules.chars), "tests/hidden");
    text_free(&rules);
    /* A slip in the staff's files stops the run before anything has changed. */
    cohort_close(
        cohort_open(self->all, run, argv, &job->plan.class, &self->steps));
}

/* A shard starts from what the whole class's folder has, unless it is ahead. */
static void fetch_stored(const char *whole, const char *out, const char *slug) {
    bring_back(whole, slug);
    if (strcmp(out, whole) != 0 &&
        file_exists(result_file(whole, slug).chars) &&
        (!file_exists(history_file(out, slug).chars) ||
         !has_work_of(out, whole, slug) ||
         (file_exists(run_file(out).chars) && has_work_of(whole, out, slug)))) {
        copy_student(whole, out, slug);
    }
}

static void mark_up_to(class_job *job, size_t end) {
    job->first = job->done;
    job->end = end;
    show_progress(job);
    run_pool((pool){end - job->first, job->workers, work_on_student,
                    student_finished, job});
}

/* A download of new work leaves everyone else alone. But if it shows that the
 * tests have changed, by being graded again, the whole class must follow. */
static void mark_class(class_job *job) {
    const char *const out = job->run.out.chars;
    const size_t everyone = job->plan.class.length;
    job->causes =
        mmap(NULL, (everyone + 1) * sizeof *job->causes, PROT_READ | PROT_WRITE,
             MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    must_be_able(job->causes != MAP_FAILED, "start", "the workers");
    for (size_t i = 0; i < everyone; i++) {
        fetch_stored(job->plan.whole.chars, out, job->run.slugs.items[i]);
    }
    /* A regrade that was stopped may not have reached those who are absent. */
    job->is_regrade = !file_exists(run_file(out).chars);
    remove_tree(run_file(out).chars);
    job->start = clock_seconds();
    mark_up_to(job, job->plan.marked);
    if (job->is_regrade && job->plan.marked < everyone) {
        mark_up_to(job, everyone);
    }
    printf("Judged %zu; %zu unchanged since the last run.\n", job->judged,
           everyone - job->judged);
    if (job->plan.absent > 0) {
        printf("Not in this download, and still in the class with the work "
               "that they sent before: %zu.\n",
               job->plan.absent);
    }
    if (job->judged > 0) {
        remove_tree(PATH("%s/" SIMILAR_FILE, out));
    }
}

size_t read_jobs(char *const *argv) {
    const char *const given = option(argv, "JOBS", NULL);
    uint64_t count = usable_cores();
    must(given == NULL || option_number("JOBS", given, &count, &failure));
    return count < MAX_WORKERS ? count : MAX_WORKERS;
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
    const char *const add = option(argv, "ADD", "no");
    const path out = option_path(argv, "OUT", DEFAULT_OUT);
    const shard share = read_shard(option(argv, "SHARD", "1/1"));
    class_job job = {
        read_jobs(argv),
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

static void claim_beside(const char *out, const char *submissions) {
    path outer;
    path inner;
    if (realpath(submissions, outer.chars) == NULL) {
        die("Cannot find SUBMISSIONS=%s: %s.", submissions, strerror(errno));
    }
    claim_out(out);
    if (realpath(out, inner.chars) != NULL &&
        starts_with(PATH("%s/", inner.chars), PATH("%s/", outer.chars))) {
        rmdir(out);
        die("OUT=%s lies inside SUBMISSIONS, where it would be taken "
            "for a student. Choose another.",
            out);
    }
}

void grade_class(const course *all, char *const *argv) {
    pool_catch_interrupts();
    class_job job = read_options(argv);
    const char *const out = job.run.out.chars;
    const path submissions = option_path(argv, "SUBMISSIONS", "");
    claim_beside(out, submissions.chars);
    job.marker = marker_open(all, argv, submissions.chars, out);
    plan_class(&job, argv, submissions.chars);
    seed_record(job.run.seed, out);
    fprintf(stderr, "Sandbox: %s. Checking solutions/, then %zu student%s.\n",
            sandbox_names[job.marker->mode], job.plan.marked,
            job.plan.marked == 1 ? "" : "s");
    run_pool((pool){1, 1, work_on_reference, reference_finished, job.marker});
    rubric_keep(all, out, &job.marker->rules,
                option(argv, "STEP", NULL) != NULL);
    mark_class(&job);
    run_save(&job.run);
    marker_close(job.marker);
    roster_free(&job.plan.class);
    write_reports(&job.run, cohort_of_run(all, &job.run, argv));
}

/* Opening an OUT, and `make grade-reports`. */
#include "grader/class/class.h"

#include "grader/report/report.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>

/* The lock lasts as long as this process and its workers. A file system that
 * has no locks is no reason to stop. */
void claim_out(const char *out) {
    must_be_able(is_folder(out) || (folder_make(out) && chmod(out, 0700) == 0),
                 "make", out);
    const int fd = open(out, O_RDONLY | O_CLOEXEC);
    if (flock(fd, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        fprintf(stderr, "Waiting for another run that is grading into %s.\n",
                out);
        must(flock(fd, LOCK_EX) == 0 || fail_with(&failure, "Stopped."));
    }
}

static run_record open_finished(const char *out) {
    run_record run;
    if (is_folder(out)) {
        claim_out(out);
    }
    if (!run_load(out, &run)) {
        die("%s holds no finished run. Name the OUT of one, or grade "
            "into it with: make grade SUBMISSIONS=...",
            out);
    }
    return run;
}

cohort *open_cohort(const course *all, const char *out, char *const *argv) {
    run_record run = open_finished(out);
    cohort *const class = cohort_of_run(all, &run, argv);
    run_free(&run);
    return class;
}

void remake_reports(const course *all, char *const *argv) {
    run_record run = open_finished(option_path(argv, "OUT", DEFAULT_OUT).chars);
    /* The kit's own rubric may be a later week's by now. */
    const bool has_rubric = option(argv, "RUBRIC", NULL) != NULL;
    const bool has_step = option(argv, "STEP", NULL) != NULL;
    if (has_rubric || has_step) {
        const rubric given = rubric_choose(all, argv, run.out.chars);
        run.policy = has_rubric ? given.policy : run.policy;
    }
    apply_removals(argv, &run);
    cohort *const class = cohort_of_run(all, &run, argv);
    if (has_rubric) {
        rubric held = rubric_recall(all, run.out.chars);
        held.policy = run.policy;
        rubric_keep(all, run.out.chars, &held, has_step);
        puts("The deadline is now the rubric's. Points change only with make "
             "grade.");
    }
    run_save(&run);
    write_reports(&run, class);
}

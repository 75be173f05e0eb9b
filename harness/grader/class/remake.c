/* `make grade-reports`. */
#include "grader/class/class.h"

#include "grader/report/report.h"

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
    must(run_save(&run, &failure));
    write_reports(&run, class, "");
    run_free(&run);
}

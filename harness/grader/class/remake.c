/* `make grade-reports`. */
#include "grader/class/class.h"

#include "grader/report/report.h"

/* Only when it is named, as the kit's own may be a later week's by now. */
static bool take_deadline(const course *all, char *const *argv, run_record *run,
                          text *error) {
    rubric rules;
    const bool is_named = option(argv, "RUBRIC", NULL) != NULL;
    if ((is_named || option(argv, "STEP", NULL) != NULL) &&
        !rubric_choose(all, argv, run->out.chars, &rules, error)) {
        return false;
    }
    if (!is_named) {
        return true;
    }
    run->policy = rules.policy;
    printf("The deadline is now the rubric's. Points change only with make "
           "grade.\n");
    return rubric_keep_deadline(all, argv, run->out.chars, &run->policy, error);
}

bool remake_reports(const course *all, char *const *argv, text *error) {
    run_record run;
    cohort class;
    replacing allowed;
    const bool ok =
        open_finished(all, option_path(argv, "OUT", DEFAULT_OUT).chars, argv,
                      &run, &class, error) &&
        read_replacing(argv, &allowed, error) &&
        apply_removals(argv, &run, error) &&
        /* No adjustment may be left without its student. */
        (option(argv, "REMOVE", NULL) == NULL ||
         cohort_enroll_run(&class, &run, error)) &&
        take_deadline(all, argv, &run, error) && run_save(&run, error) &&
        write_reports(&run, &class, allowed, "", error);
    cohort_close(&class);
    run_free(&run);
    return ok;
}

/* `make grade-reports`. */
#include "grader/class/class.h"

#include "base/options.h"
#include "grader/class/out.h"
#include "grader/report/reports.h"

/* Only when it is named, as the kit's own may be a later week's by now. */
static bool take_deadline(const course *all, char *const *argv, run_record *run,
                          text *error) {
    rubric rules;
    if (option(argv, "RUBRIC", NULL) == NULL) {
        return true;
    }
    if (!rubric_load(option_path(argv, "RUBRIC", NULL).chars, all, NULL, &rules,
                     error)) {
        return false;
    }
    run->policy = rules.policy;
    printf("The deadline is now the rubric's. Points change only with make "
           "grade.\n");
    return run_save(run, error);
}

bool remake_reports(const course *all, char *const *argv, text *error) {
    run_record run;
    cohort class;
    replacing allowed;
    const bool ok =
        open_finished(all, option_path(argv, "OUT", DEFAULT_OUT).chars, argv,
                      &run, &class, error) &&
        read_replacing(argv, &allowed, error) &&
        take_deadline(all, argv, &run, error) &&
        write_reports(&run, &class, allowed, "", error);
    cohort_close(&class);
    run_free(&run);
    return ok;
}

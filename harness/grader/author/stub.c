#include "grader/author/author.h"

#include <errno.h>
#include <string.h>

static bool is_to_do(const course *all, const course_step *step) {
    judge *const opened = judge_open(
        all, &(judge_options){EXERCISES_FOLDER, .seed = DEFAULT_SEED},
        &(finding){0});
    if (opened == NULL) {
        return false;
    }
    const bool is_so = judge_step(opened, step)->state == STATE_TO_DO;
    judge_close(opened);
    return is_so;
}

bool author_stub(const course *all, char *const *argv, text *report) {
    const course_step *const step = course_find(all, option(argv, "STEP", ""));
    if (step == NULL) {
        text_addf(report, "Name one step, as in: make stub STEP=%.2s",
                  all->steps[all->length - 1].stem);
        return false;
    }
    const path file = step_source(step, EXERCISES_FOLDER);
    const path copy = step_source(step, STUBS_FOLDER);
    if (!is_to_do(all, step)) {
        text_addf(report,
                  "%s is no stub, so nothing was changed. A stub compiles and\n"
                  "reaches a TODO, so that this calls it \"to do\": make test "
                  "STEP=%.2s",
                  file.chars, step->stem);
        return false;
    }
    if (!file_copy(file.chars, copy.chars)) {
        text_addf(report, "Cannot write %s: %s.", copy.chars, strerror(errno));
        return false;
    }
    text_addf(report, "Students will get %s as it is now.", file.chars);
    return true;
}

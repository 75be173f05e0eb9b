#include "grader/author/author.h"

void author_stub(const course *all, char *const *argv) {
    const course_step *const step = course_find(all, option(argv, "STEP", ""));
    if (step == NULL) {
        die("Name one step, as in: make stub STEP=%.2s",
            all->steps[all->length - 1].stem);
    }
    const path file = step_source(step, EXERCISES_FOLDER);
    const path copy = step_source(step, STUBS_FOLDER);
    const judge_options options = {EXERCISES_FOLDER, .seed = DEFAULT_SEED};
    judge *const opened = judge_open(all, &options, &(finding){0});
    const bool is_stub =
        opened != NULL && judge_step(opened, step)->state == STATE_TO_DO;
    if (opened != NULL) {
        judge_close(opened);
    }
    if (!is_stub) {
        die("%s is no stub, so nothing was changed. A stub compiles and\n"
            "reaches a TODO, so that this calls it \"to do\": make test "
            "STEP=%.2s",
            file.chars, step->stem);
    }
    must_be_able(file_copy(file.chars, copy.chars), "write", copy.chars);
    printf("Students will get %s as it is now.\n", file.chars);
}

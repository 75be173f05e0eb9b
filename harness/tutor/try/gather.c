#include "tutor/try/try.h"

static bool is_called_by(const program *parts, const course_step *step) {
    bool is_called = false;
    for (size_t i = 0; i < parts->length; i++) {
        for (size_t k = 0; k < step->function_count; k++) {
            is_called |=
                strings_contain(&parts->items[i]->needs, step->functions[k]);
        }
    }
    return is_called;
}

static bool add_part(judge *with, const course_step *step, bool is_own,
                     program *parts, verdict *judged) {
    const recipe wanted =
        step_recipe(with, step, is_own, flavor_for(main_checker(with)));
    if (!file_exists(wanted.file.chars)) {
        return finding_set(&judged->found, PROBLEM_MISSING_FILE,
                           wanted.file.chars, "");
    }
    const shared_object *const part = object_get(with, &wanted, &judged->found);
    if (part == NULL) {
        return false;
    }
    parts->items[parts->length++] = part;
    return !is_own || inspect(with, part, judged);
}

bool parts_gather(tutor *self, const course_step *step, program *parts,
                  verdict *judged) {
    *parts = (program){0};
    bool ok = add_part(self->opened, step, true, parts, judged);
    for (size_t i = step->index; ok && i-- > 0;) {
        const course_step *const earlier = &self->all.steps[i];
        if (!is_called_by(parts, earlier)) {
            continue;
        }
        const bool is_done =
            judge_step_at_once(self->opened, earlier)->state == STATE_DONE;
        const bool is_own =
            is_done ||
            !file_exists(step_source(earlier, SOLUTIONS_FOLDER).chars);
        if (!is_done) {
            say("Your %s is not done, %s.", earlier->stem,
                is_own ? "but this calls it and uses it as it is"
                       : "so the reference stands in for it");
        }
        ok = add_part(self->opened, earlier, is_own, parts, judged);
    }
    return ok;
}

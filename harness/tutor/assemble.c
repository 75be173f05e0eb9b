/* Gets the student's steps ready for the runner, behind `make run`. */
#include "base/options.h"
#include "tutor/commands.h"
#include "tutor/screen.h"

#include <errno.h>
#include <string.h>

#define OUTPUT_FOLDER "build/mine"

static bool will_do(const lesson *today, const verdict *result) {
    const char *const anyway = option(today->argv, "ANYWAY", "0");
    const bool can_run =
        result->state == STATE_FAILING && result->fault != FAULT_COMPILE &&
        result->fault != FAULT_MISSING_FILE && result->fault != FAULT_REFUSED;
    const bool is_forced = strcmp(anyway, "0") != 0;
    return result->state == STATE_DONE ||
           (is_forced && (can_run || result->state == STATE_WAITING));
}

/* A step that is not written yet will call what it is meant to build on. */
static step_set still_needed(const lesson *today, step_set wanted) {
    step_set missing = 0;
    for (size_t i = today->all.length; i-- > 0;) {
        const course_step *const step = &today->all.steps[i];
        if ((wanted & STEP_BIT(i)) != 0) {
            const verdict *const result =
                judge_step_at_once(today->opened, step);
            const bool is_usable = will_do(today, result);
            wanted |=
                is_usable ? result->calls : result->calls | step->builds_on;
            missing |= is_usable ? 0 : STEP_BIT(i);
        }
    }
    return missing;
}

static void explain_needs(const lesson *today, step_set missing) {
    text names = {0};
    bool could_force = true;
    for (size_t i = 0; i < today->all.length; i++) {
        if ((missing & STEP_BIT(i)) != 0) {
            const verdict *const result =
                judge_step_at_once(today->opened, &today->all.steps[i]);
            text_addf(&names, "  %s\n", today->all.steps[i].stem);
            could_force &= result->state == STATE_FAILING &&
                           result->fault != FAULT_COMPILE;
        }
    }
    say("This runs on your own code, and still needs these steps:\n%sGo on "
        "with: make test",
        text_string(&names));
    if (could_force) {
        say("To watch what your code does as it is, add ANYWAY=1 to this "
            "command.");
    } else if (is_folder(SOLUTIONS_FOLDER)) {
        say("To see where you are heading: make life && build/life glider");
    }
    text_free(&names);
}

/* Leaves a file alone if it is right already, so that make links nothing. */
static bool update(const char *from, const char *to) {
    if (!files_match(from, to) && !file_copy(from, to)) {
        say("Cannot write %s: %s.", to, strerror(errno));
        return false;
    }
    return true;
}

static bool deliver(const lesson *today, const course_step *step) {
    const bool is_mine =
        will_do(today, judge_step_at_once(today->opened, step));
    const path source =
        step_source(step, is_mine ? today->folder.chars : STUBS_FOLDER);
    path object;
    verdict trouble = {0};
    if (!judge_build_for_runner(today->opened, step, source.chars, &object,
                                &trouble)) {
        say("%s\n%s", trouble.headline, trouble.detail);
        return false;
    }
    return update(source.chars, step_source(step, OUTPUT_FOLDER).chars) &&
           update(object.chars,
                  path_of(OUTPUT_FOLDER "/%s.o", step->stem).chars);
}

bool command_assemble(lesson *today, char *const *spellings) {
    step_set wanted = 0;
    for (; *spellings != NULL && !is_option(*spellings); spellings++) {
        const course_step *const step = course_find(&today->all, *spellings);
        if (step == NULL) {
            say("There is no step \"%s\".", *spellings);
            return false;
        }
        wanted |= STEP_BIT(step->index);
    }
    if (lesson_judge(today) == NULL) {
        return false;
    }
    lesson_judge_ahead(today, ~(step_set)0);
    const step_set missing = still_needed(today, wanted);
    if (missing != 0) {
        explain_needs(today, missing);
        return false;
    }
    bool ok = true;
    for (size_t i = 0; ok && i < today->all.length; i++) {
        ok = deliver(today, &today->all.steps[i]);
    }
    return ok;
}

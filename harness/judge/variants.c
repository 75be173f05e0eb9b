#include "judge/parts.h"

#include <string.h>

#define VARIATION_LABEL " * Variation: "

static finding run_on_variant(judge *self, program_plan plan,
                              uint32_t functions, unsigned number) {
    text code = varied_answer(&plan.answer, functions, number);
    plan.answer.code = &code;
    transcript run = plan_run(self, main_checker(self), &plan,
                              (run_settings){.is_brief = runs_suite(&plan)});
    transcript_free(&run);
    text_free(&code);
    return run.found;
}

/* If the suite rejects it too, the contract may leave only one of its functions
 * free to differ so. Each is then tried alone. */
static bool is_rejected(judge *self, const course_step *step,
                        uint32_t functions, unsigned number, finding *found) {
    *found =
        run_on_variant(self, plan_own_tests(self, step), functions, number);
    if (found->what == PROBLEM_NONE || is_our_fault(found->what)) {
        return found->what != PROBLEM_NONE;
    }
    const finding by_suite =
        run_on_variant(self, plan_alone(self, step), functions, number);
    if (is_our_fault(by_suite.what)) {
        *found = by_suite;
    }
    const bool has_several =
        functions == UINT32_MAX && step->function_count > 1;
    bool is = by_suite.what == PROBLEM_NONE || is_our_fault(by_suite.what);
    for (size_t i = 0; !is && has_several && i < step->function_count; i++) {
        is = is_rejected(self, step, UINT32_C(1) << i, number, found);
    }
    return is;
}

bool find_rejected_variant(judge *self, const course_step *step,
                           rejected_variant *rejected) {
    text variations = {0};
    if (!text_file_read(VARIATIONS_FILE, &variations)) {
        finding_set(&rejected->found, PROBLEM_KIT_FILE, VARIATIONS_FILE, "");
        return true;
    }
    text_file_read(COURSE_VARIATIONS_FILE, &variations);
    const char *at = text_string(&variations);
    bool has_found = false;
    for (unsigned number = 1;
         !has_found && (at = strstr(at, VARIATION_LABEL)) != NULL; number++) {
        at += strlen(VARIATION_LABEL);
        has_found =
            is_rejected(self, step, UINT32_MAX, number, &rejected->found);
        SET_STRING(rejected->difference,
                   STRING("%.*s", (int)strcspn(at, "\n"), at));
    }
    text_free(&variations);
    return has_found;
}

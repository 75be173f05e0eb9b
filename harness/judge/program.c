#include "judge/parts.h"

#include <string.h>

program_plan plan_alone(const judge *self, const course_step *step) {
    return (program_plan){
        step, .answer = step_recipe(self, step, true, FLAVOR_PLAIN)};
}

program_plan plan_own_tests(const judge *self, const course_step *step) {
    program_plan plan = plan_alone(self, step);
    plan.tests = (recipe){step_own_tests(step, self->options.folder),
                          OBJECT_OWN_TESTS, .step = step, .is_students = true};
    return plan;
}

program_plan plan_on(program_plan plan, const char *answer) {
    plan.answer =
        (recipe){answer != NULL ? path_of("%s", answer)
                                : step_source(plan.step, SOLUTIONS_FOLDER),
                 .step = plan.step};
    return plan;
}

recipe stepless_suite(const char *name, flavor style) {
    static const course_step no_step = {.stem = "none"};
    return (recipe){path_of("harness/runtime/suites/%s.c", name), OBJECT_SUITE,
                    style, .step = &no_step};
}

recipe step_recipe(const judge *self, const course_step *step, bool is_own,
                   flavor style) {
    return (recipe){
        step_source(step, is_own ? self->options.folder : SOLUTIONS_FOLDER),
        OBJECT_STEP,
        style,
        step,
        .is_students = is_own,
        .is_optimized = !is_own};
}

bool plan_takes_own(const program_plan *plan, const course_step *earlier) {
    return plan->all_own ||
           !file_exists(step_source(earlier, SOLUTIONS_FOLDER).chars);
}

size_t suite_recipes(const judge *self, const course_step *step, flavor style,
                     recipe recipes[2]) {
    style = style == FLAVOR_DEBUG ? FLAVOR_PLAIN : style;
    recipes[0] =
        (recipe){path_of("tests/%s_test.c", step->stem), OBJECT_SUITE, style,
                 step, .is_optimized = style == FLAVOR_SANITIZED};
    recipes[1] = (recipe){path_of("tests/hidden/%s_test.c", step->stem),
                          OBJECT_HIDDEN_TESTS, style, .step = step};
    return self->options.grading && file_exists(recipes[1].file.chars) ? 2 : 1;
}

digest suite_digest(const judge *self, const course_step *step) {
    recipe suites[2];
    digest sum = self->tools.valgrind_fingerprint;
    for (size_t i = suite_recipes(self, step, FLAVOR_PLAIN, suites); i-- > 0;) {
        sum = digest_number(sum, recipe_digest(self, &suites[i]));
    }
    return sum;
}

static const shared_object *get_inspected(judge *self, const recipe *wanted,
                                          verdict *judged) {
    const char *const file = wanted->file.chars;
    if (!file_exists(file) || is_folder(file)) {
        finding_set(&judged->found,
                    wanted->is_students ? PROBLEM_MISSING_FILE
                                        : PROBLEM_KIT_FILE,
                    self->options.grading ? base_name(file) : file, "");
        return NULL;
    }
    const finding before = judged->found;
    const shared_object *const got = object_get(self, wanted, &judged->found);
    if (got == NULL || !wanted->is_students || inspect(self, got, judged)) {
        return got;
    }
    if (judged->found.what != PROBLEM_LATER_STEP || wanted->is_trimmed ||
        wanted->kind != OBJECT_STEP) {
        return NULL;
    }
    /* The call may be in code that never runs, such as a leftover main. */
    recipe trimmed = *wanted;
    trimmed.is_trimmed = true;
    judged->found = before;
    return get_inspected(self, &trimmed, judged);
}

static bool calls(const shared_object *caller, const course_step *step) {
    for (size_t i = 0; caller != NULL && i < step->function_count; i++) {
        if (strings_contain(&caller->needs, step->functions[i])) {
            return true;
        }
    }
    return false;
}

static const shared_object *get_earlier(judge *self, const program_plan *plan,
                                        const course_step *earlier,
                                        flavor style, verdict *judged) {
    const recipe wanted =
        step_recipe(self, earlier, plan_takes_own(plan, earlier), style);
    verdict its = {0};
    const shared_object *const got = get_inspected(self, &wanted, &its);
    judged->uses |= STEP_BIT(earlier->index);
    if (is_our_fault(its.found.what)) {
        judged->found = its.found;
    } else if (got == NULL) {
        judged->waiting_for |= STEP_BIT(earlier->index);
        finding_set(&judged->found, PROBLEM_WAITING, earlier->stem, "");
    }
    return got;
}

bool program_gather(judge *self, const program_plan *plan, flavor style,
                    program *gathered, verdict *judged) {
    const course_step *const step = plan->step;
    const bool has_tests = !runs_suite(plan);
    recipe answer = plan->answer;
    recipe tests = plan->tests;
    answer.style = tests.style = style;
    /* By index, with the tests last. Each may call those before it. */
    const shared_object *parts[MAX_STEPS + 1] = {NULL};
    const size_t last = step->index + has_tests;
    bool ok =
        (parts[step->index] = get_inspected(self, &answer, judged)) &&
        (!has_tests || (parts[last] = get_inspected(self, &tests, judged)));
    for (size_t i = step->index; ok && i-- > 0;) {
        const course_step *const earlier = &self->all->steps[i];
        bool is_called = false;
        for (size_t k = i + 1; k <= last; k++) {
            is_called |= calls(parts[k], earlier);
        }
        judged->calls |= calls(parts[step->index], earlier) ? STEP_BIT(i) : 0;
        ok = !is_called ||
             (parts[i] = get_earlier(self, plan, earlier, style, judged));
    }
    *gathered = (program){0};
    for (size_t i = 0; i <= last; i++) {
        gathered->items[gathered->length] = parts[i];
        gathered->length += parts[i] != NULL;
    }
    return ok;
}

bool program_build(judge *self, const program_plan *plan, flavor style,
                   program *built, verdict *judged) {
    path runtime;
    bool ok = program_gather(self, plan, style, built, judged) &&
              (self->runtime_symbols.length > 0 ||
               runtime_get(self, style, &runtime, &judged->found));
    for (size_t i = 0; ok && i < built->length; i++) {
        ok = !built->items[i]->from.is_students ||
             inspect_reach(self, built->items[i], &judged->found);
    }
    recipe suites[3];
    size_t count =
        runs_suite(plan) ? suite_recipes(self, plan->step, style, suites) : 0;
    if (plan->has_sample) {
        suites[count++] = stepless_suite("sample", style);
    }
    for (size_t i = 0; ok && i < count; i++) {
        ok = (built->items[built->length++] =
                  get_inspected(self, &suites[i], judged));
    }
    return ok;
}

source_line line_of(const char *file, const text *code, unsigned number) {
    source_line line = {.number = number};
    const char *at = text_string(code) + line_offset(code, number);
    at += strspn(at, " \t");
    const size_t length = strcspn(at, "\n");
    SET_PRINTABLE(line.file, base_name(file));
    SET_PRINTABLE(line.code,
                  STRING("%.*s", length < 400 ? (int)length : 400, at));
    return line;
}

bool place_add_frame(stack_place *where, const char *file, unsigned line,
                     const program *ran) {
    for (size_t i = 0; line > 0 && i < ran->length; i++) {
        const shared_object *const one = ran->items[i];
        const path beside =
            path_of("%s/%s", steps_folder(&one->from).chars, base_name(file));
        const bool is_header = strings_contain(&one->headers, beside.chars);
        if (one->from.is_students &&
            one->from.step == ran->items[ran->length - 1]->from.step &&
            (is_header ||
             strcmp(base_name(file), base_name(one->from.file.chars)) == 0)) {
            text header = is_header ? source_read(beside.chars) : (text){0};
            where->outer =
                line_of(file, is_header ? &header : &one->code, line);
            where->inner =
                where->inner.number > 0 ? where->inner : where->outer;
            text_free(&header);
            return true;
        }
    }
    return false;
}

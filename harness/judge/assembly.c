#include "judge/assembly.h"

#include "judge/inspect.h"

bool assembly_takes_own(const assembly *plan, const course_step *earlier) {
    return plan->all_own ||
           !file_exists(step_source(earlier, SOLUTIONS_FOLDER).chars);
}

static bool add_inspected(workshop *shop, const course_step *step,
                          recipe wanted, object_list *parts, verdict *result) {
    if (wanted.is_students &&
        (!file_exists(wanted.source) || is_folder(wanted.source))) {
        const char *const name =
            shop->options.grading ? base_name(wanted.source) : wanted.source;
        return verdict_fail(result, FAULT_MISSING_FILE, "The file is missing.",
                            path_of("There is no %s.", name).chars,
                            "Check its name. To get a fresh stub: make reset");
    }
    const object *const added = objects_add(shop, parts, wanted, result);
    return added != NULL &&
           (!wanted.is_students || inspect_object(shop, step, added, result));
}

static bool is_called(const object_list *parts, const course_step *step) {
    for (size_t i = 0; i < parts->length; i++) {
        for (size_t k = 0; k < step->function_count; k++) {
            if (strings_contain(&parts->items[i].needs, step->functions[k])) {
                return true;
            }
        }
    }
    return false;
}

static bool add_earlier(workshop *shop, const assembly *plan,
                        const course_step *earlier, flavor style,
                        object_list *parts, verdict *result) {
    const bool is_own = assembly_takes_own(plan, earlier);
    const path source =
        step_source(earlier, is_own ? shop->options.folder : SOLUTIONS_FOLDER);
    result->uses |= STEP_BIT(earlier->index);
    verdict its = {0};
    if (add_inspected(shop, earlier,
                      (recipe){source.chars, style, ROLE_STEP, earlier, is_own},
                      parts, &its)) {
        return true;
    }
    if (its.state == STATE_UNJUDGED) {
        return verdict_give_up(result, its.headline, its.detail);
    }
    result->state = STATE_WAITING;
    result->waiting_for |= STEP_BIT(earlier->index);
    return false;
}

bool assembly_gather(workshop *shop, const assembly *plan, flavor style,
                     object_list *parts, verdict *result) {
    const recipe answer = {plan->answer, style, ROLE_STEP, plan->step,
                           plan->answer_is_students};
    const recipe tests = {plan->own_tests, style, ROLE_OWN_TESTS, NULL,
                          plan->tests_are_students};
    bool ok = add_inspected(shop, plan->step, answer, parts, result) &&
              (plan->own_tests == NULL ||
               add_inspected(shop, plan->step, tests, parts, result));
    /* Backwards, because each step may call those before it. Leaving out the
     * ones that nothing calls changes nothing but the time taken. */
    for (size_t i = plan->step->index; ok && i-- > 0;) {
        const course_step *const earlier = &shop->all->steps[i];
        result->calls |= is_called(&(object_list){parts->items, 1}, earlier)
                             ? STEP_BIT(i)
                             : 0;
        ok = !is_called(parts, earlier) ||
             add_earlier(shop, plan, earlier, style, parts, result);
    }
    return ok;
}

/* The suite, then those of its companions that exist. */
static string_list suite_files(const workshop *shop, const course_step *step) {
    const path subject = path_of("tests/subjects/%s_subject.c", step->stem);
    const path hidden = path_of("tests/hidden/%s_test.c", step->stem);
    string_list files = {0};
    strings_addf(&files, "tests/%s_test.c", step->stem);
    if (file_exists(subject.chars)) {
        strings_add(&files, subject.chars);
    }
    if (shop->options.grading && file_exists(hidden.chars)) {
        strings_add(&files, hidden.chars);
    }
    return files;
}

digest assembly_suite_digest(const workshop *shop, const course_step *step) {
    string_list files = suite_files(shop, step);
    folder_list("tests/subjects", ".h", &files);
    digest sum = 0;
    for (size_t i = 0; i < files.length; i++) {
        sum = digest_tree(sum, files.items[i]);
    }
    strings_free(&files);
    return sum;
}

bool assembly_add_tests(workshop *shop, const assembly *plan, flavor style,
                        object_list *parts, verdict *result) {
    string_list files = {0};
    if (plan->own_tests == NULL) {
        files = suite_files(shop, plan->step);
    } else {
        strings_add(&files, "tests/support/own/own_tests.c");
    }
    bool ok = true;
    for (size_t i = 0; ok && i < files.length; i++) {
        const recipe wanted = {
            .source = files.items[i], .style = style, .part = ROLE_SUPPORT};
        ok = objects_add(shop, parts, wanted, result) != NULL;
    }
    strings_free(&files);
    return ok;
}

bool assembly_build(workshop *shop, const assembly *plan, flavor style,
                    program *linked, verdict *result) {
    object_list parts = {0};
    *linked = (program){0};
    const bool ok = assembly_gather(shop, plan, style, &parts, result) &&
                    assembly_add_tests(shop, plan, style, &parts, result) &&
                    program_link(shop, &parts, style, linked, result);
    objects_free(&parts);
    return ok;
}

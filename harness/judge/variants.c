#include "judge/parts.h"

#include <string.h>

#define VARIATION_LABEL " * Variation: "

static void add_wrapper(text *to, const char *name, const signature *of) {
    text_addf(to, "%s {\nvary_call vary_this = {0};\n", of->head.chars);
    for (size_t i = 0; i < of->parameters.length; i++) {
        text_addf(to, "VARY_ARGUMENT(&vary_this, %s);\n",
                  of->parameters.items[i]);
    }
    const short_string call =
        string_of("%s_as_written(%s)", name, text_string(&of->arguments));
    if (of->returns_nothing) {
        text_addf(to,
                  "vary_before(&vary_this);\n%s;\n"
                  "vary_after(&vary_this, false, 0);\n}\n",
                  call.chars);
        return;
    }
    text_add(to, of->returns_bool
                     ? "if (!vary_before(&vary_this)) return false;\n"
                     : "vary_before(&vary_this);\n");
    text_addf(to,
              "__typeof__(%s) vary_got = %s;\n%s"
              "vary_after(&vary_this, %s, VARY_COUNT(vary_got));\n"
              "return vary_got;\n}\n",
              call.chars, call.chars,
              of->returns_pointer ? "VARY_POINTER(&vary_this, vary_got);\n"
                                  : "",
              of->returns_bool ? "!vary_got" : "false");
}

/* It varies the functions from `first` up to `end`. The student's are renamed,
 * so their calls of each other stay as they are. */
static text variant_source(const program_plan *plan, const text *variations,
                           unsigned number, size_t first, size_t end) {
    text code = {0};
    text after = {0};
    text wrappers = {0};
    text_addf(&code, "#define VARIATION %u\n", number);
    for (size_t i = first; i < end; i++) {
        const char *const name = plan->step->functions[i];
        signature declared;
        if (signature_read(name, &declared)) {
            text_addf(&code, "#define %s %s_as_written\n", name, name);
            text_addf(&after, "#undef %s\n", name);
            add_wrapper(&wrappers, name, &declared);
            signature_free(&declared);
        }
    }
    text answer = source_read(plan->answer.file.chars);
    text_addf(&code, "#line 1\n%s\n%s%s%s", text_string(&answer),
              text_string(&after), text_string(variations),
              text_string(&wrappers));
    text_free(&answer);
    text_free(&wrappers);
    text_free(&after);
    return code;
}

static finding run_on_variant(judge *self, program_plan plan,
                              const text *code) {
    plan.answer.code = code;
    transcript run = plan_run(self, main_checker(self), &plan,
                              (run_settings){.is_brief = runs_suite(&plan)});
    transcript_free(&run);
    return run.found;
}

/* If the suite rejects it too, the contract may leave only one of its functions
 * free to differ so. Each is then tried alone. */
static bool is_rejected(judge *self, const course_step *step,
                        const text *variations, unsigned number, size_t first,
                        size_t end, finding *found) {
    const program_plan plan = plan_alone(self, step);
    text code = variant_source(&plan, variations, number, first, end);
    *found = run_on_variant(self, plan_own_tests(self, step), &code);
    const bool has_failed = found->what != PROBLEM_NONE;
    const finding by_suite = has_failed && !is_our_fault(found->what)
                                 ? run_on_variant(self, plan, &code)
                                 : (finding){0};
    text_free(&code);
    if (is_our_fault(by_suite.what)) {
        *found = by_suite;
    }
    if (by_suite.what == PROBLEM_NONE || is_our_fault(by_suite.what)) {
        return has_failed;
    }
    for (size_t i = first; end - first > 1 && i < end; i++) {
        if (is_rejected(self, step, variations, number, i, i + 1, found)) {
            return true;
        }
    }
    return false;
}

bool find_rejected_variant(judge *self, const course_step *step,
                           rejected_variant *rejected) {
    if (!file_exists(VARIATIONS_FILE)) {
        finding_set(&rejected->found, PROBLEM_KIT_FILE, VARIATIONS_FILE, "");
        return true;
    }
    text variations = source_read(VARIATIONS_FILE);
    text of_course = source_read(COURSE_VARIATIONS_FILE);
    text_add(&variations, text_string(&of_course));
    text_free(&of_course);
    const char *at = text_string(&variations);
    bool has_found = false;
    for (unsigned number = 1;
         !has_found && (at = strstr(at, VARIATION_LABEL)) != NULL; number++) {
        at += strlen(VARIATION_LABEL);
        has_found = is_rejected(self, step, &variations, number, 0,
                                step->function_count, &rejected->found);
        SET_STRING(rejected->difference,
                   STRING("%.*s", (int)strcspn(at, "\n"), at));
    }
    text_free(&variations);
    return has_found;
}

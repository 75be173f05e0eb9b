#include "author/readiness.h"

#include "author/author.h"

#include <string.h>

static bool check_stub(const course_step *step, text *report) {
    const path stub = step_source(step, STUBS_FOLDER);
    const path starter = step_own_tests(step, STUBS_FOLDER);
    const path tests = step_own_tests(step, EXERCISES_FOLDER);
    text contents = {0};
    const size_t before = report->length;
    if (!file_read(stub.chars, &contents)) {
        text_addf(report,
                  "%s has no stub to hand out. If yours holds no answer:\n  cp "
                  "%s " STUBS_FOLDER "/\n",
                  step->stem, step_source(step, EXERCISES_FOLDER).chars);
    } else if (same_as_file(&contents,
                            step_source(step, SOLUTIONS_FOLDER).chars)) {
        text_addf(report, "%s is the reference itself, not a stub.\n",
                  stub.chars);
    }
    text_free(&contents);
    const bool ok = report->length == before;
    if (file_exists(tests.chars) && !file_exists(starter.chars)) {
        text_addf(report,
                  "Note: %s goes out with no starter test. To hand out "
                  "yours:\n  cp %s " STUBS_FOLDER "/tests/\n",
                  step->stem, tests.chars);
    }
    return ok;
}

static bool check_suite(const course_step *step, text *report) {
    const path suite = path_of("tests/%s_test.c", step->stem);
    if (!file_exists(suite.chars)) {
        text_addf(report, "%s has no suite, %s.\n", step->stem, suite.chars);
    }
    return file_exists(suite.chars);
}

/* A reference goes out alone, so it may use nothing else in solutions/. */
static bool check_reference(const course_step *step, text *report) {
    const path reference = step_source(step, SOLUTIONS_FOLDER);
    const size_t before = report->length;
    string_list lines = {0};
    if (!file_read_lines(reference.chars, &lines)) {
        text_addf(report, "%s has no reference to hand out, %s.\n", step->stem,
                  reference.chars);
    }
    for (size_t i = 0; i < lines.length; i++) {
        const char *const quote = strchr(lines.items[i], '"');
        if (quote != NULL && starts_with(trim(lines.items[i]), "#")) {
            const path header =
                path_of(SOLUTIONS_FOLDER "/%.*s", (int)strcspn(quote + 1, "\""),
                        quote + 1);
            if (file_exists(header.chars) && !is_folder(header.chars)) {
                text_addf(report,
                          "%s:%zu: it needs %s, which is not handed out.\n",
                          reference.chars, i + 1, header.chars);
            }
        }
    }
    strings_free(&lines);
    return report->length == before;
}

static void mention_unwritten(const course_step *step, text *report) {
    string_list files = {0};
    list_unwritten(step, &files);
    for (size_t i = 0; i < files.length; i++) {
        text_addf(report, "Note: %s still says " UNWRITTEN_MARK ".\n",
                  files.items[i]);
    }
    strings_free(&files);
}

bool is_ready_to_hand_out(const course *all, const assignment *task,
                          text *report) {
    bool ok = true;
    for (size_t i = 0; i < all->length; i++) {
        const course_step *const step = &all->steps[i];
        ok &= check_stub(step, report);
        ok &= check_suite(step, report);
        if ((task->references & task->graded & STEP_BIT(i)) != 0) {
            text_addf(report,
                      "STEP makes %s count, but the rubric hands out its "
                      "reference.\n",
                      step->stem);
            ok = false;
        } else if ((task->references & STEP_BIT(i)) != 0) {
            ok &= check_reference(step, report);
        }
        mention_unwritten(step, report);
    }
    return ok;
}

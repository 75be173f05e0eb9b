#include "course/course.h"

#include "c/c.h"

#include <stdlib.h>

static void refuse_spec_form(const char *file, text *error) {
    text code = source_read(file);
    const char *const chars = text_string(&code);
    token_list all =
        tokens_read(chars, has_part(chars, "SPEC") ? code.length : 0);
    bool is_old = FOR_ANY(has_part, chars, "support/spec.h\"",
                          "support/generation_spec.h\"");
    for (const token *at = all.items + 1; at->kind != TOKEN_END; at++) {
        is_old |= token_is(at, "SPEC") && token_is(at + 1, "(");
    }
    if (is_old) {
        text_addf(error,
                  "%s is written with SPEC, which is now only for "
                  "models.\n  Make it a plain Check program, with "
                  "START_TEST and a main.\n",
                  file);
    }
    free(all.items);
    text_free(&code);
}

static void refuse_old_forms(const course_step *step, text *error) {
    refuse_spec_form(PATH("tests/%s_test.c", step->stem), error);
    refuse_spec_form(PATH("tests/hidden/%s_test.c", step->stem), error);
    const path subject = path_of("tests/subjects/%s_subject.c", step->stem);
    const path model = path_of("tests/models/%s_model.c", step->stem);
    if (file_exists(subject.chars) && !file_exists(model.chars)) {
        text_addf(error,
                  "%s is no longer read.\n  Rewrite it as %s, or delete it.\n",
                  subject.chars, model.chars);
    }
    text code = source_read(model.chars);
    if (FOR_ANY(has_part, text_string(&code), "runtime/call.h",
                "runtime/arena.h")) {
        text_addf(error, "%s is a model of an earlier release.\n", model.chars);
    }
    text_free(&code);
}

bool course_open(course *loaded, text *error) {
    if (!course_load(loaded, error)) {
        return false;
    }
    const size_t before = error->length;
    for (size_t i = 0; i < loaded->length; i++) {
        refuse_old_forms(&loaded->steps[i], error);
        if (!stubs_refresh(&loaded->steps[i], error)) {
            return false;
        }
    }
    if (error->length > before) {
        text_add(error, "handouts/upgrading.md has the steps to take.");
    }
    return error->length == before;
}

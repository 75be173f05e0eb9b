/* Has the judge build each reference, with its suite and with a student's
 * tests, and fill build/mine/. A shared object links whatever it lacks, so this
 * also does the loader's work: each name must be there by the time that it is
 * needed.
 */
#include "judge/program.h"

#include <stdio.h>
#include <stdlib.h>

/* Appends the names of those lines of `nm -m` that match. */
static void add_names(const char *file, const char *pattern, string_list *to) {
    string_list argv = shell_argv(
        "nm -m \"$0\" | grep -E \"$1\" | sed 's/.*external //; s/ .*//'");
    strings_add(&argv, file);
    strings_add(&argv, pattern);
    process_result ran = process_run(&(command){.argv = argv.items});
    strings_add_words(to, text_string(&ran.output));
    process_result_free(&ran);
    strings_free(&argv);
}

#define EXPORTED "^[0-9a-f]+ .*[^-]external _"
#define FROM_NO_LIBRARY "undefined. external [^ ]+( .dynamically.*)?$"

static bool would_load(const char *runtime, const program *built) {
    string_list offered = {0};
    bool ok = true;
    add_names(runtime, EXPORTED, &offered);
    add_names(PATH("%s/libcheck.dylib", getenv("MACOS_LIBRARIES")), EXPORTED,
              &offered);
    for (size_t i = 0; i < built->length; i++) {
        const shared_object *const part = built->items[i];
        string_list needed = {0};
        add_names(part->file.chars, FROM_NO_LIBRARY, &needed);
        for (size_t k = 0; k < needed.length; k++) {
            if (!strings_contain(&offered, needed.items[k])) {
                printf("%s: nothing defines %s\n", part->from.file.chars,
                       needed.items[k]);
                ok = false;
            }
        }
        /* Every suite calls the runtime, so none is a sign of a blind nm. */
        ok &= part->from.kind == OBJECT_STEP || needed.length > 0;
        add_names(part->file.chars, EXPORTED, &offered);
        strings_free(&needed);
    }
    strings_free(&offered);
    return ok;
}

static bool builds(judge *with, const course_step *step) {
    program_plan plan = plan_alone(with, step);
    verdict judged = {0};
    program built;
    path runtime;
    path fast;
    bool ok = runtime_get(with, FLAVOR_PLAIN, &runtime, &judged.found) &&
              program_build(with, &plan, FLAVOR_PLAIN, &built, &judged) &&
              would_load(runtime.chars, &built);
    plan = plan_own_tests(with, step);
    ok = ok && program_build(with, &plan, FLAVOR_PLAIN, &built, &judged) &&
         would_load(runtime.chars, &built) && judged.warnings[0] == '\0' &&
         judge_build_for_runner(with, step, plan.answer.file.chars, &fast,
                                &judged.found) &&
         file_copy(fast.chars, PATH("build/mine/%s.o", step->stem)) &&
         file_copy(plan.answer.file.chars,
                   step_source(step, "build/mine").chars);
    printf("%-4s %s %s %s%s\n", ok ? "ok" : "FAIL", step->stem,
           judged.found.name, judged.found.message, judged.warnings);
    return ok;
}

int main(void) {
    static course all;
    text error = {0};
    finding trouble = {0};
    judge *const with =
        course_load(&all, &error)
            ? judge_open(&all, &(judge_options){.folder = SOLUTIONS_FOLDER},
                         &trouble)
            : NULL;
    if (with == NULL) {
        printf("No judge: %s%s\n", text_string(&error), trouble.name);
        text_free(&error);
        return EXIT_FAILURE;
    }
    bool ok = true;
    for (size_t i = 0; i < all.length; i++) {
        ok &= builds(with, &all.steps[i]);
    }
    judge_close(with);
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}

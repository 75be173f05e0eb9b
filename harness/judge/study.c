#include "judge/study.h"

#include "judge/examine.h"
#include "judge/internal.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>
#include <sys/stat.h>

bool judge_remembers(const judge *self, const course_step *step) {
    const path source = step_source(step, self->shop.options.folder);
    return !file_exists(source.chars) ||
           object_is_cached(&self->shop,
                            (recipe){source.chars, examine_flavor(&self->shop),
                                     ROLE_STEP, step, true});
}

verdict judge_with_own_steps(judge *self, const course_step *step) {
    const verdict *const alone = judge_step_at_once(self, step);
    if (alone->uses == 0 || !is_folder(SOLUTIONS_FOLDER)) {
        return *alone; /* It would be the very same program. */
    }
    const path answer = step_source(step, self->shop.options.folder);
    const assembly plan = {.step = step,
                           .answer = answer.chars,
                           .answer_is_students = true,
                           .all_own = true};
    return judge_assembly(self, &plan, false, "together").result;
}

verdict judge_own_tests_on_own_code(judge *self, const course_step *step) {
    const path answer = step_source(step, self->shop.options.folder);
    const path tests = step_own_tests(step, self->shop.options.folder);
    const assembly plan = {step, answer.chars, true, tests.chars, true, false};
    return judge_assembly(self, &plan, false, "my-tests").result;
}

static bool deliver(const char *from, const char *to, verdict *trouble) {
    return file_copy(from, to) ||
           verdict_give_up(trouble, "Cannot write to build/.", strerror(errno));
}

bool judge_build_for_debugger(judge *self, const course_step *step,
                              const char *file, string_list *arguments,
                              verdict *trouble) {
    const verdict *const failure = judge_step_at_once(self, step);
    const uint64_t settings[SETTING_COUNT] = {
        [SETTING_SEED] = self->shop.options.seed,
        [SETTING_EXPLAIN] = !failure->is_from_valgrind,
        [SETTING_LIGHT] = failure->is_from_valgrind,
        [SETTING_FOCUS] = failure->call,
    };
    for (size_t i = 0; i < SETTING_COUNT; i++) {
        strings_addf(arguments, "%" PRIu64, settings[i]);
    }
    const path answer = step_source(step, self->shop.options.folder);
    const assembly plan = {
        .step = step, .answer = answer.chars, .answer_is_students = true};
    program linked;
    const bool ok =
        assembly_build(&self->shop, &plan, FLAVOR_DEBUG, &linked, trouble) &&
        deliver(path_of("%s/" PROGRAM_NAME, linked.folder.chars).chars, file,
                trouble) &&
        chmod(file, 0755) == 0;
    program_remove(&linked);
    return ok;
}

bool judge_build_for_runner(judge *self, const course_step *step,
                            const char *source, path *file, verdict *trouble) {
    object_list built = {0};
    const recipe wanted = {.source = source,
                           .style = FLAVOR_FAST,
                           .part = ROLE_STEP,
                           .step = step};
    const object *const added =
        objects_add(&self->shop, &built, wanted, trouble);
    const bool ok = added != NULL;
    *file = path_of("%s", ok ? added->file : "");
    objects_free(&built);
    return ok;
}

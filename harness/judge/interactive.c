#include "judge/parts.h"

#include <stdlib.h>

typedef struct {
    judge *owner;
    recipe *items;
    size_t length;
} recipe_list;

static void add_unless_built(recipe_list *list, recipe wanted) {
    if (file_exists(wanted.file.chars) &&
        !object_is_built(list->owner, &wanted)) {
        APPEND(list->items, list->length, wanted);
    }
}

/* From the last step back, so that each reference is asked for once. */
static void add_needs(recipe_list *list, step_set steps, flavor style) {
    const judge *const self = list->owner;
    step_set earlier = 0;
    for (size_t i = self->all->length; i-- > 0;) {
        const course_step *const step = &self->all->steps[i];
        if ((steps & STEP_BIT(i)) != 0) {
            recipe suites[2];
            for (size_t k = suite_recipes(self, step, style, suites);
                 k-- > 0;) {
                add_unless_built(list, suites[k]);
            }
            add_unless_built(list, step_recipe(self, step, true, style));
            earlier |= step->builds_on;
        }
        if ((earlier & STEP_BIT(i)) != 0) {
            add_unless_built(list, step_recipe(self, step, false, style));
        }
    }
}

/* The object reaches the worker's parent by way of the cache. */
static int build_one(size_t task, void *context) {
    const recipe_list *const list = context;
    return object_get(list->owner, &list->items[task], &(finding){0}) == NULL;
}

void judge_prepare(judge *self, step_set steps) {
    const flavor first = flavor_for(main_checker(self));
    recipe_list list = {.owner = self};
    add_needs(&list, steps, first);
    /* One step has time for the rest while Valgrind starts. */
    const server *const valgrind = &self->servers[CHECKER_MEMCHECK];
    const bool can_wait = __builtin_popcount(steps) == 1 &&
                          valgrind->running != NULL && !valgrind->has_greeted;
    if (first != FLAVOR_PLAIN && self->tools.checkers.valgrind && !can_wait) {
        add_needs(&list, steps, FLAVOR_PLAIN);
    }
    if (list.length > 0 &&
        runtime_get(self, first, &(path){""}, &(finding){0})) {
        pool_run(
            &(pool){list.length, usable_cores(), build_one, .context = &list});
    }
    free(list.items);
}

void judge_warm_up(judge *self) {
    if (self->tools.checkers.valgrind) {
        server_start(self, CHECKER_MEMCHECK, &(finding){0});
    }
}

verdict judge_with_own_steps(judge *self, const course_step *step) {
    const verdict *const alone = judge_step_at_once(self, step);
    if (alone->uses == 0 || !is_folder(SOLUTIONS_FOLDER)) {
        return *alone; /* It would be the very same program. */
    }
    program_plan plan = plan_alone(self, step);
    plan.all_own = true;
    return judge_plan(self, &plan, DEPTH_NO_VALGRIND, "together");
}

verdict judge_own_tests_on_own_code(judge *self, const course_step *step) {
    const program_plan plan = plan_own_tests(self, step);
    return judge_plan(self, &plan, DEPTH_NO_VALGRIND, "my-tests");
}

bool judge_build_for_debugger(judge *self, const course_step *step,
                              run_settings replay, bool is_checked,
                              const char *folder, finding *trouble) {
    const program_plan plan = plan_alone(self, step);
    const flavor style = is_checked && self->tools.checkers.sanitizers
                             ? FLAVOR_SANITIZED
                             : FLAVOR_DEBUG;
    request asked = {.settings = replay};
    verdict building = {0};
    program built;
    path runtime;
    if (!program_build(self, &plan, style, &built, &building)) {
        *trouble = building.found;
        return false;
    }
    return ((remove_tree(folder) && folder_make(folder)) ||
            cannot_write(folder, trouble)) &&
           runtime_get(self, style, &runtime, trouble) &&
           request_lay_out(&built, folder, &asked, trouble) &&
           ((file_lend(runtime.chars, PATH("%s/" RUNTIME_NAME, folder)) &&
             file_write(PATH("%s/" REQUEST_NAME, folder), &asked,
                        sizeof asked)) ||
            cannot_write(folder, trouble));
}

bool judge_build_for_runner(judge *self, const course_step *step,
                            const char *source, path *file, finding *trouble) {
    recipe wanted = {path_of("%s", source), OBJECT_STEP,
                     flavor_for(main_checker(self)), .step = step};
    wanted.watched = object_get(self, &wanted, trouble);
    wanted.style = FLAVOR_FAST;
    const shared_object *const fast =
        wanted.watched == NULL ? NULL : object_get(self, &wanted, trouble);
    *file = fast == NULL ? (path){""} : fast->file;
    return fast != NULL;
}

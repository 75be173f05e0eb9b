#include "judge/examine.h"
#include "judge/internal.h"
#include "judge/study.h"

#include <stdlib.h>
#include <string.h>

judge *judge_open(const course *all, const judge_options *options,
                  text *error) {
    judge *const self = must_realloc(NULL, 1, sizeof *self);
    *self = (judge){0};
    if (!workshop_open(&self->shop, all, options, error)) {
        judge_close(self);
        return NULL;
    }
    return self;
}

void judge_close(judge *self) {
    for (size_t i = 0; i < MAX_STEPS; i++) {
        free(self->rulings[i]);
    }
    workshop_close(&self->shop);
    free(self);
}

digest judge_fingerprint(const judge *self) {
    digest sum = digest_tree(self->shop.fingerprint, SOLUTIONS_FOLDER);
    sum = digest_tree(sum, STUBS_FOLDER);
    sum = digest_number(sum, self->shop.tools.valgrind_fingerprint);
    for (size_t i = 0; i < self->shop.all->length; i++) {
        sum = digest_number(
            sum, assembly_suite_digest(&self->shop, &self->shop.all->steps[i]));
    }
    return sum;
}

static unsigned working_checkers(const workshop *shop) {
    return (unsigned)shop->tools.has_sanitizers << 1 | shop->tools.has_valgrind;
}

/* All that a verdict depends on. The tools are part of each object's id. */
static digest key_of(const workshop *shop, const assembly *plan,
                     const object_list *parts, bool thorough) {
    digest key = assembly_suite_digest(shop, plan->step);
    for (size_t i = 0; i < parts->length; i++) {
        key = digest_number(key, parts->items[i].id);
    }
    key = digest_number(key, shop->options.seed);
    key = digest_number(key, shop->tools.valgrind_fingerprint);
    return digest_number(key, working_checkers(shop) << 1 | thorough);
}

/* False if a file was saved, or a checker struck, while we were judging. */
static bool is_still_current(workshop *shop, const assembly *plan,
                             bool thorough, digest key) {
    const text log = shop->log;
    object_list parts = {0};
    verdict ignored = {0};
    shop->log = (text){0};
    const bool is_current =
        !shop->options.grading &&
        assembly_gather(shop, plan, examine_flavor(shop), &parts, &ignored) &&
        key_of(shop, plan, &parts, thorough) == key;
    objects_free(&parts);
    text_free(&shop->log);
    shop->log = log;
    return is_current;
}

/* A remembered ruling is the struct as it lies in memory, then its log. The key
 * covers the judge's own source, so the layout is always ours. */
static bool recall(workshop *shop, digest key, ruling *recalled) {
    text stored = {0};
    const bool found = !shop->options.grading &&
                       file_read(cache_file(key, "verdict").chars, &stored) &&
                       stored.length >= sizeof *recalled;
    if (found) {
        memcpy(recalled, stored.chars, sizeof *recalled);
        text_free(&shop->log);
        text_add(&shop->log, stored.chars + sizeof *recalled);
    }
    text_free(&stored);
    return found;
}

static void remember(const workshop *shop, const ruling *made) {
    if (made->key != 0 && made->result.state != STATE_UNJUDGED) {
        text stored = {0};
        text_add_bytes(&stored, made, sizeof *made);
        text_add(&stored, text_string(&shop->log));
        file_write(cache_file(made->key, "verdict").chars, stored.chars,
                   stored.length);
        text_free(&stored);
    }
}

static void write_log(const workshop *shop, const char *name, verdict *result) {
    const path file = path_of("build/logs/%s.log", name);
    if (!shop->options.grading && shop->log.length > 0 &&
        file_write(file.chars, shop->log.chars, shop->log.length)) {
        SET_STRING(result->log, file.chars);
    }
}

/* Those of `steps` that would be the student's own, and are not done. */
static step_set unfinished(judge *self, const assembly *plan, step_set steps) {
    const text log = self->shop.log;
    step_set found = 0;
    self->shop.log = (text){0};
    for (size_t i = 0; i < plan->step->index; i++) {
        const course_step *const earlier = &self->shop.all->steps[i];
        if ((steps & STEP_BIT(i)) != 0 && assembly_takes_own(plan, earlier) &&
            judge_step_at_once(self, earlier)->state != STATE_DONE) {
            found |= STEP_BIT(i);
        }
    }
    text_free(&self->shop.log);
    self->shop.log = log;
    return found;
}

static void make_wait(const course *all, step_set steps, verdict *result) {
    const course_step *const first = &all->steps[__builtin_ctz(steps)];
    verdict_fail(result, FAULT_NONE,
                 path_of("It is waiting for %s.", first->stem).chars, "",
                 "This step calls that one, so that one must be done first.");
    result->state = STATE_WAITING;
    result->waiting_for = steps;
}

/* A student reads the handout now, so compile what their first save will need.
 */
static void prepare_ahead(workshop *shop, const assembly *plan) {
    for (flavor style = examine_flavor(shop); style <= FLAVOR_PLAIN; style++) {
        object_list parts = {0};
        verdict ignored;
        objects_add_support(shop, &parts, style, &ignored);
        assembly_add_tests(shop, plan, style, &parts, &ignored);
        const path solution = step_source(plan->step, SOLUTIONS_FOLDER);
        if (file_exists(solution.chars)) {
            objects_add(
                shop, &parts,
                (recipe){solution.chars, style, ROLE_STEP, plan->step, false},
                &ignored);
        }
        objects_free(&parts);
    }
}

static ruling judge_once(judge *self, const assembly *plan, bool thorough) {
    workshop *const shop = &self->shop;
    ruling made = {0};
    verdict *const result = &made.result;
    object_list parts = {0};
    const flavor style = examine_flavor(shop);
    text_free(&shop->log);
    const bool gathered = assembly_gather(shop, plan, style, &parts, result);
    const step_set awaited =
        gathered || result->state == STATE_WAITING
            ? result->waiting_for | unfinished(self, plan, result->uses)
            : 0;
    if (awaited != 0) {
        make_wait(shop->all, awaited, result);
    } else if (!gathered) {
        examine_failed_build(shop, style, result);
    } else if (!recall(shop, key_of(shop, plan, &parts, thorough), &made)) {
        made.key = key_of(shop, plan, &parts, thorough);
        text_free(&shop->log);
        examine(shop, plan, thorough, result);
        if (result->state == STATE_TO_DO && !shop->options.grading) {
            prepare_ahead(shop, plan);
        }
        if (!is_still_current(shop, plan, thorough, made.key)) {
            made.key = 0;
        }
        remember(shop, &made);
    }
    objects_free(&parts);
    return made;
}

ruling judge_assembly(judge *self, const assembly *plan, bool thorough,
                      const char *log_name) {
    ruling made;
    unsigned checkers = 0;
    do {
        checkers = working_checkers(&self->shop);
        made = judge_once(self, plan, thorough);
    } while (checkers != working_checkers(&self->shop));

    if (made.result.state == STATE_TO_DO) {
        made.result.waiting_for = unfinished(self, plan, plan->step->builds_on);
    }
    SET_STRING(made.result.unchecked, toolchain_shortfall(&self->shop.tools));
    write_log(&self->shop, log_name, &made.result);
    return made;
}

const verdict *judge_step_at_once(judge *self, const course_step *step) {
    if (self->rulings[step->index] == NULL) {
        const path answer = step_source(step, self->shop.options.folder);
        const assembly plan = {
            .step = step, .answer = answer.chars, .answer_is_students = true};
        ruling *const made = must_realloc(NULL, 1, sizeof *made);
        *made = judge_assembly(self, &plan, true, step_number(step).chars);
        self->rulings[step->index] = made;
    }
    return &self->rulings[step->index]->result;
}

const verdict *judge_step(judge *self, const course_step *step) {
    judge_step_at_once(self, step);
    ruling *const made = self->rulings[step->index];
    if (made->result.may_have_cause) {
        const path answer = step_source(step, self->shop.options.folder);
        const assembly plan = {
            .step = step, .answer = answer.chars, .answer_is_students = true};
        ruling with_log;
        recall(&self->shop, made->key, &with_log);
        examine_cause(&self->shop, &plan, &made->result);
        made->result.may_have_cause = false;
        if (!is_still_current(&self->shop, &plan, true, made->key)) {
            made->key = 0;
        }
        remember(&self->shop, made);
        write_log(&self->shop, step_number(step).chars, &made->result);
    }
    return &made->result;
}

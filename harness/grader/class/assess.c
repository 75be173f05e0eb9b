#include "grader/class/class.h"

#include "explain/explain.h"

static judge *open_judge(const marker *self, judge_options options) {
    finding trouble;
    options.seed = self->seed;
    options.grading = true;
    judge *const opened = judge_open(self->all, &options, &trouble);
    if (opened == NULL) {
        add_explanation(&failure, &trouble);
    }
    must(opened != NULL);
    return opened;
}

void assess_kit(marker *self, const char *wanted, const char *submissions) {
    must(rules_are_sound(self->all, self->rules.on_code, true, &failure));
    judge *const opened =
        open_judge(self, (judge_options){.folder = SOLUTIONS_FOLDER});
    self->fingerprint = digest_number(judge_fingerprint(opened), self->seed);
    text idle = {0};
    add_idle_tests(&idle, opened, self->all, self->rules.graded);
    fputs(text_string(&idle), stderr);
    text_free(&idle);
    judge_close(opened);
    const path answer = step_source(&self->all->steps[0], SOLUTIONS_FOLDER);
    const char *const secrets[] = {answer.chars, "tests/hidden",  "build",
                                   submissions,  self->out.chars, NULL};
    must(sandbox_choose(wanted, self->work.chars, secrets, &self->mode,
                        &failure));
}

judge *judge_of(assessor *self) {
    const marker *const owner = self->owner;
    if (self->judge == NULL) {
        must(
            sandbox_open(&self->box, owner->mode, owner->work.chars, &failure));
        self->judge = open_judge(
            owner, (judge_options){.folder = self->folder,
                                   .launch = sandbox_launch,
                                   .launch_context = &self->box,
                                   .scratch = self->box.scratch.chars});
    }
    return self->judge;
}

void assess_step(assessor *self, const course_step *step, bool needs_code,
                 bool needs_tests, step_score *score) {
    code_assessment *const code = &score->code;
    if (needs_code) {
        assess_code(judge_of(self), step, score);
    }
    /* A whole class must be judged by the same checkers. */
    if (code->unchecked[0] != '\0') {
        code->state = STATE_UNJUDGED;
        code->repair = (repair){0};
        SET_STRING(code->explanation, code->unchecked);
    }
    if (needs_tests) {
        score->tests = assess_tests(judge_of(self), step, self->folder);
    }
    award_points(score);
}

void assessor_close(assessor *self) {
    if (self->judge != NULL) {
        judge_close(self->judge);
        sandbox_close(&self->box);
    }
}

#include "grader/class/class.h"

#include "explain/explain.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#define SOLUTIONS "solutions"

/* The judge and its sandbox are opened only when there is something to judge.
 */
typedef struct {
    const marker *owner;
    const char *folder;
    sandbox box;
    judge *judge;
    bool opened;
    result *graded;
} grading_run;

static void add_secret(string_list *secrets, const char *name) {
    path full;
    if (realpath(name, full.chars) != NULL) {
        strings_add(secrets, full.chars);
    }
}

static bool choose_sandbox(marker *self, const char *wanted,
                           const char *submissions, const char *out,
                           text *error) {
    string_list secrets = {0};
    add_secret(&secrets, step_source(&self->all->steps[0], SOLUTIONS).chars);
    add_secret(&secrets, "tests/hidden");
    add_secret(&secrets, "build");
    add_secret(&secrets, submissions);
    add_secret(&secrets, out);
    const bool ok =
        sandbox_choose(wanted, self->work.chars, &secrets, &self->mode, error);
    strings_free(&secrets);
    return ok;
}

static bool make_work_folder(marker *self, text *error) {
    const char *const chosen = getenv("TMPDIR");
    const char *const wanted = chosen != NULL && *chosen ? chosen : "/tmp";
    path parent;
    bool ok = realpath(wanted, parent.chars) != NULL;
    path work =
        path_of("%s/" COURSE_NAME "-grader-XXXXXX", ok ? parent.chars : "");
    if (ok && (ok = mkdtemp(work.chars) != NULL)) {
        self->work = work;
        self->spools = path_of("%s/spools", work.chars);
        ok = chmod(work.chars, 0711) == 0 &&
             mkdir(self->spools.chars, 0700) == 0;
    }
    if (!ok) {
        text_addf(error, "Cannot work in %s: %s. Name another as TMPDIR.",
                  wanted, strerror(errno));
    }
    return ok;
}

static judge *open_judge(const course *all, const judge_options *options,
                         text *error) {
    finding trouble;
    judge *const opened = judge_open(all, options, &trouble);
    if (opened == NULL) {
        add_explanation(error, &trouble);
    }
    return opened;
}

static bool look_at_kit(marker *self, text *error) {
    const judge_options options = {
        .folder = SOLUTIONS, .seed = self->seed, .grading = true};
    judge *const opened = open_judge(self->all, &options, error);
    if (opened != NULL) {
        self->fingerprint =
            digest_number(judge_fingerprint(opened), self->seed);
        text idle = {0};
        add_idle_tests(&idle, opened, self->all, self->rules.counts);
        fputs(text_string(&idle), stderr);
        text_free(&idle);
        judge_close(opened);
    }
    return opened != NULL;
}

bool marker_open(marker *self, const course *all, char *const *argv,
                 const char *submissions, const char *out, text *error) {
    *self = (marker){.all = all, .out = path_of("%s", out)};
    if (!is_folder(SOLUTIONS)) {
        text_add(error, "Grading a class needs solutions/, which is missing.");
        return false;
    }
    /* The sandbox's users must be able to read what the judge lays out. */
    umask(022);
    path full;
    self->source =
        digest_string(0, realpath(submissions, full.chars) ? full.chars : "");
    const path recorded = path_of("%s/seed", out);
    return rubric_choose(all, argv, out, &self->rules, error) &&
           seed_choose(option(argv, "SEED", NULL), recorded.chars, &self->seed,
                       error) &&
           make_work_folder(self, error) && look_at_kit(self, error) &&
           choose_sandbox(self, option(argv, "SANDBOX", NULL), submissions, out,
                          error) &&
           seed_record(self->seed, recorded.chars, error);
}

void marker_close(marker *self) {
    remove_tree(self->work.chars);
}

path spool_of(const marker *self, const char *slug) {
    return path_of("%s/%s", self->spools.chars, slug);
}

/* NULL, with the result's fault set, if it cannot be had. */
static judge *judge_of(grading_run *now) {
    if (now->opened) {
        return now->judge;
    }
    now->opened = true;
    const marker *const self = now->owner;
    text error = {0};
    if (sandbox_open(&now->box, self->mode, self->work.chars, &error)) {
        const judge_options options = {.folder = now->folder,
                                       .seed = self->seed,
                                       .grading = true,
                                       .launch = sandbox_launch,
                                       .launch_context = &now->box,
                                       .scratch = now->box.scratch.chars};
        now->judge = open_judge(self->all, &options, &error);
    }
    if (now->judge == NULL) {
        result_set_fault(now->graded, text_string(&error));
    }
    text_free(&error);
    return now->judge;
}

static void judge_code_afresh(grading_run *now, const course_step *step,
                              step_score *score) {
    judge *const with = judge_of(now);
    code_assessment *const code = &score->code;
    *code = with == NULL ? (code_assessment){.state = STATE_UNJUDGED}
                         : assess_code(with, step);
    /* A whole class must be judged by the same checkers. */
    if (code->unchecked[0] != '\0') {
        code->state = STATE_UNJUDGED;
        SET_STRING(code->explanation, code->unchecked);
    }
    if (needs_search(score)) {
        assess_repair(with, step, code);
    }
}

static digest add_file(digest sum, const char *file) {
    text contents = {0};
    sum = digest_number(sum, file_read(file, &contents));
    sum = digest_bytes(sum, contents.chars, contents.length);
    text_free(&contents);
    return sum;
}

/* Any of the student's files may include any of their headers. */
static digest file_fingerprint(const grading_run *now, const char *file) {
    digest sum = digest_number(now->owner->fingerprint, now->owner->mode);
    string_list headers = files_in(now->folder, ".h");
    for (size_t i = 0; i < headers.length; i++) {
        sum = add_file(digest_string(sum, base_name(headers.items[i])),
                       headers.items[i]);
    }
    strings_free(&headers);
    return add_file(sum, file);
}

static void blame_step(result *graded, const step_score *step, bool for_code) {
    const char *const cause =
        for_code ? step->code.explanation : step->tests.explanation;
    result_set_fault(graded, STRING("%s: %.1000s", step->stem, cause));
}

static void mark_step(grading_run *now, const course_step *step,
                      const result *earlier) {
    const marker *const self = now->owner;
    scorecard *const card = &now->graded->card;
    step_fingerprints *const sums = &now->graded->fingerprints[card->length];
    step_score *const score = scorecard_add(card, &self->rules, step);
    const step_score *old = NULL;
    step_fingerprints old_sums = {0};
    for (size_t i = 0; i < earlier->card.length; i++) {
        if (strcmp(earlier->card.steps[i].stem, step->stem) == 0 &&
            was_judged(&earlier->card.steps[i])) {
            old = &earlier->card.steps[i];
            old_sums = earlier->fingerprints[i];
        }
    }

    sums->code = file_fingerprint(now, step_source(step, now->folder).chars);
    const bool is_unchanged = old != NULL && old_sums.code == sums->code;
    if (is_unchanged) {
        score->code = old->code;
    }
    if (!is_unchanged || needs_search(score)) {
        judge_code_afresh(now, step, score);
    }
    if (score->worth[PART_OWN_TESTS] > 0) {
        const path file = step_own_tests(step, now->folder);
        sums->tests = file_fingerprint(now, file.chars);
        if (old != NULL && old_sums.tests == sums->tests) {
            score->tests = old->tests;
        } else if (judge_of(now) != NULL) {
            score->tests = assess_tests(now->judge, step, now->folder);
        } else {
            score->tests.state = OWN_TESTS_UNJUDGED;
        }
    }
    award_points(score);
    add_step_flags(&now->graded->files.flags, score);
    if (!was_judged(score)) {
        blame_step(now->graded, score, score->code.state == STATE_UNJUDGED);
    }
}

bool mark_folder(const marker *self, const char *folder, const result *earlier,
                 result *graded) {
    grading_run now = {.owner = self, .folder = folder, .graded = graded};
    SET_STRING(graded->sandbox, sandbox_names[self->mode]);
    for (size_t i = 0; i < self->all->length; i++) {
        if (self->rules.counts[i]) {
            mark_step(&now, &self->all->steps[i], earlier);
        }
    }
    if (now.judge != NULL) {
        judge_close(now.judge);
    }
    if (now.opened) {
        sandbox_close(&now.box);
    }
    return now.opened;
}

void counted_steps(const marker *self, scorecard *card) {
    card->length = 0;
    for (size_t i = 0; i < self->all->length; i++) {
        if (self->rules.counts[i]) {
            scorecard_add(card, &self->rules, &self->all->steps[i]);
        }
    }
}

void load_as_fault(const marker *self, const student *who, const char *fault,
                   result *graded) {
    if (!result_load(self->out.chars, who->slug, graded) ||
        graded->is_borrowed) {
        const stored_total reported = graded->reported;
        result_free(graded);
        *graded = (result){.who = *who, .reported = reported};
    }
    SET_STRING(graded->sandbox, sandbox_names[self->mode]);
    result_set_fault(graded, fault);
    counted_steps(self, &graded->card);
    for (size_t i = 0; i < graded->card.length; i++) {
        graded->card.steps[i].code.state = STATE_UNJUDGED;
    }
}

bool mark_reference(const marker *self, const result *earlier, result *graded) {
    *graded = (result){.who = {.name = SOLUTIONS, .slug = SOLUTIONS}};
    const bool judged = mark_folder(self, SOLUTIONS, earlier, graded);
    for (size_t i = 0; i < graded->card.length; i++) {
        step_score *const step = &graded->card.steps[i];
        const bool tests_fail = step->tests.state == OWN_TESTS_BROKEN ||
                                step->tests.state == OWN_TESTS_WRONG;
        if (step->code.state != STATE_DONE || tests_fail) {
            blame_step(graded, step, step->code.state != STATE_DONE);
            /* So that the next run tries again. */
            step->code.state = STATE_UNJUDGED;
        }
    }
    return judged;
}

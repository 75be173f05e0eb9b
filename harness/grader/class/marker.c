#include "grader/class/class.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static void make_work_folder(marker *self) {
    const char *const chosen = getenv("TMPDIR");
    const char *const wanted = chosen != NULL && *chosen ? chosen : "/tmp";
    path parent;
    if (realpath(wanted, parent.chars) != NULL) {
        self->work = path_of("%s/" COURSE_NAME "-grader-XXXXXX", parent.chars);
    }
    if (self->work.chars[0] == '\0' || mkdtemp(self->work.chars) == NULL) {
        die("Cannot work in %s: %s. Name another as TMPDIR.", wanted,
            strerror(errno));
    }
    remove_on_failure(self->work.chars);
    self->spools = path_of("%s/spools", self->work.chars);
    must_be_able(chmod(self->work.chars, 0711) == 0 &&
                     mkdir(self->spools.chars, 0700) == 0,
                 "work in", self->work.chars);
}

marker *marker_open(const course *all, char *const *argv,
                    const char *submissions, const char *out) {
    if (!is_folder(SOLUTIONS_FOLDER)) {
        die("Grading a class needs solutions/, which is missing.");
    }
    /* The sandbox's users must be able to read what the judge lays out. */
    umask(022);
    marker *const self = must_calloc(1, sizeof *self);
    path full;
    self->all = all;
    self->out = path_of("%s", out);
    if (submissions != NULL) {
        self->source = digest_string(
            0, realpath(submissions, full.chars) ? full.chars : "");
        self->rules = rubric_choose(all, argv, out);
    }
    self->seed = seed_choose(argv, PATH("%s/seed", out));
    self->steps = scorecard_of(all, &self->rules);
    make_work_folder(self);
    assess_kit(self, option(argv, "SANDBOX", NULL),
               submissions != NULL ? submissions : out);
    return self;
}

void marker_close(marker *owned) {
    remove_tree(owned->work.chars);
    free(owned->steps.steps);
    free(owned);
}

path spool_of(const marker *self, const char *slug) {
    return path_of("%s/%s", self->spools.chars, slug);
}

static digest add_file(digest sum, const char *file) {
    text contents = {0};
    sum = digest_number(sum, file_read(file, &contents));
    sum = digest_bytes(sum, contents.chars, contents.length);
    text_free(&contents);
    return sum;
}

/* Any of the student's files may include any of their headers. */
static digest file_fingerprint(const assessor *now, path file) {
    digest sum = digest_number(now->owner->fingerprint, now->owner->mode);
    string_list headers = files_in(now->folder, ".h");
    for (size_t i = 0; i < headers.length; i++) {
        sum = add_file(digest_string(sum, base_name(headers.items[i])),
                       headers.items[i]);
    }
    strings_free(&headers);
    return add_file(sum, file.chars);
}

/* The first fault stands. */
static void blame_step(result *graded, const step_score *step, bool for_code) {
    const char *const cause =
        for_code ? step->code.explanation : step->tests.explanation;
    if (is_graded(graded)) {
        SET_STRING(graded->fault,
                   LINE(STRING("%s: %.1000s", step->stem, cause)));
    }
}

static bool mark_step(assessor *now, const result *earlier, step_score *score) {
    const course_step *const step = course_find(now->owner->all, score->stem);
    bool needs_code = true;
    bool needs_tests = score->worth[PART_OWN_TESTS] > 0;
    score->code_sum = file_fingerprint(now, step_source(step, now->folder));
    score->tests_sum =
        needs_tests ? file_fingerprint(now, step_own_tests(step, now->folder))
                    : 0;
    for (size_t i = 0; i < earlier->card.length; i++) {
        const step_score *const old = &earlier->card.steps[i];
        if (strcmp(old->stem, step->stem) != 0 || !was_judged(old)) {
            continue;
        }
        if (old->code_sum == score->code_sum &&
            strcmp(old->rules.words, score->rules.words) == 0) {
            score->code = old->code;
            needs_code = needs_search(score);
        }
        if (needs_tests && old->tests_sum == score->tests_sum) {
            score->tests = old->tests;
            needs_tests = false;
        }
    }
    assess_step(now, step, needs_code, needs_tests, score);
    return needs_code || needs_tests;
}

bool mark_folder(const marker *self, const char *folder, const result *earlier,
                 result *graded) {
    assessor now = {.owner = self, .folder = folder};
    bool judged = false;
    SET_STRING(graded->sandbox, sandbox_names[self->mode]);
    graded->card = scorecard_of(self->all, &self->rules);
    for (size_t i = 0; i < graded->card.length; i++) {
        step_score *const score = &graded->card.steps[i];
        judged |= mark_step(&now, earlier, score);
        add_step_flags(&graded->files.flags, score);
        if (!was_judged(score)) {
            blame_step(graded, score, score->code.state == STATE_UNJUDGED);
        }
    }
    assessor_close(&now);
    return judged;
}

void check_reference(const marker *self) {
    const path folder = path_of("%s/reference", self->out.chars);
    result earlier;
    result graded = {
        .who = {.name = SOLUTIONS_FOLDER, .slug = SOLUTIONS_FOLDER}};
    result_load(folder.chars, graded.who.slug, &earlier);
    mark_folder(self, SOLUTIONS_FOLDER, &earlier, &graded);
    for (size_t i = 0; i < graded.card.length; i++) {
        step_score *const step = &graded.card.steps[i];
        const bool tests_fail = step->tests.state == OWN_TESTS_BROKEN ||
                                step->tests.state == OWN_TESTS_WRONG;
        if (step->code.state != STATE_DONE || tests_fail) {
            blame_step(&graded, step, step->code.state != STATE_DONE);
            /* So that the next run tries again. */
            step->code.state = STATE_UNJUDGED;
        }
    }
    result_save(&graded, NULL, folder.chars);
    if (!is_graded(&graded)) {
        die("%s", graded.fault);
    }
    result_free(&earlier);
    result_free(&graded);
}

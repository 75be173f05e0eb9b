/* make my-tests: the student's tests on their own code, then on ours. */
#include "explain/explain.h"
#include "tutor/tutor.h"

#include <stdlib.h>

static void show_own_run(tutor *self, const course_step *step,
                         const verdict *judged) {
    enum { SCORE_LINES = 5 };
    report shown = {0};
    if (judged->state == STATE_DONE) {
        text_addf(&shown.parts[SHOW_TABLE], "On your code: %s",
                  inked(INK_GREEN, "all pass.").chars);
    } else {
        report_set_fault(&shown, "On your code", &judged->found,
                         &(evidence){0});
    }
    report_add_remarks(&shown, judged);
    text_add(&shown.parts[SHOW_NOTES], explain_unchecked(judged->checkers));
    report_print(&shown, SHOW_NOTES, SCORE_LINES);
    report_free(&shown);
    if (judged->state == STATE_FAILING) {
        print_failing_own_tests(self, step, false);
    }
}

static void show_score(const own_tests_verdict *score) {
    text remarks = {0};
    add_own_tests_remarks(&remarks, score);
    switch (score->state) {
    case OWN_TESTS_SCORED:
        say("On the reference and the other correct answers: all pass.\n"
            "On the known mistakes: they catch %u of %u.",
            score->caught, score->known);
        if (score->nudge[0] != '\0') {
            say("One that got away: %s", score->nudge);
        }
        break;
    case OWN_TESTS_WRONG:
        say("On a correct answer they fail, so they catch 0 of %u known "
            "mistakes.\n%s",
            score->known, text_string(&remarks));
        break;
    default:
        say("They could not be scored. %s", text_string(&remarks));
    }
    text_free(&remarks);
}

/* With no known mistakes at hand, it makes some from the student's answer. */
static void show_mutants(tutor *self, const course_step *step) {
    const mutant_count count = judge_own_tests_on_mutants(self->opened, step);
    if (count.trouble.what != PROBLEM_NONE) {
        give_up_on(&count.trouble);
    } else if (count.tried == 0) {
        say("They ran on your code only: no small change to it could be "
            "tried.");
    } else {
        say("On copies of your code with one slip put in: they catch %u of %u.",
            count.caught, count.tried);
        if (count.caught < count.tried) {
            text change = {0};
            add_edit(&change, &count.escaped[0]);
            say("One that got away, at %s/%s:%u:\n%sWhich input would show "
                "that this is wrong?",
                self->folder.chars, count.escaped[0].place.file,
                count.escaped[0].place.number, text_string(&change));
            text_free(&change);
        }
        say("Your instructor's count uses other mistakes, so it may differ.");
    }
    free(count.escaped);
}

/* For an edition with no answers but the student's. */
static void try_on_own_answer(tutor *self, const course_step *step,
                              const verdict *own) {
    const bool is_done = tutor_is_done(self, step);
    rejected_variant rejected;
    if (is_done && own->state == STATE_FAILING &&
        !prevents_running(own->found.what)) {
        say("Your code passes `make test`. So unless they have found a fault "
            "that it misses, they reject a right answer, and may earn "
            "nothing when graded. Check what the test expects against the "
            "contract, and that it frees its lists.");
    } else if (!is_done || own->state != STATE_DONE) {
        say("They ran on your code only. Once the step is done and they pass, "
            "this also tries them on other right answers, and counts the "
            "mistakes that they catch.");
    } else if (!find_rejected_variant(self->opened, step, &rejected)) {
        show_mutants(self, step);
    } else if (is_our_fault(rejected.found.what)) {
        give_up_on(&rejected.found);
    } else {
        const explanation words = explain(&rejected.found);
        give_up(
            "They reject a right answer, so they may earn nothing when graded. "
            "It is a copy of yours that %s, as the contract allows.\n"
            "test:     %s\n%s\n%sAsk for no more than the contract promises. "
            "See \"What to test\" in handouts/testing.md.",
            rejected.difference, words.test, words.headline, words.facts);
    }
}

bool command_my_tests(tutor *self) {
    const course_step *const step = tutor_step(self);
    const path tests = step_own_tests(step, self->folder.chars);
    if (!file_exists(tests.chars) &&
        !file_exists(step_own_tests(step, STUBS_FOLDER).chars)) {
        give_up(
            "This step comes with no starter test. Write your own in %s: Check "
            "tests, and a function `void add_my_tests(TCase *tests)` that adds "
            "each of them.",
            tests.chars);
    }
    say("Your tests in %s", tests.chars);
    const verdict own = judge_own_tests_on_own_code(tutor_judge(self), step);
    show_own_run(self, step, &own);

    const own_tests_verdict score = score_own_tests(self->opened, step);
    if (score.state == OWN_TESTS_UNSCORED) {
        try_on_own_answer(self, step, &own);
        return own.state == STATE_DONE;
    }
    if ((score.state != OWN_TESTS_BROKEN && score.state != OWN_TESTS_MISSING) ||
        own.state == STATE_DONE) {
        /* Otherwise they cannot be built, which has just been reported. */
        show_score(&score);
    }
    if (score.state == OWN_TESTS_WRONG && !score.pass_reference) {
        print_failing_own_tests(self, step, true);
    }
    return own.state == STATE_DONE && score.state == OWN_TESTS_SCORED;
}

/* Takes the place of harness/grader/class/assess.c, so that a test can grade a
 * class in an instant. The scores are made up from the step's file, and any
 * mine.h that it includes:
 *
 *     a number first   that many points; the file's text is the explanation
 *     "not C"          none
 *     "dx == 0 ||"     a quarter, as for the wrong answer in cases/
 *     "hidden"         half, if there are hidden tests
 *     "attempt"        the rubric's estimate for one
 *     "fault"          the machine fails
 *     "kill"           the grader is killed, if KILL is in the environment
 *     anything else    all the points for code */
#include "grader/class/class.h"

#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

/* With the usual 256 MB, half of the time goes on touching fresh memory. */
const char *__asan_default_options(void);  /* NOLINT */
const char *__asan_default_options(void) { /* NOLINT */
    return "quarantine_size_mb=4";
}

void assess_kit(marker *self, const char *wanted, const char *submissions) {
    (void)wanted, (void)submissions;
    self->fingerprint = digest_tree(self->seed, "tests/hidden");
    self->mode = SANDBOX_NONE;
}

static bool fails_hidden_test(const char *code) {
    return has_part(code, "hidden") && is_folder("tests/hidden");
}

static points made_up_points(const char *code, points worth) {
    char *end = NULL;
    const double number = strtod(code, &end);
    return end > code                     ? (points)(number * ONE_POINT)
           : has_part(code, "not C")      ? 0
           : has_part(code, "dx == 0 ||") ? worth / 4
           : fails_hidden_test(code)      ? worth / 2
                                          : worth;
}

void assess_step(assessor *self, const course_step *step, bool needs_code,
                 bool needs_tests, step_score *score) {
    (void)needs_code, (void)needs_tests;
    text source = {0};
    const bool exists =
        file_read(step_source(step, self->folder).chars, &source);
    if (has_part(text_string(&source), "mine.h")) {
        file_read(PATH("%s/mine.h", self->folder), &source);
    }
    const char *const code = text_string(&source);
    if (has_part(code, "kill") && getenv("KILL") != NULL) {
        kill(getppid(), SIGKILL);
        _exit(EXIT_FAILURE);
    }
    const points worth = sum_of_code_parts(score->worth);
    score->earned[PART_EDGES] = exists ? made_up_points(code, worth) : 0;
    score->code = (code_assessment){.state = exists ? STATE_DONE : STATE_TO_DO,
                                    .repair = score->code.repair};
    if (starts_with(code, "fault")) {
        score->code.state = STATE_UNJUDGED;
        SET_STRING(score->code.explanation, "the disk is full");
    } else if (exists && score->earned[PART_EDGES] < worth) {
        score->code.state = STATE_FAILING;
        score->code.fails_hidden_test = fails_hidden_test(code);
        SET_STRING(score->code.explanation, one_line(code).chars);
        SET_STRING(score->code.mistake, "Off by <one>.");
    }
    if (has_part(code, "attempt")) {
        score->code.repair.extent = REPAIR_LARGE;
        score->code.is_tallied = true;
        score->code.state = STATE_FAILING;
        award_points(score);
    }
    score->code.repair.was_searched |= needs_search(score);
    text_free(&source);
}

void assessor_close(assessor *self) {
    (void)self;
}

void write_quizzes(const course *all, char *const *argv) {
    (void)all, (void)argv;
    die("The mock runs no code.");
}

/* `make grade` for this checkout, and `make submit`. */
#include "explain/explain.h"
#include "score/score.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static void show_progress(const char *stem) {
    if (isatty(STDERR_FILENO)) {
        fprintf(stderr, "\r%-8s%-40s\r", stem[0] ? "Scoring" : "", stem);
    }
}

static void fill_card(judge *with, const course *all, const char *folder,
                      scorecard *card) {
    for (size_t i = 0; i < card->length; i++) {
        step_score *const score = &card->steps[i];
        const course_step *const step = course_find(all, score->stem);
        show_progress(step->stem);
        assess_code(with, step, score);
        if (score->worth[PART_OWN_TESTS] > 0) {
            score->tests = assess_tests(with, step, folder);
        }
        score->withholds_edits = true;
        award_points(score);
    }
    show_progress("");
}

/* Says where the instructor's result may differ from this one. */
static void add_caveats(text *to, const rubric *rules, const scorecard *card) {
    const points unscored = rubric_total(rules) - total_worth(card);
    if (unscored > 0) {
        text_addf(to,
                  "Your own tests can earn %s more. Only your instructor has "
                  "the known\nmistakes that they are scored against.\n",
                  POINTS(unscored));
    }
    const char *unchecked = "";
    bool may_be_higher = false;
    for (size_t i = 0; i < card->length; i++) {
        const code_assessment *const code = &card->steps[i].code;
        may_be_higher |=
            is_by_faults(&card->steps[i]) && !code->repair.could_borrow &&
            (code->state == STATE_FAILING || code->tallies.function_count > 0);
        unchecked = *unchecked != '\0' ? unchecked : code->unchecked;
        if (code->is_near_limit) {
            text_addf(to, "%s: " NEAR_LIMIT_WORDS "\n", card->steps[i].stem);
        }
    }
    text_addf(to, "%s%s", unchecked, *unchecked != '\0' ? "\n" : "");
    text_add(to, may_be_higher ? "The real score of a failing step may be "
                                 "higher: your instructor's grader\nknows the "
                                 "right answers, and finds more repairs.\n"
                               : "");
    text_add(to, "Your instructor uses other random cases, and may add hidden "
                 "tests.\n");
}

static bool grade(const course *all, const rubric *rules, char *const *argv,
                  text *report) {
    const path folder = option_path(argv, "FROM", "exercises");
    judge_options options = {
        .folder = folder.chars, .seed = DEFAULT_SEED, .grading = true};
    const char *const seed = option(argv, "SEED", NULL);
    if (!is_folder(options.folder)) {
        return fail_with(report, "There is no folder %s.", options.folder);
    }
    if ((seed != NULL && !option_number("SEED", seed, &options.seed, report)) ||
        !rules_are_sound(all, rules->on_code, true, report)) {
        return false;
    }
    finding trouble;
    judge *const with = judge_open(all, &options, &trouble);
    if (with == NULL) {
        add_explanation(report, &trouble);
        return false;
    }
    scorecard card = scorecard_of(all, rules);
    fill_card(with, all, options.folder, &card);

    /* The table comes last, where it stays on the screen. */
    add_lost_points(report, &card);
    text_add(report, "\n");
    add_score_table(report, &card);
    add_idle_tests(report, with, all, rules->graded);
    add_caveats(report, rules, &card);
    judge_close(with);
    const bool is_whole = all_judged(&card);
    free(card.steps);
    return is_whole;
}

static bool grade_or_submit(const course *all, char *const *argv,
                            text *report) {
    rubric rules;
    if (!rubric_given(argv, all, &rules, report)) {
        return false;
    }
    history_keep(all);
    const bool is_submit = argv[1] != NULL && strcmp(argv[1], "submit") == 0;
    const path archive = option_path(argv, "OUT", "build/submission.tar.gz");
    const bool ok = is_submit ? handin_pack(all, &rules, archive.chars, report)
                              : grade(all, &rules, argv, report);
    if (ok) {
        assignment_add_heading(report, &rules);
    }
    if (ok && (is_submit || option(argv, "FROM", NULL) == NULL)) {
        history_add_warning(report, all);
    }
    return ok;
}

int main(int argc, char **argv) {
    course all;
    text report = {0};
    const bool ok = argc > 0 && course_open(&all, &report) &&
                    grade_or_submit(&all, argv, &report);
    const char *const said = text_string(&report);
    fprintf(ok ? stdout : stderr, "%s%s", said,
            ends_with(said, "\n") ? "" : "\n");
    text_free(&report);
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}

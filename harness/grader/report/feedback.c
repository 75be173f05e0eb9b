#include "grader/report/report.h"

static void add_account(text *to, const grade *one) {
    const numeral worth = points_numeral(one->worth);
    if (is_graded(one->work)) {
        text_addf(to, "\nAutomatic score: %s of %s",
                  points_numeral(one->automatic).chars, worth.chars);
    }
    text_addf(to, "\n%sTotal: %s of %s\n", text_string(&one->account),
              points_numeral(one->total).chars, worth.chars);
}

void add_feedback(text *to, const grade *one) {
    const scorecard *const card = &one->work->card;
    if (!one->is_graded) {
        text_add(to, "There is no grade yet. The grader or its machine "
                     "failed, not your code.\n");
    } else if (one->of->work == NO_ONE || !is_graded(one->work)) {
        text_add(to, one->of->work == NO_ONE
                         ? "No work of yours was in the download.\n"
                         : "The grader or its machine failed on your work.\n");
        add_account(to, one);
    } else {
        if (one->account.length == 0) {
            add_score_table(to, card);
        } else {
            add_step_table(to, card);
            add_account(to, one);
        }
        add_file_notes(to, one->work);
        add_lost_points(to, card);
    }
}

void add_letter(text *to, const grade *one) {
    text_addf(to, "Feedback for %s\n\n", one->of->who.name);
    add_feedback(to, one);
}

static json_t *json_of_lateness(const grade *one) {
    const lateness *const late = &one->late;
    const char *const zone = one->class->policy.zone;
    return json_pack("{so so so so sb so}", "late", json_of_mark(late->mark),
                     "days",
                     has_days(late) ? json_integer(late->days) : json_null(),
                     "submitted", json_of_time(late->submitted, zone), "due",
                     json_of_time(late->due, zone), "past_cut_off",
                     late->is_cut_off, "penalty", json_of_points(one->penalty));
}

static json_t *json_of_grade(const grade *one) {
    json_t *const steps = json_object();
    for (size_t i = 0; i < one->work->card.length; i++) {
        const step_score *const step = &one->work->card.steps[i];
        json_object_set_new(steps, step->stem,
                            was_judged(step) ? json_of_points(one->steps[i])
                                             : json_null());
    }
    return json_pack(
        "{s{ss sb ss} so so so sO so ss?}", "student", "name",
        one->of->who.name, "late", one->late.mark == LATE_YES, "section",
        one->of->section, "total",
        one->is_graded ? json_of_points(one->total) : json_null(), "automatic",
        is_graded(one->work) ? json_of_points(one->automatic) : json_null(),
        "adjusted_steps", steps, "adjustments", one->adjustments, "lateness",
        json_of_lateness(one), "shared_with",
        shared_with(one)[0] != '\0' ? shared_with(one) : NULL);
}

/* The result and the code in plain sight become those of the version that
 * counts, and the last version keeps its times. */
static void settle_versions(const grade *one, result *saved, text *error) {
    const char *const out = one->class->out.chars;
    const char *const slug = saved->who.slug;
    if (saved->versions.length == 0) {
        saved->times = one->times;
    } else if (is_graded(saved)) {
        result last;
        if (version_require(out, saved, saved->versions.length - 1, &last,
                            error)) {
            last.times = one->times;
            version_save(&last, out, error);
            copy_folder(
                code_folder(work_folder(out, slug).chars, saved->version).chars,
                code_folder(out, slug).chars, error);
        }
        result_free(&last);
    }
}

/* Whoever handed in keeps their own result, even if a partner's counts. */
static void write_one(const grade *one, void *context) {
    text *const error = context;
    const char *const folder = one->class->out.chars;
    const student *const who = &one->of->who;
    result own = {0};
    result saved = *one->work;
    if (!one->of->has_submission) {
        saved.who = *who;
        saved.versions = (string_list){0};
        saved.is_borrowed = true;
    } else if (shared_with(one)[0] != '\0') {
        result_load(folder, who->slug, &own);
        saved = own;
    } else {
        settle_versions(one, &saved, error);
    }
    text letter = {0};
    add_letter(&letter, one);
    if (error->length == 0 &&
        save_text(feedback_file(folder, who->slug).chars, &letter, error)) {
        result_save(&saved, json_of_grade(one), folder, error);
    }
    text_free(&letter);
    result_free(&own);
}

bool write_feedback(const cohort *class, text *error) {
    return each_grade(class, TEAMS_TOO, write_one, error, error) &&
           error->length == 0;
}

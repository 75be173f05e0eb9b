#include "grader/report/report.h"

static void add_account(text *to, const grade *one) {
    const numeral worth = points_numeral(one->worth);
    if (is_graded(one->work)) {
        text_addf(to, "\nAutomatic score: %s of %s", POINTS(one->automatic),
                  worth.chars);
    }
    text_addf(to, "\n%sTotal: %s of %s\n", text_string(&one->account),
              POINTS(one->total), worth.chars);
}

static text feedback_after(const char *heading, const grade *one) {
    const scorecard *const card = &one->work->card;
    text said = {0};
    text_add(&said, heading);
    if (!one->is_graded) {
        text_add(&said, "There is no grade yet. The grader or its machine "
                        "failed, not your code.\n");
    } else if (one->of->work == NO_ONE || !is_graded(one->work)) {
        text_add(&said,
                 one->of->work == NO_ONE
                     ? "No work of yours was in the download.\n"
                     : "The grader or its machine failed on your work.\n");
        add_account(&said, one);
    } else {
        if (one->account.length == 0) {
            add_score_table(&said, card);
        } else {
            add_step_table(&said, card);
            add_account(&said, one);
        }
        add_file_notes(&said, one->work);
        add_lost_points(&said, card);
    }
    return said;
}

text feedback_of(const grade *one) {
    return feedback_after("", one);
}

text letter_of(const grade *one) {
    return feedback_after(STRING("Feedback for %s\n\n", one->of->who.name),
                          one);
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
        "adjusted_steps", steps, "adjustments", one->rows, "lateness",
        json_of_lateness(one), "shared_with",
        one->shared_with[0] != '\0' ? one->shared_with : NULL);
}

/* The result and the code in plain sight become those of the version that
 * counts, and the last version keeps its times. */
static void settle_versions(const grade *one, result *saved) {
    const char *const out = one->class->out.chars;
    const char *const slug = saved->who.slug;
    if (saved->versions.length == 0) {
        saved->times = one->times;
    } else if (is_graded(saved)) {
        result last;
        must(version_require(out, saved, saved->versions.length - 1, &last,
                             &failure));
        last.times = one->times;
        must(version_save(&last, out, &failure));
        const path code =
            code_folder(work_folder(out, slug).chars, saved->version);
        must(copy_folder(code.chars, code_folder(out, slug).chars, &failure));
        result_free(&last);
    }
}

/* Whoever handed in keeps their own result, even if a partner's counts. */
void write_feedback(const grade *one) {
    const char *const out = one->class->out.chars;
    const student *const who = &one->of->who;
    const bool has_own = one->of->has_submission && *one->shared_with != '\0';
    result saved = *one->work;
    if (has_own) {
        result_load(out, who->slug, &saved);
    } else if (one->of->has_submission) {
        settle_versions(one, &saved);
    } else {
        saved.who = *who;
        saved.versions = (string_list){0};
        saved.is_borrowed = true;
    }
    text letter = letter_of(one);
    output_text(feedback_file(out, who->slug).chars, &letter);
    must(result_save(&saved, json_of_grade(one), out, &failure));
    if (has_own) {
        result_free(&saved);
    }
}

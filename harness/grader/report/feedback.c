#include "grader/report/report.h"

text feedback_of(const grade *one, bool is_addressed) {
    const scorecard *const card = &one->work.card;
    const bool has_work = one->of->work != NO_ONE && is_graded(&one->work);
    text said = is_addressed ? text_of("Feedback for %s\n\n", one->of->who.name)
                             : (text){0};
    if (!one->is_graded) {
        text_add(&said, "There is no grade yet. The grader or its machine "
                        "failed, not your code.\n");
        return said;
    }
    if (has_work) {
        add_step_table(&said, card);
    } else {
        text_add(&said,
                 one->of->work == NO_ONE
                     ? "No work of yours was in the download.\n"
                     : "The grader or its machine failed on your work.\n");
    }
    if (is_graded(&one->work) && one->account.length > 0) {
        text_addf(&said, "\nAutomatic score: %s of %s", POINTS(one->automatic),
                  POINTS(one->worth));
    }
    text_addf(&said, "\n%sTotal: %s of %s\n", text_string(&one->account),
              POINTS(one->total), POINTS(one->worth));
    if (has_work) {
        add_file_notes(&said, &one->work);
        add_lost_points(&said, card);
    }
    return said;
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
    for (size_t i = 0; i < one->work.card.length; i++) {
        const step_score *const step = &one->work.card.steps[i];
        json_object_set_new(steps, step->stem,
                            json_of_score(was_judged(step), one->steps[i]));
    }
    return json_pack("{s{ss sb ss} so so so sO so ss?}", "student", "name",
                     one->of->who.name, "late", one->late.mark == LATE_YES,
                     "section", one->of->section, "total",
                     json_of_score(one->is_graded, one->total), "automatic",
                     json_of_score(is_graded(&one->work), one->automatic),
                     "adjusted_steps", steps, "adjustments", one->rows,
                     "lateness", json_of_lateness(one), "shared_with",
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
        version_require(out, saved, saved->versions.length - 1, &last);
        last.times = one->times;
        version_save(&last, out);
        copy_folder(code_folder(work_folder(out, slug).chars, saved->version),
                    code_folder(out, slug));
        result_free(&last);
    }
}

/* Whoever handed in keeps their own result, even if a partner's counts. */
void write_feedback(const grade *one) {
    const char *const out = one->class->out.chars;
    const student *const who = &one->of->who;
    const bool has_own = one->of->has_submission && *one->shared_with != '\0';
    result saved = one->work;
    if (has_own) {
        result_load(out, who->slug, &saved);
    } else if (one->of->has_submission) {
        settle_versions(one, &saved);
    } else {
        saved.who = *who;
        saved.versions = (string_list){0};
        saved.is_borrowed = true;
    }
    text letter = feedback_of(one, true);
    output_text(feedback_file(out, who->slug).chars, &letter);
    result_save(&saved, json_of_grade(one), out);
    if (has_own) {
        result_free(&saved);
    }
}

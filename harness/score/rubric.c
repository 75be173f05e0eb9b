#include "score/rubric.h"

#include "score/rubric_lines.h"

static setting setting_for(const rubric_lines *in, size_t step, size_t key) {
    return in->of_step[step][key].line != 0 ? in->of_step[step][key]
                                            : in->general[key];
}

static void settle_prices(const rubric_lines *in, size_t step, rubric *loaded) {
    const points for_code = sum_of_code_parts(loaded->worth[step]);
    points *const prices = loaded->prices[step];
    for (fault_price which = 0; which < PRICE_COUNT && for_code > 0; which++) {
        const setting given = setting_for(in, step, KEY_PRICE + which);
        prices[which] =
            which != PRICE_SLIP && prices[PRICE_SLIP] == 0 ? 0
            : given.line == 0 ? usual_price(which, prices[PRICE_SLIP], for_code)
            : given.is_share
                ? (for_code * given.hundredths + WHOLE_SHARE - 1) / WHOLE_SHARE
                : given.hundredths;
    }
}

static void settle_step(const rubric_lines *in, const course_step *step,
                        rubric *loaded) {
    const setting counts = setting_for(in, step->index, KEY_COUNTS);
    const setting given = setting_for(in, step->index, KEY_POINTS);
    const points whole =
        given.line != 0 ? given.hundredths : (points)step->points * ONE_POINT;
    const step_set listed = in->general[KEY_STEPS].steps;
    const bool is_graded = counts.line != 0 ? counts.hundredths != 0
                           : listed != 0 ? (listed & STEP_BIT(step->index)) != 0
                                         : !step->optional;
    loaded->graded |= is_graded ? STEP_BIT(step->index) : 0;

    /* Rounding the running sum keeps the shares adding up to the whole. */
    long shares = 0;
    for (size_t part = 0; part < PART_COUNT; part++) {
        const setting value = setting_for(in, step->index, part);
        const points before = whole * shares / WHOLE_SHARE;
        shares += value.is_share ? value.hundredths : 0;
        loaded->worth[step->index][part] =
            value.is_share ? whole * shares / WHOLE_SHARE - before
                           : value.hundredths;
    }
    settle_prices(in, step->index, loaded);
}

static void check_choice_of_steps(rubric_lines *in, const rubric *loaded) {
    const step_set both = loaded->graded & loaded->references;
    if (in->general[KEY_STEPS].steps != 0 &&
        in->general[KEY_COUNTS].line != 0) {
        in->line = in->general[KEY_COUNTS].line;
        text_add(&in->cause, "steps already says which steps count, so counts "
                             "goes only under a [step]");
    } else if (both != 0) {
        in->line = in->general[KEY_REFERENCES].line;
        text_addf(&in->cause,
                  "%s counts, so its reference cannot be handed out",
                  in->all->steps[__builtin_ctz(both)].stem);
    }
}

static void settle_rules(const rubric_lines *in, size_t step, rubric *loaded) {
    const setting share = setting_for(in, step, KEY_BROKEN_RULE);
    short_string words =
        string_of("%s%s", setting_for(in, step, KEY_REQUIRE).words,
                  setting_for(in, step, KEY_FORBID).words);
    if (words.chars[0] != '\0') {
        SET_STRING(loaded->on_code[step].words, trim(words.chars));
        loaded->rule_share[step] =
            share.line != 0 ? share.hundredths : WHOLE_SHARE / 2;
    }
}

/* On a machine with no zones, only the rubric's own words are sure. */
static short_string deadline_in_words(const rubric_lines *in) {
    const char *const zone = in->policy.zone;
    const date_words due = date_on_clock(in->policy.due, zone);
    const char *const typed = in->general[KEY_POLICY + POLICY_DUE].words;
    return *zone == '\0'
               ? string_of("%s", due.chars)
               : string_of("%s (%s)", zone_exists(zone) ? due.chars : typed,
                           zone);
}

bool rubric_read(const char *name, const course *all, const char *only,
                 rubric *loaded, text *error) {
    const path lab = path_of(LABS_FOLDER "/%s.ini", name);
    const bool is_lab =
        (!file_exists(name) || is_folder(name)) && file_exists(lab.chars);
    const char *const file = is_lab ? lab.chars : name;
    string_list lines = {0};
    if (!file_read_lines(file, &lines)) {
        return fail_to(error, "read the rubric", file);
    }
    rubric_lines in = {.all = all};
    rubric_lines_read(&in, &lines);
    strings_free(&lines);
    *loaded = (rubric){.references = in.general[KEY_REFERENCES].steps,
                       .policy = in.policy};
    SET_STRING(loaded->title, in.general[KEY_TITLE].words);
    if (in.policy.due != 0) {
        SET_STRING(loaded->deadline, deadline_in_words(&in).chars);
    }
    for (size_t i = 0; i < all->length; i++) {
        settle_step(&in, &all->steps[i], loaded);
    }
    if (in.cause.length == 0) {
        check_choice_of_steps(&in, loaded);
    }
    if (in.cause.length > 0) {
        text_addf(error, "%s:%zu: ", file, in.line);
        text_add_printable(error, in.cause.chars, in.cause.length);
        text_add(error, ".");
        text_free(&in.cause);
        return false;
    }
    path unknown;
    if (only != NULL && !step_list_read(all, only, &loaded->graded, &unknown)) {
        return fail_with(error, "There is no step \"%s\". Try STEP=03,04.",
                         unknown.chars);
    }
    for (size_t i = 0; i < all->length; i++) {
        if (loaded->graded & STEP_BIT(i)) {
            settle_rules(&in, i, loaded);
        } else {
            loaded->is_part |= !all->steps[i].optional;
        }
    }
    return rubric_total(loaded) != 0 ||
           fail_with(
               error,
               "%s:%zu: no step that counts has points for any part. Give "
               "some, as in \"examples = 100%%\".",
               file, in.line > 0 ? in.line : 1);
}

bool rubric_given(char *const *argv, const course *all, rubric *loaded,
                  text *error) {
    return rubric_read(option_path(argv, "RUBRIC", DEFAULT_RUBRIC).chars, all,
                       option(argv, "STEP", NULL), loaded, error);
}

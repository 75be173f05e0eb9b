#include "grader/class/class.h"

#include <string.h>

#define RUBRIC_FILE "%s/kept/rubric.ini"

/* It is there if STEP chose among the rubric's steps. */
#define STEP_FILE "%s/kept/step.txt"

/* Every result has its steps' points. No step counts if there is no result. */
static rubric rubric_of_results(const course *all, const char *out) {
    rubric found = {0};
    string_list slugs = slugs_in(out);
    result one = {0};
    for (size_t i = 0; i < slugs.length && one.card.length == 0; i++) {
        result_load(out, slugs.items[i], &one);
        result_free(&one);
    }
    for (size_t i = 0; i < one.card.length; i++) {
        const step_score *const old = &one.card.steps[i];
        const course_step *const step = course_find(all, old->stem);
        if (step != NULL && strcmp(step->stem, old->stem) == 0) {
            found.counts[step->index] = true;
            memcpy(found.worth[step->index], old->worth, sizeof old->worth);
            memcpy(found.prices[step->index], old->prices, sizeof old->prices);
        }
    }
    strings_free(&slugs);
    return found;
}

/* Earlier releases kept no more than the results, and the deadline. */
rubric rubric_recall(const course *all, const char *out) {
    rubric held = rubric_of_results(all, out);
    const step_set steps = steps_that_count(&held);
    run_record last;
    if (steps != 0 && file_exists(PATH(RUBRIC_FILE, out))) {
        must(rubric_load(PATH(RUBRIC_FILE, out), all,
                         step_list_words(all, steps).chars, &held, &failure));
    } else if (steps != 0) {
        if (!run_load(out, &last)) {
            die("The last run into %s did not finish, and its deadline "
                "is not known. Give RUBRIC again.",
                out);
        }
        held.policy = last.policy;
        run_free(&last);
    }
    return held;
}

static step_set steps_held(const course *all, const char *out) {
    const rubric held = rubric_of_results(all, out);
    return steps_that_count(&held);
}

static void check_steps(const course *all, const char *name, step_set wanted,
                        const char *out) {
    const step_set held = steps_held(all, out);
    const short_string words = step_list_words(all, held);
    if (held != 0 && wanted != held) {
        die("%s counts steps %s, but %s holds the grades for steps %s. "
            "Nothing was changed. Give each assignment an OUT of its own.%s",
            name, step_list_words(all, wanted).chars, out, words.chars,
            (held & ~wanted) != 0
                ? ""
                : STRING(" To count only those, give STEP=%s.",
                         shell_quoted(words.chars).chars));
    }
}

rubric rubric_choose(const course *all, char *const *argv, const char *out) {
    /* A shard follows the whole class, once that has been merged. */
    const path whole = path_of("%.*s", (int)(base_name(out) - out), out);
    const bool follows = option(argv, "SHARD", NULL) != NULL &&
                         is_folder(PATH("%sstudents", whole.chars));
    const char *const folder = follows ? whole.chars : out;
    const path name = option_path(argv, "RUBRIC", DEFAULT_RUBRIC);
    const char *const only = option(argv, "STEP", NULL);
    const step_set held = steps_held(all, folder);
    if (held != 0 && option(argv, "RUBRIC", NULL) == NULL) {
        step_set wanted = held;
        path unknown;
        if (only != NULL && !step_list_read(all, only, &wanted, &unknown)) {
            die("There is no step \"%s\". Leave STEP out.", unknown.chars);
        }
        fputs("Rubric: as in the last run. Give RUBRIC to change it.\n",
              stderr);
        check_steps(all, STRING("STEP=%s", only ? only : ""), wanted, folder);
        return rubric_recall(all, folder);
    }
    rubric chosen;
    must(rubric_load(name.chars, all, only, &chosen, &failure));
    if (held != 0 && only == NULL && (held & ~steps_that_count(&chosen)) == 0 &&
        file_exists(PATH(STEP_FILE, folder))) {
        must(rubric_load(name.chars, all, step_list_words(all, held).chars,
                         &chosen, &failure));
    }
    check_steps(all,
                only ? STRING("%s with STEP=%s", name.chars, only) : name.chars,
                steps_that_count(&chosen), folder);
    return chosen;
}

void rubric_keep(const course *all, const char *out, const rubric *rules,
                 bool has_step) {
    text lines = {0};
    if (steps_that_count(rules) == 0) {
        return;
    }
    rubric_write(&lines, all, rules, &(assignment){0});
    output_text(PATH(RUBRIC_FILE, out), &lines);
    if (has_step) {
        text_addf(&lines, "%s\n",
                  step_list_words(all, steps_that_count(rules)).chars);
        output_text(PATH(STEP_FILE, out), &lines);
    }
}

void rubric_pass_on(const course *all, const char *from, const char *to) {
    const rubric given = rubric_recall(all, from);
    if (steps_that_count(&given) != 0) {
        check_steps(all, from, steps_that_count(&given), to);
        rubric_keep(all, to, &given, file_exists(PATH(STEP_FILE, from)));
    }
}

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
        result_free(&one);
        result_load(out, slugs.items[i], &one);
    }
    for (size_t i = 0; i < one.card.length; i++) {
        const step_score *const old = &one.card.steps[i];
        const course_step *const step = course_find(all, old->stem);
        if (step != NULL && strcmp(step->stem, old->stem) == 0) {
            found.graded |= STEP_BIT(step->index);
            memcpy(found.worth[step->index], old->worth, sizeof old->worth);
            memcpy(found.prices[step->index], old->prices, sizeof old->prices);
        }
    }
    result_free(&one);
    strings_free(&slugs);
    return found;
}

/* Earlier releases kept no more than the results, and the deadline. */
rubric rubric_recall(const course *all, const char *out) {
    rubric held = rubric_of_results(all, out);
    run_record last;
    if (held.graded != 0 && file_exists(PATH(RUBRIC_FILE, out))) {
        must(rubric_read(PATH(RUBRIC_FILE, out), all,
                         step_list_words(all, held.graded).chars, &held,
                         &failure));
    } else if (held.graded != 0) {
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

static void check_steps(const course *all, const char *name, step_set wanted,
                        const char *out) {
    const step_set held = rubric_of_results(all, out).graded;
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
    const step_set held = rubric_of_results(all, folder).graded;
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
    must(rubric_given(argv, all, &chosen, &failure));
    if (held != 0 && only == NULL && (held & ~chosen.graded) == 0 &&
        file_exists(PATH(STEP_FILE, folder))) {
        must(rubric_read(name.chars, all, step_list_words(all, held).chars,
                         &chosen, &failure));
    }
    check_steps(all,
                only ? STRING("%s with STEP=%s", name.chars, only) : name.chars,
                chosen.graded, folder);
    return chosen;
}

void rubric_keep(const course *all, const char *out, const rubric *rules,
                 bool has_step) {
    text lines = {0};
    if (rules->graded == 0) {
        return;
    }
    rubric_write(&lines, all, rules);
    output_text(PATH(RUBRIC_FILE, out), &lines);
    if (has_step) {
        text_addf(&lines, "%s\n", step_list_words(all, rules->graded).chars);
        output_text(PATH(STEP_FILE, out), &lines);
    }
}

void rubric_pass_on(const course *all, const char *from, const char *to) {
    const rubric given = rubric_recall(all, from);
    if (given.graded != 0) {
        check_steps(all, from, given.graded, to);
        rubric_keep(all, to, &given, file_exists(PATH(STEP_FILE, from)));
    }
}

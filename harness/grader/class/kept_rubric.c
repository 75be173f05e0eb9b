#include "grader/class/class.h"

#include <stdio.h>
#include <string.h>

static path rubric_file(const char *out) {
    return path_of("%s/kept/rubric.ini", out);
}

/* It is there if STEP chose among the rubric's steps. */
static path step_file(const char *out) {
    return path_of("%s/kept/step.txt", out);
}

/* Every result has its steps' points. No step counts if there is no result. */
static rubric rubric_of_results(const course *all, const char *out) {
    rubric found = {0};
    string_list slugs = {0};
    result one = {0};
    list_results(out, &slugs);
    for (size_t i = 0; i < slugs.length && one.card.length == 0; i++) {
        result_free(&one);
        result_load(out, slugs.items[i], &one);
    }
    for (size_t i = 0; i < one.card.length; i++) {
        const step_score *const step = &one.card.steps[i];
        for (size_t k = 0; k < all->length; k++) {
            if (strcmp(all->steps[k].stem, step->stem) == 0) {
                found.counts[k] = true;
                memcpy(found.worth[k], step->worth, sizeof step->worth);
                found.slip[k] = step->slip;
            }
        }
    }
    result_free(&one);
    strings_free(&slugs);
    return found;
}

/* `held` starts as rubric_of_results. Earlier releases kept no more than that,
 * and the deadline. */
static bool recall(const course *all, const char *out, rubric *held,
                   text *error) {
    if (file_exists(rubric_file(out).chars)) {
        return rubric_load(rubric_file(out).chars, all,
                           step_list_words(all, steps_that_count(held)).chars,
                           held, error);
    }
    run_record last;
    if (!run_load(out, &last)) {
        text_addf(error,
                  "The last run into %s did not finish, and its deadline "
                  "is not known. Give RUBRIC again.",
                  out);
    }
    held->policy = last.policy;
    run_free(&last);
    return error->length == 0;
}

static bool check_steps(const course *all, const char *name, step_set wanted,
                        const char *out, step_set held, text *error) {
    if (held != 0 && wanted != held) {
        const short_string words = step_list_words(all, held);
        text_addf(
            error,
            "%s counts steps %s, but %s holds the grades for steps %s. "
            "Nothing was changed. Give each assignment an OUT of its own.",
            name, step_list_words(all, wanted).chars, out, words.chars);
        if ((held & ~wanted) == 0) {
            text_addf(error, " To count only those, give STEP=%s.",
                      shell_quoted(words.chars).chars);
        }
    }
    return error->length == 0;
}

/* A shard follows the whole class, once that has been merged. */
static path keeper(char *const *argv, const char *out) {
    const path whole = path_of("%.*s", (int)(base_name(out) - out), out);
    return option(argv, "SHARD", NULL) != NULL &&
                   is_folder(PATH("%sstudents", whole.chars))
               ? whole
               : path_of("%s", out);
}

bool rubric_choose(const course *all, char *const *argv, const char *out,
                   rubric *chosen, text *error) {
    const path folder = keeper(argv, out);
    const path name = option_path(argv, "RUBRIC", DEFAULT_RUBRIC);
    const char *const only = option(argv, "STEP", NULL);
    *chosen = rubric_of_results(all, folder.chars);
    const step_set held = steps_that_count(chosen);
    if (held != 0 && option(argv, "RUBRIC", NULL) == NULL) {
        step_set wanted = held;
        path unknown;
        if (only != NULL && !step_list_read(all, only, &wanted, &unknown)) {
            return fail_with(error, "There is no step \"%s\". Leave STEP out.",
                             unknown.chars);
        }
        fprintf(stderr,
                "Rubric: as in the last run. Give RUBRIC to change it.\n");
        return check_steps(all, STRING("STEP=%s", only ? only : ""), wanted,
                           folder.chars, held, error) &&
               recall(all, folder.chars, chosen, error);
    }
    if (!rubric_load(name.chars, all, only, chosen, error)) {
        return false;
    }
    if (held != 0 && only == NULL && (held & ~steps_that_count(chosen)) == 0 &&
        file_exists(step_file(folder.chars).chars)) {
        return rubric_load(name.chars, all, step_list_words(all, held).chars,
                           chosen, error);
    }
    return check_steps(all,
                       STRING("%s%s%s", name.chars, only ? " with STEP=" : "",
                              only ? only : ""),
                       steps_that_count(chosen), folder.chars, held, error);
}

static bool save(const course *all, const char *out, const rubric *rules,
                 bool has_step, text *error) {
    text lines = {0};
    text steps = {0};
    rubric_write(&lines, all, rules, &(assignment){0});
    text_addf(&steps, "%s\n",
              step_list_words(all, steps_that_count(rules)).chars);
    const bool ok =
        save_text(rubric_file(out).chars, &lines, error) &&
        (!has_step || save_text(step_file(out).chars, &steps, error));
    text_free(&lines);
    text_free(&steps);
    return ok;
}

bool rubric_keep(const course *all, char *const *argv, const char *out,
                 const rubric *chosen, text *error) {
    return save(all, out, chosen, option(argv, "STEP", NULL) != NULL, error);
}

bool rubric_pass_on(const course *all, const char *from, const char *to,
                    text *error) {
    rubric given = rubric_of_results(all, from);
    const rubric held = rubric_of_results(all, to);
    return steps_that_count(&given) == 0 ||
           (check_steps(all, from, steps_that_count(&given), to,
                        steps_that_count(&held), error) &&
            recall(all, from, &given, error) &&
            save(all, to, &given, file_exists(step_file(from).chars), error));
}

bool rubric_keep_deadline(const course *all, char *const *argv, const char *out,
                          const policy *deadline, text *error) {
    rubric held = rubric_of_results(all, out);
    if (steps_that_count(&held) == 0 || !recall(all, out, &held, error)) {
        return error->length == 0;
    }
    held.policy = *deadline;
    return rubric_keep(all, argv, out, &held, error);
}

/* `make similar`: the closest pairs of submissions, as leads for the staff. */
#include "grader/class/class.h"

#include "base/options.h"
#include "base/scratch.h"
#include "grader/class/out.h"
#include "grader/results/folder.h"
#include "grader/similar/likeness.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LEAST_SHARE = 30, MOST_PAIRS = 60, PAIRS_SHOWN = 15, FEW_TOKENS = 100 };

/* Comparing each pair by itself takes time by the square of their number. */
enum { MOST_COMPARED = 2 * MOST_PAIRS };

typedef struct {
    size_t a, b;
    unsigned share, tokens; /* the mean of their two shares; how much that is */
} pair;

typedef struct {
    const cohort *class;
    const char *folder;
    string_list names; /* those who handed in, then the kit's right answers */
    size_t students;
    text *error;
} comparison;

/* Takes over `code`. */
static void enter(comparison *all, const char *name, text *code) {
    const path file = path_of("%s/%zu", all->folder, all->names.length);
    if (all->error->length == 0) {
        save_text(file.chars, code, all->error);
    }
    strings_add(&all->names, name);
    text_free(code);
}

static void add_step(text *to, const char *file, const char *stem) {
    add_own_code(to, file, path_of(STUBS_FOLDER "/%s.c", stem).chars);
}

/* Students' own tests are left out: all tests have much the same shape. */
static void enter_student(comparison *all, const person *one) {
    const path folder = code_folder(all->class->out.chars, one->who.slug);
    const scorecard *const steps = all->class->blank;
    string_list headers = {0};
    text code = {0};
    if (!is_folder(folder.chars) && all->error->length == 0) {
        text_addf(all->error, "%s is missing. Grade again to remake it.",
                  folder.chars);
    }
    for (size_t i = 0; i < steps->length; i++) {
        const char *const stem = steps->steps[i].stem;
        add_step(&code, path_of("%s/%s.c", folder.chars, stem).chars, stem);
    }
    folder_list(folder.chars, ".h", &headers);
    for (size_t i = 0; i < headers.length; i++) {
        add_own_code(&code, headers.items[i], "");
    }
    strings_free(&headers);
    enter(all, one->who.name, &code);
}

/* The `index`th right answer to each step in `place`, as one submission. */
static bool enter_answers(comparison *all, const char *place, size_t index) {
    const scorecard *const steps = all->class->blank;
    text code = {0};
    for (size_t i = 0; i < steps->length; i++) {
        const char *const stem = steps->steps[i].stem;
        string_list files = {0};
        folder_list(path_of("%s/%s", place, stem).chars, ".c", &files);
        if (index < files.length) {
            add_step(&code, files.items[index], stem);
        }
        strings_free(&files);
    }
    const bool exists = code.length > 0;
    if (exists) {
        enter(all,
              path_of("%s/ (file %zu of each step)", place, index + 1).chars,
              &code);
    }
    return exists;
}

static void enter_everyone(comparison *all) {
    static const char *const places[] = {SOLUTIONS_FOLDER "/alternatives",
                                         SOLUTIONS_FOLDER "/slips"};
    const cohort *const class = all->class;
    while (all->students < class->length &&
           class->people[all->students].has_submission) {
        enter_student(all, &class->people[all->students++]);
    }
    text code = {0};
    for (size_t i = 0; i < class->blank->length; i++) {
        const char *const stem = class->blank->steps[i].stem;
        add_step(&code, path_of(SOLUTIONS_FOLDER "/%s.c", stem).chars, stem);
    }
    enter(all, SOLUTIONS_FOLDER "/", &code);
    for (size_t i = 0; i < COUNT_OF(places); i++) {
        for (size_t index = 0; enter_answers(all, places[i], index); index++) {
        }
    }
}

static pair pair_of(const likeness *measured, size_t a, size_t b) {
    const unsigned of_a = measured->shares[a * measured->count + b];
    const unsigned of_b = measured->shares[b * measured->count + a];
    return (pair){a, b, (of_a + of_b) / 2,
                  (of_a * measured->tokens[a] + of_b * measured->tokens[b]) /
                      200};
}

/* A few lines in common say little, however large a share they are. */
static bool is_closer(pair x, pair y) {
    const bool is_short = x.tokens < FEW_TOKENS;
    return is_short != (y.tokens < FEW_TOKENS) ? !is_short
           : x.share != y.share                ? x.share > y.share
                                               : x.tokens > y.tokens;
}

/* Returns how many it has put into `best`. */
static size_t find_closest(const likeness *measured, size_t students,
                           unsigned least, pair best[MOST_PAIRS + 1]) {
    size_t found = 0;
    for (size_t a = 0; a < students; a++) {
        for (size_t b = a + 1; b < measured->count; b++) {
            const pair one = pair_of(measured, a, b);
            if (one.share < least) {
                continue;
            }
            size_t at = found;
            for (found +=
                 found<MOST_PAIRS; at> 0 && is_closer(one, best[at - 1]);
                 at--) {
                best[at] = best[at - 1];
            }
            best[at] = one;
        }
    }
    return found;
}

static void add_scale(text *to, const likeness *answers, size_t first) {
    unsigned most = 0;
    for (size_t a = first; a < answers->count; a++) {
        for (size_t b = a + 1; b < answers->count; b++) {
            const unsigned share = pair_of(answers, a, b).share;
            most = share > most ? share : most;
        }
    }
    text_addf(to,
              "These are leads, not proof, and change no grade. Read the code "
              "before you act.\nOf the kit's %zu independent right answers to "
              "these steps, the closest two are\n%u%% alike. A class has far "
              "more pairs, so some will be closer by chance.\n\n",
              answers->count - first, most);
}

static void add_pair(text *to, const comparison *all, pair one) {
    const person *const people = all->class->people;
    text_addf(to, "%4u%% %7u  %s  and  %s%s\n", one.share, one.tokens,
              all->names.items[one.a], all->names.items[one.b],
              one.b < all->students && people[one.a].work == people[one.b].work
                  ? "  (partners)"
                  : "");
}

static bool list_pairs(const comparison *all, const likeness *measured) {
    const path file = path_of("%s/" SIMILAR_FILE, all->class->out.chars);
    pair best[MOST_PAIRS + 1];
    const size_t found =
        find_closest(measured, all->students, LEAST_SHARE, best);
    text list = {0};
    add_scale(&list, measured, all->students);
    text_add(&list,
             found > 0 ? "Alike  Tokens  Pair\n" : "No two are alike.\n");
    size_t shown = list.length;
    for (size_t i = 0; i < found; i++) {
        add_pair(&list, all, best[i]);
        shown = i < PAIRS_SHOWN ? list.length : shown;
    }
    const bool ok = save_text(file.chars, &list, all->error);
    if (ok) {
        printf("%.*s\nThe list is in %s, and the code in %s/code/.\n",
               (int)shown, list.chars, file.chars, all->class->out.chars);
    }
    text_free(&list);
    return ok;
}

/* Of a large class, those whom a quick pass finds closest to anyone. */
static bool choose(const comparison *all, bool *chosen) {
    const size_t count = all->names.length;
    const bool is_large = all->students > MOST_COMPARED;
    for (size_t i = 0; i < count; i++) {
        chosen[i] = !is_large || i >= all->students;
    }
    likeness rough = {0};
    pair best[MOST_PAIRS + 1];
    const bool ok = !is_large || likeness_measure(all->folder, count, NULL,
                                                  &rough, all->error);
    const size_t found =
        ok && is_large ? find_closest(&rough, all->students, 1, best) : 0;
    for (size_t i = 0; i < found; i++) {
        chosen[best[i].a] = chosen[best[i].b] = true;
    }
    likeness_free(&rough);
    return ok;
}

static bool compare_class(const cohort *class, text *error) {
    scratch work;
    if (!scratch_open(&work, "build/scratch")) {
        text_addf(error, "Cannot work in build/scratch: %s.", strerror(errno));
        return false;
    }
    comparison all = {class, work.folder.chars, .error = error};
    likeness measured = {0};
    enter_everyone(&all);
    const size_t count = all.names.length;
    bool *const chosen = must_realloc(NULL, count, sizeof *chosen);
    const bool ok =
        error->length == 0 && choose(&all, chosen) &&
        likeness_measure(all.folder, count, chosen, &measured, error) &&
        list_pairs(&all, &measured);
    free(chosen);
    likeness_free(&measured);
    strings_free(&all.names);
    scratch_close(&work);
    return ok;
}

bool list_similar(const course *all, char *const *argv, text *error) {
    run_record run;
    cohort class;
    const bool ok =
        open_finished(all, option_path(argv, "OUT", DEFAULT_OUT).chars, argv,
                      &run, &class, error) &&
        cohort_enroll_run(&class, &run, error) && compare_class(&class, error);
    cohort_close(&class);
    run_free(&run);
    return ok;
}

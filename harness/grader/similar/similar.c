/* `make similar`: the submissions that are alike, as leads for the staff. */
#include "grader/class/class.h"

#include "grader/similar/similar.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

/* On the screen. The file has them all. */
enum { GROUPS_SHOWN = 15, NAMES_SHOWN = 4 };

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
    add_own_code(to, file, PATH(STUBS_FOLDER "/%s.c", stem));
}

/* Students' own tests are left out: all tests have much the same shape. */
static void enter_student(comparison *all, const person *one) {
    const path folder = code_folder(all->class->out.chars, one->who.slug);
    const scorecard *const steps = all->class->blank;
    text code = {0};
    if (!is_folder(folder.chars) && all->error->length == 0) {
        text_addf(all->error, "%s is missing. Grade again to remake it.",
                  folder.chars);
    }
    for (size_t i = 0; i < steps->length; i++) {
        const char *const stem = steps->steps[i].stem;
        add_step(&code, PATH("%s/%s.c", folder.chars, stem), stem);
    }
    string_list headers = files_in(folder.chars, ".h");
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
        string_list files = files_in(PATH("%s/%s", place, stem), ".c");
        if (index < files.length) {
            add_step(&code, files.items[index], stem);
        }
        strings_free(&files);
    }
    const bool exists = code.length > 0;
    if (exists) {
        enter(all, STRING("%s/ (file %zu of each step)", place, index + 1),
              &code);
    }
    return exists;
}

static void enter_everyone(comparison *all) {
    static const char *const places[] = {SOLUTIONS_FOLDER "/alternatives",
                                         SOLUTIONS_FOLDER "/styles"};
    const cohort *const class = all->class;
    while (all->students < class->length &&
           class->people[all->students].has_submission) {
        enter_student(all, &class->people[all->students++]);
    }
    text code = {0};
    for (size_t i = 0; i < class->blank->length; i++) {
        const char *const stem = class->blank->steps[i].stem;
        add_step(&code, PATH(SOLUTIONS_FOLDER "/%s.c", stem), stem);
    }
    enter(all, SOLUTIONS_FOLDER "/", &code);
    for (size_t i = 0; i < COUNT_OF(places); i++) {
        for (size_t index = 0; enter_answers(all, places[i], index); index++) {
        }
    }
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

static void add_group(text *to, const comparison *all, const group *alike,
                      size_t most_names) {
    const person *const people = all->class->people;
    bool are_partners = true;
    text_addf(to, "%4u%% %7u", alike->first.share, alike->first.tokens);
    for (size_t i = 0; i < alike->length; i++) {
        const size_t who = alike->members[i];
        are_partners &= who < all->students &&
                        people[who].work == people[alike->first.a].work;
        if (i < most_names) {
            text_addf(to, "%s  %s", i > 0 ? "  and" : "",
                      all->names.items[who]);
        }
    }
    if (alike->length > 2) {
        text_addf(to, "%s  (%zu in all, each two %u%% or more)",
                  alike->length > most_names ? "  and more" : "", alike->length,
                  alike->least_share);
    }
    text_add(to, are_partners ? "  (partners)\n" : "\n");
}

typedef struct {
    const comparison *all;
    text file, screen;
    size_t groups;
} lead_list;

static void list_group(const group *alike, void *context) {
    lead_list *const list = context;
    const char *const heading = list->groups == 0 ? "Alike  Tokens  Who\n" : "";
    text_add(&list->file, heading);
    add_group(&list->file, list->all, alike, alike->length);
    if (list->groups++ < GROUPS_SHOWN) {
        text_add(&list->screen, heading);
        add_group(&list->screen, list->all, alike, NAMES_SHOWN);
    }
}

static bool list_groups(const comparison *all, const likeness *measured) {
    const path file = path_of("%s/" SIMILAR_FILE, all->class->out.chars);
    lead_list list = {.all = all};
    add_scale(&list.file, measured, all->students);
    text_add(&list.screen, list.file.chars);
    each_group(measured, all->students, list_group, &list);
    if (list.groups > GROUPS_SHOWN) {
        text_addf(&list.screen, "and %zu more, in the file.\n",
                  list.groups - GROUPS_SHOWN);
    }
    const short_string ending = string_of(
        "%s\nEvery pair of the %zu submissions was compared. Those under %d%% "
        "are left out.\n",
        list.groups == 0 ? "No two are alike.\n" : "", all->students,
        LEAST_SHARE);
    text_add(&list.file, ending.chars);
    const bool ok = save_text(file.chars, &list.file, all->error);
    if (ok) {
        printf("%s%sThe list is in %s, and the code in %s/code/.\n",
               list.screen.chars, ending.chars, file.chars,
               all->class->out.chars);
    }
    text_free(&list.file);
    text_free(&list.screen);
    return ok;
}

static bool compare_class(const cohort *class, text *error) {
    scratch work;
    if (!scratch_open(&work, "build/scratch")) {
        return fail_with(error, "Cannot work in build/scratch: %s.",
                         strerror(errno));
    }
    comparison all = {class, work.folder.chars, .error = error};
    likeness measured = {0};
    enter_everyone(&all);
    const bool ok =
        error->length == 0 &&
        likeness_measure(all.folder, all.names.length, &measured, error) &&
        list_groups(&all, &measured);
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

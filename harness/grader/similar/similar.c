/* `make similar`: the submissions that are alike, as leads for the staff. */
#include "grader/class/class.h"

#include "grader/similar/similar.h"

#include <stdlib.h>

/* On the screen. The file has them all. */
enum { GROUPS_SHOWN = 15, NAMES_SHOWN = 4 };

typedef struct {
    const cohort *class;
    const char *folder;
    string_list names; /* those who handed in, then the kit's right answers */
    size_t students;
} comparison;

/* Frees `code`. */
static void enter(comparison *all, const char *name, text *code) {
    output_text(PATH("%s/%zu", all->folder, all->names.length), code);
    strings_add(&all->names, name);
}

/* The steps of `folder`, or the `index`th answer in each step's folder there.
 */
static text code_in(const comparison *all, const char *folder, size_t index) {
    const scorecard *const steps = &all->class->blank;
    text code = {0};
    for (size_t i = 0; i < steps->length; i++) {
        const char *const stem = steps->steps[i].stem;
        string_list files = files_in(PATH("%s/%s", folder, stem), ".c");
        add_own_code(&code,
                     index < files.length ? files.items[index]
                                          : PATH("%s/%s.c", folder, stem),
                     PATH(STUBS_FOLDER "/%s.c", stem));
        strings_free(&files);
    }
    return code;
}

/* Students' own tests are left out: all tests have much the same shape. */
static void enter_student(comparison *all, const student *who) {
    const path folder = code_folder(all->class->out.chars, who->slug);
    if (!is_folder(folder.chars)) {
        die("%s is missing. Grade again to remake it.", folder.chars);
    }
    text code = code_in(all, folder.chars, 0);
    string_list headers = files_in(folder.chars, ".h");
    for (size_t i = 0; i < headers.length; i++) {
        add_own_code(&code, headers.items[i], "");
    }
    strings_free(&headers);
    enter(all, who->name, &code);
}

static void enter_everyone(comparison *all) {
    static const char *const places[] = {SOLUTIONS_FOLDER "/alternatives",
                                         SOLUTIONS_FOLDER "/styles"};
    const cohort *const class = all->class;
    while (all->students < class->length &&
           class->people[all->students].has_submission) {
        enter_student(all, &class->people[all->students++].who);
    }
    text code = code_in(all, SOLUTIONS_FOLDER, SIZE_MAX);
    enter(all, SOLUTIONS_FOLDER "/", &code);
    for (size_t i = 0; i < COUNT_OF(places); i++) {
        for (size_t k = 0; (code = code_in(all, places[i], k)).length > 0;
             k++) {
            enter(all, STRING("%s/ (file %zu of each step)", places[i], k + 1),
                  &code);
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

static text listing_of(const comparison *all, const likeness *measured,
                       bool is_whole) {
    size_t count = 0;
    group *const groups = find_groups(measured, all->students, &count);
    text list = {0};
    add_scale(&list, measured, all->students);
    text_add(&list, count > 0 ? "Alike  Tokens  Who\n" : "No two are alike.\n");
    for (size_t i = 0; i < count; i++) {
        if (is_whole || i < GROUPS_SHOWN) {
            add_group(&list, all, &groups[i],
                      is_whole ? SIZE_MAX : NAMES_SHOWN);
        }
        free(groups[i].members);
    }
    free(groups);
    if (!is_whole && count > GROUPS_SHOWN) {
        text_addf(&list, "and %zu more, in the file.\n", count - GROUPS_SHOWN);
    }
    text_addf(
        &list,
        "\nEvery pair of the %zu submissions was compared. Those under %d%% "
        "are left out.\n",
        all->students, LEAST_SHARE);
    return list;
}

void list_similar(const course *all, char *const *argv) {
    const path out = option_path(argv, "OUT", DEFAULT_OUT);
    const path file = path_of("%s/" SIMILAR_FILE, out.chars);
    cohort *const class = open_cohort(all, out.chars, argv);
    scratch work;
    must_be_able(scratch_open(&work, "build/scratch"), "work in",
                 "build/scratch");
    remove_on_failure(work.folder.chars);
    comparison entered = {class, .folder = work.folder.chars};
    enter_everyone(&entered);
    likeness measured = likeness_measure(entered.folder, entered.names.length);
    text list = listing_of(&entered, &measured, true);
    output_text(file.chars, &list);
    list = listing_of(&entered, &measured, false);
    printf("%sThe list is in %s, and the code in %s/code/.\n", list.chars,
           file.chars, out.chars);
    text_free(&list);
    likeness_free(&measured);
    strings_free(&entered.names);
    scratch_close(&work);
    cohort_close(class);
}

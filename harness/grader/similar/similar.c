/* `make similar`: the submissions that are alike, as leads for the staff. */
#include "grader/class/class.h"

#include "grader/similar/similar.h"

#include <stdlib.h>

/* No two of a group are more than LEEWAY points less alike than its first. */
enum { LEAST_SHARE = 30, LEEWAY = 10, FEW_TOKENS = 100 };

/* On the screen. The file has them all. */
enum { GROUPS_SHOWN = 15, NAMES_SHOWN = 4 };

typedef struct {
    const cohort *class;
    scratch work;
    string_list names; /* those who handed in, then the kit's right answers */
    size_t students;
    pair *pairs;
} comparison;

/* A pair, and all who are about as close to both and to each other. So many
 * copies of one answer take one line. */
typedef struct {
    const pair *first;
    size_t *members, length;
    int least_share; /* of any two of them */
} group;

/* The steps of `folder`, or the `index`th answer in each step's folder there.
 * Students' own tests are left out: all tests have much the same shape. */
static text code_in(const comparison *all, const char *folder, size_t index) {
    const scorecard *const steps = &all->class->blank;
    text code = {0};
    for (size_t i = 0; i < steps->length; i++) {
        const char *const stem = steps->steps[i].stem;
        string_list files = files_in(PATH("%s/%s", folder, stem), ".c");
        add_own_code(&code,
                     index < files.length ? files.items[index]
                                          : PATH("%s/%s.c", folder, stem),
                     PATH(STUBS_FOLDER "/%s.c", stem), AS_WORDS);
        strings_free(&files);
    }
    return code;
}

/* Frees `code`. */
static void enter(comparison *all, const char *name, text code) {
    output_text(PATH("%s/%zu", all->work.folder.chars, all->names.length),
                &code);
    strings_add(&all->names, name);
}

static void enter_everyone(comparison *all) {
    static const char *const places[] = {SOLUTIONS_FOLDER "/alternatives",
                                         SOLUTIONS_FOLDER "/styles"};
    const cohort *const class = all->class;
    while (all->students < class->length &&
           class->people[all->students].has_submission) {
        const student *const who = &class->people[all->students++].who;
        const path folder = code_folder(class->out.chars, who->slug);
        if (!is_folder(folder.chars)) {
            die("%s is missing. Grade again to remake it.", folder.chars);
        }
        text code = code_in(all, folder.chars, 0);
        string_list headers = files_in(folder.chars, ".h");
        for (size_t i = 0; i < headers.length; i++) {
            add_own_code(&code, headers.items[i], "", AS_WORDS);
        }
        strings_free(&headers);
        enter(all, who->name, code);
    }
    enter(all, SOLUTIONS_FOLDER "/", code_in(all, SOLUTIONS_FOLDER, SIZE_MAX));
    for (size_t i = 0; i < COUNT_OF(places); i++) {
        text code;
        for (size_t k = 0; (code = code_in(all, places[i], k)).length; k++) {
            enter(all, STRING("%s/ (file %zu of each step)", places[i], k + 1),
                  code);
        }
    }
}

/* A few lines in common say little, however large a share they are. */
static int closest_first(const void *first, const void *second) {
    const pair *const x = *(const pair *const *)first;
    const pair *const y = *(const pair *const *)second;
    const int by_length = (x->tokens < FEW_TOKENS) - (y->tokens < FEW_TOKENS);
    return by_length != 0           ? by_length
           : x->share != y->share   ? y->share - x->share
           : x->tokens != y->tokens ? y->tokens - x->tokens
                                    : (x > y) - (x < y);
}

/* Sets is_listed for each two of them. Free the members. */
static group group_around(const comparison *all, const pair *first,
                          bool *is_listed) {
    const size_t count = all->names.length;
    group alike = {first, must_calloc(count, sizeof(size_t)), 2, first->share};
    alike.members[0] = first->a;
    alike.members[1] = first->b;
    for (size_t who = 0; who < count; who++) {
        int least = who == first->a || who == first->b ? 0 : alike.least_share;
        for (size_t i = 0; i < alike.length; i++) {
            const int share = all->pairs[alike.members[i] * count + who].share;
            least = share < least ? share : least;
        }
        if (least < LEAST_SHARE || least + LEEWAY < first->share) {
            continue;
        }
        for (size_t i = 0; i < alike.length; i++) {
            is_listed[alike.members[i] * count + who] = true;
            is_listed[who * count + alike.members[i]] = true;
        }
        alike.members[alike.length++] = who;
        alike.least_share = least;
    }
    return alike;
}

static void add_group(text *to, const comparison *all, const group *alike,
                      size_t most_names) {
    const person *const people = all->class->people;
    bool are_partners = true;
    text_addf(to, "%4d%% %7d", alike->first->share, alike->first->tokens);
    for (size_t i = 0; i < alike->length; i++) {
        const size_t who = alike->members[i];
        are_partners &= who < all->students &&
                        people[who].work == people[alike->first->a].work;
        if (i < most_names) {
            text_addf(to, "%s  %s", i > 0 ? "  and" : "",
                      all->names.items[who]);
        }
    }
    if (alike->length > 2) {
        text_addf(to, "%s  (%zu in all, each two %d%% or more)",
                  alike->length > most_names ? "  and more" : "", alike->length,
                  alike->least_share);
    }
    text_add(to, are_partners ? "  (partners)\n" : "\n");
}

/* Each pair of `leads` is in some group, so groups may overlap. */
static void add_groups(text *whole, text *screen, const comparison *all,
                       const pair *const *leads, size_t length) {
    const size_t count = all->names.length;
    bool *const is_listed = must_calloc(count * count, sizeof *is_listed);
    size_t groups = 0;
    for (size_t i = 0; i < length; i++) {
        if (!is_listed[leads[i] - all->pairs]) {
            const group alike = group_around(all, leads[i], is_listed);
            add_group(whole, all, &alike, SIZE_MAX);
            if (groups++ < GROUPS_SHOWN) {
                add_group(screen, all, &alike, NAMES_SHOWN);
            }
            free(alike.members);
        }
    }
    if (groups > GROUPS_SHOWN) {
        text_addf(screen, "and %zu more, in the file.\n",
                  groups - GROUPS_SHOWN);
    }
    free(is_listed);
}

static void report_pairs(const comparison *all, const char *out) {
    const size_t count = all->names.length;
    const pair **const leads = must_calloc(count * count, sizeof(pair *));
    size_t length = 0;
    int by_chance = 0;
    for (const pair *one = all->pairs; one < all->pairs + count * count;
         one++) {
        if (one->a < one->b && one->a >= all->students) {
            by_chance = one->share > by_chance ? one->share : by_chance;
        } else if (one->a < one->b && one->share >= LEAST_SHARE) {
            leads[length++] = one;
        }
    }
    qsort(leads, length, sizeof(pair *), closest_first);
    text whole = text_of(
        "These are leads, not proof, and change no grade. Read the code "
        "before you act.\nOf the kit's %zu independent right answers to "
        "these steps, the closest two are\n%d%% alike. A class has far "
        "more pairs, so some will be closer by chance.\n\n%s\n",
        count - all->students, by_chance,
        length > 0 ? "Alike  Tokens  Who" : "No two are alike.");
    text screen = text_of("%s", whole.chars);
    add_groups(&whole, &screen, all, leads, length);
    const short_string end =
        string_of("\nEvery pair of the %zu submissions was compared. Those "
                  "under %d%% are left out.\n",
                  all->students, LEAST_SHARE);
    text_add(&whole, end.chars);
    output_text(PATH("%s/" SIMILAR_FILE, out), &whole);
    printf("%s%sThe list is in %s/" SIMILAR_FILE
           ", and the code in %s/code/.\n",
           screen.chars, end.chars, out, out);
    text_free(&screen);
    free(leads);
}

void list_similar(const course *all, char *const *argv) {
    const path out = option_path(argv, "OUT", DEFAULT_OUT);
    cohort *const class = open_cohort(all, out.chars, argv);
    comparison made = {.class = class};
    must_be_able(scratch_open(&made.work, "build/scratch"), "work in",
                 "build/scratch");
    remove_on_failure(made.work.folder.chars);
    enter_everyone(&made);
    made.pairs = measure_pairs(made.work.folder.chars, made.names.length);
    report_pairs(&made, out.chars);
    free(made.pairs);
    strings_free(&made.names);
    scratch_close(&made.work);
    cohort_close(class);
}

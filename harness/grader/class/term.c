/* `make term`: several weeks' grades, added up. */
#include "grader/class/class.h"

#include <glob.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { MOST_WEEKS = 32 };

typedef struct {
    student who;
    char section[128];
    identity lasting; /* ids and addresses that hold all term */
    identity name;
    stored_total weeks[MOST_WEEKS];
    bool is_ambiguous; /* they might be the student of another row */
} term_row;

typedef struct {
    string_list weeks;
    size_t week;  /* the one being read */
    points worth; /* of those so far */
    term_row *rows;
    size_t length;
    text notes;
} term;

/* Moodle numbers its participants anew for each assignment. */
static identity lasting_identity(const grade *one) {
    const student *const who = &one->of->who;
    identity known = identity_of(who->number);
    if (who->id[0] != '\0' && who->platform != PLATFORM_MOODLE) {
        identity_add(&known,
                     STRING("%s %s", platform_names[who->platform], who->id));
    }
    if (one->of->row != NO_ROW) {
        identity_add_aliases(&known, &one->class->book, one->of->row);
    }
    return known;
}

/* Namesakes whose ids differ are different people. */
static bool could_be(const term_row *row, const term_row *sought) {
    return identities_meet(&row->name, &sought->name) &&
           (row->lasting.whole.length == 0 ||
            sought->lasting.whole.length == 0 ||
            row->who.platform != sought->who.platform);
}

static term_row *row_for(term *all, const term_row *sought, bool has_namesake) {
    term_row *named = NULL;
    size_t count = 0;
    for (size_t i = 0; i < all->length; i++) {
        term_row *const row = &all->rows[i];
        if (row->weeks[all->week].exists) {
            continue;
        }
        if (identities_meet(&row->lasting, &sought->lasting)) {
            return row;
        }
        if (could_be(row, sought)) {
            named = row;
            count++;
        }
    }
    if (count == 1 && !has_namesake) {
        return named;
    }
    APPEND(all->rows, all->length, *sought);
    all->rows[all->length - 1].is_ambiguous = count > 0;
    return &all->rows[all->length - 1];
}

static void add_grade(term *all, const grade *one) {
    const student *const who = &one->of->who;
    const short_string name = plain_name(who);
    const term_row sought = {*who, .lasting = lasting_identity(one),
                             .name = identity_of(name.chars)};
    term_row *const row =
        row_for(all, &sought, strcmp(name.chars, who->name) != 0);
    row->weeks[all->week] =
        (stored_total){true, one->is_graded, .earned = one->total};
    /* The week that knows most about them gives the name. */
    if (sought.lasting.whole.length > row->lasting.whole.length) {
        row->who = *who;
        row->lasting = sought.lasting;
    }
    if (one->of->section[0] != '\0') {
        SET_STRING(row->section, one->of->section);
    }
    if (one->is_graded &&
        (!one->reported.exists || one->reported.earned != one->total)) {
        text_addf(&all->notes,
                  "  %s: the %s of %s is not in its reports yet. Type: make "
                  "grade-reports OUT=%s\n",
                  who->name, POINTS(one->total), one->class->out.chars,
                  shell_quoted(one->class->out.chars).chars);
    }
}

/* Commas part the names if there are any, and blanks otherwise. */
static void read_weeks(const char *given, string_list *weeks) {
    short_string list = string_of("%s", given);
    char *rest = list.chars;
    const char *const marks =
        strchr(given, ',') || is_folder(given) ? "," : " ";
    for (char *name; (name = strsep(&rest, marks)) != NULL;) {
        glob_t found = {0};
        if (*trim(name) != '\0') {
            glob(path_as_typed(trim(name)).chars, GLOB_NOCHECK | GLOB_ONLYDIR,
                 NULL, &found);
        }
        for (size_t i = 0; i < found.gl_pathc; i++) {
            path full;
            if (realpath(found.gl_pathv[i], full.chars) == NULL) {
                die("Cannot find the week %s.", found.gl_pathv[i]);
            }
            if (strings_contain(weeks, full.chars)) {
                die("WEEKS names %s twice.", found.gl_pathv[i]);
            }
            strings_add(weeks, full.chars);
        }
        globfree(&found);
    }
    if (weeks->length == 0 || weeks->length > MOST_WEEKS) {
        die("Name the OUT of each week, up to %d, as in: make term "
            "WEEKS='../lab1 ../lab2'",
            MOST_WEEKS);
    }
}

/* A week with no submission counts 0, but one that is ungraded leaves no total.
 * Returns whether it has one. */
static bool put_total(FILE *to, term *all, const term_row *row) {
    stored_total sum = {.is_graded = true};
    text remarks = text_of(
        "%s", row->is_ambiguous ? "may be the student of another row" : "");
    for (size_t i = 0; i < all->weeks.length; i++) {
        const stored_total week = row->weeks[i];
        sum.is_graded &= week.is_graded || !week.exists;
        sum.earned += week.earned;
        if (!week.is_graded) {
            text_add_item(&remarks, " | ",
                          STRING("%s in %s",
                                 week.exists ? "not graded" : "nothing",
                                 base_name(all->weeks.items[i])));
        }
    }
    put_field(to, row->who.name);
    put_points(to, sum.is_graded, sum.earned);
    put_points(to, true, all->worth);
    put_next(to, row->who.platform == PLATFORM_MOODLE ? "" : row->who.id);
    put_next(to, row->section);
    put_next(to, text_string(&remarks));
    for (size_t i = 0; i < all->weeks.length; i++) {
        put_points(to, row->weeks[i].is_graded, row->weeks[i].earned);
    }
    fputc('\n', to);
    if (remarks.length > 0) {
        text_addf(&all->notes, "  %s: %s\n", row->who.name, remarks.chars);
    }
    text_free(&remarks);
    return sum.is_graded;
}

static int compare_rows(const void *a, const void *b) {
    return strcasecmp(((const term_row *)a)->who.name,
                      ((const term_row *)b)->who.name);
}

static void report_term(term *all, const char *out) {
    if (all->length > 0) {
        qsort(all->rows, all->length, sizeof(term_row), compare_rows);
    }
    folder_make(out);
    draft file;
    FILE *const to = output_open(&file, PATH("%s/term.csv", out));
    fputs("student,total,max,id,section,notes", to);
    for (size_t i = 0; i < all->weeks.length; i++) {
        put_next(to, base_name(all->weeks.items[i]));
    }
    fputc('\n', to);
    bool is_whole = true;
    for (size_t i = 0; i < all->length; i++) {
        is_whole &= put_total(to, all, &all->rows[i]);
    }
    output_close(&file);
    printf("%s%sStudents: %zu. Weeks: %zu. The totals are in %s\n",
           all->notes.length > 0 ? "Needs a look:\n" : "",
           text_string(&all->notes), all->length, all->weeks.length,
           file.name.chars);
    if (!is_whole) {
        die("Some totals are empty, as a week was not graded.");
    }
}

void add_up_term(const course *all, char *const *argv) {
    term sum = {0};
    read_weeks(option(argv, "WEEKS", ""), &sum.weeks);
    for (; sum.week < sum.weeks.length; sum.week++) {
        cohort *const class =
            open_cohort(all, sum.weeks.items[sum.week], (char *[]){NULL});
        for (grade one = {.class = class}; next_grade(&one);) {
            if (one.of->is_listed) {
                add_grade(&sum, &one);
            }
        }
        sum.worth += total_worth(&class->blank);
        cohort_close(class);
    }
    report_term(&sum, option_path(argv, "OUT", "build/term").chars);
    free(sum.rows);
    text_free(&sum.notes);
    strings_free(&sum.weeks);
}

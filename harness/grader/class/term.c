/* `make term`: several weeks' grades, added up. */
#include "grader/class/class.h"

#include "grader/report/report.h"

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
    points worth[MOST_WEEKS];
    size_t week; /* the one being read */
    term_row *rows;
    size_t length;
    text notes;
} term;

/* Moodle numbers its participants anew for each assignment. */
static identity lasting_identity(const grade *one) {
    const gradebook *const book = &one->class->book;
    const student *const who = &one->of->who;
    identity known = identity_of(who->number);
    if (who->id[0] != '\0' && who->platform != PLATFORM_MOODLE) {
        identity_add(&known,
                     STRING("%s %s", platform_names[who->platform], who->id));
    }
    for (size_t i = 0; one->of->row != NO_ROW && i < MAX_ALIASES; i++) {
        identity_add(
            &known,
            sheet_cell(&book->table, one->of->row, book->aliases[i]).chars);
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
    all->rows = must_realloc(all->rows, all->length + 1, sizeof(term_row));
    all->rows[all->length] = *sought;
    all->rows[all->length].is_ambiguous = count > 0;
    return &all->rows[all->length++];
}

static void add_grade(const grade *one, void *context) {
    term *const all = context;
    const student *const who = &one->of->who;
    const short_string name = plain_name(who);
    const term_row sought = {*who, .lasting = lasting_identity(one),
                             .name = identity_of(name.chars)};
    term_row *const row =
        row_for(all, &sought, strcmp(name.chars, who->name) != 0);
    row->weeks[all->week] = (stored_total){
        true, one->is_graded, .earned = one->total, .worth = one->worth};
    /* The week that knows most about them gives the name. */
    if (sought.lasting.whole.length > row->lasting.whole.length) {
        row->who = *who;
        row->lasting = sought.lasting;
    }
    if (one->of->section[0] != '\0') {
        SET_STRING(row->section, one->of->section);
    }
    result own;
    result_load(one->class->out.chars, who->slug, &own);
    if (one->is_graded &&
        (!own.reported.exists || own.reported.earned != one->total)) {
        text_addf(&all->notes,
                  "  %s: the %s of %s is not in its reports yet. Type: make "
                  "grade-reports OUT=%s\n",
                  who->name, points_numeral(one->total).chars,
                  one->class->out.chars,
                  shell_quoted(one->class->out.chars).chars);
    }
    result_free(&own);
}

static bool add_week(const course *steps, term *all, text *error) {
    static char *const no_options[] = {NULL};
    run_record run;
    cohort class;
    const bool ok = open_finished(steps, all->weeks.items[all->week],
                                  no_options, &run, &class, error) &&
                    cohort_enroll_run(&class, &run, error) &&
                    each_grade(&class, LISTED_PEOPLE, add_grade, all, error);
    all->worth[all->week] = ok ? total_worth(class.blank) : 0;
    cohort_close(&class);
    run_free(&run);
    return ok;
}

static void add_folder(string_list *weeks, const char *name, text *error) {
    path full;
    if (realpath(name, full.chars) == NULL) {
        text_addf(error, "Cannot find the week %s.\n", name);
    } else if (strings_contain(weeks, full.chars)) {
        text_addf(error, "WEEKS names %s twice.\n", name);
    } else {
        strings_add(weeks, full.chars);
    }
}

/* Commas part the names if there are any, and blanks otherwise. */
static bool read_weeks(const char *given, string_list *weeks, text *error) {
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
            add_folder(weeks, found.gl_pathv[i], error);
        }
        globfree(&found);
    }
    if (error->length == 0 &&
        (weeks->length == 0 || weeks->length > MOST_WEEKS)) {
        text_addf(error,
                  "Name the OUT of each week, up to %d, as in: make term "
                  "WEEKS='../lab1 ../lab2'",
                  MOST_WEEKS);
    }
    return error->length == 0;
}

/* A week with no submission counts 0, but one that is ungraded leaves no total.
 */
static stored_total sum_of_weeks(const term *all, const term_row *row) {
    stored_total sum = {.is_graded = true};
    for (size_t i = 0; i < all->weeks.length; i++) {
        sum.is_graded &= row->weeks[i].is_graded || !row->weeks[i].exists;
        sum.earned += row->weeks[i].earned;
        sum.worth += all->worth[i];
    }
    return sum;
}

static short_string remarks_on(const term *all, const term_row *row) {
    short_string said = string_of(
        "%s", row->is_ambiguous ? "may be the student of another row" : "");
    for (size_t i = 0; i < all->weeks.length; i++) {
        if (!row->weeks[i].is_graded) {
            said =
                string_of("%s%s%s in %s", said.chars, *said.chars ? " | " : "",
                          row->weeks[i].exists ? "not graded" : "nothing",
                          base_name(all->weeks.items[i]));
        }
    }
    return said;
}

static bool write_term(FILE *to, const void *context, text *error) {
    (void)error;
    const term *const all = context;
    fputs("student,total,max,id,section,notes", to);
    for (size_t i = 0; i < all->weeks.length; i++) {
        put_next(to, base_name(all->weeks.items[i]));
    }
    for (size_t i = 0; i < all->length; i++) {
        const term_row *const row = &all->rows[i];
        const stored_total sum = sum_of_weeks(all, row);
        fputc('\n', to);
        put_field(to, row->who.name);
        put_points(to, sum.is_graded, sum.earned);
        put_points(to, true, sum.worth);
        put_next(to, row->who.platform == PLATFORM_MOODLE ? "" : row->who.id);
        put_next(to, row->section);
        put_next(to, remarks_on(all, row).chars);
        for (size_t week = 0; week < all->weeks.length; week++) {
            put_points(to, row->weeks[week].is_graded, row->weeks[week].earned);
        }
    }
    fputc('\n', to);
    return true;
}

static int compare_rows(const void *a, const void *b) {
    return strcasecmp(((const term_row *)a)->who.name,
                      ((const term_row *)b)->who.name);
}

static bool report_term(term *all, const char *out, text *error) {
    const path file = path_of("%s/term.csv", out);
    if (all->length > 0) {
        qsort(all->rows, all->length, sizeof(term_row), compare_rows);
    }
    folder_make(out);
    if (!write_output(file.chars, write_term, all, error)) {
        return false;
    }
    for (size_t i = 0; i < all->length; i++) {
        const term_row *const row = &all->rows[i];
        if (remarks_on(all, row).chars[0] != '\0') {
            text_addf(&all->notes, "  %s: %s\n", row->who.name,
                      remarks_on(all, row).chars);
        }
        if (!sum_of_weeks(all, row).is_graded && error->length == 0) {
            text_add(error, "Some totals are empty, as a week was not graded.");
        }
    }
    printf("%s%sStudents: %zu. Weeks: %zu. The totals are in %s\n",
           all->notes.length > 0 ? "Needs a look:\n" : "",
           text_string(&all->notes), all->length, all->weeks.length,
           file.chars);
    return error->length == 0;
}

bool add_up_term(const course *steps, char *const *argv, text *error) {
    term all = {0};
    bool ok = read_weeks(option(argv, "WEEKS", ""), &all.weeks, error);
    for (; ok && all.week < all.weeks.length; all.week++) {
        ok = add_week(steps, &all, error);
    }
    ok = ok &&
         report_term(&all, option_path(argv, "OUT", "build/term").chars, error);
    free(all.rows);
    text_free(&all.notes);
    strings_free(&all.weeks);
    return ok;
}

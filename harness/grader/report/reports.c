#include "grader/report/report.h"

#include <string.h>

enum { ATTENTION_LINES_SHOWN = 12, NAMES_SHOWN = 5 };

static bool is_listed(const cohort *class, const char *slug) {
    for (size_t i = 0; i < class->length; i++) {
        if (strcmp(class->people[i].who.slug, slug) == 0) {
            return class->people[i].is_listed;
        }
    }
    return false;
}

/* Nothing that looks current is left of anyone who is in no report. */
static bool clear_away(const run_record *run, cohort *class, text *error) {
    const char *const out = run->out.chars;
    string_list slugs = {0};
    result old;
    list_results(out, &slugs);
    for (size_t i = 0; i < slugs.length && error->length == 0; i++) {
        const char *const slug = slugs.items[i];
        if (strings_contain(&run->slugs, slug) ||
            !result_load(out, slug, &old)) {
            continue;
        }
        if (!old.is_borrowed) {
            note_lost_grade(class, &old,
                            "you removed them. Their work is in left/removed/");
            move_student(out, removed_folder(out).chars, slug, error);
        } else if (!is_listed(class, slug)) {
            note_lost_grade(
                class, &old,
                "no partner, team or adjustment gives them a grade");
            move_student(out, NULL, slug, error);
        }
        result_free(&old);
    }
    strings_free(&slugs);
    return error->length == 0;
}

static void note_who_left(const char *out, text *attention) {
    string_list slugs = {0};
    list_results(left_folder(out).chars, &slugs);
    for (size_t i = 0; i < slugs.length && i < NAMES_SHOWN; i++) {
        result old;
        result_load(left_folder(out).chars, slugs.items[i], &old);
        if (i == 0) {
            text_addf(attention,
                      "LEFT OUT of every report: %zu whom an earlier release "
                      "found missing from a download (",
                      slugs.length);
        }
        text_addf(attention, "%s%s", i > 0 ? "; " : "", old.who.name);
        result_free(&old);
    }
    if (slugs.length > 0) {
        text_addf(attention,
                  "%s). Their results are in left/. To bring them back, "
                  "grade again with ADD=yes\n",
                  slugs.length > NAMES_SHOWN ? "; and more" : "");
    }
    strings_free(&slugs);
}

static bool set_aside(const char *out, const char *file, text *error) {
    return move_file(
        file, PATH("%s/%s", left_folder(out).chars, base_name(file)), error);
}

/* Adds a line to `written` for each file to upload. */
static bool write_uploads(cohort *class, replacing allowed, text *attention,
                          text *written, text *error) {
    const char *const out = class->out.chars;
    bool ok = class->book.platform == PLATFORM_MOODLE ||
              set_aside(out, grades_only_file(out).chars, error);
    for (platform on = PLATFORM_CANVAS; ok && on < PLATFORM_COUNT; on++) {
        bool has_zip = false;
        ok = write_returns(class, on, &has_zip, attention, error) &&
             (has_zip || set_aside(out, returns_file(out, on).chars, error)) &&
             (on == class->book.platform ||
              set_aside(out, filled_file(out, on).chars, error));
        if (has_zip) {
            text_addf(written, "To return  %s\n", returns_file(out, on).chars);
        }
    }
    if (!ok || class->book.platform == PLATFORM_NONE) {
        return ok && cohort_keep(class, error);
    }
    ok = fill_gradebook(class, allowed, attention, error);
    text_addf(written, "Gradebook  %s\n",
              filled_file(out, class->book.platform).chars);
    if (file_exists(grades_only_file(out).chars)) {
        text_addf(written, "           %s, which you import too\n",
                  grades_only_file(out).chars);
    }
    if (class->book_file.chars[0] == '\0') {
        text_add(written,
                 "           from the export that you gave before: if the "
                 "gradebook has\n           changed since, give a new one "
                 "before you import\n");
    }
    return ok;
}

static void print_digest(const class_summary *summary, const char *uploads) {
    const char *const out = summary->class->out.chars;
    if (summary->whole.students > 0) {
        printf("%zu graded: mean %s, median %s, of %s.\n",
               summary->whole.students,
               points_numeral(summary->whole.mean).chars,
               points_numeral(summary->whole.median).chars,
               points_numeral(summary->worth).chars);
    }
    if (summary->class->adjustment_count > 0) {
        printf("Adjustments: %zu, from %s.\n", summary->class->adjustment_count,
               summary->class->adjustments_file.chars);
    }
    string_list lines = split_lines(text_string(&summary->attention));
    /* Those of lowered grades have been printed. */
    const size_t first = summary->class->lowered.length;
    const size_t end = first + ATTENTION_LINES_SHOWN;
    for (size_t i = first; i < lines.length && i < end; i++) {
        printf("%s  %s\n", i == first ? "\nNeeds a look:\n" : "",
               lines.items[i]);
    }
    if (lines.length > end) {
        printf("  and %zu more, in %s/attention.txt\n", lines.length - end,
               out);
    }
    strings_free(&lines);
    printf("\nGrades     %s/grades.csv\nReport     %s/report.html\n"
           "Feedback   %s/feedback/\n%s",
           out, out, out, uploads);
    fflush(stdout);
}

static void put_lowered_first(const cohort *class, text *attention) {
    text lines = {0};
    for (size_t i = 0; i < class->lowered.length; i++) {
        text_addf(&lines, "LOWERED: %s\n", class->lowered.items[i]);
    }
    text_add(&lines, text_string(attention));
    text_free(attention);
    *attention = lines;
}

static bool write_overviews(const class_summary *summary, text *error) {
    const char *const out = summary->class->out.chars;
    return write_output(PATH("%s/grades.csv", out), write_grades, summary,
                        error) &&
           write_output(PATH("%s/junit.xml", out), write_junit, summary,
                        error) &&
           write_output(PATH("%s/report.html", out), write_page, summary,
                        error) &&
           save_text(PATH("%s/attention.txt", out), &summary->attention, error);
}

bool write_reports(const run_record *run, cohort *class, replacing allowed,
                   const char *notices, text *error) {
    class_summary summary = {.class = class};
    text uploads = {0};
    string_list changes = {0};
    text_add(&summary.attention, notices);
    bool ok = cohort_enroll_run(class, run, error) &&
              clear_away(run, class, error) &&
              find_changes(class, &changes, error);
    note_who_left(run->out.chars, &summary.attention);
    ok = ok && summary_count(&summary, &run->strays, error) &&
         write_uploads(class, allowed, &summary.attention, &uploads, error) &&
         write_changes(class, &changes, error);
    put_lowered_first(class, &summary.attention);
    /* The feedback replaces the totals last reported, and settles the code that
     * the page shows. */
    ok = ok && write_feedback(class, error) && write_overviews(&summary, error);
    if (ok) {
        print_digest(&summary, text_string(&uploads));
    }
    if (ok && summary.faults > 0) {
        text_addf(error,
                  "\n%zu could not be graded, and their cells are empty. Mend "
                  "the cause and run this again.",
                  summary.faults);
        ok = false;
    }
    text_free(&uploads);
    strings_free(&changes);
    summary_free(&summary);
    return ok;
}

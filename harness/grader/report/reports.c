#include "grader/report/reports.h"

#include "grader/report/summary.h"
#include "grader/results/document.h"

enum { ATTENTION_LINES_SHOWN = 12 };

static void print_attention(const class_summary *class) {
    string_list lines = {0};
    strings_add_lines(&lines, text_string(&class->attention));
    for (size_t i = 0; i < lines.length && i < ATTENTION_LINES_SHOWN; i++) {
        printf("%s  %s\n", i == 0 ? "\nNeeds a look:\n" : "", lines.items[i]);
    }
    if (lines.length > ATTENTION_LINES_SHOWN) {
        printf("  and %zu more, in %s/attention.txt\n",
               lines.length - ATTENTION_LINES_SHOWN, class->run->out.chars);
    }
    strings_free(&lines);
}

static void print_digest(const class_summary *class, const char *filled) {
    const char *const out = class->run->out.chars;
    if (class->graded > 0) {
        printf("%zu graded: mean %s, median %s, of %s.\n", class->graded,
               points_numeral(class->mean).chars,
               points_numeral(class->median).chars,
               points_numeral(class->worth).chars);
    }
    print_attention(class);
    printf("\nGrades     %s/grades.csv\n", out);
    if (filled != NULL) {
        printf("Gradebook  %s\n", filled);
    }
    printf("Report     %s/report.html\nFeedback   %s/feedback/\n", out, out);
    fflush(stdout);
}

bool write_reports(const run_record *run, gradebook *book, text *error) {
    const char *const out = run->out.chars;
    const path filled =
        path_of("%s/%s-filled.csv", out, platform_names[book->platform]);
    const bool has_book = book->platform != PLATFORM_NONE;
    class_summary class;
    bool ok = summary_make(run, &class, error) &&
              (!has_book || gradebook_fill(book, run, filled.chars,
                                           &class.attention, error)) &&
              write_output(path_of("%s/grades.csv", out).chars, write_grades,
                           &class, error) &&
              write_output(path_of("%s/junit.xml", out).chars, write_junit,
                           &class, error) &&
              write_output(path_of("%s/report.html", out).chars, write_page,
                           &class, error) &&
              save_text(path_of("%s/attention.txt", out).chars,
                        &class.attention, error);
    if (ok) {
        print_digest(&class, has_book ? filled.chars : NULL);
    }
    if (ok && class.faults > 0) {
        text_addf(error,
                  "\n%zu could not be graded, and their cells are empty. Mend "
                  "the cause and run this again.",
                  class.faults);
        ok = false;
    }
    summary_free(&class);
    return ok;
}

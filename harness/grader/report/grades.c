/* grades.csv. Where there is no grade the cell is empty, never 0. */
#include "grader/report/csv_text.h"
#include "grader/report/summary.h"

static void put_student(const result *one, void *context) {
    FILE *const to = context;
    put_field(to, one->who.name, ',');
    fprintf(to, ",%s,%s,",
            is_graded(one) ? points_numeral(total_earned(&one->card)).chars
                           : "",
            points_numeral(total_worth(&one->card)).chars);
    put_field(to, one->who.id, ',');
    fprintf(to, ",%s,%s,", one->who.late ? "yes" : "no",
            !is_graded(one)               ? "fault"
            : one->files.flags.length > 0 ? "flagged"
                                          : "ok");
    text notes = {0};
    text_add(&notes, one->fault);
    for (size_t i = 0; i < one->files.flags.length; i++) {
        text_addf(&notes, "%s%s", notes.length > 0 ? " | " : "",
                  one->files.flags.items[i]);
    }
    put_field(to, text_string(&notes), ',');
    text_free(&notes);
    fprintf(to, ",feedback/%s.txt", one->who.slug);
    for (size_t i = 0; i < one->card.length; i++) {
        const step_score *const step = &one->card.steps[i];
        fprintf(to, ",%s",
                was_judged(step)
                    ? points_numeral(sum_of_parts(step->earned)).chars
                    : "");
    }
    fputs("\n", to);
}

bool write_grades(FILE *to, const void *context, text *error) {
    const class_summary *const class = context;
    fputs("student,total,max,id,late,status,notes,feedback", to);
    for (size_t i = 0; i < class->step_count; i++) {
        fprintf(to, ",%s", class->steps[i].stem);
    }
    fputs("\n", to);
    return each_result(class->run, put_student, to, error);
}

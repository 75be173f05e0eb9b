/* grades.csv. Where there is no grade the cell is empty, never 0. */
#include "grader/report/report.h"

static void put_status(FILE *to, const grade *one) {
    const flag_list *const flags = &one->work->files.flags;
    text notes = {0};
    text_add_item(&notes, " | ", one->work->fault);
    for (size_t i = 0; i < flags->length; i++) {
        text_add_item(&notes, " | ", flags->items[i].words);
    }
    text_add_item(&notes, " | ", text_string(&one->warning));
    put_next(to, !one->is_graded    ? "fault"
                 : notes.length > 0 ? "flagged"
                                    : "ok");
    put_next(to, text_string(&notes));
    text_free(&notes);
}

static void put_student(const grade *one, void *context) {
    static const char *const marks[] = {
        [LATE_UNKNOWN] = "", [LATE_NO] = "no", [LATE_YES] = "yes"};
    FILE *const to = context;
    const student *const who = &one->of->who;
    const lateness *const late = &one->late;
    put_field(to, who->name);
    put_points(to, one->is_graded, one->total);
    put_points(to, true, one->worth);
    put_next(to, who->id);
    put_next(to, marks[late->mark]);
    put_status(to, one);
    fprintf(to, ",feedback/%s.txt", who->slug);
    for (size_t i = 0; i < one->work->card.length; i++) {
        put_points(to, was_judged(&one->work->card.steps[i]), one->steps[i]);
    }
    put_points(to, is_graded(one->work), one->automatic);
    put_points(to, is_graded(one->work), adjustment_of(one));
    put_points(to, is_graded(one->work), one->penalty);
    put_points(to, has_days(late), late->days * ONE_POINT);
    put_next(
        to,
        late->submitted == 0
            ? ""
            : date_on_clock(late->submitted, one->class->policy.zone).chars);
    put_next(to, one->of->section);
    put_next(to, shared_with(one));
    put_next(to, text_string(&one->comments));
    fputs("\n", to);
}

bool write_grades(FILE *to, const void *context, text *error) {
    const cohort *const class = ((const class_summary *)context)->class;
    fputs("student,total,max,id,late,status,notes,feedback", to);
    for (size_t i = 0; i < class->blank->length; i++) {
        put_next(to, class->blank->steps[i].stem);
    }
    fputs(",automatic,adjustment,penalty,days_late,submitted,section,"
          "shared_with,comment\n",
          to);
    return each_grade(class, LISTED_PEOPLE, put_student, to, error);
}

/* What a rubric tells a student, apart from the points. */
#ifndef SCORE_ASSIGNMENT_H
#define SCORE_ASSIGNMENT_H

#include "course/course.h"

#define TITLE_SIZE 128

typedef struct {
    char title[TITLE_SIZE]; /* or "" */
    step_set graded;
    step_set references; /* handed out; the rubric's file grades none of them */
    bool is_part;        /* it leaves out a step that is not optional */
    char deadline[256];  /* "2027-02-05 23:59 (Europe/Paris)", or "" */
    bool is_overdue;     /* false too if the rubric's time zone is unknown */
} assignment;

/* Reads the rubric that the option RUBRIC names, or else the kit's own. Returns
 * false with file, line and cause in `error`. */
bool assignment_load(char *const *argv, const course *all, assignment *loaded,
                     text *error);

/* Adds the title and the deadline as a line, if there is either. */
void assignment_add_heading(text *to, const assignment *task);

#endif

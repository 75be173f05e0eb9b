/* Choosing, from all that one student sent, the files to grade. The rule is in
 * handouts/grading.md. */
#ifndef GRADER_PICK_H
#define GRADER_PICK_H

#include "base/digest.h"
#include "course/course.h"
#include "score/dates.h"

/* Every string is one line that is safe to print. */
typedef struct {
    string_list taken;   /* the student's own names for the files chosen */
    string_list ignored; /* files that play no part, as far as there is room */
    string_list flags;   /* what the instructor should look at */
    instant uploaded;    /* when the last of the work came, as in an upload */
    digest contents;     /* of the files chosen */
} intake_notes;

/* Writes the chosen files into `folder`, made plain and laid out as exercises/
 * is. Returns false, with the cause in `fault`, if this machine failed. */
bool pick_files(const char *spool, const course *all, const char *folder,
                intake_notes *notes, text *fault);

void intake_notes_free(intake_notes *owned);

#endif

/* Choosing, from all that one student sent, the files to grade. The rule is in
 * handouts/grading.md. */
#ifndef GRADER_PICK_H
#define GRADER_PICK_H

#include "course/course.h"
#include "grader/intake/history.h"

/* Every string is one line that is safe to print. */
typedef struct {
    string_list taken;   /* the student's own names for the files chosen */
    string_list ignored; /* files that play no part, as far as there is room */
    string_list flags;   /* what the instructor should look at */
    instant uploaded;    /* the `when` of the last delivery */
    digest contents;     /* of the files chosen */
} intake_notes;

/* Reads a spool into an empty history. These functions return false, with the
 * cause in `fault`, if this machine failed. */
bool read_deliveries(const char *spool, const course *all, history *read,
                     text *fault);

/* Chooses from the first `count` deliveries, and writes the files into
 * `folder`, made plain and laid out as exercises/ is. */
bool pick_from(const history *sent, size_t count, const course *all,
               const char *folder, intake_notes *notes, text *fault);

/* Both, for all that a spool holds. */
bool pick_files(const char *spool, const course *all, const char *folder,
                intake_notes *notes, text *fault);

void intake_notes_free(intake_notes *owned);

#endif

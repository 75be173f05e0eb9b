/* A class in the scratch folder "out" whose scores are made up, so that all
 * that follows judging can be tested without a judge. It has one step,
 * 00_neighbors, of 20 points. */
#ifndef KIT_GRADER_STAGING_H
#define KIT_GRADER_STAGING_H

#include "kit/grader/support.h"

#define NO_GRADE (-1)

/* Its slug is s0, s1 and so on. */
void stage_student(platform from, const char *name, const char *id,
                   points earned);

/* Reads a download as the grader does. A file that holds a number earns that
 * many points. Any other earns 20, or 5 if it skips the cells at the sides. */
void stage_download(const char *source);

/* The lines of a rubric that give the deadline. */
void stage_deadline(const char *lines);

/* Writes the reports, with these blank-separated options. `book` is what
 * GRADEBOOK holds, or NULL. Returns the error, or "". What it prints is in the
 * scratch file "said". */
const char *report_with(const char *book, const char *options);

/* The same for these adjustments, with no options. */
const char *adjust(const char *adjustments);

/* The cells under `titles`, which have blanks between them, in a scratch CSV
 * file: "a|b" for each row, with blanks between the rows. */
const char *columns_of(const char *file, const char *titles);
const char *grades(const char *titles);

#endif

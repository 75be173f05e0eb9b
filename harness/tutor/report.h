/* A verdict as lines for the screen. */
#ifndef TUTOR_REPORT_H
#define TUTOR_REPORT_H

#include "debugger/debugger.h"
#include "judge/judge.h"

/* Adds the table of the steps that have a verdict, in two columns, and a last
 * entry for `together` unless that is NULL. */
void report_table(const course *all, const verdict *const verdicts[MAX_STEPS],
                  const verdict *together, string_list *lines);

/* In the order in which they are shown. */
typedef enum {
    SHOW_TABLE,
    SHOW_HEADING,
    SHOW_TEST,
    SHOW_FACTS,
    SHOW_PICTURE,
    SHOW_PLACES,
    SHOW_VALUES,
    SHOW_ADVICE,
    SHOW_REPAIR,
    SHOW_WARNINGS,
    SHOW_PRINTS,
    SHOW_NOTES,
    SHOW_DIRECTIONS,
    REPORT_PART_COUNT,
} report_part;

/* A report that fits the screen, though it is printed as its parts become
 * known. `{0}` is empty. */
typedef struct {
    text parts[REPORT_PART_COUNT];
    bool is_failure;
    bool has_one_call; /* the prints are those of the failing call alone */
    report_part next;  /* the first that has not been printed */
    size_t used;       /* lines */
} report;

/* Sets the parts from the heading to the advice. */
void report_set_fault(report *self, const char *title, const finding *found,
                      const evidence *seen);

/* Adds the compiler's warnings and ours, and the prints unless there are some.
 */
void report_add_remarks(report *self, const verdict *judged);

/* Prints the parts up to `last`. It cuts what matters least, so as to leave
 * room for the later parts as they stand, and for `reserve` lines more. */
void report_print(report *self, report_part last, size_t reserve);

void report_free(report *owned);

/* Adds what is wrong, in about `room` lines and with no advice. */
void report_fault(const char *title, const finding *found, size_t room,
                  string_list *lines);

#endif

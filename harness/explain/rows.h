/* The tables of advice as they are written (see advice.h): the engine's rows,
 * with those of the course and of one step among them.
 *
 * The engine has two tables. A file of the course's may add to both, in parts
 * that each start with a heading:
 *
 *     [faults]               for an answer that compiles; also the default
 *     [compiler]             for one that does not, and for warnings
 *     [compiler before ID]   likewise, but tried just before the row ID
 *
 * Without `before`, a step's rows are tried first, then the course's, and then
 * the engine's. All can use the facts that the engine's table starts by
 * setting. A row that is only `say ID: WORDS` gives the row ID other words. */
#ifndef EXPLAIN_ROWS_H
#define EXPLAIN_ROWS_H

#include "base/base.h"

#define ADVICE_FOLDER "tests/models"

typedef enum { TABLE_FAULTS, TABLE_COMPILER, TABLE_COUNT } advice_table;

typedef struct {
    char id[64]; /* "" if it gives no advice; its place, if it names none */
    char file[256];
    unsigned line;
    string_list entries; /* each joined into one line, with no comments */
} table_row;

typedef struct {
    table_row *items;
    size_t length;
    unsigned left_out; /* headings and rewordings that name nothing */
} row_list;

/* "VERB NAME: REST". Past the end of a row, all are "". */
typedef struct {
    char verb[16], name[64];
    const char *rest, *whole;
} row_entry;

row_entry entry_at(const table_row *row, size_t index);
bool has_verb(const row_entry *entry, const char *verb);

/* In the order in which they are tried. `folder` holds course.advice and
 * STEP.advice, if there are any, and `step` may be "". */
row_list rows_read(advice_table table, const char *folder, const char *step);
void rows_free(row_list *owned);

/* Names the row on standard error, once for each fault. Returns false. */
bool reject_row(const table_row *row, const char *why, const char *entry);

#endif

/* Tables of advice: text files that a teacher can add to.
 *
 * Blank lines divide the rows, and a line that starts with # is a comment. A
 * line that starts with a blank continues the one before. In a row:
 *
 *     if FACT: REGEX       the fact must match (POSIX extended, line by line)
 *     or FACT: REGEX       or else this one, in place of that `if`
 *     unless FACT: REGEX   it must not
 *     say ID: WORDS        the advice, which ends the conditions. Tests and
 *                          other rows know the row by its ID alone.
 *     set FACT: WORDS      in place of advice: a new fact, for later rows.
 *                          The first row to set it wins; until then it is "".
 *     sample: CODE         wrong code that the row fits, for the kit's tests
 *
 * In a regex or the words, {FACT} stands for that fact, and {$1} to {$9} for
 * what the brackets of the row's earlier `if` lines matched. Where an `if`
 * matches in several places, each is tried. A regex may have \w and \b.
 *
 * `problem` and `cause` hold ids, with blanks between them, and are matched by
 * whole ids, as in `leak|double-free`.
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
#ifndef EXPLAIN_ADVICE_H
#define EXPLAIN_ADVICE_H

#include "base/base.h"

/* rows.c: the tables as they are written. */

#define ADVICE_FOLDER "tests/models"
#define ID_SIZE 64

typedef enum { TABLE_FAULTS, TABLE_COMPILER, TABLE_COUNT } advice_table;

typedef struct {
    char id[ID_SIZE]; /* "" if it gives no advice; its place, if it has none */
    char file[256];
    unsigned line;
    string_list entries; /* each joined into one line, with no comments */
} table_row;

typedef struct {
    table_row *items;
    size_t length;
} row_list;

/* "VERB NAME: REST". Past the end of a row, all are "". */
typedef struct {
    char verb[16], name[ID_SIZE];
    const char *rest, *whole;
} row_entry;

row_entry entry_at(const table_row *row, size_t index);
bool has_verb(row_entry entry, const char *verb);

/* In the order in which they are tried. `folder` holds course.advice and
 * STEP.advice, if there are any, and `step` may be "". */
row_list rows_read(advice_table table, const char *folder, const char *step);
void rows_free(row_list *owned);

/* Names the row on standard error, once for each fault. The second counts those
 * that have been named. */
void reject_row(const table_row *row, const char *why, const char *entry);
size_t count_rejections(void);

/* advice.c: finding the row that fits. */

/* `{0}` is empty. A fact takes the place of any earlier one with its name. One
 * that is named "unless NAME" is what `unless` sees in place of NAME. */
typedef struct {
    string_list names, values;
} fact_list;

void fact_add(fact_list *to, const char *name, const char *value);

typedef struct {
    char id[ID_SIZE], words[1024];
} row_advice;

/* That of the first row that fits, or else two empty strings. A broken row that
 * is met is passed over, and goes to reject_row. It frees the facts. */
row_advice advise(const row_list *rows, fact_list facts);

/* The same, but it meets every line of every row, whatever the facts hold. */
void check_rows(const row_list *rows, fact_list facts);

#endif

#include "grader/report/gradebook.h"

#include "base/digest.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define NO_ROW 0

/* Digests of what a row's student may be called, and who has claimed it. */
typedef struct {
    digest id, name, aliases[MAX_ALIASES];
    unsigned claims;
} row_keys;

typedef struct {
    gradebook *book;
    row_keys *rows;
    text *attention;
    points worth;
} filler;

/* The same for "Okoye, Ada" and "ada_okoye", and 0 for no name at all. Mail
 * addresses count as far as the '@'. */
static digest name_key(const char *name) {
    digest sum = 0;
    digest word = 0;
    for (const char *at = name;; at++) {
        const unsigned char byte = (unsigned char)*at;
        if (byte >= 0x80 || isalnum(byte)) {
            word = digest_number(word,
                                 byte >= 0x80 ? byte : (unsigned)tolower(byte));
            continue;
        }
        sum += word;
        word = 0;
        if (byte == '\0' || byte == '@') {
            return sum;
        }
    }
}

static row_keys keys_of_row(const gradebook *book, size_t row) {
    row_keys keys = {.id = name_key(gradebook_row_id(book, row).chars)};
    if (keys.id != 0) {
        keys.name = name_key(sheet_cell(&book->table, row, book->name).chars);
        for (size_t i = 0; i < MAX_ALIASES; i++) {
            keys.aliases[i] =
                name_key(sheet_cell(&book->table, row, book->aliases[i]).chars);
        }
    }
    return keys;
}

/* Ids mean something only on the platform that gave them out. Anyone else is
 * known by a login, a student number or a name. */
static bool is_match(const filler *fill, const row_keys *row, platform from,
                     digest id, digest name) {
    if (from == fill->book->platform) {
        return id != 0 && row->id == id;
    }
    bool found = name != 0 && (row->name == name ||
                               (from == PLATFORM_NONE && row->id == name &&
                                fill->book->platform == PLATFORM_CANVAS));
    for (size_t i = 0; i < MAX_ALIASES; i++) {
        const digest alias = row->aliases[i];
        found |= alias != 0 && (alias == name ||
                                (from == PLATFORM_BLACKBOARD && alias == id));
    }
    return found;
}

/* NO_ROW unless exactly one fits. */
static size_t find_row(const filler *fill, const student *who) {
    const digest id = name_key(who->id);
    const digest name = name_key(who->name);
    size_t found = NO_ROW;
    for (size_t row = 1; row < fill->book->table.length; row++) {
        if (is_match(fill, &fill->rows[row], who->platform, id, name)) {
            if (found != NO_ROW) {
                return NO_ROW;
            }
            found = row;
        }
    }
    return found;
}

static void claim_row(const result *one, void *context) {
    filler *const fill = context;
    fill->rows[find_row(fill, &one->who)].claims++;
    fill->worth = total_worth(&one->card);
}

static const char *obstacle(const filler *fill, size_t row) {
    const gradebook *const book = fill->book;
    if (row == NO_ROW) {
        return "no row is clearly theirs";
    }
    if (fill->rows[row].claims > 1) {
        return "another submission fits the same row";
    }
    if (!strcasecmp(sheet_cell(&book->table, row, book->grade).chars, "EX")) {
        return "they are excused";
    }
    return !strcasecmp(sheet_cell(&book->table, row, book->changeable).chars,
                       "No")
               ? "their grade is locked"
               : NULL;
}

static void enter_grade(const result *one, void *context) {
    const filler *const fill = context;
    gradebook *const book = fill->book;
    const size_t row = find_row(fill, &one->who);
    const points earned = total_earned(&one->card);
    const points worth = total_worth(&one->card);
    if (!is_graded(one)) {
        return;
    }
    if (obstacle(fill, row) != NULL) {
        text_addf(
            fill->attention, "%s: %s points are not in the gradebook, as %s\n",
            one->who.name, points_numeral(earned).chars, obstacle(fill, row));
        return;
    }
    numeral grade = points_numeral(
        book->most == 0 ? earned : (earned * book->most + worth / 2) / worth);
    char *const mark = strchr(grade.chars, '.');
    if (mark != NULL && book->decimal_comma) {
        *mark = ',';
    }
    sheet_set(&book->table, row, book->grade, grade.chars);
}

static void note_leftovers(const filler *fill) {
    const gradebook *const book = fill->book;
    for (size_t row = 1; row < book->table.length; row++) {
        if (fill->rows[row].id != 0 && fill->rows[row].claims == 0) {
            text_addf(
                fill->attention,
                "%s: in the gradebook (id %s), with no submission; unchanged\n",
                one_line(sheet_cell(&book->table, row, book->name).chars).chars,
                one_line(gradebook_row_id(book, row).chars).chars);
        }
    }
    if (book->most == 0) {
        text_addf(fill->attention,
                  "The gradebook does not say what it is out of, so its grades "
                  "are out of %s\n",
                  points_numeral(fill->worth).chars);
    } else if (book->most != fill->worth) {
        text_addf(fill->attention,
                  "The gradebook is out of %s and the rubric out of %s, so its "
                  "grades are scaled\n",
                  points_numeral(book->most).chars,
                  points_numeral(fill->worth).chars);
    }
}

bool gradebook_fill(gradebook *book, const run_record *run, const char *file,
                    text *attention, text *error) {
    filler fill = {.book = book,
                   .rows =
                       must_realloc(NULL, book->table.length, sizeof(row_keys)),
                   .attention = attention};
    for (size_t row = 0; row < book->table.length; row++) {
        fill.rows[row] = keys_of_row(book, row);
    }
    const bool ok = each_result(run, claim_row, &fill, error) &&
                    each_result(run, enter_grade, &fill, error) &&
                    write_output(file, sheet_write, &book->table, error);
    note_leftovers(&fill);
    free(fill.rows);
    return ok;
}

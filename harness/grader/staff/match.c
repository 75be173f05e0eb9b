/* Which rows of the gradebook are whose. Where that is in doubt, none is. */
#include "grader/staff/staff.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

typedef struct {
    const char *id; /* "" unless it is a student's first row */
    identity name, aliases;
    size_t owner; /* the submission that fits it, or NO_ONE */
    bool is_member, is_contested;
} book_row;

typedef struct {
    cohort *class;
    const gradebook *book;
    book_row *rows;
} matcher;

/* Canvas has two rows for a student in two sections. The first is taken. */
static void read_rows(const matcher *in) {
    const gradebook *const book = in->book;
    for (size_t row = 0; row < book->table.length; row++) {
        book_row *const read = &in->rows[row];
        *read =
            (book_row){book->ids.items[row],
                       identity_of(book->names.items[row]), .owner = NO_ONE};
        for (size_t earlier = 1; earlier < row; earlier++) {
            if (strcmp(in->rows[earlier].id, read->id) == 0) {
                read->id = "";
            }
        }
        /* Moodle's numbers mean nothing outside one assignment. */
        identity_add(&read->aliases,
                     book->platform == PLATFORM_MOODLE ? "" : read->id);
        identity_add_aliases(&read->aliases, book, row);
    }
}

static size_t row_with_id(const matcher *in, const char *id) {
    for (size_t row = 1; id[0] != '\0' && row < in->book->table.length; row++) {
        if (strcasecmp(in->rows[row].id, id) == 0) {
            return row;
        }
    }
    return NO_ROW;
}

/* NO_ROW unless exactly one fits. */
static size_t row_called(const matcher *in, const char *spelling) {
    const identity wanted = identity_of(spelling);
    size_t found = NO_ROW;
    size_t count = 0;
    for (size_t row = 1; row < in->book->table.length; row++) {
        const book_row *const one = &in->rows[row];
        if (one->id[0] != '\0' && (identities_meet(&one->name, &wanted) ||
                                   identities_meet(&one->aliases, &wanted))) {
            found = count++ == 0 ? row : NO_ROW;
        }
    }
    return found;
}

static bool claim(const matcher *in, size_t row, size_t owner, bool is_member) {
    book_row *const claimed = &in->rows[row];
    if (row != NO_ROW && claimed->owner != owner) {
        claimed->is_contested = claimed->owner != NO_ONE;
        if (claimed->is_contested) {
            in->class->people[owner].is_contested = true;
            in->class->people[claimed->owner].is_contested = true;
        }
        claimed->owner = owner;
        claimed->is_member = is_member;
    }
    return row != NO_ROW;
}

/* Brightspace heads such a column as the teacher likes, and Moodle in the
 * site's language. What follows Moodle's grade may be a student's own text. */
static bool may_name_groups(const gradebook *book, size_t column) {
    if (column == book->name || column == book->first_name ||
        column == book->grade) {
        return false;
    }
    return book->platform == PLATFORM_BRIGHTSPACE ||
           (book->platform == PLATFORM_MOODLE &&
            (column < book->grade ||
             column == sheet_find(&book->table, 0, "Group")));
}

static bool claim_members(const matcher *in, size_t owner, const char *team) {
    const gradebook *const book = in->book;
    const short_string wanted = letters_of(team);
    bool found = false;
    for (size_t column = 0; column < book->table.rows[0].cells.length;
         column++) {
        const bool may_name = *wanted.chars && may_name_groups(book, column);
        for (size_t row = 1; may_name && row < book->table.length; row++) {
            const char *const cell = sheet_cell(&book->table, row, column);
            if (in->rows[row].id[0] != '\0' &&
                strcmp(letters_of(cell).chars, wanted.chars) == 0) {
                found |= claim(in, row, owner, true);
            }
        }
    }
    return found;
}

/* Some sites put a login or a group before the name, or show more of it. */
static bool shares_a_word(path listed, const char *name) {
    const short_string all = letters_of(name);
    char *rest = listed.chars;
    for (const char *word; (word = strsep(&rest, " ")) != NULL;) {
        const short_string one = letters_of(word);
        if (strlen(one.chars) > 1 && has_part(all.chars, one.chars)) {
            return true;
        }
    }
    return false;
}

/* A team's download has the group's number where a participant's would be. So
 * the number counts only if the name agrees, or if there is none to compare. */
static void match_on_moodle(const matcher *in, size_t owner) {
    const gradebook *const book = in->book;
    const student *const who = &in->class->people[owner].who;
    const size_t row = row_with_id(in, who->id);
    const identity name = identity_of(who->name);
    if ((row != NO_ROW && identities_meet(&in->rows[row].name, &name) &&
         claim(in, row, owner, false)) ||
        claim_members(in, owner, who->name) || row == NO_ROW) {
        return;
    }
    const char *const listed = book->names.items[row];
    const short_string blind = letters_of(STRING("%s%s", who->name, who->id));
    if (shares_a_word(string_of("%s", listed), who->name) ||
        (listed[0] == '\0' &&
         sheet_find(&book->table, 0, "Group") == NO_COLUMN) ||
        strcmp(letters_of(sheet_cell(&book->table, row, book->id)).chars,
               blind.chars) == 0) {
        claim(in, row, owner, false);
    }
}

static void match_team(const matcher *in, size_t owner) {
    const student *const who = &in->class->people[owner].who;
    if (claim_members(in, owner, team_of(who).chars)) {
        return;
    }
    short_string uploaders = string_of("%s", who->uploaders);
    char *rest = uploaders.chars;
    for (const char *name; (name = strsep(&rest, "/")) != NULL;) {
        claim(in, row_called(in, name), owner, true);
    }
}

/* Ids mean something only on the platform that gave them out, and those of a
 * Brightspace download are not in its gradebook. */
static void match_submission(const matcher *in, size_t owner) {
    const student *const who = &in->class->people[owner].who;
    const platform on = in->book->platform;
    const char *const login =
        who->platform == PLATFORM_BLACKBOARD ? who->id : who->number;
    if (who->platform == on && on == PLATFORM_MOODLE) {
        match_on_moodle(in, owner);
    } else if (who->platform == on && on != PLATFORM_BRIGHTSPACE) {
        claim(in, row_with_id(in, who->id), owner, false);
    } else if (!claim(in, row_called(in, login), owner, false) &&
               !claim(in, row_called(in, who->name), owner, false)) {
        match_team(in, owner);
    }
}

static void take_row(const gradebook *book, person *one, size_t row) {
    const char *const name = book->names.items[row];
    if (name[0] != '\0' && one->who.platform != PLATFORM_MOODLE &&
        one->who.platform != PLATFORM_BRIGHTSPACE) {
        SET_STRING(one->who.name, name);
    }
    one->row = row;
    identity_add(&one->called, name);
    identity_add(&one->called, name_with_id(&one->who).chars);
    identity_add(&one->called, book->ids.items[row]);
    identity_add(&one->called, sheet_cell(&book->table, row, book->id));
    identity_add_aliases(&one->called, book, row);
    SET_STRING(one->section,
               LINE(sheet_cell(&book->table, row, book->section)));
}

static void settle_row(const matcher *in, size_t row) {
    cohort *const class = in->class;
    const book_row *const read = &in->rows[row];
    if (read->id[0] == '\0' || read->is_contested) {
        return;
    }
    size_t index = read->owner;
    if (index == NO_ONE || read->is_member) {
        index = cohort_add(class, in->book->names.items[row], read->id);
        class->people[index].who.platform = in->book->platform;
        class->people[index].work = read->owner;
    }
    if (read->is_member) {
        class->people[read->owner].is_team = true;
    }
    take_row(in->book, &class->people[index], row);
}

void match_gradebook(cohort *self) {
    const size_t rows = self->book.table.length;
    const matcher in = {self, &self->book,
                        must_realloc(NULL, rows, sizeof(book_row))};
    read_rows(&in);
    for (size_t owner = 0; owner < self->length; owner++) {
        match_submission(&in, owner);
    }
    for (size_t row = 1; row < rows; row++) {
        settle_row(&in, row);
    }
    free(in.rows);
}

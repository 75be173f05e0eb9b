#include "explain/repair.h"

#include "explain/explain.h"

#include <string.h>

#define KIND(name) (UINT64_C(1) << EDIT_##name)
#define CONTROL                                                                \
    (KIND(KEYWORD) | KIND(DELETE) | KIND(MOVE) | KIND(BRACES) |                \
     KIND(ADD_JUMP) | KIND(ADD_CHECK) | KIND(NEGATION) | KIND(ADD_CONDITION) | \
     KIND(DROP_CONDITION))
#define NAMES (KIND(VARIABLE) | KIND(MEMBER) | KIND(NAMES) | KIND(ORDER))
#define BOUNDS                                                                 \
    (KIND(NUMBER) | KIND(OFF_BY_ONE) | KIND(OPERATOR) | KIND(DROP_OPERAND))

/* Advice that guesses at the code from its answers, and the kinds of edit that
 * bear the guess out. Advice with no row here stands, whatever the edit. */
static const struct {
    const char *words;
    uint64_t kinds;
} guesses[] = {
    {"because of an uninitialised value",
     KIND(INITIALIZER) | KIND(ADD_UPDATE) | KIND(FUNCTION) |
         KIND(ADD_TERMINATOR) | KIND(MOVE) | KIND(POINTER) | KIND(SIZE) |
         KIND(DELETE) | KIND(NEGATION)},
    {"Counting stops", CONTROL},
    {"It stops ", CONTROL},
    {"return too early", CONTROL},
    {"only after the whole loop", CONTROL},
    {"emptied at each call", KIND(DELETE) | KIND(MOVE)},
    {"ointers are compared", KIND(FUNCTION) | KIND(POINTER)},
    {"Are pointers compared", KIND(FUNCTION) | KIND(POINTER)},
    {"Bytes are compared", KIND(FUNCTION)},
    {"with no &", KIND(POINTER)},
    {"x and y are swapped", NAMES},
    {"Indexes start at 0", KIND(NUMBER) | KIND(OFF_BY_ONE)},
    {"Each side of ||", KIND(ADD_OPERAND) | KIND(ADD_CONDITION)},
    {"Unlike strcmp", KIND(NEGATION) | KIND(OPERATOR) | KIND(NUMBER) |
                          KIND(KEYWORD) | KIND(DROP_OPERAND)},
    {"not when either is", KIND(OPERATOR) | KIND(BRACKETS) | KIND(NEGATION)},
    {"static or global variable",
     KIND(KEYWORD) | KIND(INITIALIZER) | KIND(MOVE) | KIND(ADD_UPDATE)},
    {"only with large coordinates", KIND(TYPE) | KIND(CAST)},
    {"only on long lists", KIND(TYPE) | KIND(CAST) | KIND(SIZE) | BOUNDS},
    {"A failed allocation was ignored", CONTROL | KIND(OPERATOR) |
                                            KIND(VARIABLE) | KIND(ADD_UPDATE) |
                                            KIND(NUMBER) | KIND(PUNCTUATION)},
};

/* 0 if its advice guesses nothing. */
static uint64_t bearing_kinds(const finding *found) {
    const explanation words = explain(found);
    for (size_t i = 0; is_wrong_answer(found->what) && i < COUNT_OF(guesses);
         i++) {
        if (strstr(words.advice, guesses[i].words) != NULL) {
            return guesses[i].kinds;
        }
    }
    return 0;
}

bool may_be_contradicted(const finding *found) {
    return bearing_kinds(found) != 0;
}

void drop_contradicted(finding *found, const repair *mended) {
    uint64_t made = 0;
    for (unsigned i = 0; i < mended->edit_count; i++) {
        made |= UINT64_C(1) << mended->edits[i].kind;
    }
    /* A cause that goes may uncover a misconception. */
    for (uint64_t kinds; made != 0 && (kinds = bearing_kinds(found)) != 0 &&
                         (kinds & made) == 0;) {
        if (found->underlying != PROBLEM_NONE) {
            found->underlying = PROBLEM_NONE;
            memset(found->places, 0, PLACE_REFUSED * sizeof *found->places);
        } else {
            found->cause = CAUSE_UNKNOWN;
            found->sentence[0] = '\0';
        }
    }
}

static void add_quoted(text *to, const source_line *line) {
    text_addf(to, "%6u | %s\n", line->number, line->code);
}

void add_repair_places(text *to, const repair *found, const char *folder) {
    const source_line *const first = &found->edits[0].place;
    const source_line *const second =
        found->edit_count > 1 ? &found->edits[1].place : &found->other_place;
    const bool has_second =
        second->number > 0 && second->number != first->number;
    if (found->edit_count == 0) {
        return;
    }
    if (found->edit_count == 1 || !has_second) {
        text_addf(to, "A change to %s/%s:%u alone makes every test pass:\n",
                  folder, first->file, first->number);
    } else {
        text_addf(to,
                  "Changes to %s/%s:%u and to line %u make every test pass:\n",
                  folder, first->file, first->number, second->number);
    }
    add_quoted(to, first);
    if (has_second && found->edit_count == 1) {
        text_addf(to, "So does one to line %u: %s\n", second->number,
                  second->code);
    } else if (has_second) {
        add_quoted(to, second);
    }
}

void add_edit(text *to, const shown_edit *shown) {
    const char *const sides[] = {shown->before, shown->after};
    for (size_t side = 0; side < COUNT_OF(sides); side++) {
        string_list lines = {0};
        strings_add_lines(&lines, sides[side]);
        for (size_t i = 0; i < lines.length; i++) {
            text_addf(to, "%c %s\n", "-+"[side], lines.items[i]);
        }
        strings_free(&lines);
    }
}

#include "explain/explanation.h"

#include <stdlib.h>
#include <string.h>

static void add_quoted(text *to, const shown_edit *shown) {
    text_addf(to, "%6u | %s\n", shown->place.number, shown->place.code);
}

/* Where lines are only added, the one that is named may well be right. */
static const char *words_before_place(const shown_edit *shown) {
    return starts_with(shown->after, shown->before) ? "A new line after"
           : ends_with(shown->after, STRING("\n%s", shown->before))
               ? "A new line before"
               : "A change to";
}

static bool is_same_line(const source_line *a, const source_line *b) {
    return a->number == b->number && strcmp(a->file, b->file) == 0;
}

/* A place, for one who has just been told of `known`. */
static path place_after(const source_line *known, const source_line *where) {
    return strcmp(known->file, where->file) == 0
               ? string_of("line %u", where->number)
               : path_of("%s:%u", where->file, where->number);
}

void add_repair_places(text *to, const repair *found, const char *folder) {
    const bool has_two =
        found->edit_count > 1 &&
        !is_same_line(&found->edits[0].place, &found->edits[1].place);
    const bool is_reversed =
        has_two && found->edits[1].place.number < found->edits[0].place.number;
    const shown_edit *const first = &found->edits[is_reversed];
    const shown_edit *const second = &found->edits[!is_reversed];
    const path where =
        path_of("%s/%s:%u", folder, first->place.file, first->place.number);
    if (has_two) {
        text_addf(to, "Changes to %s and to %s make every test pass:\n",
                  where.chars,
                  place_after(&first->place, &second->place).chars);
        add_quoted(to, first);
        add_quoted(to, second);
    } else if (found->edit_count > 0) {
        text_addf(to, "%s %s alone makes every test pass:\n",
                  words_before_place(first), where.chars);
        add_quoted(to, first);
    }
    const source_line *const other = &found->other_place;
    if (found->edit_count == 1 && other->number > 0 &&
        !is_same_line(other, &first->place) && first->kind != EDIT_BRACES) {
        text_addf(to, "So does a change to %s: %s\n",
                  place_after(&first->place, other).chars, other->code);
    }
}

void add_repair_caveat(text *to, const repair *found, const char *source) {
    if (ends_with(found->edits[0].place.file, ".h")) {
        return;
    }
    const token_list tokens = tokens_read(source, strlen(source));
    const declaration_list names = declarations_read(&tokens);
    const unsigned line = found->edits[0].place.number;
    const char *helper = NULL;
    for (size_t i = 0; found->edit_count == 1 && i < names.length; i++) {
        const size_t body = names.items[i].body;
        const token *const name = &tokens.items[names.items[i].at];
        const bool is_elsewhere =
            body > 0 && (line < name->line ||
                         line > tokens.items[tokens.items[body].partner].line);
        for (size_t k = 1; is_elsewhere && k < tokens.length; k++) {
            if (tokens.items[k].line == line &&
                token_is(&tokens.items[k], name->word)) {
                helper = name->word;
            }
        }
    }
    if (helper != NULL) {
        text_addf(to, "If that line is right, look in %s, which it calls.\n",
                  helper);
    }
    free(names.items);
    free(tokens.items);
}

void add_edit(text *to, const shown_edit *shown) {
    const char *const sides[] = {shown->before, shown->after};
    for (size_t side = 0; side < COUNT_OF(sides); side++) {
        string_list lines = split_lines(sides[side]);
        for (size_t i = 0; i < lines.length; i++) {
            text_addf(to, "%c %s\n", "-+"[side], lines.items[i]);
        }
        strings_free(&lines);
    }
}

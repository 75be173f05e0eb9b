#include "explain/repair.h"

static void add_quoted(text *to, const shown_edit *shown) {
    text_addf(to, "%6u | %s\n", shown->place.number, shown->place.code);
}

void add_repair_places(text *to, const repair *found, const char *folder) {
    const bool has_two =
        found->edit_count > 1 &&
        found->edits[1].place.number != found->edits[0].place.number;
    const bool is_reversed =
        has_two && found->edits[1].place.number < found->edits[0].place.number;
    const shown_edit *const first = &found->edits[is_reversed];
    const shown_edit *const second = &found->edits[!is_reversed];
    const path place =
        path_of("%s/%s:%u", folder, first->place.file, first->place.number);
    if (has_two) {
        text_addf(to, "Changes to %s and to line %u make every test pass:\n",
                  place.chars, second->place.number);
        add_quoted(to, first);
        add_quoted(to, second);
    } else if (found->edit_count > 0) {
        text_addf(to, "A change to %s alone makes every test pass:\n",
                  place.chars);
        add_quoted(to, first);
    }
    const source_line *const other = &found->other_place;
    if (found->edit_count == 1 && other->number > 0 &&
        other->number != first->place.number) {
        text_addf(to, "So does one to line %u: %s\n", other->number,
                  other->code);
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

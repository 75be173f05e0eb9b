#include "explain/repair.h"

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

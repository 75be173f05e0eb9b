#include "c/edit.h"

#include <stdlib.h>

void edits_add(edit_list *to, const edit *change) {
    if (to->length == to->capacity) {
        to->capacity = 2 * to->capacity + 64;
        to->items = must_realloc(to->items, to->capacity, sizeof *to->items);
    }
    to->items[to->length++] = *change;
}

void edits_free(edit_list *owned) {
    free(owned->items);
    *owned = (edit_list){0};
}

void edit_apply_within(const char *chars, size_t start, size_t end,
                       const edit *change, text *to) {
    for (size_t i = 0; i < change->splice_count; i++) {
        const edit_splice *const cut = &change->splices[i];
        text_add_bytes(to, chars + start, cut->offset - start);
        text_add(to, cut->replacement);
        start = cut->offset + cut->length;
    }
    text_add_bytes(to, chars + start, end - start);
}

text edit_apply(const text *source, const edit *change) {
    text changed = {0};
    edit_apply_within(text_string(source), 0, source->length, change, &changed);
    return changed;
}

unsigned line_number_at(const char *chars, size_t offset) {
    unsigned line = 1;
    for (size_t i = 0; i < offset; i++) {
        line += chars[i] == '\n';
    }
    return line;
}

size_t line_offset(const text *source, unsigned number) {
    size_t offset = 0;
    for (; number > 1 && offset < source->length; offset++) {
        number -= source->chars[offset] == '\n';
    }
    return offset;
}

size_t line_start_at(const char *chars, size_t offset) {
    while (offset > 0 && chars[offset - 1] != '\n') {
        offset--;
    }
    return offset;
}

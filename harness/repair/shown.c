/* Edits as changes, and as a person sees them. */
#include "repair/tester.h"

#include <string.h>

void changes_of_edit(const edit *from, const text *code, change *made) {
    size_t anchor = from->splices[0].offset;
    if (line_number_at(code->chars, anchor) != from->line) {
        anchor = line_offset(code, from->line);
    }
    /* A new #include goes with the one before it, not with the code after. */
    anchor -= anchor > 0 && from->splices[0].replacement[0] == '#';
    for (size_t i = 0; i < from->splice_count; i++) {
        const edit_splice *const cut = &from->splices[i];
        made[i] = (change){{cut->offset, cut->offset + cut->length},
                           cut->replacement,
                           .anchor = anchor,
                           .kind = from->kind,
                           .cost = from->cost};
        made[i].signature =
            i == 0 ? change_signature(made, code) : made->signature;
    }
}

/* The whole lines that the changes touch. */
static byte_range lines_around(const patch *changes, const text *source) {
    const byte_range last = changes->items[changes->length - 1].bytes;
    const char *const chars = text_string(source);
    byte_range lines = {line_start_at(chars, changes->items[0].bytes.start),
                        last.end};
    const bool takes_whole_lines =
        last.end > last.start && chars[last.end - 1] == '\n' &&
        line_start_at(chars, last.start) == last.start;
    while (!takes_whole_lines && lines.end < source->length &&
           chars[lines.end++] != '\n') {
    }
    return lines;
}

static void set_lines(char *to, size_t size, const char *start, size_t length) {
    const bool is_open = length > 0 && start[length - 1] != '\n';
    copy_printable(to, size,
                   STRING("%.*s%s", (int)length, start, is_open ? "\n" : ""));
}

shown_edit tester_show(const tester *self, const patch *changes,
                       unsigned number) {
    const text *const source = &self->live.source;
    const patch own = patch_with_only(changes, EDIT_BIT(number));
    const patch moved = patch_in_source(&own, &self->live);
    /* Where code is both added and changed, the fault is in what was there. */
    const change *about = moved.items;
    while (about->is_borrowed && about->kind == EDIT_ADD_CODE &&
           about + 1 < moved.items + moved.length) {
        about++;
    }
    const unsigned line = line_number_at(text_string(source), about->anchor);
    const file_place origin = flat_origin(&self->whole, line);
    shown_edit shown = {own.items->kind, .is_borrowed = own.items->is_borrowed,
                        .place = line_of(origin.file, source, line)};
    shown.place.number = origin.line;
    const byte_range lines = lines_around(&moved, source);
    text after = patch_apply(&moved, source);
    set_lines(shown.before, sizeof shown.before,
              text_string(source) + lines.start, lines.end - lines.start);
    set_lines(shown.after, sizeof shown.after,
              text_string(&after) + lines.start,
              after.length - (source->length - lines.end) - lines.start);
    text_free(&after);
    return shown;
}

/* They are packed, since a class's reports hold many repairs at once. */
static unsigned short pack(repair *into, const char *string) {
    const size_t start = into->packed_length;
    copy_string(into->packed + start, sizeof into->packed - start, string);
    const size_t end = start + strlen(into->packed + start) + 1;
    into->packed_length = end < sizeof into->packed ? end : end - 1;
    return (unsigned short)start;
}

void repair_add(repair *to, const shown_edit *added) {
    if (to->edit_count < MOST_EDITS) {
        packed_edit *const made = &to->edits[to->edit_count++];
        *made = (packed_edit){added->kind, added->fault, added->place.number,
                              added->is_borrowed,
                              .is_doubtful = added->is_doubtful};
        SET_STRING(made->file, added->place.file);
        made->code = pack(to, added->place.code);
        made->before = pack(to, added->before);
        made->after = pack(to, added->after);
    }
}

shown_edit repair_edit(const repair *of, size_t index) {
    const packed_edit *const from = &of->edits[index];
    shown_edit made = {from->kind, from->fault, from->is_borrowed,
                       from->is_doubtful, .place.number = from->line};
    SET_STRING(made.place.file, from->file);
    SET_STRING(made.place.code, of->packed + from->code);
    SET_STRING(made.before, of->packed + from->before);
    SET_STRING(made.after, of->packed + from->after);
    return made;
}

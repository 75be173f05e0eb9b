#include "debugger/trace/trace.h"

enum { VALUE_ROOM = 60, WORD_ROOM = 90 };

void write_argument(const viewer *view, place what, size_t room, text *to) {
    if (what.type->shape == FORM_POINTER) {
        const place target = value_target(view, what);
        if (value_items_from(view, target) > 0 &&
            target.type->shape != FORM_CHAR) {
            text_add(to, "&");
            what = target;
        }
    }
    value_write(view, what, room, to);
}

static void write_pointer_change(const viewer *view, const box_list *boxes,
                                 place pointer, text *to) {
    const place target = value_target(view, pointer);
    memory *const bytes = view->bytes;
    const region there = memory_region(bytes, target.at);
    const box *const block = boxes_find(boxes, bytes, target.at);
    if (there.kind == REGION_FREED || there.kind == REGION_DEAD) {
        text_add(to, " is dangling");
    } else if (there.kind == REGION_HEAP && block != NULL && block->is_new) {
        text_addf(to, " points at a new block of %zu bytes", block->size);
    } else if (there.kind == REGION_VARIABLE && target.at == there.start) {
        text_addf(to, " = &%s", there.owner->name);
    } else if (block != NULL && box_item_count(block) > 1 &&
               target.type == block->type && target.type->shape != FORM_ATOM &&
               target.type->shape != FORM_SIGNED && target.at >= block->start) {
        text_addf(to, " = &%s",
                  name_of_item(block->name,
                               (target.at - block->start) / block->type->size)
                      .chars);
    } else if (value_items_from(view, target) > 0 &&
               target.type->shape != FORM_CHAR) {
        text_add(to, " points at ");
        value_write(view, target, VALUE_ROOM, to);
    } else {
        text_add(to, there.size > 0 && target.at - there.start >= there.size
                         ? " points outside "
                         : " = ");
        value_write(view, pointer, VALUE_ROOM, to);
    }
}

/* A list grows at its end, so that is kept if it has to be cut. */
static void write_list_change(const viewer *view, place list, text *to) {
    enum { ENDS = 2 };
    const size_t start = to->length;
    const size_t length = value_length(view, list);
    const place first = value_contents(view, list);
    value_write(view, list, VALUE_ROOM, to);
    if (!ends_with(to->chars, "...]") || length <= 2 * (size_t)ENDS ||
        !memory_is_valid(view->bytes, item_of(first, length - 1))) {
        return;
    }
    text tail = {0};
    to->length = start;
    value_write_items(view, first, ENDS, VALUE_ROOM, to);
    value_write_items(view, item_of(first, length - ENDS), ENDS, VALUE_ROOM,
                      &tail);
    to->length--;
    text_addf(to, " ... %s, length %zu", tail.chars + 1, length);
    text_free(&tail);
}

void write_change(const viewer *view, const box_list *boxes, place what,
                  size_t count, text *to) {
    const form shape = what.type->shape;
    if (count > 0) {
        text_add(to, " = ");
        value_write_items(view, what, count, VALUE_ROOM, to);
    } else if (memory_is_unset(view->bytes, what)) {
        text_add(to, " is not set");
    } else if (shape == FORM_POINTER) {
        write_pointer_change(view, boxes, what, to);
    } else if (shape == FORM_LIST) {
        text_add(to, " = ");
        write_list_change(view, what, to);
    } else {
        text_add(to, " = ");
        value_write(view, what, shape == FORM_WORD ? WORD_ROOM : VALUE_ROOM,
                    to);
    }
}

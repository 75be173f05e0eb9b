#include "debugger/trace/trace.h"

#include "debugger/printer.h"

#include <inttypes.h>
#include <string.h>

enum {
    SHORT_ARRAY = 12,
    MOST_ROWS = 72,
    MOST_CHARS = 600,
    MOST_POINTS = 400,
    TEXT_ROOM = 40
};

/* `base` is where the variable or box starts. */
static void add_value(const scene *now, place what, address base, text *to);

void json_add_string(text *to, const char *string) {
    text safe = {0};
    text_add_printable(&safe, string, strlen(string));
    text_add(to, "\"");
    for (const char *at = text_string(&safe); *at != '\0'; at++) {
        if (strchr("\"\\<\n\t", *at) != NULL) {
            text_addf(to, "\\u%04x", (unsigned)*at);
        } else {
            text_add_bytes(to, at, 1);
        }
    }
    text_add(to, "\"");
    text_free(&safe);
}

static void add_text(const scene *now, place what, text *to) {
    text words = {0};
    value_write(&now->run->view, what, TEXT_ROOM, &words);
    text_add(to, ",\"text\":");
    json_add_string(to, words.chars);
    text_free(&words);
}

static unsigned serial_of(const session *run, const variable *owner) {
    for (size_t i = 0; i < run->depth; i++) {
        for (size_t k = 0; k < run->calls[i].variable_count; k++) {
            if (&run->calls[i].variables[k] == owner) {
                return run->calls[i].serial;
            }
        }
    }
    return 0;
}

static void add_pointer(const scene *now, place pointer, text *to) {
    memory *const bytes = now->run->view.bytes;
    const address target = memory_number(bytes, pointer.at, pointer.type->size);
    const region there = memory_region(bytes, target);
    const box *const block = boxes_find(now->boxes, bytes, target);
    if (there.owner != NULL) {
        text_addf(to, ",\"to\":\"v%u.%zu\",\"at\":%" PRId64,
                  serial_of(now->run, there.owner), there.owner->id,
                  (int64_t)(target - there.start));
    } else if (block != NULL) {
        text_addf(to, ",\"to\":\"b%u\",\"at\":%" PRId64, block->number,
                  (int64_t)(target - block->start));
    } else if (there.kind != REGION_DEAD && there.kind != REGION_WILD) {
        add_text(now, pointer, to);
    }
    if (there.kind == REGION_FREED || there.kind == REGION_DEAD) {
        text_add(to, ",\"fault\":\"dangling\"");
    } else if (there.kind == REGION_WILD) {
        text_add(to, ",\"fault\":\"invalid\"");
    } else if (there.size > 0 && target - there.start >= there.size) {
        text_addf(to, ",\"fault\":\"%s\"",
                  target < there.start ? "before the start" : "past the end");
    }
}

static void add_chars(const scene *now, place first, size_t count, text *to) {
    memory *const bytes = now->run->view.bytes;
    const size_t shown = count < MOST_CHARS ? count : MOST_CHARS;
    text_addf(to, ",\"more\":%zu,\"chars\":[", count - shown);
    for (size_t i = 0; i < shown; i++) {
        text_addf(to, "%s%d", i == 0 ? "" : ",",
                  memory_is_unset(bytes, item_of(first, i))
                      ? -1
                      : (int)memory_number(bytes, first.at + i, 1));
    }
    text_add(to, "]");
}

/* How many items from `index` on are all unset, or all zero. */
static size_t blank_run(memory *bytes, place first, size_t index,
                        size_t count) {
    enum { SHORTEST = 3 };
    const bool is_unset = memory_is_unset(bytes, item_of(first, index));
    size_t end = index;
    while (end < count &&
           (is_unset ? memory_is_unset(bytes, item_of(first, end))
                     : memory_is_filled(bytes, item_of(first, end), 0))) {
        end++;
    }
    return end - index >= (is_unset ? 2 : SHORTEST) ? end - index : 1;
}

static void add_items(const scene *now, place first, size_t count,
                      bool has_runs, address base, text *to) {
    if (first.type->shape == FORM_CHAR) {
        add_chars(now, first, count, to);
        return;
    }
    const size_t seen = count < MOST_ITEMS ? count : MOST_ITEMS;
    size_t index = 0;
    text_add(to, ",\"items\":[");
    for (size_t row = 0; row < MOST_ROWS && index < seen; row++) {
        const size_t run =
            has_runs ? blank_run(now->run->view.bytes, first, index, seen) : 1;
        text_addf(to, "%s[%zu,%zu,", row == 0 ? "" : ",", index,
                  index + run - 1);
        add_value(now, item_of(first, index), base, to);
        text_add(to, "]");
        index += run;
    }
    text_addf(to, "],\"more\":%zu", count - index);
}

static void add_grid(const scene *now, place list, text *to) {
    const viewer *const view = &now->run->view;
    const place first = value_contents(view, list);
    const size_t length = value_length(view, list);
    text grid = {0};
    const printer *const own = first.type == NULL ? NULL : first.type->shown_by;
    bool ok =
        length > 0 && length <= MOST_POINTS && own != NULL && own->plot != NULL;
    for (size_t i = 0; ok && i < length; i++) {
        text_add(&grid, i == 0 ? "" : ",");
        ok = value_is_sound(view, item_of(first, i)) &&
             own->plot(view, item_of(first, i), &grid);
    }
    if (ok) {
        text_addf(to, ",\"grid\":[%s]", grid.chars);
    }
    text_free(&grid);
}

static void add_members(const scene *now, place whole, address base, text *to) {
    const viewer *const view = &now->run->view;
    const form shape = whole.type->shape;
    text_add(to, ",\"members\":[");
    for (size_t i = 0; i < whole.type->member_count; i++) {
        text_addf(to, "%s[", i == 0 ? "" : ",");
        json_add_string(to, whole.type->members[i].name);
        text_add(to, ",");
        add_value(now, member_of(whole, i), base, to);
        /* Arrows are many, so a handle also says what it points at. */
        if (shape == FORM_HANDLE && i == 0 &&
            value_is_sound(view, value_contents(view, whole))) {
            to->length--;
            add_text(now, value_contents(view, whole), to);
            text_add(to, "}");
        }
        text_add(to, "]");
    }
    text_add(to, "]");
    if (shape == FORM_LIST) {
        add_grid(now, whole, to);
    }
}

static void add_lanes(const scene *now, place word, text *to) {
    text_add(to, ",\"lanes\":[");
    for (size_t i = 0; i < word.type->size / 8; i++) {
        text_addf(to, "%s\"%016" PRIx64 "\"", i == 0 ? "" : ",",
                  memory_number(now->run->view.bytes, word.at + 8 * i, 8));
    }
    text_add(to, "]");
}

static void add_value(const scene *now, place what, address base, text *to) {
    const layout *const type = what.type;
    text_addf(to, "{\"offset\":%" PRIu64, what.at - base);
    if (type->shape == FORM_ARRAY) {
        const size_t count = type->size / type->target->size;
        add_items(now, (place){what.at, type->target}, count,
                  count > SHORT_ARRAY, base, to);
    } else if (type->shape >= FORM_STRUCT && type->shape != FORM_ATOM) {
        add_members(now, what, base, to);
    } else if (memory_is_unset(now->run->view.bytes, what)) {
        text_add(to, ",\"unset\":true");
    } else if (type->shape == FORM_POINTER) {
        add_pointer(now, what, to);
    } else if (type->shape == FORM_WORD) {
        add_lanes(now, what, to);
    } else {
        add_text(now, what, to);
    }
    text_add(to, "}");
}

void picture_add_value(const scene *now, place what, text *to) {
    add_value(now, what, what.at, to);
}

void picture_add_variables(const scene *now, const variable *list, size_t count,
                           unsigned serial, text *to) {
    text_add(to, "[");
    for (size_t i = 0; i < count; i++) {
        text_addf(to, "%s{\"id\":\"v%u.%zu\",\"name\":", i == 0 ? "" : ",",
                  serial, list[i].id);
        json_add_string(to, list[i].name);
        text_add(to, ",\"type\":");
        json_add_string(to, list[i].is.type->name);
        text_add(to, ",\"value\":");
        picture_add_value(now, list[i].is, to);
        text_add(to, "}");
    }
    text_add(to, "]");
}

void picture_add_box(const scene *now, const box *one, text *to) {
    const size_t count = box_item_count(one);
    const place first = {one->start, one->type};
    const bool is_single = count == 1 && !one->is_listed;
    text_addf(to, "{\"id\":\"b%u\",\"size\":%zu,\"kind\":\"%s\",\"name\":",
              one->number, one->size,
              one->kind == REGION_FREED  ? "freed"
              : !one->is_reached         ? "lost"
              : one->kind == REGION_HEAP ? "heap"
              : one->is_first            ? "caller"
                                         : "unnamed");
    json_add_string(to, STRING("%s%s", is_single ? "*" : "", one->name));
    text_add(to, ",\"type\":");
    json_add_string(to, count == 0 ? ""
                        : is_single
                            ? one->type->name
                            : STRING("%s[%zu]", one->type->name, count));
    if (is_single) {
        text_add(to, ",\"value\":");
        picture_add_value(now, first, to);
    } else if (count > 0) {
        text_add(to, ",\"value\":{\"offset\":0");
        add_items(now, first, count, true, one->start, to);
        text_add(to, "}");
    }
    text_add(to, "}");
}

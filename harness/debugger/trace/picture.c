#include "debugger/trace/trace.h"

#include "debugger/printer.h"

#include <inttypes.h>
#include <string.h>

enum { MOST_ROWS = 72, MOST_CHARS = 600, MOST_POINTS = 400 };
enum { TEXT_ROOM = 40, PICTURE_ROOM = 200 };

typedef struct {
    scene *now;
    viewer *view;
    const box *in;
    text *to;
} painter;

static void add_value(const painter *self, place what);

void script_add_string(text *to, const char *name, const char *string) {
    text safe = {0};
    text_add_printable(&safe, string, strlen(string));
    text_addf(to, "%s%s\"", name, *name == '\0' ? "" : ":");
    for (const char *at = text_string(&safe); *at != '\0'; at++) {
        if (strchr("\"\\<\n\t", *at) != NULL) {
            text_addf(to, "\\u%04x", (unsigned)*at);
        } else {
            text_add_bytes(to, at, 1);
        }
    }
    text_add(to, "\",");
    text_free(&safe);
}

static void add_text(const painter *self, place what) {
    const size_t room =
        what.type->shape == FORM_WORD ? PICTURE_ROOM : TEXT_ROOM;
    script_add_string(self->to, "text",
                      value_words(self->view, what, room).chars);
}

static void add_pointer(const painter *self, place pointer) {
    const place target = value_target(self->view, pointer);
    const box *const block = scene_find(self->now, target.at);
    if (block == NULL) {
        add_text(self, pointer);
    } else {
        text_addf(self->to, "to:%u,at:%" PRId64 ",span:%zu,", block->number,
                  (int64_t)(target.at - block->start),
                  pointer.type->target->size);
    }
}

/* How many items from `index` on make one row: those that are all unset or all
 * zero, as they were at the moment before. */
static size_t blank_run(const painter *self, place array, size_t index) {
    enum { SHORT_ARRAY = 6, SHORTEST_RUN = 3 };
    const place first = part_of(array, index);
    const size_t size = first.type->size;
    const size_t count = part_count(array.type);
    const bool is_unset = memory_is_unset(self->view, first);
    if (first.type->shape == FORM_CHAR || (count <= SHORT_ARRAY && !is_unset) ||
        !(is_unset || memory_is_filled(self->view, first, 0))) {
        return 1;
    }
    const box *const in = self->in;
    const size_t start = first.at - in->start;
    size_t run = 1;
    while (index + run < count && start + (run + 1) * size <= in->now.length &&
           !memcmp(in->now.chars + start, in->now.chars + start + run * size,
                   size) &&
           box_has_changed(in, item_of(first, run)) ==
               box_has_changed(in, first)) {
        run++;
    }
    return run >= SHORTEST_RUN ? run : 1;
}

/* Of a long array: the first rows, those that have changed, and the last. */
static void add_items(const painter *self, place array) {
    const size_t count = part_count(array.type);
    const bool is_string = array.type->target->shape == FORM_CHAR;
    const size_t most = is_string ? MOST_CHARS : MOST_ROWS;
    text_addf(self->to, "%sitems:[", is_string ? "isString:1," : "");
    for (size_t i = 0, rows = 0; i < count; i++) {
        i = i == MOST_WATCHED ? count - 1 : i;
        if (rows < most || i + 1 == count ||
            (rows < 2 * most && box_has_changed(self->in, part_of(array, i)))) {
            const size_t last = i + blank_run(self, array, i) - 1;
            text_addf(self->to, "[%zu,%zu,", i, last);
            add_value(self, part_of(array, i));
            text_add(self->to, "],");
            rows++;
            i = last;
        }
    }
    text_add(self->to, "],");
}

static void add_grid(const painter *self, place list) {
    const place first = value_target(self->view, list);
    const size_t length = value_length(self->view, list);
    text grid = {0};
    const printer *const own = first.type == NULL ? NULL : first.type->shown_by;
    bool ok =
        length > 0 && length <= MOST_POINTS && own != NULL && own->plot != NULL;
    for (size_t i = 0; ok && i < length; i++) {
        text_add(&grid, i == 0 ? "" : ",");
        ok = value_is_sound(self->view, item_of(first, i)) &&
             own->plot(self->view, item_of(first, i), &grid);
    }
    if (ok) {
        text_addf(self->to, "grid:[%s],", grid.chars);
    }
    text_free(&grid);
}

static void add_members(const painter *self, place whole) {
    const layout *const type = whole.type;
    text_addf(self->to, "link:%zu,members:[", layout_link(type));
    for (size_t i = 0; i < type->member_count; i++) {
        text_addf(self->to, "[\"%s\",%zu,", type->members[i].name,
                  type->members[i].offset);
        add_value(self, member_of(whole, i));
        text_add(self->to, "],");
    }
    text_add(self->to, "],");
    if (type->shape == FORM_LIST) {
        add_grid(self, whole);
    } else if (type->shape == FORM_HANDLE &&
               value_is_sound(self->view, value_target(self->view, whole))) {
        /* Arrows are many, so a handle also says what it points at. */
        add_text(self, value_target(self->view, whole));
    }
}

static void add_value(const painter *self, place what) {
    const form shape = what.type->shape;
    text_add(self->to, "{");
    if (shape == FORM_ARRAY) {
        add_items(self, what);
    } else if (shape >= FORM_STRUCT && shape != FORM_ATOM) {
        add_members(self, what);
    } else if (what.at - self->in->start + what.type->size > self->in->size) {
        text_add(self->to, "outside:1,");
    } else if (memory_is_unset(self->view, what)) {
        text_add(self->to, "unset:1,");
    } else {
        (shape == FORM_POINTER ? add_pointer : add_text)(self, what);
        text_add(self->to, box_has_changed(self->in, what) ? "changed:1," : "");
    }
    text_addf(self->to, "size:%zu},", what.type->size);
}

static void draw_box(const painter *self, const box *one) {
    layout array;
    const place all = box_contents(one, &array);
    text_addf(self->to, "{id:%u,owner:%u,born:%u,ended:%u,", one->number,
              one->owner, one->first_line, one->last_line);
    script_add_string(self->to, "kind",
                      one->kind == REGION_VARIABLE ? "variable"
                      : one->kind == REGION_FREED  ? "freed"
                      : one->kind == REGION_DEAD   ? "dead"
                      : !one->is_reached           ? "lost"
                      : one->kind == REGION_HEAP   ? "heap"
                      : one->is_first              ? "caller"
                                                   : "unnamed");
    script_add_string(self->to, "name", one->name);
    if (all.type != NULL) {
        script_add_string(self->to, "type", one->type->name);
        text_addf(self->to, "count:%zu,value:",
                  all.type == &array ? part_count(&array) : 0);
        add_value(self, all);
    }
    text_addf(self->to, "size:%zu}", one->size);
}

/* Adds [box, offset, size], if it has a type and is in a box. */
static void add_spot(scene *now, const char *before, place what, text *to) {
    const box *const in = what.type == NULL ? NULL : scene_find(now, what.at);
    if (in != NULL) {
        text_addf(to, "%s[%u,%" PRIu64 ",%zu],", before, in->number,
                  what.at - in->start, what.type->size);
    }
}

void picture_add(scene *now, const misstep *fault, text *to) {
    const session *const run = now->run;
    text_add(to, "fault:{");
    if (fault->in != NULL) {
        text_addf(to, "box:%u,at:%" PRId64 ",", fault->in->number,
                  (int64_t)(fault->at - fault->in->start));
        script_add_string(to, "label", fault->label);
    }
    add_spot(now, "array:", fault->array, to);
    text_add(to, "blamed:[");
    for (size_t i = 0; i < COUNT_OF(fault->blamed); i++) {
        add_spot(now, "", fault->blamed[i], to);
    }
    text_add(to, "]},calls:[");
    for (const live_call *its = run->calls; its < run->calls + run->depth;
         its++) {
        text_addf(to, "{name:\"%s\",line:%u,serial:%u},", its->function,
                  its->line, its->serial);
    }
    text_add(to, "],boxes:[");
    for (box *one = now->boxes; one < now->boxes + now->length; one++) {
        text whole = {0};
        draw_box(&(painter){now, run->view, one, &whole}, one);
        const digest drawn = digest_string(0, whole.chars);
        const short_string id = string_of("%u", one->number);
        text_addf(to, "%s,", drawn == one->drawn ? id.chars : whole.chars);
        one->drawn = drawn;
        text_free(&whole);
    }
    text_add(to, "]");
}

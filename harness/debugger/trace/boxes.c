#include "debugger/trace/trace.h"

#include <string.h>

enum { MOST_BLOCKS = 160, MOST_ITEMS = 2048 };

box *scene_find(scene *self, address pointer) {
    const region there = memory_region(self->run->view, pointer);
    for (box *one = self->boxes; one < self->boxes + self->length; one++) {
        if (one->kind == there.kind && (one->start == there.start ||
                                        there.start - one->start < one->size)) {
            return one;
        }
    }
    return NULL;
}

place box_contents(const box *one, layout *array) {
    if (one->type == NULL || box_has_ended(one)) {
        return (place){0};
    }
    const size_t count = one->type->size == 0 ? 0 : one->size / one->type->size;
    *array = layout_array(one->type, count);
    const bool is_array = count > 1 || (count == 1 && one->list.type != NULL);
    return (place){one->start, is_array ? array : one->type};
}

bool box_has_changed(const box *one, place part) {
    const size_t offset = part.at - one->start;
    const size_t rest = one->now.length - offset;
    return offset < one->now.length &&
           memcmp(one->before.chars + offset, one->now.chars + offset,
                  part.type->size < rest ? part.type->size : rest) != 0;
}

static box *add_box(scene *self, region_kind kind, address start, size_t size) {
    box *const added = &self->boxes[self->length++];
    *added = (box){++self->numbered, kind, start, size, .is_new = true};
    added->first_line = self->line;
    added->is_first = self->moments == 0;
    return added;
}

/* Takes the box into this moment. What is new counts as having been unset. */
static void read_box(scene *self, box *one, bool is_unset) {
    unsigned char bytes[MOST_WATCHED];
    const size_t size = one->size < sizeof bytes ? one->size : sizeof bytes;
    memset(bytes, HEAP_FILL, size);
    text_add_bytes(&one->before, bytes, size - one->before.length);
    memory_read(self->run->view, one->start, bytes, is_unset ? 0 : size);
    one->now.length = 0;
    text_add_bytes(&one->now, bytes, size);
    if (self->moments == 0) {
        memcpy(one->before.chars, bytes, size);
    }
    one->is_reached = one->is_unsearched = true;
}

static void add_variable(scene *self, const variable *its) {
    box *one = self->boxes;
    while (one < self->boxes + self->length &&
           !(one->kind == REGION_VARIABLE && one->owner == its->owner &&
             one->start == its->is.at && strcmp(one->name, its->name) == 0)) {
        one++;
    }
    if (one == self->boxes + self->length) {
        if (self->length == MOST_BOXES) {
            return;
        }
        add_box(self, REGION_VARIABLE, its->is.at, its->is.type->size);
        one->type = its->is.type;
        one->owner = its->owner;
        SET_STRING(one->name, its->name);
    }
    read_box(self, one, its->is_unset);
}

static bool is_full(const scene *self) {
    return self->length == MOST_BOXES ||
           self->length >= self->run->view->variable_count + MOST_BLOCKS;
}

/* The box at `target`, which is new if need be; or NULL. `count` is how many
 * items there are, in case their end cannot be seen. */
static box *box_at(scene *self, place target, size_t count) {
    box *const known = scene_find(self, target.at);
    const region there = memory_region(self->run->view, target.at);
    const bool has_box = there.kind == REGION_HEAP ||
                         there.kind == REGION_FREED ||
                         (there.kind == REGION_CALLERS && target.type != NULL &&
                          (there.size > 0 || target.type->shape != FORM_CHAR));
    if (known != NULL || !has_box || is_full(self)) {
        return known;
    }
    return add_box(self, there.kind, there.start,
                   there.size > 0 || target.type == NULL
                       ? there.size
                       : count * target.type->size);
}

/* A block goes by the best name that leads to its start at this moment: a
 * list's, and then for a node a variable's, but for an array a member's. */
static void offer_name(box *to, place holder, place target, const char *name) {
    const form shape = holder.type->shape;
    const bool is_node =
        target.type == NULL || to->size < 2 * target.type->size;
    const int rank = shape >= FORM_LIST                            ? 4
                     : shape == FORM_HANDLE || has_part(name, "[") ? 1
                     : is_node == !strpbrk(name, "*.-")            ? 3
                                                                   : 2;
    if (to->name[0] == '\0' || (!box_has_ended(to) && target.at == to->start &&
                                rank > to->name_rank)) {
        SET_STRING(to->name, shape == FORM_POINTER
                                 ? name
                                 : name_of_part(name, holder.type, 0).chars);
        SET_STRING(to->list_name, shape == FORM_LIST ? name : "");
        to->list = shape == FORM_LIST ? holder : (place){0};
        to->name_rank = rank;
    }
}

/* `holder` is a pointer, or a handle, list or view that starts with one. */
static void follow(scene *self, box *from, place holder, const char *name) {
    viewer *const view = self->run->view;
    const place target = value_target(view, holder);
    box *const to = box_at(self, target, value_length(view, holder));
    const size_t offset = holder.at - from->start;
    if (to != NULL && offset < from->now.length &&
        (to->has_just_ended ||
         (to->is_new && to->owner != 0 && !to->is_first))) {
        /* Even with the same bytes, it points at something else. */
        from->before.chars[offset] = (char)~from->now.chars[offset];
    }
    if (to == NULL || to->kind == REGION_VARIABLE) {
        return;
    }
    offer_name(to, holder, target, name);
    to->is_given |= self->moments == 0 && from->kind == REGION_VARIABLE;
    /* A pointer to a member says nothing of what the block holds. */
    const bool is_typed = to->type == NULL && target.type != NULL &&
                          target.type->size > 0 &&
                          (target.at - to->start) % target.type->size == 0;
    to->type = is_typed ? target.type : to->type;
    if (!to->is_reached || is_typed) {
        read_box(self, to, box_has_ended(to));
    }
}

static void search(scene *self, box *in, place what, const char *name) {
    if (what.type == NULL || !layout_has_pointers(what.type)) {
        return;
    }
    if (what.type->shape == FORM_POINTER || what.type->shape >= FORM_HANDLE) {
        follow(self, in, what, name);
        return;
    }
    for (size_t i = 0; i < part_count(what.type) && i < MOST_ITEMS; i++) {
        search(self, in, part_of(what, i),
               name_of_part(name, what.type, i).chars);
    }
}

/* Searches each box that has been reached, and those that it leads to. The
 * innermost call's variables come first, so that blocks go by its names. */
static void search_boxes(scene *self) {
    for (;;) {
        box *next = NULL;
        for (box *one = self->boxes; one < self->boxes + self->length; one++) {
            if (one->is_unsearched &&
                (next == NULL || one->owner > next->owner)) {
                next = one;
            }
        }
        if (next == NULL) {
            return;
        }
        next->is_unsearched = false;
        layout array;
        const place all = box_contents(next, &array);
        const bool is_own = all.type == &array || next->kind == REGION_VARIABLE;
        search(self, next, all, STRING("%s%s", is_own ? "" : "*", next->name));
    }
}

/* A block stays for one moment after it is freed. After that it stays for as
 * long as something points at it, as does a variable that has ended. */
static void age(scene *self, box *one) {
    const region_kind kind = memory_region(self->run->view, one->start).kind;
    one->has_just_ended = (one->kind == REGION_HEAP && kind == REGION_FREED) ||
                          (one->kind == REGION_VARIABLE && kind == REGION_DEAD);
    if (one->has_just_ended) {
        one->kind = kind;
        one->last_line = self->line;
    }
    one->was_reached = one->is_reached;
    one->is_reached = one->has_just_ended && kind == REGION_FREED;
    one->is_new = false;
    one->name_rank = 0;
    one->list = (place){0};
    memcpy(one->before.chars, one->now.chars, one->now.length);
}

void scene_update(scene *self, place result) {
    const session *const run = self->run;
    for (size_t i = 0; i < self->length; i++) {
        age(self, &self->boxes[i]);
    }
    for (size_t i = 0; i < run->view->variable_count; i++) {
        add_variable(self, &run->view->variables[i]);
    }
    if (result.type != NULL) {
        const unsigned owner = run->calls[run->depth].serial;
        add_variable(self, &(variable){"result", .owner = owner, .is = result});
    }
    search_boxes(self);
    /* The caller still has what it handed over. And if some blocks have no box,
     * any other may hang from those. */
    for (box *one = self->boxes; one < self->boxes + self->length; one++) {
        if (!one->is_reached && !box_has_ended(one) &&
            (one->is_given || (is_full(self) && one->kind == REGION_HEAP))) {
            read_box(self, one, false);
        }
    }
    search_boxes(self);
    scene_drop(self, false);
    self->moments++;
}

void scene_drop(scene *self, bool drops_all) {
    size_t kept = 0;
    for (box *one = self->boxes; one < self->boxes + self->length; one++) {
        if (!drops_all && (one->is_reached || one->kind == REGION_HEAP)) {
            self->boxes[kept++] = *one;
        } else {
            text_free(&one->before);
            text_free(&one->now);
        }
    }
    self->length = kept;
}

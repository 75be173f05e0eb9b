#include "debugger/trace/trace.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_BLOCKS = 160, MOST_ITEMS = 2048 };

/* A block goes by the best name that leads to its start at this moment. */
static int rank_of(const box *block, place holder, place target,
                   const char *name) {
    const bool is_single =
        target.type == NULL || block->size < 2 * target.type->size;
    const bool is_variable = strpbrk(name, "*.-") == NULL;
    /* A node is best known by a variable, and an array by a struct's member. */
    const int kind = holder.type->shape == FORM_HANDLE || has_part(name, "[")
                         ? 1
                     : is_single == is_variable ? 3
                                                : 2;
    return holder.type->shape >= FORM_LIST
               ? INT_MAX
               : kind * 1000 - (is_variable ? 0 : (int)strlen(name));
}

box *scene_find(scene *self, address pointer) {
    const region there = memory_region(self->run->view.bytes, pointer);
    for (box *one = self->boxes; one < self->boxes + self->length; one++) {
        if (one->kind == there.kind && (one->start == there.start ||
                                        there.start - one->start < one->size)) {
            return one;
        }
    }
    return NULL;
}

place box_contents(const box *one, layout *array) {
    if (one->type == NULL || one->kind == REGION_FREED ||
        one->kind == REGION_DEAD) {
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

static box *add_box(scene *self, region there) {
    box *const added = &self->boxes[self->length++];
    *added = (box){++self->numbered,
                   there.kind,
                   there.start,
                   there.size,
                   .first_line = self->line,
                   .is_first = self->moments == 0,
                   .is_new = true};
    return added;
}

/* Takes the box into this moment. What is new counts as having been unset. */
static void read_box(scene *self, box *one, bool is_unset) {
    unsigned char bytes[MOST_WATCHED];
    const size_t size = one->size < sizeof bytes ? one->size : sizeof bytes;
    memset(bytes, HEAP_FILL, size);
    text_add_bytes(&one->before, bytes, size - one->before.length);
    memory_read(self->run->view.bytes, one->start, bytes, is_unset ? 0 : size);
    one->now.length = 0;
    text_add_bytes(&one->now, bytes, size);
    if (self->moments == 0) {
        memcpy(one->before.chars, bytes, size);
    }
    one->is_reached = true;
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
        add_box(self, (region){REGION_VARIABLE, its->is.at, its->is.type->size,
                               NULL});
        one->type = its->is.type;
        one->owner = its->owner;
        SET_STRING(one->name, its->name);
    }
    read_box(self, one, its->is_unset);
}

/* The box at `target`, which is new if need be; or NULL. `count` is how many
 * items there are, in case their end cannot be seen. */
static box *box_at(scene *self, place target, size_t count) {
    box *const known = scene_find(self, target.at);
    region there = memory_region(self->run->view.bytes, target.at);
    size_t blocks = 0;
    for (size_t i = 0; known == NULL && i < self->length; i++) {
        blocks += self->boxes[i].kind != REGION_VARIABLE;
    }
    const bool has_box = there.kind == REGION_HEAP ||
                         there.kind == REGION_FREED ||
                         (there.kind == REGION_CALLERS && target.type != NULL &&
                          (there.size > 0 || target.type->shape != FORM_CHAR));
    if (known != NULL || !has_box || blocks >= MOST_BLOCKS ||
        self->length == MOST_BOXES) {
        return known;
    }
    if (there.size == 0 && target.type != NULL) {
        there.size = count * target.type->size;
    }
    return add_box(self, there);
}

static void search_box(scene *self, box *one);

/* `holder` is the pointer, or else the handle, list or view that it leads. */
static void follow(scene *self, box *from, place holder, const char *name) {
    const viewer *const view = &self->run->view;
    const form shape = holder.type->shape;
    const place pointer = shape == FORM_POINTER ? holder : member_of(holder, 0);
    const place target = shape == FORM_POINTER ? value_target(view, holder)
                                               : value_contents(view, holder);
    box *const to = box_at(self, target,
                           shape >= FORM_LIST ? value_length(view, holder) : 1);
    if (to == NULL || to->kind == REGION_VARIABLE) {
        return;
    }
    const size_t offset = pointer.at - from->start;
    if (to->has_just_ended && offset < from->now.length) {
        /* Its bytes are the same, but a pointer that now dangles is news. */
        from->before.chars[offset] = (char)~from->now.chars[offset];
    }
    const bool is_live = to->kind != REGION_FREED && to->kind != REGION_DEAD;
    const int rank = rank_of(to, holder, target, name);
    const bool is_renamed =
        to->name[0] == '\0' ||
        (is_live && target.at == to->start && rank > to->name_rank);
    if (is_renamed) {
        SET_STRING(to->name, shape == FORM_POINTER
                                 ? name
                                 : name_of_part(name, holder.type, 0).chars);
        SET_STRING(to->list_name, shape == FORM_LIST ? name : "");
        to->list = shape == FORM_LIST ? holder : (place){0};
        to->name_rank = rank;
    }
    to->is_given |= self->moments == 0 && from->kind == REGION_VARIABLE;
    /* A pointer to a member says nothing of what the block holds. */
    const bool is_typed = to->type == NULL && target.type != NULL &&
                          target.type->size > 0 &&
                          (target.at - to->start) % target.type->size == 0;
    to->type = is_typed ? target.type : to->type;
    if (!to->is_reached || is_typed || is_renamed) {
        read_box(self, to, !is_live);
        search_box(self, to);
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

static void search_box(scene *self, box *one) {
    layout array;
    const place all = box_contents(one, &array);
    const bool is_pointed_at =
        all.type != &array && one->kind != REGION_VARIABLE;
    search(self, one, all, STRING("%s%s", is_pointed_at ? "*" : "", one->name));
}

/* A block stays for one moment after it is freed. After that it stays for as
 * long as something points at it, as does a variable that has ended. */
static void age(scene *self, box *one) {
    const region_kind kind =
        memory_region(self->run->view.bytes, one->start).kind;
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

static void drop_unreached(scene *self, bool keeps_lost) {
    size_t kept = 0;
    for (box *one = self->boxes; one < self->boxes + self->length; one++) {
        if (keeps_lost && (one->is_reached || one->kind == REGION_HEAP)) {
            self->boxes[kept++] = *one;
        } else {
            text_free(&one->before);
            text_free(&one->now);
        }
    }
    self->length = kept;
}

void scene_update(scene *self, place result) {
    const session *const run = self->run;
    for (size_t i = 0; i < self->length; i++) {
        age(self, &self->boxes[i]);
    }
    for (size_t i = 0; i < run->variables.length; i++) {
        add_variable(self, &run->variables.items[i]);
    }
    if (result.type != NULL) {
        const unsigned owner = run->calls[run->depth].serial;
        add_variable(self, &(variable){"result", .owner = owner, .is = result});
    }
    /* The innermost call comes first, so that blocks go by its names. */
    for (size_t i = run->depth + 1 + (result.type != NULL); i-- > 0;) {
        const unsigned owner = i == 0 ? 0 : run->calls[i - 1].serial;
        for (box *one = self->boxes; one < self->boxes + self->length; one++) {
            if (one->kind == REGION_VARIABLE && one->is_reached &&
                one->owner == owner) {
                search_box(self, one);
            }
        }
    }
    /* The caller still has what it handed over. */
    for (box *one = self->boxes; one < self->boxes + self->length; one++) {
        if (one->is_given && !one->is_reached && one->kind != REGION_FREED) {
            read_box(self, one, false);
            search_box(self, one);
        }
    }
    drop_unreached(self, true);
    self->moments++;
}

void scene_free(scene *owned) {
    drop_unreached(owned, false);
    free(owned);
}

#include "debugger/trace/trace.h"

typedef struct {
    box_list *boxes;
    const viewer *view;
    bool is_at_parameters;
} box_search;

short_string name_of_member(const char *whole, const char *name) {
    return whole[0] != '*'   ? string_of("%s.%s", whole, name)
           : whole[1] != '*' ? string_of("%s->%s", whole + 1, name)
                             : string_of("(%s)->%s", whole + 1, name);
}

short_string name_of_item(const char *array, size_t index) {
    return string_of(array[0] == '*' ? "(%s)[%zu]" : "%s[%zu]", array, index);
}

size_t box_item_count(const box *one) {
    return one->type == NULL || one->type->size == 0 ||
                   one->kind == REGION_FREED
               ? 0
               : one->size / one->type->size;
}

static size_t index_of(const box_list *self, const region *there) {
    size_t i = 0;
    while (i < self->length && self->items[i].start != there->start &&
           there->start - self->items[i].start >= self->items[i].size) {
        i++;
    }
    return i;
}

const box *boxes_find(const box_list *self, memory *bytes, address pointer) {
    const region there = memory_region(bytes, pointer);
    const size_t index = index_of(self, &there);
    return index < self->length && there.kind != REGION_DEAD
               ? &self->items[index]
               : NULL;
}

static void search_in(const box_search *self, place what, const char *name);

static void search_box(const box_search *self, const box *one) {
    const box_search inner = {self->boxes, self->view, false};
    const size_t count = box_item_count(one);
    for (size_t i = 0; i < count && i < MOST_ITEMS; i++) {
        search_in(&inner, item_of((place){one->start, one->type}, i),
                  count == 1 ? STRING("*%s", one->name)
                             : name_of_item(one->name, i).chars);
    }
}

/* `count` is how many items there are, in case their end cannot be seen. */
static box *reach(const box_search *self, place target, size_t count,
                  const char *name) {
    box_list *const boxes = self->boxes;
    const region there = memory_region(self->view->bytes, target.at);
    const bool has_box = there.kind == REGION_HEAP ||
                         there.kind == REGION_FREED ||
                         (there.kind == REGION_CALLERS && target.type != NULL &&
                          (there.size > 0 || target.type->shape != FORM_CHAR));
    const size_t index = has_box ? index_of(boxes, &there) : MOST_BOXES;
    if (index == MOST_BOXES) {
        return NULL;
    }
    box *const found = &boxes->items[index];
    if (index == boxes->length) {
        boxes->length++;
        *found = (box){++boxes->numbered,
                       there.kind,
                       there.start,
                       there.size,
                       .is_given = self->is_at_parameters,
                       .is_first = boxes->moments == 0,
                       .is_new = true};
        if (there.size == 0 && target.type != NULL) {
            found->size = count * target.type->size;
        }
        SET_STRING(found->name, name);
    }
    /* A pointer to a member says nothing of what the block holds. */
    const bool is_typed = found->type == NULL && target.type != NULL &&
                          target.type->size > 0 &&
                          (target.at - found->start) % target.type->size == 0;
    found->type = is_typed ? target.type : found->type;
    if (!found->is_reached || is_typed) {
        found->is_reached = true;
        search_box(self, found);
    }
    return found;
}

static void search_in(const box_search *self, place what, const char *name) {
    const layout *const type = what.type;
    if (!layout_has_pointers(type)) {
        return;
    }
    if (type->shape == FORM_POINTER) {
        reach(self, value_target(self->view, what), 1, name);
    } else if (type->shape == FORM_ARRAY) {
        for (size_t i = 0;
             i < type->size / type->target->size && i < MOST_ITEMS; i++) {
            search_in(self, item_of((place){what.at, type->target}, i),
                      name_of_item(name, i).chars);
        }
    } else if (type->shape < FORM_HANDLE) {
        for (size_t i = 0; i < type->member_count; i++) {
            search_in(self, member_of(what, i),
                      name_of_member(name, type->members[i].name).chars);
        }
    } else {
        box *const contents = reach(
            self, value_contents(self->view, what),
            type->shape == FORM_HANDLE ? 1 : value_length(self->view, what),
            name_of_member(name, type->members[0].name).chars);
        if (contents != NULL && type->shape == FORM_LIST) {
            contents->is_listed = true;
        }
    }
}

/* A block stays for one moment after it is freed, and then for as long as
 * something points at it. */
static void age(box_list *self, memory *bytes) {
    for (size_t i = 0; i < self->length; i++) {
        box *const one = &self->items[i];
        const bool is_freed =
            one->kind == REGION_HEAP &&
            memory_region(bytes, one->start).kind == REGION_FREED;
        one->kind = is_freed ? REGION_FREED : one->kind;
        one->was_reached = one->is_reached;
        one->is_reached = is_freed;
        one->is_new = one->is_listed = false;
    }
}

static void drop_forgotten(box_list *self) {
    size_t kept = 0;
    for (size_t i = 0; i < self->length; i++) {
        if (self->items[i].is_reached || self->items[i].kind == REGION_HEAP) {
            self->items[kept++] = self->items[i];
        }
    }
    self->length = kept;
}

static void search_variables(const box_search *self, const variable *list,
                             size_t count) {
    for (size_t i = 0; i < count; i++) {
        search_in(self, list[i].is, list[i].name);
    }
}

void boxes_update(box_list *self, const session *run, place result) {
    const box_search all = {self, &run->view, self->moments == 0};
    age(self, run->view.bytes);
    for (size_t i = run->depth; i-- > 0;) {
        search_variables(&all, run->calls[i].variables,
                         run->calls[i].variable_count);
    }
    search_variables(&all, run->globals, run->global_count);
    if (result.type != NULL) {
        search_in(&all, result, "result");
    }
    /* The caller still has what it handed over. */
    for (size_t i = 0; i < self->length; i++) {
        if (self->items[i].is_given && !self->items[i].is_reached) {
            self->items[i].is_reached = true;
            search_box(&all, &self->items[i]);
        }
    }
    drop_forgotten(self);
    self->moments++;
}

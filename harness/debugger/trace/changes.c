#include "debugger/trace/trace.h"

#include <stdlib.h>
#include <string.h>

enum { SLOTS = 1 << 14, WHOLE_LIST = 4000 };

typedef struct {
    digest key, value; /* a key of 0 marks a free slot */
} slot;

struct watchlist {
    slot tables[2][SLOTS];
    slot *before, *now;
    size_t used;

    const viewer *view;
    const box_list *boxes;
    unsigned owner;
    change_list found;
};

void changes_add(change_list *to, const value_change *latest) {
    size_t gone = 0;
    while (gone < to->length &&
           strcmp(to->items[gone].name, latest->name) != 0) {
        gone++;
    }
    gone = gone == MOST_CHANGES ? 0 : gone;
    if (gone < to->length) {
        memmove(&to->items[gone], &to->items[gone + 1],
                (--to->length - gone) * sizeof *latest);
    }
    to->items[to->length++] = *latest;
}

watchlist *watchlist_open(void) {
    watchlist *const self = must_calloc(1, sizeof *self);
    self->before = self->tables[0];
    self->now = self->tables[1];
    return self;
}

void watchlist_close(watchlist *owned) {
    free(owned);
}

static slot *slot_for(slot *table, digest key) {
    size_t index = key % SLOTS;
    while (table[index].key != 0 && table[index].key != key) {
        index = (index + 1) % SLOTS;
    }
    return &table[index];
}

/* `count` is 0 for one value, or else the number of items in a row. */
static void note(watchlist *self, place what, size_t count, const char *name) {
    value_change made = {.owner = self->owner,
                         .is_whole =
                             count > 0 || what.type->shape == FORM_LIST};
    text words = {0};
    text_add(&words, name);
    write_change(self->view, self->boxes, what, count, &words);
    SET_STRING(made.name, name);
    SET_STRING(made.words, words.chars);
    changes_add(&self->found, &made);
    text_free(&words);
}

typedef enum { SAME, CHANGED, NEW } news;

/* Whatever is met a second time, under another name, is the same. */
static news compare(watchlist *self, place what, size_t count) {
    const digest key =
        digest_number(digest_number(digest_number(0, what.at), count),
                      what.type->size * 16 + what.type->shape) |
        1;
    slot *const now = slot_for(self->now, key);
    if (now->key != 0 || self->used > SLOTS / 2) {
        return SAME;
    }
    text words = {0};
    if (count > 0) {
        value_write_items(self->view, what, count, WHOLE_LIST, &words);
    } else {
        value_write(self->view, what, WHOLE_LIST, &words);
    }
    *now = (slot){key, digest_string(0, words.chars)};
    if (what.type->shape == FORM_POINTER && count == 0) {
        const address target = value_target(self->view, what).at;
        now->value = digest_number(
            target, memory_region(self->view->bytes, target).kind);
    }
    self->used++;
    text_free(&words);
    const slot *const before = slot_for(self->before, key);
    return before->key == 0              ? NEW
           : before->value == now->value ? SAME
                                         : CHANGED;
}

static size_t visit(watchlist *self, place what, const char *name,
                    bool is_told);

static size_t visit_items(watchlist *self, place first, size_t count,
                          const char *name, bool is_told) {
    if (first.type->shape == FORM_CHAR) {
        const bool has_changed = compare(self, first, count) == CHANGED;
        if (has_changed && is_told) {
            note(self, first, count, name);
        }
        return has_changed;
    }
    size_t changed = 0;
    for (size_t i = 0; i < count && i < MOST_ITEMS; i++) {
        changed += visit(self, item_of(first, i), name_of_item(name, i).chars,
                         is_told);
    }
    return changed;
}

/* Returns how many parts have changed. If several have, the whole is told. */
static size_t visit(watchlist *self, place what, const char *name,
                    bool is_told) {
    const layout *const type = what.type;
    if (type->shape != FORM_STRUCT && type->shape != FORM_ARRAY) {
        const bool has_changed = compare(self, what, 0) == CHANGED;
        if (has_changed && is_told) {
            note(self, what, 0, name);
        }
        return has_changed;
    }
    const change_list before = self->found;
    size_t changed = 0;
    if (type->shape == FORM_ARRAY) {
        changed = visit_items(self, (place){what.at, type->target},
                              type->size / type->target->size, name, is_told);
    }
    for (size_t i = 0; i < type->member_count; i++) {
        changed +=
            visit(self, member_of(what, i),
                  name_of_member(name, type->members[i].name).chars, is_told);
    }
    if (changed > 2 && is_told) {
        self->found = before;
        note(self, what, 0, name);
    }
    return changed > 0;
}

/* A variable is new when its declaration has just run, even in a later round.
 */
static void visit_variable(watchlist *self, const variable *its,
                           unsigned serial, bool is_told) {
    const digest key = digest_number(digest_number(1, serial), its->id) | 1;
    const bool is_new = slot_for(self->before, key)->key == 0;
    if (self->used++ <= SLOTS / 2) {
        slot_for(self->now, key)->key = key;
    }
    self->owner = serial;
    visit(self, its->is, its->name, is_told && !is_new);
    if (is_new && is_told && serial != 0) {
        note(self, its->is, 0, its->name);
    }
    self->owner = 0;
}

/* So that it goes by the name that the innermost call has for it. */
static void visit_target(watchlist *self, const variable *its) {
    if (its->is.type->shape != FORM_POINTER) {
        return;
    }
    const place target = value_target(self->view, its->is);
    const size_t count = value_items_from(self->view, target);
    const box *const block =
        boxes_find(self->boxes, self->view->bytes, target.at);
    const bool is_array = count > 1 && block != NULL &&
                          target.at == block->start &&
                          (target.type->shape == FORM_CHAR ||
                           strcmp(block->name, its->name) == 0);
    if (is_array) {
        visit_items(self, target, count, its->name, true);
    } else if (count > 0 && target.type->shape != FORM_CHAR) {
        visit(self, target, STRING("*%s", its->name), true);
    }
}

static void visit_box(watchlist *self, const box *one) {
    const size_t count = box_item_count(one);
    const place first = {one->start, one->type};
    if (one->was_reached && !one->is_reached) {
        value_change lost = {.is_whole = true};
        SET_STRING(lost.name, STRING("block %u", one->number));
        SET_STRING(
            lost.words,
            STRING("nothing points at a block of %zu bytes now", one->size));
        changes_add(&self->found, &lost);
    }
    if (count == 1) {
        visit(self, first, STRING("*%s", one->name), !one->is_listed);
    } else if (count > 1 && !one->is_listed) {
        visit_items(self, first, count, one->name, true);
    }
}

change_list watchlist_update(watchlist *self, const session *run,
                             const box_list *boxes, bool is_new_call) {
    slot *const spare = self->before;
    self->before = self->now;
    self->now = memset(spare, 0, SLOTS * sizeof *spare);
    self->used = self->found.length = 0;
    self->view = &run->view;
    self->boxes = boxes;
    for (size_t i = run->depth; i-- > 0;) {
        const live_call *const call = &run->calls[i];
        const bool is_starting = is_new_call && i + 1 == run->depth;
        for (size_t k = 0; k < call->variable_count; k++) {
            visit_variable(self, &call->variables[k], call->serial,
                           !is_starting);
        }
        for (size_t k = 0; !is_starting && k < call->variable_count; k++) {
            visit_target(self, &call->variables[k]);
        }
    }
    for (size_t i = 0; i < run->global_count; i++) {
        visit_variable(self, &run->globals[i], 0, true);
    }
    for (size_t i = 0; i < boxes->length; i++) {
        visit_box(self, &boxes->items[i]);
    }
    return self->found;
}

#include "debugger/trace/trace.h"

#include <string.h>

enum { VALUE_ROOM = 60, WORD_ROOM = 90, SEVERAL = 3 };

typedef struct {
    scene *now;
    const box *in;
    change_list found;
} teller;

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

static short_string pointer_words(scene *now, place pointer, const char *name) {
    viewer *const view = now->run->view;
    const place target = value_target(view, pointer);
    const region_kind kind = memory_region(view, target.at).kind;
    const box *const to = scene_find(now, target.at);
    const bool is_there = value_items_from(view, target) > 0;
    const bool is_unset = is_there && memory_is_unset(view, target);
    layout array;
    const layout *const all = to == NULL ? NULL : box_contents(to, &array).type;
    const size_t offset = to == NULL ? 0 : target.at - to->start;
    if (kind == REGION_FREED || kind == REGION_DEAD) {
        return string_of("is dangling");
    }
    if (kind == REGION_HEAP && to != NULL && to->is_new) {
        return string_of("points at a new block of %zu bytes", to->size);
    }
    if (to != NULL && to->size > 0 && offset >= to->size) {
        return string_of("points %s of %s",
                         target.at < to->start ? "before the start"
                         : offset == to->size  ? "just past the end"
                                               : "past the end",
                         strcmp(to->name, name) == 0 ? "its block" : to->name);
    }
    /* An item of the test's input is better known by its value. */
    const bool is_input =
        is_there && !is_unset && to != NULL && to->is_first &&
        (target.type->shape == FORM_ATOM || target.type->shape == FORM_SIGNED);
    if (all != NULL && all->shape == FORM_ARRAY && !is_input &&
        offset % all->target->size == 0 && strcmp(to->name, name) != 0) {
        return string_of(
            "= &%s",
            name_of_part(to->name, all, offset / all->target->size).chars);
    }
    if (!is_there || target.type->shape == FORM_CHAR ||
        (kind == REGION_VARIABLE && offset == 0)) {
        return string_of("= %s", value_words(view, pointer, VALUE_ROOM).chars);
    }
    return string_of("points at %s",
                     is_unset ? "memory that is not set"
                              : value_words(view, target, VALUE_ROOM).chars);
}

/* A list grows at its end, so that is kept if it has to be cut. */
static short_string list_words(viewer *view, place list) {
    enum { ENDS = 2 };
    const short_string whole = value_words(view, list, VALUE_ROOM);
    const size_t length = value_length(view, list);
    const place first = value_target(view, list);
    if (!ends_with(whole.chars, "...]") || length <= 2 * (size_t)ENDS ||
        !memory_is_valid(view, item_of(first, length - 1))) {
        return string_of("= %s", whole.chars);
    }
    const layout few = layout_array(first.type, ENDS);
    const place tail = {item_of(first, length - ENDS).at, &few};
    const short_string head =
        value_words(view, (place){first.at, &few}, VALUE_ROOM);
    return string_of("= %.*s ... %s, length %zu", (int)strlen(head.chars) - 1,
                     head.chars, value_words(view, tail, VALUE_ROOM).chars + 1,
                     length);
}

static void add(teller *self, unsigned owner, bool is_whole, const char *name,
                const char *words) {
    value_change made = {.owner = owner, .is_whole = is_whole};
    SET_STRING(made.name, name);
    SET_STRING(made.words, words);
    changes_add(&self->found, &made);
}

static bool is_string(const layout *type) {
    return type->shape == FORM_ARRAY && type->target->shape == FORM_CHAR;
}

static void note(teller *self, place what, const char *name, unsigned owner) {
    viewer *const view = self->now->run->view;
    const form shape = what.type->shape;
    const size_t room = shape == FORM_WORD ? WORD_ROOM : VALUE_ROOM;
    const short_string words =
        memory_is_unset(view, what) ? string_of("is not set")
        : shape == FORM_POINTER     ? pointer_words(self->now, what, name)
        : shape == FORM_LIST
            ? list_words(view, what)
            : string_of("= %s", value_words(view, what, room).chars);
    add(self, owner, shape == FORM_LIST || is_string(what.type), name,
        STRING("%s %s", name, words.chars));
}

/* A variable that points at it, in a call that is further in; or NULL. */
static const variable *pointer_to(const teller *self, place what) {
    viewer *const view = self->now->run->view;
    const variable *found = NULL;
    for (size_t i = 0; i < view->variable_count; i++) {
        const variable *const its = &view->variables[i];
        const layout *const type = its->is.type;
        if (its->owner > (found == NULL ? self->in->owner : found->owner) &&
            type->shape == FORM_POINTER &&
            type->target->size == what.type->size &&
            type->target->shape == what.type->shape &&
            value_number(view, its->is) == what.at) {
            found = its;
        }
    }
    return found;
}

/* Tells of the parts that have changed, or of the whole if several have. It
 * goes by the innermost call's name for it, unless it has an index. */
static void tell(teller *self, place what, const char *name, unsigned owner) {
    const variable *const alias =
        ends_with(name, "]") ? NULL : pointer_to(self, what);
    const short_string own =
        alias == NULL ? string_of("%s", name) : string_of("*%s", alias->name);
    owner = alias == NULL ? owner : 0;
    size_t changed[SEVERAL];
    size_t count = 0;
    const bool has_parts =
        what.type->shape <= FORM_STRUCT && !is_string(what.type);
    const size_t parts = has_parts ? part_count(what.type) : 0;
    for (size_t i = 0; i < parts && i < MOST_WATCHED && count < SEVERAL; i++) {
        changed[count] = i;
        count += box_has_changed(self->in, part_of(what, i));
    }
    if (parts == 0 || count == SEVERAL) {
        note(self, what, own.chars, owner);
        return;
    }
    for (size_t i = 0; i < count; i++) {
        tell(self, part_of(what, changed[i]),
             name_of_part(own.chars, what.type, changed[i]).chars, owner);
    }
}

/* Whether a block has only given way to another, as when a list grows. */
static bool has_moved(const scene *now, const box *freed) {
    for (const box *one = now->boxes; one < now->boxes + now->length; one++) {
        if (one->is_new && one->kind == REGION_HEAP &&
            strcmp(one->name, freed->name) == 0) {
            return true;
        }
    }
    return false;
}

static void tell_of_block(teller *self, const box *one) {
    const bool is_listed = one->list_name[0] != '\0';
    const char *const name = is_listed ? one->list_name : one->name;
    const short_string id = string_of("block %u", one->number);
    layout array;
    const place all = box_contents(one, &array);
    if (one->kind == REGION_FREED && one->has_just_ended &&
        !has_moved(self->now, one)) {
        add(self, 0, true, is_listed ? name : id.chars,
            STRING("the %s %s is freed", is_listed ? "list" : "block of",
                   name));
    } else if (one->was_reached && !one->is_reached) {
        add(self, 0, true, id.chars,
            STRING("nothing points at the block of %s now", name));
    } else if (all.type == NULL || one->is_new || !box_has_changed(one, all)) {
        return;
    } else if (one->list.type == NULL) {
        tell(self, all, STRING("%s%s", all.type == &array ? "" : "*", name), 0);
    } else if ((self->in = scene_find(self->now, one->list.at)) != NULL) {
        tell(self, one->list, name, self->in->owner);
    }
}

change_list scene_changes(scene *now, unsigned quiet) {
    teller self = {.now = now};
    for (const box *one = now->boxes; one < now->boxes + now->length; one++) {
        const place all = {one->start, one->type};
        self.in = one;
        if (one->kind != REGION_VARIABLE || one->owner == quiet) {
            continue;
        }
        if (one->is_new && one->owner != 0) {
            note(&self, all, one->name, one->owner);
        } else if (!one->is_new && box_has_changed(one, all)) {
            tell(&self, all, one->name, one->owner);
        }
    }
    for (const box *one = now->boxes; one < now->boxes + now->length; one++) {
        self.in = one;
        if (one->kind != REGION_VARIABLE) {
            tell_of_block(&self, one);
        }
    }
    return self.found;
}

#include "debugger/value.h"

#include "debugger/printer.h"

#include <inttypes.h>
#include <string.h>

enum { ITEMS, LENGTH }; /* the members of a list or a view */

uint64_t value_number(const viewer *self, place what) {
    return memory_number(self->bytes, what.at, what.type->size);
}

bool value_is_sound(const viewer *self, place what) {
    bool ok = what.type != NULL && memory_is_valid(self->bytes, what);
    for (size_t i = 0; ok && i < what.type->member_count; i++) {
        ok = !memory_is_unset(self->bytes, member_of(what, i));
    }
    return ok;
}

void viewer_see_parameter(viewer *self, place parameter) {
    if (parameter.type->shape == FORM_VIEW) {
        self->item_type = value_contents(self, parameter).type;
        self->has_view = true;
    }
}

place value_target(const viewer *self, place pointer) {
    const layout *const target = pointer.type->target;
    const bool is_known = target != NULL && target->shape != FORM_OPAQUE;
    return (place){value_number(self, pointer),
                   is_known ? target : self->item_type};
}

place value_contents(const viewer *self, place holder) {
    place first = value_target(self, member_of(holder, ITEMS));
    if (holder.type->shown_by->item_type != NULL) {
        first.type = holder.type->shown_by->item_type(self, holder);
    }
    return first;
}

size_t value_length(const viewer *self, place holder) {
    return value_number(self, member_of(holder, LENGTH));
}

size_t value_items_from(const viewer *self, place first) {
    if (first.type == NULL || first.type->size == 0 ||
        !memory_is_valid(self->bytes, first)) {
        return 0;
    }
    const region holder = memory_region(self->bytes, first.at);
    return holder.size == 0
               ? 1
               : (holder.start + holder.size - first.at) / first.type->size;
}

static void write_char(unsigned char letter, unsigned char quote, text *to) {
    if (letter == '\n' || letter == '\0') {
        text_add(to, letter == '\n' ? "\\n" : "\\0");
    } else if (letter < ' ' || letter > '~') {
        text_addf(to, "\\x%02x", letter);
    } else {
        text_addf(to, "%s%c", letter == quote || letter == '\\' ? "\\" : "",
                  letter);
    }
}

static void write_string(const viewer *self, place first, size_t count,
                         size_t end, text *to) {
    size_t i = 0;
    text_add(to, "\"");
    for (; i < count && to->length + 5 < end; i++) {
        const place letter = item_of(first, i);
        if (memory_is_unset(self->bytes, letter)) {
            text_add(to, UNSET_MARK);
        } else if (value_number(self, letter) == 0) {
            count = 0;
        } else {
            write_char((unsigned char)value_number(self, letter), '"', to);
        }
    }
    text_add(to, i < count ? "\"..." : "\"");
}

/* Where a pointer leads, or why nothing can be read there. */
static void write_destination(const viewer *self, address pointer, text *to) {
    static const char *const marks[] = {
        [REGION_NULL] = "NULL",         [REGION_WILD] = "<invalid>",
        [REGION_VARIABLE] = "&",        [REGION_HEAP] = "<heap>",
        [REGION_FREED] = "<freed>",     [REGION_DEAD] = "<dead local>",
        [REGION_CALLERS] = "<caller's>"};
    const region there = memory_region(self->bytes, pointer);
    const bool is_unknown =
        there.kind == REGION_CALLERS && !memory_has_blocks(self->bytes);
    text_addf(to, "%s%s", is_unknown ? "<address>" : marks[there.kind],
              there.owner == NULL ? "" : there.owner->name);
}

static void write_items(const viewer *self, place first, size_t count,
                        size_t end, text *to) {
    const form shape = first.type->shape;
    const char *const gap =
        shape == FORM_HANDLE || shape == FORM_LIST ? ", " : " ";
    text_add(to, "[");
    for (size_t i = 0; i < count; i++) {
        const size_t before = to->length;
        const bool is_there = memory_is_valid(self->bytes, item_of(first, i));
        text_add(to, i == 0 ? "" : gap);
        if (is_there) {
            value_write_until(self, item_of(first, i), end, to);
        }
        if (!is_there || to->length + (i + 1 < count ? 6 : 1) > end) {
            to->chars[to->length = before] = '\0';
            text_addf(to, "%s%s", i == 0 ? "" : gap,
                      is_there ? "..." : "<invalid>");
            break;
        }
    }
    text_add(to, "]");
}

/* Links are left out if `is_linked`, and then a lone member stands bare. */
static void write_members(const viewer *self, place whole, bool is_linked,
                          size_t end, text *to) {
    size_t shown[MOST_MEMBERS];
    size_t count = 0;
    for (size_t i = 0; i < whole.type->member_count; i++) {
        shown[count] = i;
        count += !is_linked || !layout_is_link(whole.type, i);
    }
    if (is_linked && count == 1) {
        value_write_until(self, member_of(whole, shown[0]), end, to);
        return;
    }
    text_add(to, "{");
    for (size_t i = 0; i < count; i++) {
        const size_t before = to->length;
        text_addf(to, "%s%s %s", i == 0 ? "" : ", ",
                  whole.type->members[shown[i]].name, count == 1 ? "" : "= ");
        value_write_until(self, member_of(whole, shown[i]), end, to);
        if (to->length + (i + 1 < count ? 6 : 1) > end) {
            to->chars[to->length = before] = '\0';
            text_add(to, i == 0 ? "..." : ", ...");
            break;
        }
    }
    text_add(to, "}");
}

static bool is_node(const layout *type) {
    return layout_link(type) < type->member_count;
}

static place link_of(place node) {
    return member_of(node, layout_link(node.type));
}

/* Whether `node` is one of the first `count` from `first`. */
static bool is_passed(const viewer *self, place first, size_t count,
                      place node) {
    for (; count > 0 && first.at != node.at; count--) {
        first = value_target(self, link_of(first));
    }
    return count > 0;
}

/* [1 -> 2 -> NULL], or whatever else the last link leads to. */
static void write_chain(const viewer *self, place first, size_t end, text *to) {
    enum { LONGEST_ENDING = sizeof " -> <invalid>]" };
    text_add(to, "[");
    place node = first;
    for (size_t count = 1;; count++) {
        const size_t before = to->length;
        if (before < end) {
            write_members(self, node, true, end, to);
        }
        if (before >= end || (count > 1 && to->length + LONGEST_ENDING > end)) {
            to->chars[to->length = before] = '\0';
            text_add(to, "...");
            break;
        }
        text_add(to, " -> ");
        const place link = link_of(node);
        node = value_target(self, link);
        if (value_items_from(self, node) == 0) {
            value_write_until(self, link, end, to);
            break;
        }
        if (is_passed(self, first, count, node)) {
            text_add(to, "<cycle>");
            break;
        }
    }
    text_add(to, "]");
}

static void write_struct(const viewer *self, place what, size_t end, text *to) {
    const printer *const own = what.type->shown_by;
    if (own != NULL && own->write != NULL && own->write(self, what, end, to)) {
        return;
    }
    if (is_node(what.type)) {
        write_chain(self, what, end, to);
    } else {
        write_members(self, what, false, end, to);
    }
}

static size_t room_until(size_t end, const text *to) {
    return end > to->length ? end - to->length : 0;
}

bool value_has_items(const viewer *self, place list) {
    const place first = value_contents(self, list);
    return first.type != NULL &&
           !memory_is_unset(self->bytes, member_of(list, ITEMS)) &&
           !memory_is_unset(self->bytes, member_of(list, LENGTH)) &&
           (value_length(self, list) == 0 ||
            memory_is_valid(self->bytes, first));
}

bool value_write_list(const viewer *self, place list, size_t end, text *to) {
    const bool has_items = value_has_items(self, list);
    if (has_items) {
        value_write_items(self, value_contents(self, list),
                          value_length(self, list), room_until(end, to), to);
    }
    return has_items;
}

static void write_pointer(const viewer *self, place pointer, size_t end,
                          text *to) {
    const place target = value_target(self, pointer);
    const size_t count = value_items_from(self, target);
    if (count > 0 && target.type->shape == FORM_CHAR) {
        /* A literal has no known end but its NUL. */
        const bool has_end = memory_region(self->bytes, target.at).size > 0;
        write_string(self, target, has_end ? count : SIZE_MAX, end, to);
    } else if (count > 0 && is_node(target.type)) {
        write_chain(self, target, end, to);
    } else {
        write_destination(self, target.at, to);
    }
}

static void write_word(const viewer *self, place word, size_t end, text *to) {
    const size_t lanes = word.type->size / sizeof(uint64_t);
    for (size_t i = 0; i < lanes; i++) {
        const short_string lane = string_of(
            "%#" PRIx64, memory_number(self->bytes, word.at + 8 * i, 8));
        const bool fits = to->length + strlen(lane.chars) + 6 <= end;
        text_addf(to, "%s%s", i == 0 ? "{" : " ", fits ? lane.chars : "...");
        if (!fits) {
            break;
        }
    }
    text_add(to, "}");
}

/* Whether a number is really a pointer, which might differ from run to run. */
static bool is_address(const viewer *self, uint64_t bits) {
    enum { HIGH_BITS = 46 }; /* programs, heaps and stacks all lie above */
    return bits >> HIGH_BITS != 0 && bits >> (HIGH_BITS + 2) == 0 &&
           memory_read(self->bytes, bits, &(char){0}, 1);
}

static void write_scalar(const viewer *self, place what, text *to) {
    const uint64_t bits = value_number(self, what);
    const form shape = what.type->shape;
    if ((shape == FORM_SIGNED || shape == FORM_UNSIGNED) &&
        is_address(self, bits)) {
        text_add(to, "<address>");
    } else if (shape == FORM_SIGNED && what.type->size > 0) {
        const uint64_t sign = UINT64_C(1) << (8 * what.type->size - 1);
        text_addf(to, "%" PRId64, (int64_t)((bits ^ sign) - sign));
    } else if (shape == FORM_BOOL && bits <= 1) {
        text_add(to, bits == 1 ? "true" : "false");
    } else if (shape == FORM_BOOL || shape == FORM_UNSIGNED) {
        text_addf(to, "%" PRIu64, bits);
    } else if (shape == FORM_CHAR) {
        text_add(to, "'");
        write_char((unsigned char)bits, '\'', to);
        text_add(to, "'");
    } else if (shape == FORM_FLOAT) {
        const union {
            uint64_t bits;
            float narrow;
            double wide;
        } number = {bits};
        text_addf(to, "%g",
                  what.type->size == sizeof(float) ? number.narrow
                                                   : number.wide);
    } else if (shape == FORM_FUNCTION) {
        const char *const name = memory_function(self->bytes, bits);
        text_add(to, bits == 0 ? "NULL" : *name == '\0' ? "<function>" : name);
    } else {
        text_add(to, "...");
    }
}

void value_write_until(const viewer *self, place what, size_t end, text *to) {
    const layout *const type = what.type;
    if (memory_is_unset(self->bytes, what)) {
        text_add(to, UNSET_MARK);
    } else if (type->shape >= FORM_STRUCT) {
        write_struct(self, what, end, to);
    } else if (type->shape == FORM_ARRAY) {
        value_write_items(self, (place){what.at, type->target},
                          type->size / type->target->size, room_until(end, to),
                          to);
    } else if (type->shape == FORM_POINTER) {
        write_pointer(self, what, end, to);
    } else if (type->shape == FORM_WORD) {
        write_word(self, what, end, to);
    } else {
        write_scalar(self, what, to);
    }
}

void value_write(const viewer *self, place what, size_t room, text *to) {
    value_write_until(self, what, to->length + room, to);
}

void value_write_items(const viewer *self, place first, size_t count,
                       size_t room, text *to) {
    if (first.type->shape == FORM_CHAR) {
        write_string(self, first, count, to->length + room, to);
    } else {
        write_items(self, first, count, to->length + room, to);
    }
}

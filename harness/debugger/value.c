#include "debugger/printer.h"

#include <inttypes.h>
#include <string.h>

enum { ITEMS, LENGTH }; /* the members of a list or a view */

/* A word is written as an array of these, in hexadecimal. */
static const layout lane = {FORM_UNSIGNED, .size = sizeof(uint64_t)};

/* Every machine that the sanitizers run on puts the low byte first. */
uint64_t value_number(viewer *self, place what) {
    const size_t size = what.type->size;
    uint64_t number = 0;
    memory_read(self, what.at, &number, size <= sizeof number ? size : 0);
    return number;
}

bool value_is_sound(viewer *self, place what) {
    bool ok = what.type != NULL && memory_is_valid(self, what);
    for (size_t i = 0; ok && i < what.type->member_count; i++) {
        ok = !memory_is_unset(self, member_of(what, i));
    }
    return ok;
}

void viewer_see_parameter(viewer *self, place parameter) {
    if (parameter.type->shape == FORM_VIEW) {
        self->item_type = value_target(self, parameter).type;
        self->has_view = true;
    }
}

place value_target(viewer *self, place holder) {
    const printer *const own = holder.type->shown_by;
    const place pointer = own == NULL ? holder : member_of(holder, ITEMS);
    const layout *const target = pointer.type->target;
    const bool is_known = target != NULL && target->shape != FORM_OPAQUE;
    return (place){value_number(self, pointer),
                   own != NULL && own->item_type != NULL
                       ? own->item_type(self, holder)
                   : is_known ? target
                              : self->item_type};
}

size_t value_length(viewer *self, place holder) {
    return holder.type->shape < FORM_LIST
               ? 1
               : value_number(self, member_of(holder, LENGTH));
}

size_t value_items_from(viewer *self, place first) {
    if (first.type == NULL || first.type->size == 0 ||
        !memory_is_valid(self, first)) {
        return 0;
    }
    const region holder = memory_region(self, first.at);
    return holder.size == 0
               ? 1
               : (holder.start + holder.size - first.at) / first.type->size;
}

short_string name_of_part(const char *whole, const layout *type, size_t index) {
    if (type->shape == FORM_ARRAY) {
        return string_of(whole[0] == '*' ? "(%s)[%zu]" : "%s[%zu]", whole,
                         index);
    }
    const char *const name = type->members[index].name;
    return whole[0] != '*'   ? string_of("%s.%s", whole, name)
           : whole[1] != '*' ? string_of("%s->%s", whole + 1, name)
                             : string_of("(%s)->%s", whole + 1, name);
}

/* Whether a part that was written from `start` on has gone too far, with room
 * to say so after it unless it is the last. If it has, "..." takes its place.
 */
static bool is_cut(text *to, size_t start, bool is_last, size_t end) {
    const bool is_too_long = to->length + (is_last ? 1 : 6) > end;
    if (is_too_long) {
        to->length = start;
        text_add(to, "...");
    }
    return is_too_long;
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

static void write_string(viewer *self, place first, size_t count, size_t end,
                         text *to) {
    size_t i = 0;
    text_add(to, "\"");
    for (; i < count && to->length + 5 < end; i++) {
        const place letter = item_of(first, i);
        if (memory_is_unset(self, letter)) {
            text_add(to, "?");
        } else if (value_number(self, letter) == 0) {
            count = 0;
        } else {
            write_char((unsigned char)value_number(self, letter), '"', to);
        }
    }
    text_add(to, i < count ? "\"..." : "\"");
}

/* The members of a struct, or `count` items of an array. */
static void write_parts(viewer *self, place whole, size_t count, size_t end,
                        text *to) {
    const layout *const item = whole.type->target;
    if (item != NULL && item->shape == FORM_CHAR) {
        write_string(self, part_of(whole, 0), count, end, to);
        return;
    }
    const bool has_braces = item == NULL || item == &lane;
    const bool has_commas =
        item == NULL || item->shape == FORM_HANDLE || item->shape == FORM_LIST;
    text_add(to, has_braces ? "{" : "[");
    for (size_t i = 0; i < count; i++) {
        text_add(to, i == 0 ? "" : has_commas ? ", " : " ");
        const size_t start = to->length;
        if (item == NULL) {
            text_addf(
                to, count == 1 ? "%s " : "%s = ", whole.type->members[i].name);
        } else if (!memory_is_valid(self, part_of(whole, i))) {
            text_add(to, "(no more room)");
            break;
        }
        value_write_until(self, part_of(whole, i), end, to);
        if (is_cut(to, start, i + 1 == count, end)) {
            break;
        }
    }
    text_add(to, has_braces ? "}" : "]");
}

/* Its links are left out, and then a lone member stands bare. */
static void write_node(viewer *self, place item, size_t end, text *to) {
    layout rest = {.shape = FORM_STRUCT};
    for (size_t i = 0; i < item.type->member_count; i++) {
        rest.members[rest.member_count] = item.type->members[i];
        rest.member_count += !layout_is_link(item.type, i);
    }
    item.type = &rest;
    value_write_until(self, rest.member_count == 1 ? member_of(item, 0) : item,
                      end, to);
}

static bool is_node(const layout *type) {
    return layout_link(type) < type->member_count;
}

/* [1 -> 2 -> NULL], or whatever else the last link leads to. */
static void write_chain(viewer *self, place item, size_t end, text *to) {
    text_add(to, "[");
    address passed[256];
    size_t count = 0;
    for (bool goes_on = true; goes_on;) {
        const size_t start = to->length;
        write_node(self, item, end, to);
        text_add(to, " -> ");
        passed[count++] = item.at;
        if (count > 1 &&
            is_cut(to, start, false, count < COUNT_OF(passed) ? end : 0)) {
            break;
        }
        const place link = member_of(item, layout_link(item.type));
        item = value_target(self, link);
        goes_on = value_items_from(self, item) > 0;
        if (!goes_on) {
            value_write_until(self, link, end, to);
        }
        for (size_t i = 0; goes_on && i < count; i++) {
            goes_on = passed[i] != item.at;
            text_add(to, goes_on ? "" : "round again");
        }
    }
    text_add(to, "]");
}

bool value_has_items(viewer *self, place list) {
    const place first = value_target(self, list);
    return first.type != NULL &&
           !memory_is_unset(self, member_of(list, ITEMS)) &&
           !memory_is_unset(self, member_of(list, LENGTH)) &&
           (value_length(self, list) == 0 || memory_is_valid(self, first));
}

bool value_write_list(viewer *self, place list, size_t end, text *to) {
    const bool has_items = value_has_items(self, list);
    if (has_items) {
        const place first = value_target(self, list);
        const layout items = layout_array(first.type, 1);
        write_parts(self, (place){first.at, &items}, value_length(self, list),
                    end, to);
    }
    return has_items;
}

/* & and what it points at, or else why that cannot be shown. */
static void write_pointer(viewer *self, place pointer, size_t end, text *to) {
    enum { GLANCE = 20 };
    static const char *const words[] = {
        [REGION_NULL] = "NULL",          [REGION_WILD] = "a bad address",
        [REGION_VARIABLE] = "&",         [REGION_HEAP] = "an address",
        [REGION_FREED] = "freed memory", [REGION_DEAD] = "a dead variable",
        [REGION_CALLERS] = "an address"};
    place target = value_target(self, pointer);
    const region there = memory_region(self, target.at);
    const size_t count = value_items_from(self, target);
    if (count > 0 && to->length >= end) {
        text_add(to, "..."); /* Pointers may lead round for ever. */
    } else if (count > 0 && target.type->shape == FORM_CHAR) {
        /* A literal has no known end but its NUL. */
        write_string(self, target, there.size > 0 ? count : SIZE_MAX, end, to);
    } else if (count > 0 && is_node(target.type)) {
        write_chain(self, target, end, to);
    } else if (count > 0 && there.kind == REGION_HEAP) {
        const layout all = layout_array(target.type, count);
        target.type =
            count > 1 && target.at == there.start ? &all : target.type;
        text_add(to, "&");
        const size_t soon = to->length + GLANCE;
        value_write_until(self, target, soon < end ? soon : end, to);
    } else {
        text_addf(to, "%s%s", words[there.kind],
                  there.owner == NULL ? "" : there.owner->name);
    }
}

/* Whether a number is really a pointer, which might differ from run to run. */
static bool is_address(viewer *self, uint64_t bits) {
    enum { HIGH_BITS = 46 }; /* programs, heaps and stacks all lie above */
    return bits >> HIGH_BITS != 0 && bits >> (HIGH_BITS + 2) == 0 &&
           memory_read(self, bits, &(char){0}, 1);
}

static void write_scalar(viewer *self, place what, text *to) {
    const uint64_t bits = value_number(self, what);
    const form shape = what.type->shape;
    if (what.type == &lane) {
        text_addf(to, "%#" PRIx64, bits);
    } else if (layout_is_integer(what.type) && is_address(self, bits)) {
        text_add(to, "an address");
    } else if (shape == FORM_SIGNED) {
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
        const char *const name = memory_function(self, bits);
        text_add(to, bits == 0 ? "NULL" : *name == '\0' ? "a function" : name);
    } else {
        text_add(to, "...");
    }
}

void value_write_until(viewer *self, place what, size_t end, text *to) {
    const layout *const type = what.type;
    const printer *const own = type->shown_by;
    if (memory_is_unset(self, what)) {
        text_add(to, "?");
    } else if (own != NULL && own->write != NULL &&
               own->write(self, what, end, to)) {
        return;
    } else if (is_node(type)) {
        write_chain(self, what, end, to);
    } else if (type->shape >= FORM_ARRAY) {
        write_parts(self, what, part_count(type), end, to);
    } else if (type->shape == FORM_POINTER) {
        write_pointer(self, what, end, to);
    } else if (type->shape == FORM_WORD) {
        const layout lanes = layout_array(&lane, type->size / lane.size);
        write_parts(self, (place){what.at, &lanes}, part_count(&lanes), end,
                    to);
    } else {
        write_scalar(self, what, to);
    }
}

short_string value_words(viewer *self, place what, size_t room) {
    text words = {0};
    value_write_until(self, what, room, &words);
    const short_string copy = string_of("%s", text_string(&words));
    text_free(&words);
    return copy;
}

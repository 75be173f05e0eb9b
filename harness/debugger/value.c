#include "debugger/value.h"

#include <inttypes.h>
#include <string.h>

enum { ITEMS, LENGTH, ITEM_SIZE, EQUAL }; /* the members of a slice */

static void write_until(const viewer *self, place what, size_t end, text *to);

static uint64_t number_at(const viewer *self, place what) {
    return memory_number(self->bytes, what.at, what.type->size);
}

static const layout *items_of_slice(const viewer *self, place holder) {
    return layout_of_items(
        number_at(self, member_of(holder, ITEM_SIZE)),
        memory_function(self->bytes,
                        number_at(self, member_of(holder, EQUAL))));
}

void viewer_see_parameter(viewer *self, place parameter) {
    if (parameter.type->shape == FORM_SLICE) {
        self->item_type = items_of_slice(self, parameter);
        self->has_slice = true;
    }
}

place value_target(const viewer *self, place pointer) {
    const layout *const target = pointer.type->target;
    const bool is_known = target != NULL && target->shape != FORM_OPAQUE;
    return (place){number_at(self, pointer), is_known          ? target
                                             : self->has_slice ? self->item_type
                                                               : NULL};
}

place value_contents(const viewer *self, place holder) {
    place first = value_target(self, member_of(holder, ITEMS));
    if (holder.type->shape == FORM_PAIR) {
        first.type = self->item_type;
    } else if (holder.type->shape == FORM_SLICE) {
        first.type = items_of_slice(self, holder);
    }
    return first;
}

size_t value_length(const viewer *self, place holder) {
    return number_at(self, member_of(holder, LENGTH));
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
        } else if (number_at(self, letter) == 0) {
            count = 0;
        } else {
            write_char((unsigned char)number_at(self, letter), '"', to);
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
    text_addf(to, "%s%s", marks[there.kind],
              there.owner == NULL ? "" : there.owner->name);
}

static void write_items(const viewer *self, place first, size_t count,
                        size_t end, text *to) {
    const char *const gap =
        first.type->shape == FORM_PAIR || first.type->shape == FORM_LIST ? ", "
                                                                         : " ";
    text_add(to, "[");
    for (size_t i = 0; i < count; i++) {
        const size_t before = to->length;
        const bool is_there = memory_is_valid(self->bytes, item_of(first, i));
        text_add(to, i == 0 ? "" : gap);
        if (is_there) {
            write_until(self, item_of(first, i), end, to);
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

static void write_members(const viewer *self, place whole, size_t end,
                          text *to) {
    text_add(to, "{");
    for (size_t i = 0; i < whole.type->member_count; i++) {
        const size_t before = to->length;
        text_addf(to, "%s%s %s", i == 0 ? "" : ", ",
                  whole.type->members[i].name,
                  whole.type->member_count == 1 ? "" : "= ");
        write_until(self, member_of(whole, i), end, to);
        if (to->length + (i + 1 < whole.type->member_count ? 6 : 1) > end) {
            to->chars[to->length = before] = '\0';
            text_add(to, i == 0 ? "..." : ", ...");
            break;
        }
    }
    text_add(to, "}");
}

static const char *name_of_items(const layout *type) {
    return type->shape == FORM_CELL      ? "cells "
           : type->shape == FORM_SIGNED  ? "ints "
           : type->shape == FORM_POINTER ? "strings "
                                         : "structs ";
}

static void write_list(const viewer *self, place list, size_t end, text *to) {
    const place first = value_contents(self, list);
    const size_t length = value_length(self, list);
    if (first.type == NULL ||
        memory_is_unset(self->bytes, member_of(list, ITEMS)) ||
        memory_is_unset(self->bytes, member_of(list, LENGTH)) ||
        (length > 0 && !memory_is_valid(self->bytes, first))) {
        write_members(self, list, end, to);
        return;
    }
    text_add(to,
             list.type->shape == FORM_SLICE ? name_of_items(first.type) : "");
    write_items(self, first, length, end, to);
}

static void write_pair(const viewer *self, place pair, size_t end, text *to) {
    const place value = value_contents(self, pair);
    const bool is_there =
        value.type != NULL && memory_is_valid(self->bytes, value);
    write_until(self, is_there ? value : member_of(pair, 0), end, to);
    text_add(to, ": ");
    write_until(self, member_of(pair, 1), end, to);
}

static void write_pointer(const viewer *self, place pointer, size_t end,
                          text *to) {
    const place target = value_target(self, pointer);
    const size_t count = value_items_from(self, target);
    if (count > 0 && target.type->shape == FORM_CHAR) {
        /* A literal has no known end but its NUL. */
        const bool has_end = memory_region(self->bytes, target.at).size > 0;
        write_string(self, target, has_end ? count : SIZE_MAX, end, to);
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
    const uint64_t bits = number_at(self, what);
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

static void write_until(const viewer *self, place what, size_t end, text *to) {
    const layout *const type = what.type;
    if (memory_is_unset(self->bytes, what)) {
        text_add(to, UNSET_MARK);
    } else if (type->shape == FORM_CELL) {
        text_add(to, "(");
        write_until(self, member_of(what, 0), end, to);
        text_add(to, ",");
        write_until(self, member_of(what, 1), end, to);
        text_add(to, ")");
    } else if (type->shape == FORM_PAIR) {
        write_pair(self, what, end, to);
    } else if (type->shape == FORM_LIST || type->shape == FORM_SLICE) {
        write_list(self, what, end, to);
    } else if (type->shape == FORM_STRUCT) {
        write_members(self, what, end, to);
    } else if (type->shape == FORM_ARRAY) {
        value_write_items(self, (place){what.at, type->target},
                          type->size / type->target->size,
                          end > to->length ? end - to->length : 0, to);
    } else if (type->shape == FORM_POINTER) {
        write_pointer(self, what, end, to);
    } else if (type->shape == FORM_WORD) {
        write_word(self, what, end, to);
    } else {
        write_scalar(self, what, to);
    }
}

void value_write(const viewer *self, place what, size_t room, text *to) {
    write_until(self, what, to->length + room, to);
}

void value_write_items(const viewer *self, place first, size_t count,
                       size_t room, text *to) {
    if (first.type->shape == FORM_CHAR) {
        write_string(self, first, count, to->length + room, to);
    } else {
        write_items(self, first, count, to->length + room, to);
    }
}

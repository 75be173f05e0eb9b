/* Life's types, as reports, traces and make debug show them. */
#include "debugger/debugger.h"
#include "life/cells.h"

#include <inttypes.h>
#include <string.h>

enum { X, Y };
enum { VALUE, COUNT };
enum { ITEMS, LENGTH, ITEM_SIZE, EQUAL };

static const layout coordinate = {FORM_SIGNED, "int64_t", .size = 8};
static const layout letter = {FORM_CHAR, "char", .size = 1};
static const layout number = {FORM_SIGNED, "int", .size = sizeof(int)};
static const layout string = {FORM_POINTER, "char *", sizeof(char *),
                              .target = &letter};
static const layout cell = {FORM_ATOM,
                            "posn",
                            sizeof(posn),
                            .members = {{"x", offsetof(posn, x), &coordinate},
                                        {"y", offsetof(posn, y), &coordinate}},
                            .member_count = 2,
                            .shown_by = &course_printers[0]};

enum { BADGE_SIZE = 76 }; /* as in tests/models/shared/items.c */
static const layout badge = {FORM_STRUCT, "struct", BADGE_SIZE,
                             .members = {{"id", sizeof(unsigned), &number}},
                             .member_count = 1};

/* What the models put in a slice, which its `equal` gives away. */
typedef struct {
    const char *equal, *plural;
    const layout *type;
} item_kind;

static item_kind kind_of_items(viewer *view, place list) {
    static const item_kind kinds[] = {{"cells_equal", "cells", &cell},
                                      {"ints_equal", "ints", &number},
                                      {"strings_equal", "strings", &string},
                                      {"badges_equal", "structs", &badge}};
    const char *const equal =
        memory_function(view, value_number(view, member_of(list, EQUAL)));
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        if (strcmp(equal, kinds[i].equal) == 0 &&
            value_number(view, member_of(list, ITEM_SIZE)) ==
                kinds[i].type->size) {
            return kinds[i];
        }
    }
    return (item_kind){0};
}

static const layout *type_in_slice(viewer *view, place list) {
    return kind_of_items(view, list).type;
}

static const layout *type_in_pair(viewer *view, place pair) {
    (void)pair;
    return view->has_view ? view->item_type : &cell;
}

static bool write_cell(viewer *view, place what, size_t end, text *to) {
    text_add(to, "(");
    value_write_until(view, member_of(what, X), end, to);
    text_add(to, ",");
    value_write_until(view, member_of(what, Y), end, to);
    text_add(to, ")");
    return true;
}

static bool write_pair(viewer *view, place pair, size_t end, text *to) {
    const place value = value_target(view, pair);
    const bool is_there = value.type != NULL && memory_is_valid(view, value);
    value_write_until(view, is_there ? value : member_of(pair, VALUE), end, to);
    text_add(to, ": ");
    value_write_until(view, member_of(pair, COUNT), end, to);
    return true;
}

static bool write_slice(viewer *view, place list, size_t end, text *to) {
    if (!value_has_items(view, list)) {
        return false;
    }
    text_addf(to, "%s ", kind_of_items(view, list).plural);
    return value_write_list(view, list, end, to);
}

static void add_point(viewer *view, place what, const char *count, text *to) {
    text_addf(to, "[\"%" PRId64 "\",\"%" PRId64 "\",%s]",
              (int64_t)value_number(view, member_of(what, X)),
              (int64_t)value_number(view, member_of(what, Y)), count);
}

static bool plot_cell(viewer *view, place what, text *to) {
    add_point(view, what, "null", to);
    return true;
}

static bool plot_pair(viewer *view, place pair, text *to) {
    const place value = value_target(view, pair);
    if (value.type != &cell || !value_is_sound(view, value)) {
        return false;
    }
    const uint64_t count = value_number(view, member_of(pair, COUNT));
    add_point(view, value, STRING("%" PRIu64, count), to);
    return true;
}

const printer course_printers[] = {
    {"{ int64_t x; int64_t y; }", FORM_ATOM, write_cell, .plot = plot_cell},
    {"{ const void *value; size_t count; }", FORM_HANDLE, write_pair,
     type_in_pair, plot_pair},
    {"{ posn *items; size_t length; size_t capacity; }", FORM_LIST,
     .write = value_write_list},
    {"{ count_pair *items; size_t length; size_t capacity; }", FORM_LIST,
     .write = value_write_list},
    {"{ const void *items; size_t length; size_t item_size; equal_fn equal; }",
     FORM_VIEW, write_slice, .item_type = type_in_slice},
    {NULL}};

#include "debugger/layout.h"

#include "life/cells.h"

#include <stdlib.h>
#include <string.h>

static const layout coordinate = {FORM_SIGNED, "int64_t", .size = 8};
static const layout letter = {FORM_CHAR, "char", .size = 1};
static const layout whole_number = {FORM_SIGNED, "int", .size = sizeof(int)};

const layout *layout_of_cells(void) {
    static const layout cell = {
        FORM_CELL, "posn", sizeof(posn),
        .members = {{"x", offsetof(posn, x), &coordinate},
                    {"y", offsetof(posn, y), &coordinate}},
        .member_count = 2};
    return &cell;
}

const layout *layout_of_items(size_t item_size, const char *equal) {
    enum { BADGE_SIZE = 76 }; /* as in tests/models/shared/items.c */
    static const layout string = {FORM_POINTER, "char *", sizeof(char *),
                                  .target = &letter};
    static const layout badge = {
        FORM_STRUCT, "struct", BADGE_SIZE,
        .members = {{"id", sizeof(unsigned), &whole_number}},
        .member_count = 1};
    if (item_size == sizeof(posn) && strcmp(equal, "cells_equal") == 0) {
        return layout_of_cells();
    }
    if (item_size == sizeof(int) && strcmp(equal, "ints_equal") == 0) {
        return &whole_number;
    }
    if (item_size == sizeof(char *) && strcmp(equal, "strings_equal") == 0) {
        return &string;
    }
    return item_size == BADGE_SIZE && strcmp(equal, "badges_equal") == 0
               ? &badge
               : NULL;
}

/* By its members, because the result of a call has lost its type's name. */
static form form_of_struct(const char *spelt) {
    static const struct {
        const char *members;
        form shape;
    } provided[] = {
        {"{ int64_t x; int64_t y; }", FORM_CELL},
        {"{ const void *value; size_t count; }", FORM_PAIR},
        {"{ posn *items; size_t length; size_t capacity; }", FORM_LIST},
        {"{ count_pair *items; size_t length; size_t capacity; }", FORM_LIST},
        {"{ const void *items; size_t length; size_t item_size; equal_fn "
         "equal; }",
         FORM_SLICE}};
    text plain = {0};
    for (const char *at = strchr(spelt, '{'); *at != '\0';) {
        const size_t length = strcspn(at, " \n");
        text_addf(&plain, "%s%.*s", plain.length == 0 ? "" : " ", (int)length,
                  at);
        at += length + strspn(at + length, " \n");
    }
    form found = FORM_STRUCT;
    for (size_t i = 0; i < COUNT_OF(provided); i++) {
        if (strcmp(text_string(&plain), provided[i].members) == 0) {
            found = provided[i].shape;
        }
    }
    text_free(&plain);
    return found;
}

static form form_of(const char *spelt) {
    /* What follows any members: "", " *", " [3]", " (*)[3]" or " (*)(int)". */
    const char *const brace = strrchr(spelt, '}');
    const char *const rest = brace == NULL ? spelt : brace + 1;
    const char *const star = strstr(rest, "(*");
    if (star != NULL) {
        const char *const after = star + strcspn(star, "[)");
        return *after == '['              ? FORM_ARRAY
               : starts_with(after, ")(") ? FORM_FUNCTION
                                          : FORM_POINTER;
    }
    if (strchr(rest, '[') != NULL) {
        return FORM_ARRAY;
    }
    if (strchr(rest, '*') != NULL) {
        return FORM_POINTER;
    }
    if (strstr(rest, "vector_size") != NULL) {
        return FORM_WORD;
    }
    spelt += starts_with(spelt, "const ") ? strlen("const ") : 0;
    if (brace != NULL) {
        return starts_with(spelt, "struct") ? form_of_struct(spelt)
               : starts_with(spelt, "enum") ? FORM_SIGNED
                                            : FORM_OPAQUE;
    }
    return strstr(spelt, "void") || strchr(spelt, '(')         ? FORM_OPAQUE
           : strstr(spelt, "_Bool")                            ? FORM_BOOL
           : strcmp(spelt, "char") == 0                        ? FORM_CHAR
           : strstr(spelt, "float") || strstr(spelt, "double") ? FORM_FLOAT
           : strstr(spelt, "unsigned")                         ? FORM_UNSIGNED
                                                               : FORM_SIGNED;
}

static void read_members(debugger *in, unsigned level, const char *expression,
                         layout *made, layout **known) {
    static const layout bit_field = {FORM_OPAQUE, "bit-field", .size = 0};
    member_entry entries[MOST_MEMBERS];
    const size_t count =
        debugger_members(in, level, expression, entries, MOST_MEMBERS);
    for (size_t i = 0; i < count; i++) {
        const short_string part =
            string_of("(%s).%s", expression, entries[i].name);
        member next = {.offset = entries[i].offset,
                       .type = entries[i].is_bit_field
                                   ? &bit_field
                                   : layout_of(in, level, part.chars, known)};
        SET_STRING(next.name, entries[i].name);
        made->members[made->member_count] = next;
        made->member_count += next.type != NULL;
    }
}

const layout *layout_of(debugger *in, unsigned level, const char *expression,
                        layout **known) {
    const short_string declared = debugger_type(in, level, expression, false);
    const char *const name =
        declared.chars +
        (starts_with(declared.chars, "const ") ? strlen("const ") : 0);
    const bool has_name = strstr(name, "{...}") == NULL;
    for (const layout *at = *known; has_name && at != NULL; at = at->next) {
        if (strcmp(at->name, name) == 0) {
            return at;
        }
    }
    uint64_t size = 0;
    if (*name == '\0' ||
        !debugger_number(in, level, STRING("sizeof(%s)", expression), &size)) {
        return NULL;
    }
    const short_string spelt = debugger_type(in, level, expression, true);
    /* It is listed before its parts are read, since they may point back. */
    layout *const made = must_realloc(NULL, 1, sizeof *made);
    *made = (layout){form_of(spelt.chars), .size = size, .next = *known};
    SET_STRING(made->name, name);
    *known = made;
    if (made->shape == FORM_POINTER || made->shape == FORM_ARRAY) {
        made->target = layout_of(in, level, STRING("*(%s)", expression), known);
        if (made->target == NULL ||
            (made->shape == FORM_ARRAY && made->target->size == 0)) {
            made->shape = FORM_OPAQUE;
        }
    } else if (made->shape >= FORM_STRUCT) {
        read_members(in, level, expression, made, known);
    } else if (size > sizeof(uint64_t) && made->shape != FORM_WORD) {
        made->shape = FORM_OPAQUE;
    }
    return made;
}

void layouts_free(layout *known) {
    while (known != NULL) {
        layout *const next = known->next;
        free(known);
        known = next;
    }
}

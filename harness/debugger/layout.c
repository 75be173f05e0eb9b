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

static form form_of_struct(const char *name) {
    static const struct {
        const char *name;
        form shape;
    } provided[] = {{"posn", FORM_CELL},
                    {"count_pair", FORM_PAIR},
                    {"cell_list", FORM_LIST},
                    {"pair_list", FORM_LIST},
                    {"slice", FORM_SLICE}};
    for (size_t i = 0; i < COUNT_OF(provided); i++) {
        if (strcmp(name, provided[i].name) == 0) {
            return provided[i].shape;
        }
    }
    return FORM_STRUCT;
}

static form form_of(const char *name, const char *spelt) {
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
        return starts_with(spelt, "struct") ? form_of_struct(name)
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
        const path part = path_of("(%s).%s", expression, entries[i].name);
        member next = {.offset = entries[i].offset,
                       .type = entries[i].is_bit_field
                                   ? &bit_field
                                   : layout_of(in, level, part.chars, known)};
        SET_STRING(next.name, entries[i].name);
        made->members[made->member_count] = next;
        made->member_count += next.type != NULL;
    }
}

/* A student may have a type of their own under one of the course's names. */
static bool has_its_members(const layout *made) {
    static const size_t counts[] = {
        [FORM_CELL] = 2, [FORM_PAIR] = 2, [FORM_LIST] = 3, [FORM_SLICE] = 4};
    return made->member_count == counts[made->shape] &&
           made->size == 8 * made->member_count;
}

const layout *layout_of(debugger *in, unsigned level, const char *expression,
                        layout **known) {
    const path declared = debugger_type(in, level, expression, false);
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
        !debugger_number(in, level, path_of("sizeof(%s)", expression).chars,
                         &size)) {
        return NULL;
    }
    const path spelt = debugger_type(in, level, expression, true);
    /* It is listed before its parts are read, since they may point back. */
    layout *const made = must_realloc(NULL, 1, sizeof *made);
    *made = (layout){form_of(name, spelt.chars), .size = size, .next = *known};
    SET_STRING(made->name, name);
    *known = made;
    if (made->shape == FORM_POINTER || made->shape == FORM_ARRAY) {
        made->target =
            layout_of(in, level, path_of("*(%s)", expression).chars, known);
        if (made->target == NULL ||
            (made->shape == FORM_ARRAY && made->target->size == 0)) {
            made->shape = FORM_OPAQUE;
        }
    } else if (made->shape >= FORM_STRUCT) {
        read_members(in, level, expression, made, known);
        made->shape = has_its_members(made) ? made->shape : FORM_STRUCT;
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

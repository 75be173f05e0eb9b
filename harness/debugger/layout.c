#include "debugger/value.h"

#include "debugger/printer.h"

#include <stdlib.h>
#include <string.h>

/* By its members, because the result of a call has lost its type's name. */
static const printer *printer_for(const char *spelt) {
    text plain = {0};
    for (const char *at = strchr(spelt, '{'); *at != '\0';) {
        const size_t length = strcspn(at, " \n");
        text_addf(&plain, "%s%.*s", plain.length == 0 ? "" : " ", (int)length,
                  at);
        at += length + strspn(at + length, " \n");
    }
    const printer *found = course_printers;
    while (found->members != NULL &&
           strcmp(text_string(&plain), found->members) != 0) {
        found++;
    }
    text_free(&plain);
    return found->members == NULL ? NULL : found;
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
        return starts_with(spelt, "struct") ? FORM_STRUCT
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
    } else if (made->shape == FORM_STRUCT) {
        made->shown_by = printer_for(spelt.chars);
        made->shape =
            made->shown_by == NULL ? FORM_STRUCT : made->shown_by->shape;
        read_members(in, level, expression, made, known);
    } else if (size > sizeof(uint64_t) && made->shape != FORM_WORD) {
        made->shape = FORM_OPAQUE;
    }
    return made;
}

/* A typedef and its struct are two layouts, so they are compared by parts. */
bool layout_is_link(const layout *type, size_t index) {
    const member *const link = &type->members[index];
    const layout *const next = link->type->target;
    return link->type->shape == FORM_POINTER && next->size == type->size &&
           next->member_count == type->member_count &&
           next->members[index].type->target == next &&
           strcmp(next->members[index].name, link->name) == 0;
}

/* Two links make a tree, unless one is called next. */
size_t layout_link(const layout *type) {
    size_t found = 0;
    size_t links = 0;
    for (size_t i = 0; i < type->member_count; i++) {
        if (layout_is_link(type, i)) {
            if (strcmp(type->members[i].name, "next") == 0) {
                return i;
            }
            found = i;
            links++;
        }
    }
    return links == 1 ? found : type->member_count;
}

bool layout_has_pointers(const layout *type) {
    bool has_any =
        type->shape == FORM_POINTER ||
        (type->shape == FORM_ARRAY && layout_has_pointers(type->target));
    for (size_t i = 0; i < type->member_count; i++) {
        has_any |= layout_has_pointers(type->members[i].type);
    }
    return has_any;
}

void layouts_free(layout *known) {
    while (known != NULL) {
        layout *const next = known->next;
        free(known);
        known = next;
    }
}

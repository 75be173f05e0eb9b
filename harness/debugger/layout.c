#include "debugger/printer.h"

#include <stdlib.h>
#include <string.h>

/* By its members, because the result of a call has lost its type's name. */
static const printer *printer_for(const char *spelt) {
    text plain = {0};
    for (const char *at = strchr(spelt, '{'); *at != '\0'; at++) {
        text_add_bytes(&plain, *at == '\n' ? " " : at, 1);
        at += *at == '\n' ? strspn(at + 1, " ") : 0;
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

/* The name in "char c[4];", "int (*f)(int);", "int b : 1;" or "} inner;". */
static short_string declared_name(const char *line) {
    const char *const star = strstr(line, "(*");
    const char *end =
        star != NULL ? star + strcspn(star, "[)") : line + strcspn(line, "[:;");
    end -= *end == ':';
    const char *start = end;
    while (start > line && strchr(" *}", start[-1]) == NULL) {
        start--;
    }
    return string_of("%.*s", (int)(end - start), start);
}

/* With /o, ptype starts each member with a comment that holds its offset. One
 * that is a struct is spelt out in braces, and has its name after them. */
static void read_members(viewer *self, unsigned level, const char *expression,
                         layout *made) {
    static const layout bit_field = {FORM_OPAQUE, "bit-field", .size = 0};
    string_list lines = split_lines(
        gdb_print(self->in, level, STRING("ptype/o %s", expression)));
    member next = {0};
    int depth = 0;
    for (size_t i = 0; i < lines.length && made->member_count < MOST_MEMBERS;
         i++) {
        const char *const line = lines.items[i];
        const char *const code =
            has_part(line, "*/") ? strstr(line, "*/") : line;
        if (depth == 1 && starts_with(line, "/*")) {
            next.offset = strtoul(line + 2, NULL, 10);
        }
        depth += has_part(code, "{") - has_part(code, "}");
        if (depth == 1 && ends_with(code, ";")) {
            SET_STRING(next.name, declared_name(code).chars);
            const short_string part =
                string_of("(%s).%s", expression, next.name);
            next.type = has_part(code, ":")
                            ? &bit_field
                            : layout_of(self, level, part.chars);
            made->members[made->member_count] = next;
            made->member_count += next.type != NULL;
        }
    }
    strings_free(&lines);
}

/* What whatis or ptype says, with no const before it. "" on failure. */
static short_string type_by(const char *verb, gdb *in, unsigned level,
                            const char *expression) {
    const char *said = gdb_print(in, level, STRING("%s %s", verb, expression));
    said = starts_with(said, "type = ") ? said + strlen("type = ") : "\n";
    said += starts_with(said, "const ") ? strlen("const ") : 0;
    return string_of("%.*s", (int)strlen(said) - 1, said);
}

const layout *layout_of(viewer *self, unsigned level, const char *expression) {
    gdb *const in = self->in;
    const short_string name = type_by("whatis", in, level, expression);
    if (name.chars[0] == '\0') {
        return NULL;
    }
    for (const layout *at = self->layouts; at != NULL; at = at->next) {
        if (strcmp(at->name, name.chars) == 0 && !has_part(at->name, "{...}")) {
            return at;
        }
    }
    const short_string spelt = type_by("ptype", in, level, expression);
    /* It is listed before its parts are read, since they may point back. */
    layout *const made = must_calloc(1, sizeof *made);
    *made = (layout){form_of(spelt.chars), .next = self->layouts};
    made->size = gdb_number(in, level, STRING("sizeof(%s)", expression));
    SET_STRING(made->name, name.chars);
    self->layouts = made;
    if (made->shape == FORM_POINTER || made->shape == FORM_ARRAY) {
        made->target = layout_of(self, level, STRING("*(%s)", expression));
        if (made->target == NULL ||
            (made->shape == FORM_ARRAY && made->target->size == 0)) {
            made->shape = FORM_OPAQUE;
        }
    } else if (made->shape == FORM_STRUCT) {
        made->shown_by = printer_for(spelt.chars);
        made->shape = made->shown_by ? made->shown_by->shape : FORM_STRUCT;
        read_members(self, level, expression, made);
    } else if (made->size == 0 ||
               (made->size > sizeof(uint64_t) && made->shape != FORM_WORD)) {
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

#include "c/program.h"

#include <ctype.h>
#include <string.h>

c_symbol *scope_find(c_symbol *scope, const char *name, bool is_tag) {
    while (scope != NULL &&
           (scope->name[0] != name[0] || strcmp(scope->name, name) != 0 ||
            (scope->kind == SYMBOL_TAG) != is_tag)) {
        scope = scope->outer;
    }
    return scope;
}

const c_symbol *type_member(c_type record, const char *name) {
    const c_symbol *part =
        record.base == BASE_RECORD ? record.shape->parts : NULL;
    while (part != NULL && strcmp(part->name, name) != 0) {
        part = part->next;
    }
    return part;
}

c_type type_pointer_to(c_type target) {
    target.pointers++;
    target.consts <<= 1;
    target.arrays <<= 1;
    return target;
}

c_type type_target(c_type pointer) {
    if (pointer.pointers == 0) {
        return (c_type){0};
    }
    pointer.pointers--;
    pointer.consts >>= 1;
    pointer.arrays >>= 1;
    return pointer;
}

bool type_is(c_type one, base_type base) {
    return one.base == base && one.pointers == 0;
}

bool type_is_number(c_type one) {
    return one.pointers == 0 &&
           (one.base == BASE_INTEGER || one.base == BASE_BOOL ||
            one.base == BASE_FLOAT || one.base == BASE_UNKNOWN);
}

bool type_is_scalar(c_type one) {
    return one.pointers > 0 || one.base == BASE_FUNCTION || type_is_number(one);
}

static bool match_within(c_type a, c_type b, int depth) {
    if (a.base != b.base || a.pointers != b.pointers) {
        return false;
    }
    if (a.base == BASE_RECORD) {
        return a.shape == b.shape || (a.shape->name[0] != '\0' &&
                                      !strcmp(a.shape->name, b.shape->name));
    }
    if (a.base != BASE_FUNCTION || depth == 0) {
        return a.bytes == b.bytes && a.is_unsigned == b.is_unsigned;
    }
    const c_symbol *left = a.shape->parts;
    const c_symbol *right = b.shape->parts;
    while (left != NULL && right != NULL &&
           match_within(left->type, right->type, depth - 1) &&
           left->type.consts >> 1 == right->type.consts >> 1) {
        left = left->next;
        right = right->next;
    }
    return left == NULL && right == NULL &&
           match_within(a.shape->type, b.shape->type, depth - 1);
}

bool types_match(c_type a, c_type b) {
    return match_within(a, b, 2);
}

bool type_accepts(c_type to, c_type from) {
    if (to.base == BASE_UNKNOWN || from.base == BASE_UNKNOWN) {
        return true;
    }
    if (type_is(from, BASE_FUNCTION)) {
        from = type_pointer_to(from);
    }
    if (to.pointers > 0 && from.pointers > 0) {
        from.is_unsigned = to.is_unsigned;
        return type_is(type_target(to), BASE_VOID) ||
               type_is(type_target(from), BASE_VOID) || types_match(to, from);
    }
    if (type_is(to, BASE_BOOL)) {
        return type_is_scalar(from);
    }
    return type_is_number(to) ? type_is_number(from)
                              : to.base != BASE_VOID && types_match(to, from);
}

/* Whether the name has the letter, as dx, old_x, newX and x1 do, or a word. */
static bool is_of_axis(const char *name, int letter, const char *size,
                       const char *line) {
    const size_t length = strlen(name);
    const int last = length > 0 ? (unsigned char)name[length - 1] : 0;
    const bool is_apart =
        length <= 2 || name[length - 2] == '_' || isupper(last);
    return (is_apart && tolower(last) == letter) ||
           (length <= 2 && name[0] == letter) || has_part(name, size) ||
           starts_with(name, line);
}

int name_axis(const char *name) {
    return is_of_axis(name, 'x', "width", "col")    ? 1
           : is_of_axis(name, 'y', "height", "row") ? 2
                                                    : 0;
}

static int smaller(int a, int b) {
    return a < b ? a : b;
}

int name_distance(const char *a, const char *b) {
    enum { LONGEST = 48 };
    const size_t rows = strnlen(a, LONGEST);
    const size_t columns = strnlen(b, LONGEST);
    int steps[LONGEST + 1][LONGEST + 1];
    for (size_t i = 0; i <= rows; i++) {
        for (size_t j = 0; j <= columns; j++) {
            if (i == 0 || j == 0) {
                steps[i][j] = (int)(i + j);
                continue;
            }
            const bool differs = tolower((unsigned char)a[i - 1]) !=
                                 tolower((unsigned char)b[j - 1]);
            steps[i][j] =
                smaller(steps[i - 1][j - 1] + differs,
                        smaller(steps[i - 1][j], steps[i][j - 1]) + 1);
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] &&
                a[i - 2] == b[j - 1]) {
                steps[i][j] = smaller(steps[i][j], steps[i - 2][j - 2] + 1);
            }
        }
    }
    return steps[rows][columns];
}

bool may_mean(const char *typed, const char *name) {
    const bool is_cut_short = strlen(typed) > 2 && strlen(name) > 2 &&
                              (strstr(name, typed) || strstr(typed, name));
    return is_cut_short ||
           name_distance(typed, name) <= 1 + (int)strlen(typed) / 4;
}

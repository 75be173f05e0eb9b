/* The types of expressions, and what is wrong or suspect about them. */
#include "c/parser.h"

static const token *first_token(const parser *in, const node *value) {
    return &in->code.tokens.items[value->first];
}

static bool is_word(const parser *in, const node *value, const char *words) {
    return value->end == value->first + 1 &&
           token_among(first_token(in, value), words);
}

static bool is_unsigned(const node *value) {
    return value->is[IS_INT] && !value->is[IS_SIGNED];
}

bool same_tokens(const parser *in, const node *a, const node *b) {
    const size_t count = a->end - a->first;
    bool same = count == b->end - b->first && !a->is[IS_LITERAL];
    for (size_t i = 0; same && i < count; i++) {
        same = token_is(first_token(in, a) + i, first_token(in, b)[i].word);
    }
    return same;
}

void set_type(node *value, c_type its_type) {
    const bool is_integer = type_is(its_type, BASE_INTEGER);
    value->type = its_type;
    value->is[IS_INT] = is_integer && its_type.bytes > 1;
    value->is[IS_CHAR] = is_integer && its_type.bytes == 1;
    value->is[IS_SIGNED] = value->is[IS_INT] && !its_type.is_unsigned;
    value->is[IS_BOOL] = type_is(its_type, BASE_BOOL);
    value->is[IS_BITS] = type_is(its_type, BASE_VECTOR);
    value->is[IS_RECORD] = type_is(its_type, BASE_RECORD);
    value->is[IS_POINTER] = its_type.pointers > 0;
}

void note_change(parser *in, node *target) {
    target->is[IS_TARGET] = true;
    require(in, type_is(target->type, BASE_UNKNOWN) ||
                    (target->is[IS_PLACE] &&
                     !((target->type.consts | target->type.arrays) & 1)));
    if (target->root != NULL) {
        target->root->changed_at = in->at;
    }
}

void check_condition(parser *in, node *value) {
    value->is[IS_CONDITION] = true;
    require(in, type_is_scalar(value->type));
    suspect(in, value->is[IS_ASSIGNMENT], GLARING);
    suspect(in, value->is[IS_LITERAL] && !is_word(in, value, "1 true"), ODD);
    suspect(in, value->is[IS_INT] && !value->is[IS_LITERAL], SLIGHT);
}

void check_conversion(parser *in, c_type to, int axis, const node *value) {
    const c_type from = value->type;
    const bool is_computed = !value->is[IS_LITERAL];
    require(in, type_accepts(to, from) ||
                    (to.pointers > 0 && is_word(in, value, "0 false '\\0'")));
    suspect(in, axis * value->axis == 2, ODD);
    suspect(in, to.pointers > 0 && (from.consts & ~to.consts & 2), ODD);
    suspect(in,
            type_is(to, BASE_BOOL) && !value->is[IS_BOOL] &&
                from.base != BASE_UNKNOWN && !is_word(in, value, "0 1"),
            ODD);
    if (type_is(to, BASE_INTEGER) && value->is[IS_INT]) {
        /* A size fits an int in most programs, and getchar's int a char. A
         * signed 64-bit value may not. */
        suspect(in, is_computed && to.bytes < from.bytes && to.bytes > 1,
                from.is_unsigned ? SLIGHT : ODD);
        suspect(in,
                value->is[IS_CALL] && from.is_unsigned && !to.is_unsigned &&
                    to.bytes == from.bytes,
                ODD);
        suspect(in, to.is_unsigned && token_is(first_token(in, value), "-"),
                GLARING);
    }
}

static c_type arithmetic_type(parser *in, const token *sign, c_type a,
                              c_type b) {
    if (a.pointers > 0 && b.pointers > 0) {
        require(in, token_among(sign, "- -=") && type_accepts(a, b));
        return (c_type){BASE_INTEGER, .bytes = 8};
    }
    if (a.pointers > 0 || b.pointers > 0) {
        require(in, a.pointers > 0
                        ? token_among(sign, "+ - += -=") && type_is_number(b)
                        : token_is(sign, "+") && type_is_number(a));
        c_type sum = a.pointers > 0 ? a : b;
        sum.arrays &= ~1U;
        return sum;
    }
    require(in, (type_is_number(a) || a.base == BASE_VECTOR) &&
                    (type_is_number(b) || b.base == BASE_VECTOR));
    if (a.base == BASE_UNKNOWN || b.base == BASE_UNKNOWN) {
        return (c_type){0};
    }
    if (a.base > BASE_INTEGER || b.base > BASE_INTEGER) {
        return a.base > b.base ? a : b;
    }
    const bool is_shift = token_among(sign, "<< >>");
    const c_type wider =
        is_shift || a.bytes + a.is_unsigned > b.bytes + b.is_unsigned ? a : b;
    return wider.bytes < 4 ? (c_type){BASE_INTEGER, .bytes = 4} : wider;
}

static void check_comparison(parser *in, const token *sign, const node *left,
                             const node *right) {
    require(in, type_is_scalar(left->type) && type_is_scalar(right->type));
    suspect(in, left->is[IS_POINTER] != right->is[IS_POINTER], GLARING);
    suspect(in, left->is[IS_POINTER] && !is_word(in, right, "NULL 0"), SLIGHT);
    suspect(in,
            !token_among(sign, "== !=") &&
                (left->is[IS_BOOL] || is_word(in, right, "NULL")),
            GLARING);
    suspect(in,
            left->is[IS_BOOL] != right->is[IS_BOOL] &&
                !is_word(in, right, "0 1"),
            ODD);
    suspect(in,
            is_unsigned(left) && is_word(in, right, "0") &&
                token_among(sign, "< >="),
            GLARING);
    suspect(in, is_unsigned(left) && token_is(first_token(in, right), "-"),
            ODD);
    suspect(in, left->is[IS_LITERAL] && right->is[IS_LITERAL], GLARING);
}

void check_binary(parser *in, node *whole, node *left, node *right) {
    const token *const sign = &in->code.tokens.items[left->end];
    suspect(in, same_tokens(in, left, right) && !token_is(sign, "*"), GLARING);
    whole->is[IS_ACTIVE] |= right->is[IS_ACTIVE];
    if (token_is(sign, "=")) {
        check_conversion(in, left->type, left->axis, right);
        /* Whoever passed the argument will never see this. */
        suspect(in,
                left->is[IS_VARIABLE] && left->is[IS_POINTER] &&
                    left->root != NULL && left->root->is_parameter,
                ODD);
        set_type(whole, left->type);
        return;
    }
    if (token_among(sign, "&& ||")) {
        check_condition(in, left);
        check_condition(in, right);
        whole->is[IS_TEST] = true;
    } else if (token_among(sign, "== != < > <= >=")) {
        check_comparison(in, sign, left, right);
        whole->is[IS_TEST] = true;
    } else {
        set_type(whole, arithmetic_type(in, sign, left->type, right->type));
        suspect(in, left->is[IS_BOOL] || right->is[IS_BOOL], SLIGHT);
        suspect(in, token_among(sign, "* / %") && is_word(in, right, "0 1"),
                ODD);
        suspect(in, token_among(sign, "+ - += -=") && is_word(in, right, "0"),
                ODD);
    }
    if (whole->is[IS_TEST]) {
        set_type(whole, (c_type){BASE_BOOL, .bytes = 1});
    }
    if (token_among(sign, "+ - == != < > <= >=")) {
        suspect(in, left->axis * right->axis == 2, ODD);
        whole->axis = whole->is[IS_TEST]    ? 0
                      : left->axis != 0     ? left->axis
                      : left->is[IS_BINARY] ? 0
                                            : right->axis;
    }
}

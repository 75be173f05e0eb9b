#include "c/parser.h"

#include <string.h>

static const c_type size_type = {BASE_INTEGER, .bytes = 8, .is_unsigned = true};

static node *parse_unary(parser *in);

static node *add_expression(parser *in, size_t first, trait kind,
                            c_type result) {
    node *const made = add_node(in, first, kind);
    made->is[IS_EXPRESSION] = true;
    set_type(made, result);
    return made;
}

static node *parse_name(parser *in) {
    const size_t first = in->at;
    const token *const name = take(in);
    c_symbol *const found = scope_find(in->code.scope, name->word, false);
    in->code.facts[first].named = found;
    require(in, found != NULL && found->kind != SYMBOL_TYPEDEF);
    node *const made = add_expression(
        in, first, IS_EXPRESSION, found == NULL ? (c_type){0} : found->type);
    made->axis = made->is[IS_INT] ? name_axis(name->word) : 0;
    if (found != NULL && found->kind == SYMBOL_VARIABLE) {
        made->is[IS_LITERAL] = token_among(name, "true false NULL");
        made->is[IS_VARIABLE] = made->is[IS_PLACE] = !made->is[IS_LITERAL];
        if (found->depth > 0) {
            made->root = found;
            found->is_read |= !token_among(next_token(in), "= += -=") &&
                              !(token_among(next_token(in), "++ --") &&
                                token_is(next_token(in) + 1, ";"));
        }
    }
    return made;
}

static node *parse_primary(parser *in) {
    const size_t first = in->at;
    const token *const start = next_token(in);
    c_type literal = {BASE_INTEGER, .bytes = 1};
    if (start->kind == TOKEN_NAME) {
        return parse_name(in);
    }
    if (take_if(in, "(")) {
        node *const inside = parse_expression(in);
        inside->is[IS_GROUPED] = true;
        const node inner = *inside;
        expect(in, ")");
        node *const made = add_expression(in, first, IS_GROUP, inner.type);
        made->is[IS_PLACE] = inner.is[IS_PLACE];
        made->is[IS_ACTIVE] = inner.is[IS_ACTIVE];
        made->root = inner.root;
        made->axis = inner.axis;
        return made;
    }
    if (start->kind == TOKEN_NUMBER) {
        literal.base = strchr(start->word, '.') ? BASE_FLOAT : BASE_INTEGER;
        literal.bytes = strpbrk(start->word, "lL") ? 8 : 4;
    } else if (start->kind == TOKEN_STRING) {
        literal = type_pointer_to(literal);
    } else if (start->kind != TOKEN_CHARACTER) {
        syntax_error(in);
        return add_expression(in, first, IS_EXPRESSION, (c_type){0});
    }
    do {
        take(in);
    } while (start->kind == TOKEN_STRING &&
             next_token(in)->kind == start->kind);
    return add_expression(in, first, IS_LITERAL, literal);
}

static node *parse_call(parser *in, const node *callee) {
    const bool is_known = callee->type.base == BASE_FUNCTION;
    const c_symbol *const signature = is_known ? callee->type.shape : NULL;
    const c_symbol *parameter = is_known ? signature->parts : NULL;
    const size_t first = callee->first;
    require(in, is_known || callee->type.base == BASE_UNKNOWN);
    const node *previous = NULL;
    for (bool more = !next_is(in, ")"); more; more = take_if(in, ",")) {
        if (!is_known && starts_type(in, in->at)) {
            parse_type_name(in); /* A macro may take a type. */
            continue;
        }
        node *const argument = parse_assignment(in);
        argument->is[IS_ARGUMENT] = argument->is[IS_WHOLE] = true;
        suspect(in, previous && same_tokens(in, previous, argument), ODD);
        previous = argument;
        require(in, !is_known || parameter != NULL || signature->is_variadic);
        if (parameter != NULL) {
            check_conversion(in, parameter->type, name_axis(parameter->name),
                             argument);
            parameter = parameter->next;
        }
    }
    require(in, parameter == NULL);
    expect(in, ")");
    node *const made = add_expression(in, first, IS_CALL,
                                      is_known ? signature->type : (c_type){0});
    made->is[IS_ACTIVE] = true;
    return made;
}

static node *parse_member(parser *in, const node *base, bool is_arrow) {
    const c_type record = is_arrow ? type_target(base->type) : base->type;
    const c_symbol *const member = type_member(record, next_token(in)->word);
    require(in, base->type.base == BASE_UNKNOWN ||
                    (member != NULL && record.pointers == 0));
    if (next_token(in)->kind == TOKEN_NAME) {
        in->code.facts[in->at].named = member;
        take(in);
    } else {
        syntax_error(in);
    }
    c_type result = member == NULL ? (c_type){0} : member->type;
    result.consts |= record.consts & 1;
    node *const made = add_expression(in, base->first, IS_MEMBER, result);
    made->is[IS_PLACE] = is_arrow || base->is[IS_PLACE];
    made->axis =
        member != NULL && made->is[IS_INT] ? name_axis(member->name) : 0;
    made->root = base->root;
    return made;
}

static node *parse_element(parser *in, const node *base) {
    node *const index = parse_expression(in);
    index->is[IS_INDEX] = index->is[IS_WHOLE] = true;
    expect(in, "]");
    const c_type result = type_target(base->type);
    require(in, type_is_number(index->type) && !type_is(result, BASE_VOID) &&
                    (base->is[IS_POINTER] || base->is[IS_BITS] ||
                     base->type.base == BASE_UNKNOWN));
    suspect(in, index->is[IS_BOOL], ODD);
    node *const made = add_expression(in, base->first, IS_ELEMENT, result);
    made->is[IS_PLACE] = true;
    return made;
}

static node *parse_postfix(parser *in, node *value) {
    while (token_among(next_token(in), "( [ . -> ++ --")) {
        const token *const sign = take(in);
        value->is[IS_BASE] = true;
        if (token_is(sign, "(")) {
            value = parse_call(in, value);
        } else if (token_is(sign, "[")) {
            value = parse_element(in, value);
        } else if (token_among(sign, ". ->")) {
            value = parse_member(in, value, token_is(sign, "->"));
        } else {
            value->is[IS_BASE] = false;
            note_change(in, value);
            require(in, type_is_scalar(value->type));
            value = add_expression(in, value->first, IS_ACTIVE, value->type);
        }
    }
    return value;
}

/* After the opening bracket: a cast, or a compound literal. */
static node *parse_cast(parser *in, size_t first) {
    const c_type wanted = parse_type_name(in);
    expect(in, ")");
    if (next_is(in, "{")) {
        parse_initializer(in, wanted, 0, IS_ITEM);
        return parse_postfix(in, add_expression(in, first, IS_PLACE, wanted));
    }
    const node operand = *parse_unary(in);
    require(in, type_is(wanted, BASE_VOID) ||
                    type_accepts(wanted, operand.type) ||
                    (type_is_scalar(wanted) && type_is_scalar(operand.type)));
    suspect(in, type_is_number(wanted) && operand.is[IS_POINTER], GLARING);
    suspect(in,
            type_is(wanted, BASE_INTEGER) && operand.is[IS_INT] &&
                wanted.bytes < operand.type.bytes,
            SLIGHT);
    node *const made = add_expression(in, first, IS_CAST, wanted);
    made->is[IS_ACTIVE] = type_is(wanted, BASE_VOID);
    made->axis = operand.axis;
    return made;
}

static node *parse_sizeof(parser *in, size_t first) {
    if (next_is(in, "(") && starts_type(in, in->at + 1)) {
        take(in);
        parse_type_name(in);
        expect(in, ")");
    } else {
        const c_type measured = parse_unary(in)->type;
        suspect(in, measured.pointers > 0 && !(measured.arrays & 1), ODD);
    }
    return add_expression(in, first, IS_EXPRESSION, size_type);
}

static node *parse_prefixed(parser *in) {
    const size_t first = in->at;
    const token *const sign = take(in);
    node *const operand = parse_unary(in);
    const bool is_unknown = operand->type.base == BASE_UNKNOWN;
    c_type result = operand->type;
    trait kind = IS_EXPRESSION;
    if (token_is(sign, "*")) {
        require(in, is_unknown || operand->is[IS_POINTER]);
        result = type_target(result);
        kind = IS_PLACE;
    } else if (token_is(sign, "&")) {
        require(in, is_unknown || operand->is[IS_PLACE] ||
                        result.base == BASE_FUNCTION);
        suspect(in, operand->is[IS_VARIABLE] && operand->is[IS_POINTER], ODD);
        result = type_pointer_to(result);
        if (operand->root != NULL) {
            operand->root->changed_at = in->at;
        }
    } else if (token_is(sign, "!")) {
        check_condition(in, operand);
        suspect(in, token_is(sign + 1, "!"), GLARING);
        result = (c_type){BASE_BOOL, .bytes = 1};
    } else if (token_among(sign, "++ --")) {
        note_change(in, operand);
        require(in, type_is_scalar(result));
        kind = IS_ACTIVE;
    } else {
        require(in, type_is_number(result) || operand->is[IS_BITS]);
        suspect(in, operand->is[IS_BOOL] || token_is(sign, "+"), ODD);
    }
    node *const made = add_expression(in, first, kind, result);
    made->root = kind == IS_PLACE ? operand->root : NULL;
    return made;
}

static node *parse_unary(parser *in) {
    nest(in);
    const size_t first = in->at;
    node *made = NULL;
    if (next_token(in)->kind == TOKEN_PUNCTUATION &&
        token_among(next_token(in), "! - * & ++ -- ~ +")) {
        made = parse_prefixed(in);
    } else if (take_if(in, "sizeof")) {
        made = parse_sizeof(in, first);
    } else if (next_is(in, "(") && starts_type(in, first + 1)) {
        take(in);
        made = parse_cast(in, first);
    } else {
        made = parse_postfix(in, parse_primary(in));
    }
    made->is[IS_TERM] = true;
    in->nesting--;
    return made;
}

static node *parse_binary(parser *in, size_t loosest) {
    node *left = parse_unary(in);
    for (size_t level; (level = binary_level(next_token(in))) >= loosest;) {
        take(in);
        node *const right = parse_binary(in, level + 1);
        left->is[IS_LEFT] = right->is[IS_RIGHT] = true;
        node *const whole =
            add_expression(in, left->first, IS_BINARY, (c_type){0});
        check_binary(in, whole, left, right);
        left = whole;
    }
    return left;
}

static node *parse_choice(parser *in, node *condition) {
    check_condition(in, condition);
    node *const yes = parse_expression(in);
    expect(in, ":");
    node *const no = parse_assignment(in);
    yes->is[IS_WHOLE] = no->is[IS_WHOLE] = true;
    require(in, type_accepts(yes->type, no->type) || yes->is[IS_LITERAL] ||
                    no->is[IS_LITERAL] || type_is(no->type, BASE_VOID));
    return add_expression(in, condition->first, IS_ACTIVE,
                          yes->is[IS_LITERAL] ? no->type : yes->type);
}

node *parse_assignment(parser *in) {
    node *made = parse_binary(in, 1);
    if (!token_among(next_token(in), "= += -= ? *= /= %= &= |= ^= <<= >>=")) {
        return made;
    }
    nest(in);
    if (token_is(take(in), "?")) {
        made = parse_choice(in, made);
    } else {
        node *const target = made;
        node *const value = parse_assignment(in);
        value->is[IS_VALUE] = value->is[IS_WHOLE] = true;
        note_change(in, target);
        made = add_expression(in, target->first, IS_ASSIGNMENT, (c_type){0});
        made->is[IS_ACTIVE] = true;
        check_binary(in, made, target, value);
    }
    in->nesting--;
    return made;
}

node *parse_expression(parser *in) {
    node *made = parse_assignment(in);
    while (take_if(in, ",")) {
        const size_t first = made->first;
        suspect(in, !made->is[IS_ACTIVE], GLARING);
        const c_type result = parse_assignment(in)->type;
        made = add_expression(in, first, IS_ACTIVE, result);
    }
    return made;
}

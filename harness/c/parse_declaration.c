#include "c/parser.h"

#define TYPE_WORDS "int char void unsigned long short signed double float _Bool"
#define OTHER_WORDS                                                            \
    "const static typedef extern inline volatile register auto restrict "      \
    "_Noreturn"

typedef struct {
    c_type type;
    bool has_type, is_typedef, is_extern;
} specifiers;

static specifiers parse_specifiers(parser *in);
static c_symbol *parse_declarator(parser *in, symbol_kind kind, c_type made);

static const c_symbol *typedef_named(const parser *in, const token *name) {
    const c_symbol *const found =
        name->kind == TOKEN_NAME ? scope_find(in->code.scope, name->word, false)
                                 : NULL;
    return found != NULL && found->kind == SYMBOL_TYPEDEF ? found : NULL;
}

/* Two names in a row: the first must be a type that we were not told of. */
static bool is_unknown_type(const token *name) {
    return name->kind == TOKEN_NAME && name[1].kind == TOKEN_NAME &&
           name->line == name[1].line;
}

bool starts_type(const parser *in, size_t at) {
    const token *const start = &in->code.tokens.items[at];
    if (start->kind == TOKEN_KEYWORD) {
        return token_among(start, TYPE_WORDS " struct union enum " OTHER_WORDS);
    }
    return typedef_named(in, start) != NULL || is_unknown_type(start);
}

static void parse_attributes(parser *in, c_type *made) {
    while (take_if(in, "__attribute__")) {
        for (const size_t last = next_token(in)->partner; in->at <= last;) {
            if (token_is(take(in), "vector_size")) {
                *made = (c_type){.base = BASE_VECTOR};
            }
        }
    }
}

static void parse_members(parser *in, c_symbol *tag) {
    c_symbol **link = &tag->parts;
    for (size_t start = 0; start != in->at && !next_is(in, "}");) {
        start = in->at;
        const c_type base = parse_specifiers(in).type;
        for (bool more = start != in->at; more; more = take_if(in, ",")) {
            *link = parse_declarator(in, SYMBOL_MEMBER, base);
            (*link)->outer = tag;
            link = &(*link)->next;
            if (take_if(in, ":")) {
                parse_assignment(in);
            }
        }
        expect(in, ";");
    }
}

static void parse_enumerators(parser *in, c_type made) {
    for (bool more = true; more && next_token(in)->kind == TOKEN_NAME;
         more = take_if(in, ",")) {
        define_next(in, SYMBOL_CONSTANT, made);
        if (take_if(in, "=")) {
            parse_assignment(in);
        }
    }
}

static c_type parse_tagged(parser *in) {
    const bool is_enum = token_is(take(in), "enum");
    const size_t at = in->at;
    c_symbol *tag = next_token(in)->kind == TOKEN_NAME
                        ? scope_find(in->code.scope, take(in)->word, true)
                        : NULL;
    if (tag == NULL ||
        (next_is(in, "{") &&
         (tag->is_defined || !program_declares(&in->code, tag)))) {
        tag = add_symbol(in, SYMBOL_TAG, at, (c_type){0});
        bring_into_scope(in, tag);
    }
    const c_type made = is_enum ? (c_type){BASE_INTEGER, .bytes = 4}
                                : (c_type){BASE_RECORD, .shape = tag};
    if (take_if(in, "{")) {
        nest(in);
        tag->is_defined = true;
        if (is_enum) {
            parse_enumerators(in, made);
        } else {
            parse_members(in, tag);
        }
        expect(in, "}");
        in->nesting--;
    }
    return made;
}

static void add_type_word(const token *word, c_type *made) {
    static const struct {
        const char *words;
        base_type base;
        unsigned bytes;
    } sizes[] = {{"void", BASE_VOID, 0},    {"_Bool", BASE_BOOL, 1},
                 {"char", BASE_INTEGER, 1}, {"short", BASE_INTEGER, 2},
                 {"long", BASE_INTEGER, 8}, {"float double", BASE_FLOAT, 8}};
    if (made->base == BASE_UNKNOWN) {
        *made = (c_type){BASE_INTEGER, .bytes = 4};
    }
    made->is_unsigned |= token_is(word, "unsigned");
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        if (token_among(word, sizes[i].words)) {
            made->base = sizes[i].base;
            made->bytes = sizes[i].bytes;
        }
    }
}

static specifiers parse_specifiers(parser *in) {
    specifiers made = {0};
    size_t first = 0; /* of the words that name the type */
    size_t end = 0;
    bool is_const = false;
    for (;;) {
        parse_attributes(in, &made.type);
        const size_t at = in->at;
        const token *const word = next_token(in);
        const c_symbol *const named = first ? NULL : typedef_named(in, word);
        if (token_among(word, OTHER_WORDS)) {
            is_const |= token_is(word, "const");
            made.is_typedef |= token_is(word, "typedef");
            made.is_extern |= token_is(word, "extern");
            take(in);
            continue;
        }
        if (token_among(word, TYPE_WORDS)) {
            add_type_word(take(in), &made.type);
        } else if (token_among(word, "struct union enum")) {
            require(in, first == 0);
            made.type = parse_tagged(in);
        } else if (named != NULL || (first == 0 && is_unknown_type(word))) {
            require(in, named != NULL);
            made.type = named != NULL ? named->type : (c_type){0};
            in->code.facts[at].named = named;
            take(in);
        } else {
            break;
        }
        first = first == 0 ? at : first;
        end = in->at;
    }
    made.has_type = first != 0;
    require(in, made.has_type);
    made.type.consts |= is_const;
    if (made.has_type) {
        node *const words = add_node(in, first, IS_TYPE);
        words->end = end;
        set_type(words, made.type);
    }
    return made;
}

static c_type parse_parameters(parser *in, c_type result) {
    c_symbol *const signature = add_symbol(in, SYMBOL_SIGNATURE, 0, result);
    c_symbol **link = &signature->parts;
    signature->is_variadic = next_is(in, ")");
    if (next_is(in, "void") && token_is(next_token(in) + 1, ")")) {
        take(in);
    }
    for (bool more = !next_is(in, ")"); more; more = take_if(in, ",")) {
        if (take_if(in, "...")) {
            signature->is_variadic = true;
            break;
        }
        *link =
            parse_declarator(in, SYMBOL_VARIABLE, parse_specifiers(in).type);
        (*link)->is_parameter = true;
        (*link)->type.arrays &= ~1U;
        link = &(*link)->next;
    }
    expect(in, ")");
    return (c_type){BASE_FUNCTION, .shape = signature};
}

static c_type parse_suffixes(parser *in, c_type made) {
    if (take_if(in, "(")) {
        made = parse_parameters(in, made);
    }
    while (take_if(in, "[")) {
        if (!next_is(in, "]")) {
            node *const size = parse_assignment(in);
            size->is[IS_INDEX] = size->is[IS_WHOLE] = true;
            require(in, type_is_number(size->type));
        }
        expect(in, "]");
        made = type_pointer_to(made);
        made.arrays |= 1;
    }
    parse_attributes(in, &made);
    return made;
}

static c_symbol *parse_declarator(parser *in, symbol_kind kind, c_type made) {
    parse_attributes(in, &made);
    while (token_among(next_token(in), "* const restrict volatile")) {
        made.consts |= next_is(in, "const");
        made = token_is(take(in), "*") ? type_pointer_to(made) : made;
    }
    nest(in);
    const size_t at = in->at;
    const size_t closing = next_token(in)->partner;
    c_symbol *name = NULL;
    if (next_is(in, "(") && closing != 0 &&
        token_among(next_token(in) + 1, "* __attribute__")) {
        /* In (*name)[3], what follows the brackets applies first. */
        in->at = closing + 1;
        made = parse_suffixes(in, made);
        const size_t end = in->at;
        in->at = at + 1;
        name = parse_declarator(in, kind, made);
        require(in, in->at == closing);
        in->at = in->at > end ? in->at : end;
    } else {
        if (next_token(in)->kind == TOKEN_NAME) {
            take(in);
        }
        name = add_symbol(in, kind, at, made);
        name->type = parse_suffixes(in, made);
    }
    in->nesting--;
    return name;
}

c_type parse_type_name(parser *in) {
    const c_symbol *const made =
        parse_declarator(in, SYMBOL_VARIABLE, parse_specifiers(in).type);
    require(in, made->name[0] == '\0');
    return made->type;
}

static void declare(parser *in, c_symbol *name, node *declarator) {
    const c_symbol *const earlier =
        scope_find(in->code.scope, name->name, false);
    require(in, name->name[0] != '\0');
    if (earlier != NULL && earlier->depth == name->depth) {
        require(in, name->depth == 0 && types_match(earlier->type, name->type));
    }
    set_type(declarator, name->type);
    declarator->is[IS_SHADOWING] = earlier != NULL && earlier->depth > 0;
    suspect(in, declarator->is[IS_SHADOWING], ODD);
    bring_into_scope(in, name);
}

size_t parse_declaration(parser *in) {
    const specifiers base = parse_specifiers(in);
    for (bool more = !next_is(in, ";"); more; more = take_if(in, ",")) {
        const size_t first = in->at;
        c_symbol *const name = parse_declarator(
            in, base.is_typedef ? SYMBOL_TYPEDEF : SYMBOL_VARIABLE, base.type);
        if (!base.is_typedef && type_is(name->type, BASE_FUNCTION)) {
            name->kind = SYMBOL_FUNCTION;
        }
        name->is_defined = name->kind == SYMBOL_FUNCTION
                               ? next_is(in, "{")
                               : !base.is_extern && base.has_type;
        declare(in, name, add_node(in, first, IS_DECLARATOR));
        if (name->kind == SYMBOL_FUNCTION && name->is_defined && !in->blocks) {
            const size_t body = in->at;
            parse_function_body(in, name->type.shape);
            return body;
        }
        if (take_if(in, "=")) {
            name->starts_constant =
                token_among(next_token(in), "0 1 true false") &&
                token_among(next_token(in) + 1, "; ,");
            require(in, !base.is_typedef);
            parse_initializer(in, name->type, name_axis(name->name), IS_VALUE);
            suspect(in, name->is_read && name->type.pointers == 0, GLARING);
        }
    }
    expect(in, ";");
    return 0;
}

static void parse_braces(parser *in, c_type wanted) {
    const bool is_record = wanted.shape != NULL && type_is(wanted, BASE_RECORD);
    const c_symbol *member = is_record ? wanted.shape->parts : NULL;
    suspect(in, !is_record && !(wanted.arrays & 1), SLIGHT);
    for (bool more = true; more && !next_is(in, "}"); more = take_if(in, ",")) {
        if (take_if(in, ".")) {
            member = type_member(wanted, next_token(in)->word);
            require(in, member != NULL || !is_record);
            in->code.facts[in->at].named = member;
            take(in);
            expect(in, "=");
        } else if (take_if(in, "[")) {
            parse_assignment(in);
            expect(in, "]");
            expect(in, "=");
        }
        c_type part = member != NULL      ? member->type
                      : wanted.arrays & 1 ? type_target(wanted)
                                          : (c_type){0};
        if (next_token(in)->kind == TOKEN_NUMBER &&
            (type_is(part, BASE_RECORD) || type_is(part, BASE_VECTOR) ||
             part.arrays & 1)) {
            part = (c_type){0}; /* Inner braces may be left out. */
        }
        parse_initializer(in, part, member ? name_axis(member->name) : 0,
                          IS_ITEM);
        member = member != NULL ? member->next : NULL;
    }
    expect(in, "}");
}

void parse_initializer(parser *in, c_type wanted, int axis, trait role) {
    const size_t first = in->at;
    if (!take_if(in, "{")) {
        node *const value = parse_assignment(in);
        value->is[role] = value->is[IS_WHOLE] = true;
        check_conversion(in, wanted, axis, value);
        require(in, !(wanted.arrays & 1) || value->is[IS_POINTER]);
    } else {
        nest(in);
        parse_braces(in, wanted);
        add_node(in, first, role);
        in->nesting--;
    }
}

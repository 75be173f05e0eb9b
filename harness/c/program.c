#include "c/parser.h"

#include <stdlib.h>

enum { SYNTAX_WEIGHT = 3, DEEPEST = 120, PER_TOKEN = 3 };

const token *next_token(const parser *in) {
    return &in->code.tokens.items[in->at];
}

const token *take(parser *in) {
    const token *const taken = next_token(in);
    in->code.facts[in->at].scope = in->code.scope;
    in->at += taken->kind != TOKEN_END;
    return taken;
}

bool next_is(const parser *in, const char *word) {
    return token_is(next_token(in), word);
}

bool take_if(parser *in, const char *word) {
    return next_is(in, word) && take(in) != NULL;
}

void syntax_error(parser *in) {
    in->code.found.errors += SYNTAX_WEIGHT;
}

void expect(parser *in, const char *word) {
    if (!take_if(in, word)) {
        syntax_error(in);
    }
}

void require(parser *in, bool holds) {
    in->code.found.errors += !holds;
}

void suspect(parser *in, bool is_suspect, int weight) {
    in->code.found.suspicion += is_suspect ? weight : 0;
}

void nest(parser *in) {
    if (in->nesting++ == DEEPEST) {
        syntax_error(in);
        in->at = in->code.tokens.length - 1;
    }
}

/* Nodes never move. Only junk can use them up, and from then on a spare one,
 * which nothing is linked to, stands for all the rest. */
node *add_node(parser *in, size_t first, trait kind) {
    parsed_file *const code = &in->code;
    node *const made = &code->nodes[code->node_count];
    *made = (node){.first = first, .end = in->at};
    made->is[kind] = true;
    if (first < in->at && code->node_count < PER_TOKEN * code->tokens.length) {
        made->next = code->facts[first].nodes;
        code->facts[first].nodes = made;
        code->node_count++;
    }
    return made;
}

c_symbol *add_symbol(parser *in, symbol_kind kind, size_t at, c_type its_type) {
    parsed_file *const code = &in->code;
    const token *const name = &code->tokens.items[at];
    const bool is_named = name->kind == TOKEN_NAME && at < in->at;
    if (code->symbol_count >= PER_TOKEN * code->tokens.length) {
        in->at = code->tokens.length - 1; /* The rest is room to unwind in. */
    }
    c_symbol *const made = &code->symbols[code->symbol_count++];
    *made = (c_symbol){kind, is_named ? name->word : "", its_type, at,
                       .depth = in->blocks};
    if (is_named) {
        code->facts[at].named = made;
    }
    return made;
}

void bring_into_scope(parser *in, c_symbol *name) {
    name->outer = in->code.scope;
    in->code.scope = name;
}

c_symbol *define_next(parser *in, symbol_kind kind, c_type its_type) {
    take(in);
    c_symbol *const name = add_symbol(in, kind, in->at - 1, its_type);
    name->is_defined = true;
    bring_into_scope(in, name);
    return name;
}

void parse_directive(parser *in) {
    const token *const directive = take(in);
    require(in, token_among(directive, "#include #define #undef #if #ifdef "
                                       "#ifndef #elif #else #endif #pragma #"));
    if (token_is(directive, "#define") && next_token(in)->kind == TOKEN_NAME) {
        c_symbol *const name = define_next(in, SYMBOL_MACRO, (c_type){0});
        name->depth = 0;
        /* The body need not be an expression, but its parts can be edited. */
        const complaints before = in->code.found;
        const c_type body = parse_expression(in)->type;
        if (in->code.found.errors == before.errors &&
            next_token(in)->kind == TOKEN_DIRECTIVE_END) {
            name->type = body;
        }
        in->code.found = before;
    }
    while (next_token(in)->kind != TOKEN_END &&
           take(in)->kind != TOKEN_DIRECTIVE_END) {
    }
}

parsed_file program_read(const char *chars, size_t length, c_symbol *scope) {
    parser in = {.code = {chars, length, .tokens = tokens_read(chars, length)},
                 .at = 1};
    parsed_file *const code = &in.code;
    const size_t count = code->tokens.length;
    code->scope = scope;
    code->facts = must_realloc(NULL, count, sizeof(token_facts));
    code->items = must_realloc(NULL, count, sizeof(file_item));
    code->nodes = must_realloc(NULL, PER_TOKEN * count + 1, sizeof(node));
    code->symbols =
        must_realloc(NULL, PER_TOKEN * (count + DEEPEST), sizeof(c_symbol));
    for (size_t i = 0; i < count; i++) {
        code->facts[i] = (token_facts){.scope = scope};
    }
    while (next_token(&in)->kind != TOKEN_END) {
        file_item made = {.first = in.at, .before = code->found};
        if (next_token(&in)->kind == TOKEN_DIRECTIVE) {
            parse_directive(&in);
        } else if (!take_if(&in, ";")) {
            made.body = parse_declaration(&in);
        }
        if (in.at == made.first) {
            take(&in);
        }
        made.end = in.at;
        code->items[code->item_count++] = made;
    }
    take(&in);
    code->items[code->item_count] = (file_item){in.at, in.at, 0, code->found};
    return *code;
}

void program_free(parsed_file *owned) {
    free(owned->tokens.items);
    free(owned->facts);
    free(owned->items);
    free(owned->nodes);
    free(owned->symbols);
    *owned = (parsed_file){0};
}

bool program_declares(const parsed_file *code, const c_symbol *name) {
    return name->at < code->tokens.length &&
           code->facts[name->at].named == name &&
           name->name == code->tokens.items[name->at].word;
}

const file_item *program_item_at(const parsed_file *code, size_t offset) {
    const file_item *found = code->items;
    while (found + 1 < code->items + code->item_count &&
           code->tokens.items[found[1].first].offset <= offset) {
        found++;
    }
    return found;
}

const node *program_node_at(const parsed_file *code, size_t first,
                            trait wanted) {
    const node *found = code->facts[first].nodes;
    while (found != NULL && !found->is[wanted]) {
        found = found->next;
    }
    return found;
}

size_t program_end_of(const parsed_file *code, size_t index) {
    return code->tokens.items[index].offset + code->tokens.items[index].length;
}

void program_quote(const parsed_file *code, size_t first, size_t end,
                   text *to) {
    if (first < end) {
        const size_t offset = code->tokens.items[first].offset;
        text_add_bytes(to, code->chars + offset,
                       program_end_of(code, end - 1) - offset);
    }
}

#include "judge/parts.h"

#define TYPE_WORDS "void char short int long float double signed unsigned _Bool"

static void add_tokens(text *to, const char *header, const token *first,
                       const token *end) {
    for (; first < end; first++) {
        text_addf(to, "%.*s ", (int)first->length, header + first->offset);
    }
}

/* The first word after the type, or NULL if the parameter has no name. */
static const token *parameter_name(const token *at, const token *end) {
    bool has_type = false;
    for (; at < end && !token_among(at, "[ )"); at++) {
        if (token_is(at, "(") && !token_is(at + 1, "*")) {
            break;
        }
        if (at->kind == TOKEN_NAME && has_type) {
            return at;
        }
        has_type |= at->kind == TOKEN_NAME || token_among(at, TYPE_WORDS) ||
                    token_is(at, "bool");
    }
    return NULL;
}

/* Of the latest parameter. */
static void note_role(const token *at, const token *end, signature *read) {
    size_t *role = NULL;
    bool is_const = false;
    for (; at < end; at++) {
        read->takes_characters |= token_is(at, "char");
        if (token_is(at, "(")) {
            return;
        }
        if (token_among(at, "* [")) {
            role = is_const && role != &read->output ? &read->input
                                                     : &read->output;
            is_const = false;
        } else if (role == NULL && token_among(at, "size_t int unsigned")) {
            role = &read->count;
        }
        is_const |= token_is(at, "const");
    }
    if (role != NULL && *role == 0) {
        *role = read->parameters.length;
    }
}

static void read_parameter(const char *header, const token *first,
                           const token *end, signature *read) {
    const token *const name = parameter_name(first, end);
    const size_t index = read->parameters.length;
    const char *const comma = index == 0 ? "" : ", ";
    if (name != NULL) {
        strings_addf(&read->parameters, "%.*s", (int)name->length,
                     header + name->offset);
    } else {
        strings_addf(&read->parameters, "parameter_%zu", index);
    }
    const char *const called = read->parameters.items[index];
    text_addf(&read->arguments, "%s%s", comma, called);
    text_addf(&read->head, "%s%s", comma, name == NULL ? "__typeof__(" : "");
    add_tokens(&read->head, header, first, end);
    if (name == NULL) {
        text_addf(&read->head, ") %s", called);
    }
    note_role(first, end, read);
}

static bool read_parameters(const char *header, const token *tokens,
                            size_t opening, signature *read) {
    const size_t closing = tokens[opening].partner;
    if (closing == 0 || token_is(&tokens[closing - 1], "...")) {
        return false;
    }
    size_t first = opening + 1;
    if (closing == first + token_is(&tokens[first], "void")) {
        text_add(&read->head, "void");
        return true;
    }
    for (size_t i = first; i <= closing; i++) {
        if (i == closing || token_is(&tokens[i], ",")) {
            read_parameter(header, &tokens[first], &tokens[i], read);
            first = i + 1;
        }
        i = tokens[i].partner > i ? tokens[i].partner : i;
    }
    return true;
}

bool signature_read(const char *function, signature *read) {
    *read = (signature){0};
    text header = source_read(COURSE_FILE);
    const char *const chars = text_string(&header);
    outline declared = outline_read(&header);
    const token *const tokens = declared.tokens.items;
    const outline_item *const found = outline_find(&declared, function);
    bool ok = found != NULL && found->first > 0;
    if (ok) {
        const token *const result = &tokens[found->name - 1];
        read->returns_nothing = token_is(result, "void");
        read->returns_pointer = token_is(result, "*");
        read->returns_bool = token_among(result, "bool _Bool");
        add_tokens(&read->head, chars, &tokens[found->first], result + 3);
        ok = read_parameters(chars, tokens, found->name + 1, read);
        text_add(&read->head, ")");
    }
    if (!ok) {
        signature_free(read);
    }
    outline_free(&declared);
    text_free(&header);
    return ok;
}

void signature_free(signature *owned) {
    text_free(&owned->head);
    text_free(&owned->arguments);
    strings_free(&owned->parameters);
}

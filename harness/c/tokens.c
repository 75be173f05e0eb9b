#include "c/tokens.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static const char keywords[] =
    "if for return int else const while break continue sizeof static void char "
    "struct unsigned long short signed double float do switch case default "
    "goto typedef enum union extern inline volatile register auto restrict "
    "_Bool _Noreturn __attribute__";
static const char long_operators[] =
    "-> ++ -- <= >= == != && || += -= *= /= %= &= |= ^= << >> <<= >>= ...";

static const char *const binary_levels[] = {
    "||", "&&", "|", "^", "&", "== !=", "< > <= >=", "<< >>", "+ -", "* / %"};

typedef struct {
    const char *chars;
    size_t length, at;
    unsigned line;
    bool starts_line, in_directive;
} lexer;

bool token_is(const token *one, const char *word) {
    return one->word[0] == word[0] && strcmp(one->word, word) == 0;
}

bool token_among(const token *one, const char *words) {
    const size_t length = strlen(one->word);
    for (const char *at = words; length > 0 && (at = strstr(at, one->word));
         at++) {
        if ((at == words || at[-1] == ' ') &&
            (at[length] == ' ' || at[length] == '\0')) {
            return true;
        }
    }
    return false;
}

void tokens_keep_differences(token_list *before, token_list *after) {
    for (size_t i = 0; i < before->length; i++) {
        token *const old = &before->items[i];
        for (size_t k = 0; k < after->length && old->kind != TOKEN_END; k++) {
            token *const new = &after->items[k];
            if (new->kind != TOKEN_END && token_is(new, old->word)) {
                old->kind = new->kind = TOKEN_END;
            }
        }
    }
}

size_t binary_level(const token *sign) {
    size_t level = strchr(";,)]}", sign->word[0]) ? 0 : COUNT_OF(binary_levels);
    while (level > 0 && !token_among(sign, binary_levels[level - 1])) {
        level--;
    }
    return level;
}

uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t length) {
    for (size_t i = 0; i < length; i++) {
        hash = (hash + ((const unsigned char *)bytes)[i] + 1) *
               UINT64_C(0x9e3779b97f4a7c15);
        hash ^= hash >> 29;
    }
    return hash;
}

uint64_t hash_tokens(uint64_t hash, const char *chars, const token *first,
                     const token *end) {
    for (const token *at = first; at < end; at++) {
        hash = hash_bytes(hash + at->length, chars + at->offset, at->length);
    }
    return hash;
}

static int peek(const lexer *in, size_t ahead) {
    return in->at + ahead < in->length
               ? (unsigned char)in->chars[in->at + ahead]
               : -1;
}

static bool sees(const lexer *in, int first, int second) {
    return peek(in, 0) == first && peek(in, 1) == second;
}

static void advance(lexer *in, size_t count) {
    for (; count > 0 && in->at < in->length; count--) {
        in->line += in->chars[in->at++] == '\n';
    }
}

static bool ends_line(const lexer *in) {
    return peek(in, 0) == '\n' || in->at == in->length;
}

static bool is_name_part(int byte) {
    return isalnum(byte) || byte == '_';
}

size_t comment_length(const char *chars, size_t length) {
    lexer in = {chars, length, .line = 1};
    if (sees(&in, '/', '*')) {
        const char *const end = memmem(chars + 2, length - 2, "*/", 2);
        return end == NULL ? 0 : (size_t)(end - chars) + 2;
    }
    const bool is_comment = sees(&in, '/', '/');
    while (is_comment && !ends_line(&in)) {
        advance(&in, sees(&in, '\\', '\n') ? 2 : 1);
    }
    return in.at;
}

/* Stops at a token, at the end of a directive, or at an unclosed comment. */
static void skip_blanks(lexer *in) {
    while (!(in->in_directive && ends_line(in))) {
        const int byte = peek(in, 0);
        const size_t comment = byte == '/' ? comment_length(in->chars + in->at,
                                                            in->length - in->at)
                                           : 0;
        if (byte == '\\' && (peek(in, 1) == '\n' || peek(in, 1) == '\r')) {
            advance(in, peek(in, 1) == '\r' ? 3 : 2);
        } else if (comment > 0) {
            advance(in, comment);
        } else if (isspace(byte)) {
            in->starts_line |= byte == '\n';
            advance(in, 1);
        } else {
            return;
        }
    }
}

static token_kind read_quoted(lexer *in, int quote) {
    advance(in, 1);
    while (!ends_line(in) && peek(in, 0) != quote) {
        advance(in, peek(in, 0) == '\\' ? 2 : 1);
    }
    if (ends_line(in)) {
        return TOKEN_BROKEN;
    }
    advance(in, 1);
    return quote == '"' ? TOKEN_STRING : TOKEN_CHARACTER;
}

static void read_directive(lexer *in, token *made) {
    in->in_directive = true;
    advance(in, 1);
    skip_blanks(in);
    made->word[0] = '#';
    for (size_t i = 1; isalpha(peek(in, 0)) && i + 1 < sizeof made->word; i++) {
        made->word[i] = in->chars[in->at++];
    }
    if (!token_among(made, "#define #undef #if #ifdef #ifndef #elif")) {
        while (!ends_line(in) && !sees(in, '/', '*') && !sees(in, '/', '/')) {
            advance(in, sees(in, '\\', '\n') ? 2 : 1);
        }
    }
}

static size_t operator_length(const lexer *in) {
    token trial = {.word = {in->chars[in->at]}};
    size_t longest = 1;
    for (size_t i = 1; i < 3 && ispunct(peek(in, i)); i++) {
        trial.word[i] = in->chars[in->at + i];
        longest = token_among(&trial, long_operators) ? i + 1 : longest;
    }
    return longest;
}

static token_kind read_spelling(lexer *in, token *made) {
    const int byte = peek(in, 0);
    if (in->in_directive && ends_line(in)) {
        in->in_directive = false;
        return TOKEN_DIRECTIVE_END;
    }
    if (in->at == in->length) {
        return TOKEN_END;
    }
    if (byte == '#' && in->starts_line) {
        read_directive(in, made);
        return TOKEN_DIRECTIVE;
    }
    if (byte == '"' || byte == '\'') {
        return read_quoted(in, byte);
    }
    if (byte == '/' && peek(in, 1) == '*') {
        advance(in, in->length);
        return TOKEN_BROKEN;
    }
    if (!is_name_part(byte)) {
        in->at += operator_length(in);
        return TOKEN_PUNCTUATION;
    }
    while (is_name_part(peek(in, 0)) || (isdigit(byte) && peek(in, 0) == '.')) {
        in->at++;
    }
    return isdigit(byte) ? TOKEN_NUMBER : TOKEN_NAME;
}

static token read_token(lexer *in) {
    skip_blanks(in);
    token made = {.offset = in->at, .line = in->line};
    made.kind = read_spelling(in, &made);
    made.length = in->at - made.offset;
    in->starts_line = false;
    if (made.kind != TOKEN_DIRECTIVE) {
        const size_t room = sizeof made.word - 1;
        memcpy(made.word, in->chars + made.offset,
               made.length < room ? made.length : room);
    }
    if (made.kind == TOKEN_NAME && made.length > 1 &&
        token_among(&made, keywords)) {
        made.kind = TOKEN_KEYWORD;
    }
    return made;
}

static bool match_brackets(token *items, size_t length) {
    size_t *const open = must_calloc(length, sizeof *open);
    size_t depth = 0;
    bool has_stray = false;
    for (size_t i = 1; i < length; i++) {
        const char byte = items[i].word[0];
        const int wanted = byte == ')'   ? '('
                           : byte == ']' ? '['
                           : byte == '}' ? '{'
                                         : 0;
        if (byte == '(' || byte == '[' || byte == '{') {
            open[++depth] = i;
        } else if (wanted != 0 && items[open[depth]].word[0] == wanted) {
            items[i].partner = open[depth--];
            items[items[i].partner].partner = i;
        } else {
            has_stray |= wanted != 0 || items[i].kind == TOKEN_BROKEN;
        }
    }
    free(open);
    return depth == 0 && !has_stray;
}

token_list tokens_read(const char *chars, size_t length) {
    lexer in = {chars, length, .line = 1, .starts_line = true};
    size_t capacity = 256;
    token_list list = {must_realloc(NULL, capacity, sizeof(token)),
                       .length = 1};
    list.items[0] = (token){.line = 1};
    do {
        if (list.length == capacity) {
            capacity *= 2;
            list.items = must_realloc(list.items, capacity, sizeof(token));
        }
        list.items[list.length++] = read_token(&in);
    } while (list.items[list.length - 1].kind != TOKEN_END);
    list.is_balanced = match_brackets(list.items, list.length);
    return list;
}

#include "c/live.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    live_code made;
    size_t capacity; /* of the origins */
    const token *tokens;
    bool has_errors;
    size_t last;       /* the token written last, or 0 */
    size_t inline_end; /* No line breaks until after this token. */
    bool in_directive;
    bool line_is_whole; /* This line starts as one of the source does. */
} layout;

static void put(layout *to, char byte, size_t start, size_t end) {
    live_code *const made = &to->made;
    if (made->code.length + 1 >= to->capacity) {
        to->capacity *= 2;
        made->origins =
            must_realloc(made->origins, to->capacity, sizeof(byte_range));
    }
    made->origins[made->code.length] = (byte_range){start, end};
    text_add_bytes(&made->code, &byte, 1);
}

static void copy(layout *to, size_t start, size_t end) {
    for (size_t i = start; i < end; i++) {
        put(to, to->made.source.chars[i], i, i + 1);
    }
}

static size_t end_of(const token *one) {
    return one->offset + one->length;
}

/* Round brackets, and braces that hold values in place of statements. */
static bool opens_inline(const token *tokens, size_t at) {
    for (size_t i = at; token_is(&tokens[at], "{") && i < tokens[at].partner;
         i++) {
        if (token_is(&tokens[i], ";")) {
            return false;
        }
    }
    return tokens[at].partner > at;
}

static bool starts_line(const layout *to, size_t at) {
    const token *const last = &to->tokens[to->last];
    const token *const next = &to->tokens[at];
    if (last->kind == TOKEN_DIRECTIVE_END || last->kind == TOKEN_BROKEN ||
        next->kind == TOKEN_DIRECTIVE) {
        return true;
    }
    if (to->in_directive || at <= to->inline_end || token_is(next, ";")) {
        return false;
    }
    const bool ends_head =
        token_among(last, "else do") ||
        (token_is(last, ")") && last->partner > 0 &&
         token_among(&to->tokens[last->partner - 1], "if for while"));
    if (ends_head) {
        return !token_is(next, "{") &&
               !(token_is(last, "else") && token_is(next, "if"));
    }
    /* Where punctuation may be missing, only the author's break shows it. */
    const bool may_end_statement =
        to->has_errors && last->line != next->line &&
        (next->kind == TOKEN_NAME || next->kind == TOKEN_KEYWORD) &&
        (last->kind != TOKEN_PUNCTUATION || token_among(last, ") ] > ++ --"));
    return may_end_statement || token_among(last, "; {") ||
           token_is(next, "}") ||
           (token_is(last, "}") && !token_among(next, "else , . )"));
}

/* To delete a whole line of the code is to delete the source's line too. */
static void break_line(layout *to) {
    const char *const chars = to->made.source.chars;
    const size_t end = end_of(&to->tokens[to->last]);
    const char *rest = chars + end + strspn(chars + end, " \t");
    rest += starts_with(rest, "//") ? strcspn(rest, "\n") : 0;
    put(to, '\n', end,
        to->line_is_whole && *rest == '\n' ? (size_t)(rest - chars) + 1 : end);
}

static void indent(layout *to, size_t offset) {
    const char *const chars = to->made.source.chars;
    const size_t start = line_start_at(chars, offset);
    const size_t blanks = strspn(chars + start, " \t");
    to->line_is_whole = start + blanks == offset;
    if (to->line_is_whole) {
        copy(to, start, offset);
    }
    for (size_t i = 0; !to->line_is_whole && i < blanks + 4; i++) {
        put(to, i < blanks && chars[start + i] == '\t' ? '\t' : ' ', offset,
            offset);
    }
}

static void add_token(layout *to, size_t at) {
    const token *const next = &to->tokens[at];
    const size_t last_end = end_of(&to->tokens[to->last]);
    if (next->kind == TOKEN_DIRECTIVE_END) {
        to->in_directive = false;
    } else if (to->last == 0) {
        indent(to, next->offset);
    } else if (starts_line(to, at)) {
        break_line(to);
        indent(to, next->offset);
    } else if (last_end < next->offset) {
        put(to, ' ', last_end, next->offset);
    }
    copy(to, next->offset, end_of(next));
    to->in_directive |= next->kind == TOKEN_DIRECTIVE;
    if (at > to->inline_end && opens_inline(to->tokens, at)) {
        to->inline_end = next->partner;
    }
    to->last = at;
    to->made.token_count++;
}

live_code live_read(const text *source, const char *headers,
                    const string_list *functions, const char *messages) {
    known_names known = library_read(text_string(source), headers);
    parsed_file code =
        program_read(text_string(source), source->length, known.code.scope);
    bool *const is_needed =
        functions == NULL ? NULL : tokens_needed(&code, functions, messages);
    layout to = {.made.origins = must_realloc(NULL, 1, sizeof(byte_range)),
                 .capacity = 1,
                 .tokens = code.tokens.items,
                 .has_errors = messages[0] != '\0'};
    text_add_bytes(&to.made.source, text_string(source), source->length);
    for (size_t at = 1; at + 1 < code.tokens.length; at++) {
        if (is_needed == NULL || is_needed[at]) {
            add_token(&to, at);
        }
    }
    if (to.last > 0) {
        break_line(&to);
    }
    to.made.origins[to.made.code.length] =
        (byte_range){source->length, source->length};
    free(is_needed);
    program_free(&code);
    library_free(&known);
    return to.made;
}

void live_free(live_code *owned) {
    text_free(&owned->source);
    text_free(&owned->code);
    free(owned->origins);
    *owned = (live_code){0};
}

byte_range live_bytes_in_source(const live_code *from, byte_range bytes) {
    const size_t start = from->origins[bytes.start].start;
    return (byte_range){start, bytes.end == bytes.start
                                   ? start
                                   : from->origins[bytes.end - 1].end};
}

unsigned live_line(const live_code *from, unsigned source_line) {
    const size_t offset = line_offset(&from->source, source_line);
    size_t at = 0;
    while (from->origins[at].start < offset) {
        at++;
    }
    return line_number_at(text_string(&from->code), at);
}

/* Brackets and the like say nothing of how much has been written. */
static bool counts_as_word(const token *one) {
    return one->kind != TOKEN_END && one->kind != TOKEN_DIRECTIVE &&
           one->kind != TOKEN_DIRECTIVE_END &&
           !token_among(one, "( ) [ ] { } , ; . ->");
}

size_t words_written(const char *before, const char *after) {
    token_list old = tokens_read(before, strlen(before));
    token_list new = tokens_read(after, strlen(after));
    tokens_keep_differences(&old, &new);
    size_t count = 0;
    for (size_t i = 0; i < new.length; i++) {
        count += counts_as_word(&new.items[i]);
    }
    free(old.items);
    free(new.items);
    return count;
}

size_t words_that_run(const text *code, const char *headers) {
    known_names known = library_read(text_string(code), headers);
    parsed_file read =
        program_read(text_string(code), code->length, known.code.scope);
    bool *const is_jumped = tokens_jumped_over(&read);
    size_t count = 0;
    size_t depth = 0;
    for (size_t i = 0; i < read.tokens.length; i++) {
        const token *const one = &read.tokens.items[i];
        depth += token_is(one, "{");
        depth -= depth > 0 && token_is(one, "}");
        count += depth > 0 && !is_jumped[i] && counts_as_word(one);
    }
    free(is_jumped);
    program_free(&read);
    library_free(&known);
    return count;
}

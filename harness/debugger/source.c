#include "debugger/source.h"

#include <stdlib.h>
#include <string.h>

static unsigned line_at(const debugged_source *self, size_t index) {
    return self->parsed.tokens.items[index].line;
}

static void note_statement(debugged_source *self, size_t first, size_t last) {
    const unsigned start = line_at(self, first);
    for (unsigned line = start; line <= line_at(self, last); line++) {
        line_facts *const facts = &self->lines[line];
        if (!facts->has_statement) {
            facts->has_statement = true;
            facts->statement = self->lines[start].has_statement && line > start
                                   ? self->lines[start].statement
                                   : start;
            facts->returns =
                token_is(&self->parsed.tokens.items[first], "return");
        }
    }
}

static size_t next_semicolon(const token *tokens, size_t at, size_t end) {
    while (at < end && !token_is(&tokens[at], ";")) {
        at++;
    }
    return at;
}

static void note_loop(debugged_source *self, const node *loop) {
    const token *const tokens = self->parsed.tokens.items;
    const bool is_do = token_is(&tokens[loop->first], "do");
    const size_t opening =
        is_do ? tokens[loop->end - 2].partner : loop->first + 1;
    loop_span span = {line_at(self, loop->first), line_at(self, loop->end - 1),
                      .from = opening + 1, .to = tokens[opening].partner};
    if (token_is(&tokens[loop->first], "for")) {
        self->lines[span.first].starts_for = true;
        span.from = next_semicolon(tokens, span.from, span.to) + 1;
        span.to = next_semicolon(tokens, span.from, span.to);
    }
    span.test = line_at(self, opening == 0 ? loop->first : opening);
    self->lines[span.first].holds_loop |=
        span.first == span.last ||
        (!is_do && loop->end <= tokens[opening].partner + 3);
    APPEND(self->loops, self->loop_count, span);
}

static void note_function(debugged_source *self, const file_item *function) {
    const parsed_file *const parsed = &self->parsed;
    const unsigned first = line_at(self, function->first);
    const unsigned last = line_at(self, function->end - 1);
    for (unsigned line = first; line <= last; line++) {
        self->lines[line].function = first;
    }
    self->lines[line_at(self, function->body)].opens_function = true;
    self->lines[last].closes_function = true;
    for (size_t i = function->body + 1; i + 1 < function->end; i++) {
        const token *const word = &parsed->tokens.items[i];
        const node *const statement = program_node_at(parsed, i, IS_STATEMENT);
        if (token_among(word, "if for while switch") && word[1].partner > i) {
            note_statement(self, i, word[1].partner);
        } else if (statement != NULL &&
                   (statement->is[IS_SIMPLE] || statement->is[IS_JUMP] ||
                    statement->is[IS_DECLARATION])) {
            line_facts *const facts = &self->lines[word->line];
            facts->starts_declaration =
                statement->is[IS_DECLARATION] && !facts->has_statement;
            note_statement(self, i, statement->end - 1);
        }
        if (statement != NULL && statement->is[IS_LOOP]) {
            note_loop(self, statement);
        }
    }
}

void source_open(debugged_source *self, const char *file) {
    *self = (debugged_source){.code = source_read(file)};
    const char *const code = text_string(&self->code);
    /* The parser has to know the names of the provided types. */
    text headers = provided_headers();
    self->provided = library_read(code, text_string(&headers));
    text_free(&headers);
    self->parsed =
        program_read(code, self->code.length, self->provided.code.scope);
    self->line_count = line_at(self, self->parsed.tokens.length - 1);
    self->lines = must_calloc(self->line_count + 1, sizeof *self->lines);
    for (size_t i = 0; i < self->parsed.item_count; i++) {
        if (self->parsed.items[i].body != 0) {
            note_function(self, &self->parsed.items[i]);
        }
    }
}

void source_close(debugged_source *owned) {
    program_free(&owned->parsed);
    library_free(&owned->provided);
    text_free(&owned->code);
    free(owned->lines);
    free(owned->loops);
}

line_facts source_facts(const debugged_source *self, unsigned line) {
    return self->lines[line <= self->line_count ? line : 0];
}

const loop_span *source_loop(const debugged_source *self, unsigned line) {
    for (size_t i = self->loop_count; i-- > 0;) {
        if (loop_holds(&self->loops[i], line)) {
            return &self->loops[i];
        }
    }
    return NULL;
}

size_t source_first_token(const debugged_source *self, unsigned line) {
    size_t first = 1;
    while (first + 1 < self->parsed.tokens.length &&
           line_at(self, first) < line) {
        first++;
    }
    return first;
}

bool source_starts_unset(const debugged_source *self, const c_symbol *name) {
    const token *const tokens = self->parsed.tokens.items;
    size_t start = name->at;
    while (start > 1 && !token_among(&tokens[start - 1], "; { }")) {
        start--;
    }
    return name->depth > 0 && !name->is_parameter &&
           token_among(&tokens[name->at + 1], "; ,") &&
           !token_among(&tokens[start], "static extern");
}

c_symbol *source_scope(const debugged_source *self, unsigned line,
                       line_stage stage) {
    const line_facts facts = source_facts(self, line);
    const token *const tokens = self->parsed.tokens.items;
    size_t at =
        source_first_token(self, facts.has_statement ? facts.statement : line);
    const file_item *const function =
        program_item_at(&self->parsed, tokens[at].offset);
    if (at <= function->body) {
        at = function->body + 1;
    }
    while (facts.has_statement && token_is(&tokens[at], "}")) {
        at++;
    }
    for (size_t i = at; stage != LINE_STARTS && tokens[i].line <= line &&
                        tokens[i].kind != TOKEN_END;
         i++) {
        if (token_is(&tokens[i], "for") && tokens[i + 1].partner > i) {
            return self->parsed.facts[tokens[i + 1].partner].scope;
        }
        if (stage == LINE_RUNS &&
            program_node_at(&self->parsed, i, IS_STATEMENT)) {
            at = i;
        }
    }
    return self->parsed.facts[at].scope;
}

bool source_may_clear(const debugged_source *self, unsigned line, size_t id) {
    const token *const tokens = self->parsed.tokens.items;
    for (size_t i = source_first_token(self, line);
         tokens[i].line == line && tokens[i].kind != TOKEN_END; i++) {
        const c_symbol *const name = self->parsed.facts[i].named;
        if (name != NULL && name == self->parsed.facts[id].named &&
            (token_is(&tokens[i - 1], "&") ||
             (token_is(&tokens[i + 1], "=") &&
              !(token_among(&tokens[i + 2], "true 1") &&
                token_is(&tokens[i + 3], ";"))))) {
            return true;
        }
    }
    return false;
}

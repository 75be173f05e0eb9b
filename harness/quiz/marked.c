#include "quiz/parts.h"

#include <stdlib.h>
#include <string.h>

/* A function gives its caller's line back, however it returns. */
#define PREAMBLE                                                               \
    REPORTS_PROTOTYPE "extern unsigned watched_candidate;"                     \
                      "static void watched_return(int *line) { "               \
                      "watched_statement(%d + *line); }\n#line 1\n"
#define ON_ENTRY                                                               \
    " __attribute__((cleanup(watched_return))) int watched_caller = "          \
    "watched_statement(%d);"

/* An operator, one to take its place, and another if it has whole numbers. */
static const char *const swaps[][3] = {
    {"<", "<=", "!="},  {"<=", "<", "!="}, {">", ">=", "!="}, {">=", ">", "=="},
    {"==", "!=", ">="}, {"!=", "==", "<"}, {"&&", "||"},      {"||", "&&"},
    {"+", "-"},         {"-", "+"},        {"^", "|"},        {"|", "^", "&"},
    {"&", "|"}};

typedef struct {
    parsed_file code;
    statement_list statements;
    unsigned *closings; /* how many brackets go after each token */
    marked_code made;
} marking_job;

/* Puts `word` for the tokens from `first` up to `end`, which are part of
 * `whole`. The line is then shown so, and must mean what is run. */
static void mark_edit(marking_job *self, const node *whole, size_t first,
                      size_t end, const char *word) {
    const token *const tokens = self->code.tokens.items;
    const bool is_deleted =
        first == whole->first && end == whole->end && !whole->is[IS_LITERAL];
    edit made = {
        is_deleted ? EDIT_DELETE : EDIT_OPERATOR,
        .line = statement_at(&self->statements, tokens[first].offset)->number,
        .splice_count = 1};
    if (tokens[first].line != tokens[end - 1].line ||
        made.line >= QUIZ_TRACED) {
        return;
    }
    const size_t start = tokens[first].offset;
    made.splices[0] =
        (edit_splice){start, program_end_of(&self->code, end - 1) - start, ""};
    SET_STRING(made.splices[0].replacement, word);
    edits_add(&self->made.edits, &made);
    text *const to = &self->made.code;
    if (whole->is[IS_STATEMENT]) {
        text_addf(to, "if (watched_candidate != %zu) ",
                  self->made.edits.length);
        return;
    }
    text_addf(to, "(watched_candidate == %zu ? %s(", self->made.edits.length,
              is_deleted      ? "(void)"
              : *word == '\0' ? "!!"
                              : "");
    for (size_t at = whole->first; !is_deleted && at < whole->end; at++) {
        if (at < first || at >= end) {
            program_quote(&self->code, at, at + 1, to);
        }
        text_addf(to, " %s ", at == first ? word : "");
    }
    text_add(to, is_deleted ? "0) : (void)(" : ") : (");
    self->closings[whole->end - 1] += 2;
}

/* Edits the operator after `left`, if that is an operand within `whole`. */
static void edit_operator(marking_job *self, const node *whole,
                          const node *left) {
    const token *const sign = &self->code.tokens.items[left->end];
    const node *const right =
        program_node_at(&self->code, left->end + 1, IS_RIGHT);
    const bool are_ints =
        right != NULL && left->is[IS_INT] && right->is[IS_INT];
    if (right == NULL || (token_among(sign, "+ -") && !are_ints)) {
        return;
    }
    for (size_t i = 0; i < COUNT_OF(swaps); i++) {
        for (size_t k = 1; k <= 1U + are_ints && swaps[i][k] != NULL &&
                           token_is(sign, swaps[i][0]);
             k++) {
            mark_edit(self, whole, left->end, left->end + 1, swaps[i][k]);
        }
    }
    if (token_among(sign, "&& ||") &&
        (whole->is[IS_CONDITION] ||
         (left->is[IS_BOOL] && right->is[IS_BOOL]))) {
        mark_edit(self, whole, left->end, right->end, "");
        mark_edit(self, whole, left->first, right->first, "");
    }
}

static void edit_operators(marking_job *self, const node *whole) {
    const parsed_file *const code = &self->code;
    for (size_t at = whole->first; at < whole->end; at++) {
        for (const node *one = code->facts[at].nodes; one != NULL;
             one = one->next) {
            if (one->is[IS_LEFT] && one->end < whole->end) {
                edit_operator(self, whole, one);
            }
        }
        at = code->tokens.items[at].partner > at
                 ? code->tokens.items[at].partner
                 : at;
    }
}

static void mark_node(marking_job *self, const node *one,
                      const numbered_statement *in) {
    const token *const first = &self->code.tokens.items[one->first];
    const token *const start = &self->code.tokens.items[in->first];
    const c_symbol *const callee = self->code.facts[one->first].named;
    /* Some expressions must stay constant, and a print is no part of the work.
     */
    if (token_among(start, "static enum typedef switch case _Static_assert "
                           "static_assert assert printf fprintf puts") ||
        token_is(start + 1, "void") ||
        (token_is(first - 1, "[") &&
         program_node_at(&self->code, in->first, IS_DECLARATION))) {
        return;
    }
    /* Under an if, a compound literal would not live as long. */
    if (first == start &&
        !memchr(self->code.chars + in->bytes.start, '{',
                in->bytes.end - in->bytes.start) &&
        (one->is[IS_SIMPLE] || (one->is[IS_JUMP] && !one->is[IS_OUTERMOST]))) {
        mark_edit(self, one, one->first, one->end, in->is_body ? "{}" : "");
    } else if (one->is[IS_DISCARDED] && token_is(first - 1, ";") &&
               token_is(start, "for")) {
        mark_edit(self, one, one->first, one->end, "");
    } else if (one->is[IS_VALUE] && one->is[IS_LITERAL] &&
               token_is(first, "0") &&
               self->code.facts[one->first - 2].named != NULL &&
               type_is(self->code.facts[one->first - 2].named->type,
                       BASE_INTEGER)) {
        mark_edit(self, one, one->first, one->end, "1");
    } else if (one->is[IS_BINARY] && !one->is[IS_LEFT] && !one->is[IS_RIGHT]) {
        edit_operators(self, one);
    }
    if (one->is[IS_CALL] && callee != NULL && callee->kind <= SYMBOL_FUNCTION) {
        text_addf(&self->made.code, "(watched_statement(%u), ",
                  QUIZ_WITHIN + first->line);
        self->closings[one->end - 1]++;
    }
}

static void find_countable(marking_job *self) {
    const token *const tokens = self->code.tokens.items;
    /* How often it calls a comparison is the C library's own affair. */
    const bool sorts = FOR_ANY(has_part, self->code.chars, "qsort", "bsearch");
    for (size_t i = 0; i < self->statements.length; i++) {
        numbered_statement *const one = &self->statements.items[i];
        const token *const first = &tokens[one->first];
        const token *const head =
            &tokens[program_item_at(&self->code, first->offset)->first];
        one->number = first->line;
        if (first->line < QUIZ_TRACED) {
            self->made.is_countable[first->line] =
                first[-1].line < first->line &&
                !token_among(first, "for while do") &&
                !(sorts && token_is(head, "static"));
        }
    }
}

marked_code mark_code(const text *source, const char *headers, bool has_edits) {
    known_names known = library_read(text_string(source), headers);
    marking_job self = {.code = program_read(text_string(source),
                                             source->length, known.code.scope)};
    const parsed_file *const code = &self.code;
    self.statements = statements_in(code);
    self.closings = must_calloc(code->tokens.length, sizeof(unsigned));
    find_countable(&self);
    text *const to = &self.made.code;
    text_addf(to, PREAMBLE, QUIZ_WITHIN);
    for (size_t at = 1; at < code->tokens.length; at++) {
        const size_t gap = program_end_of(code, at - 1);
        const size_t offset = code->tokens.items[at].offset;
        const numbered_statement *const in =
            statement_at(&self.statements, offset);
        text_add_bytes(to, code->chars + gap, offset - gap);
        add_reports(&self.statements, 0, at, to);
        for (const node *one = code->facts[at].nodes;
             has_edits && one != NULL && in != NULL; one = one->next) {
            mark_node(&self, one, in);
        }
        program_quote(code, at, at + 1, to);
        while (self.closings[at]-- > 0) {
            text_add(to, ")");
        }
        if (program_item_at(code, offset)->body == at) {
            text_addf(to, ON_ENTRY, QUIZ_WITHIN);
        }
    }
    free(self.closings);
    free(self.statements.items);
    program_free(&self.code);
    library_free(&known);
    return self.made;
}

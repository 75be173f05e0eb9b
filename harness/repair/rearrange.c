#include "repair/proposals.h"

#include "repair/choices.h"

enum { FARTHEST_MOVE = 8, LONGEST_MOVED = 40, LONGEST_LINE = 60 };

/* Whether it matters on which side of the tokens the statement stands. */
static bool interferes(const parsed_file *code, const node *moved, size_t first,
                       size_t end) {
    for (size_t i = first; i < end; i++) {
        const c_symbol *const name = code->facts[i].named;
        if (moved->is[IS_JUMP] || program_node_at(code, i, IS_JUMP) != NULL) {
            return true;
        }
        for (size_t j = moved->first; name != NULL && j < moved->end; j++) {
            if (code->facts[j].named == name && name->kind == SYMBOL_VARIABLE) {
                return true;
            }
        }
    }
    return false;
}

/* How many bodies of ifs and loops hold just one of the two tokens. */
static int bodies_between(const parsed_file *code, const file_item *function,
                          size_t a, size_t b) {
    int count = 0;
    for (size_t i = function->body; i < function->end; i++) {
        const node *const body = program_node_at(code, i, IS_BODY);
        count += body != NULL &&
                 (i <= a && a < body->end) != (i <= b && b < body->end);
    }
    return count;
}

static void propose_move(proposals *to, const file_item *function,
                         const node *moved, const node *anchor, bool goes_after,
                         int steps) {
    const parsed_file *const code = to->code;
    const size_t place = goes_after ? anchor->end : anchor->first;
    const bool is_forward = place >= moved->end;
    const int bodies =
        bodies_between(code, function, moved->first, anchor->first);
    /* Memory that was freed too early may be in use under another name. */
    const bool frees_later = is_forward && goes_after && bodies == 0 &&
                             is_releaser(code->facts[moved->first].named) &&
                             !is_releaser(code->facts[anchor->first].named);
    /* A jump that moves up would only leave dead code behind it. */
    if (bodies == 0 && !is_forward && moved->is[IS_JUMP]) {
        return;
    }
    if (bodies == 0 && !frees_later &&
        !(is_forward ? interferes(code, moved, moved->end, place)
                     : interferes(code, moved, place, moved->first))) {
        return;
    }
    const int cost = (frees_later ? 30 + steps / 2 : 40 + 4 * steps) +
                     6 * bodies +
                     (moved->is[IS_IF] || moved->is[IS_DECLARATION] ? 8 : 0) +
                     (anchor->is[IS_BODY] ? 8 : 0);
    const node *const one = goes_after ? anchor : moved;
    const node *const other = goes_after ? moved : anchor;
    text words = {0};
    program_quote(code, one->first, one->end, &words);
    text_add(&words, NEW_STATEMENT);
    program_quote(code, other->first, other->end, &words);
    if (is_forward) {
        splice_tokens(to, moved->first, moved->end, "");
    }
    splice_tokens(to, anchor->first, anchor->end, words.chars);
    if (!is_forward) {
        splice_tokens(to, moved->first, moved->end, "");
    }
    propose(to, EDIT_MOVE, cost, code->tokens.items[moved->first].line);
    text_free(&words);
}

/* To just after the statement around it, and to just before that. */
static void propose_lifts(proposals *to, const node *moved, const node *around,
                          int steps) {
    const token *const tokens = to->code->tokens.items;
    const int cost = 36 + 3 * steps + (moved->is[IS_IF] ? 8 : 0);
    const short_string gap = line_break_before(to->code, around->first);
    text words = {0};
    program_quote(to->code, moved->first, moved->end, &words);

    splice_tokens(to, moved->first, moved->end, "");
    splice_tokens(to, around->end, around->end,
                  STRING("%s%s", gap.chars, words.chars));
    propose(to, EDIT_MOVE, cost, tokens[moved->first].line);

    const size_t start = tokens[around->first].offset;
    splice_bytes(to, start, start, STRING("%s%s", words.chars, gap.chars));
    splice_tokens(to, moved->first, moved->end, "");
    propose(to, EDIT_MOVE, cost + 3, tokens[moved->first].line);
    text_free(&words);
}

/* Goes from statement to statement, forwards or backwards. */
static void propose_moves(proposals *to, const file_item *function,
                          const node *moved, bool is_forward) {
    const parsed_file *const code = to->code;
    const int farthest = is_releaser(code->facts[moved->first].named)
                             ? 3 * FARTHEST_MOVE
                             : FARTHEST_MOVE;
    int steps = 0;
    int lifts = 0;
    for (size_t i = is_forward ? moved->end : moved->first - 1;
         i > function->body && i < function->end;
         i = is_forward ? i + 1 : i - 1) {
        const node *const anchor = program_node_at(code, i, IS_STATEMENT);
        if (anchor == NULL || anchor->is[IS_BLOCK]) {
            continue;
        }
        if (anchor->first < moved->first && anchor->end >= moved->end) {
            if (!anchor->is[IS_BODY] && lifts < 3) {
                propose_lifts(to, moved, anchor, lifts++);
            }
        } else if (!moved->is[IS_BODY] && steps++ < farthest) {
            propose_move(to, function, moved, anchor, true, steps - is_forward);
            propose_move(to, function, moved, anchor, false,
                         steps - !is_forward);
        }
    }
}

/* Takes the statements after a body into it. The indentation is the clue. */
static void propose_braces(proposals *to, const node *body) {
    const parsed_file *const code = to->code;
    const token *const tokens = code->tokens.items;
    const bool has_braces = body->is[IS_BLOCK];
    const size_t inside = body->first + has_braces;
    const node *next = body;
    for (int taken = 1;
         taken <= 3 && (next = program_node_at(code, next->end, IS_STATEMENT));
         taken++) {
        const bool looks_inside =
            indent_at(code, next->first) == indent_at(code, inside) &&
            (tokens[inside].line > tokens[inside - 1].line ||
             tokens[inside].line == tokens[next->first].line);
        const int cost = looks_inside ? 10 : has_braces ? 56 : 40;
        if (has_braces) {
            splice_tokens(to, body->end - 1, body->end, "");
        } else {
            splice_tokens(to, inside, inside, " {");
        }
        splice_tokens(to, next->end, next->end, " }");
        propose(to, EDIT_BRACES, cost + 4 * taken,
                tokens[has_braces ? body->end - 1 : inside - 1].line);
    }
}

static void rearrange_statement(proposals *to, const node *statement) {
    const parsed_file *const code = to->code;
    const token *const start = &code->tokens.items[statement->first];
    if (statement->is[IS_BODY] && token_is(start, ";")) {
        splice_bytes(to, start->offset, start->offset + 1, "");
        propose(to, EDIT_PUNCTUATION, 30, 0);
    } else if (statement->is[IS_BODY]) {
        propose_braces(to, statement);
    }
    if (statement->end - statement->first <= LONGEST_MOVED &&
        !statement->is[IS_BLOCK] && !statement->is[IS_LOOP]) {
        const file_item *const function = program_item_at(code, start->offset);
        propose_moves(to, function, statement, true);
        propose_moves(to, function, statement, false);
    }
}

/* Writes `b` for each `a` in the tokens and, to swap them, `a` for each `b`. */
static void propose_renaming(proposals *to, size_t first, size_t end,
                             const c_symbol *a, const c_symbol *b, bool swaps) {
    const parsed_file *const code = to->code;
    text words = {0};
    int counts[2] = {0, 0};
    for (size_t i = first; i < end; i++) {
        const c_symbol *const name = code->facts[i].named;
        const bool is_use =
            name != NULL && !(name->at == i && program_declares(code, name));
        const size_t gap = i == first ? code->tokens.items[i].offset
                                      : program_end_of(code, i - 1);
        text_add_bytes(&words, code->chars + gap,
                       code->tokens.items[i].offset - gap);
        if (is_use && (name == a || (swaps && name == b))) {
            text_add(&words, name == a ? b->name : a->name);
            counts[name == b]++;
        } else {
            program_quote(code, i, i + 1, &words);
        }
    }
    if (swaps ? counts[1] > 0 && counts[0] > 0 : counts[0] > 1) {
        const bool are_alike = name_distance(a->name, b->name) == 1 ||
                               name_axis(a->name) * name_axis(b->name) == 2;
        splice_tokens(to, first, end, words.chars);
        propose(to, EDIT_NAMES, (swaps ? 46 : 50) - (are_alike ? 10 : 0), 0);
    }
    text_free(&words);
}

static void propose_renamings(proposals *to, size_t first, size_t end) {
    const token_facts *const facts = to->code->facts;
    for (size_t i = first; i < end; i++) {
        const c_symbol *const a = facts[i].named;
        if (a == NULL || (a->kind != SYMBOL_MEMBER && a->depth == 0)) {
            continue;
        }
        const bool is_member = a->kind == SYMBOL_MEMBER;
        const c_symbol *b = is_member ? a->outer->parts : facts[end - 1].scope;
        for (int tried = 0;
             b != NULL && (is_member || b->depth > 0) && tried < 24;
             b = is_member ? b->next : b->outer, tried++) {
            if (b != a && b->type.base == a->type.base &&
                b->type.pointers == a->type.pointers) {
                propose_renaming(to, first, end, a, b, true);
                propose_renaming(to, first, end, a, b, false);
            }
        }
    }
}

static void rearrange_names(proposals *to) {
    const token *const tokens = to->code->tokens.items;
    for (size_t first = to->first; first < to->end && !proposals_are_full(to);
         first++) {
        size_t end = first + 1;
        const node *const statement =
            program_node_at(to->code, first, IS_STATEMENT);
        if (tokens[first].line != tokens[first - 1].line) {
            while (end < to->end && tokens[end].line == tokens[first].line) {
                end++;
            }
        }
        /* A statement may be wrapped, or share its line. */
        if (statement != NULL && !statement->is[IS_BLOCK]) {
            end = token_among(&tokens[first], "if for while")
                      ? tokens[first + 1].partner
                      : statement->end;
        }
        if (end > first + 1 && end - first <= LONGEST_LINE) {
            propose_renamings(to, first, end);
            /* A copied loop may have its own start, but not its own test and
             * step. */
            for (size_t i = first; token_is(&tokens[first], "for") && i < end;
                 i++) {
                if (token_is(&tokens[i], ";")) {
                    propose_renamings(to, i + 1, end);
                }
            }
        }
    }
}

void rearrange(proposals *to) {
    for (size_t i = to->first; i < to->end && !proposals_are_full(to); i++) {
        const node *const one = program_node_at(to->code, i, IS_STATEMENT);
        if (one != NULL) {
            rearrange_statement(to, one);
        }
    }
    rearrange_names(to);
}

/* Most candidates differ from their parent in one condition, value or
 * statement. The parent is then written once, and chooses at that place, as in
 *
 *     if (slot_of[watched_candidate] == 3) { if (watched_candidate == 7) {...}
 *
 * That compiles several times as fast as a copy of the function for each. */
#include "repair/batch.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* The statements of a variant are numbered from here. */
#define FIRST_OF_A_VARIANT (MOST_STATEMENTS / 2)

static size_t end_of_condition(const parsed_file *code, size_t at) {
    const token *const tokens = code->tokens.items;
    const node *const whole = program_node_at(code, at, IS_CONDITION);
    return whole != NULL && token_among(&tokens[at - 1], "( ;") &&
                   token_among(&tokens[whole->end], ") ;") &&
                   !token_is(&tokens[at - 2], "switch")
               ? whole->end
               : 0;
}

static size_t end_of_initializer(const parsed_file *code, size_t at) {
    const token *const tokens = code->tokens.items;
    const c_symbol *const name = code->facts[at - 2].named;
    if (!token_is(&tokens[at - 1], "=") || name == NULL || name->at != at - 2 ||
        name->kind != SYMBOL_VARIABLE) {
        return 0;
    }
    for (size_t i = at; !token_among(&tokens[i - 1], "; { ("); i--) {
        if (token_is(&tokens[i - 1], "static")) {
            return 0;
        }
    }
    while (tokens[at].kind != TOKEN_END && !token_among(&tokens[at], ", ;")) {
        at = (tokens[at].partner > at ? tokens[at].partner : at) + 1;
    }
    return at;
}

/* Whether just those tokens are statements, which no goto can enter. */
static bool are_statements(const parsed_file *code, slot in) {
    const token *const tokens = code->tokens.items;
    for (size_t at = in.first; at < in.end; at++) {
        if (tokens[at].kind == TOKEN_NAME && token_is(&tokens[at + 1], ":") &&
            token_among(&tokens[at - 1], "; { }")) {
            return false;
        }
    }
    size_t at = in.first;
    for (const node *one;
         at < in.end && (one = program_node_at(code, at, IS_STATEMENT));
         at = one->end) {
        if ((one->is[IS_DECLARATION] && in.kind != SLOT_REST) ||
            (one->is[IS_BODY] && one->end != in.end)) {
            return false;
        }
    }
    return at == in.end;
}

static size_t end_of_slot(const parsed_file *code, slot_kind kind, size_t at) {
    if (kind == SLOT_CONDITION || kind == SLOT_INITIALIZER) {
        return (kind == SLOT_CONDITION ? end_of_condition
                                       : end_of_initializer)(code, at);
    }
    const node *one = program_node_at(code, at, IS_STATEMENT);
    if (one == NULL || one->is[IS_BLOCK] ||
        (kind == SLOT_REST && one->is[IS_BODY]) ||
        !(one->is[IS_BODY] ||
          token_among(&code->tokens.items[at - 1], "; { } :"))) {
        return 0;
    }
    size_t end = one->end;
    while (kind == SLOT_REST &&
           (one = program_node_at(code, end, IS_STATEMENT))) {
        end = one->end;
    }
    const bool is_whole =
        kind != SLOT_REST || token_is(&code->tokens.items[end], "}");
    return is_whole && are_statements(code, (slot){kind, at, end}) ? end : 0;
}

static bool are_alike(const parsed_file *a, size_t i, const parsed_file *b,
                      size_t k) {
    const token *const one = &a->tokens.items[i];
    const token *const other = &b->tokens.items[k];
    return one->length == other->length &&
           memcmp(a->chars + one->offset, b->chars + other->offset,
                  one->length) == 0;
}

/* The smallest that holds all that differs. Its kind is SLOT_NONE if none does.
 */
static slot find_slot(const parsed_file *parent, const parsed_file *code) {
    const size_t more =
        code->tokens.length - parent->tokens.length; /* It may wrap. */
    size_t first = 1;
    size_t end = parent->tokens.length - 1;
    while (first < end && first < end + more &&
           are_alike(parent, first, code, first)) {
        first++;
    }
    while (first < end && first < end + more &&
           are_alike(parent, end - 1, code, end - 1 + more)) {
        end--;
    }
    const file_item *const item =
        program_item_at(parent, parent->tokens.items[first].offset);
    for (size_t at = first;
         item->body > 0 && at > item->body && end < item->end; at--) {
        /* If a body goes, the statement after it becomes the body. */
        const size_t least = program_node_at(parent, at, IS_BODY) != NULL;
        for (slot_kind kind = SLOT_CONDITION; kind <= SLOT_REST; kind++) {
            const size_t its_end = end_of_slot(parent, kind, at);
            if (its_end >= end && its_end + more >= at + least &&
                (kind < SLOT_STATEMENT
                     ? end_of_slot(code, kind, at) == its_end + more
                     : are_statements(code,
                                      (slot){kind, at, its_end + more}))) {
                return (slot){kind, at, its_end};
            }
        }
    }
    return (slot){0};
}

bool variant_cut(const batch *all, const parsed_file *code,
                 batch_member *made) {
    if (all->parent_code != NULL && code->tokens.is_balanced) {
        made->varies = find_slot(&all->parent, code);
    }
    if (made->varies.kind == SLOT_NONE) {
        return false;
    }
    const statement_list *const parents = &all->parents;
    const size_t more = code->tokens.length - all->parent.tokens.length;
    const size_t first = made->varies.first;
    const size_t end = made->varies.end + more;
    for (size_t i = 0; i < made->statements.length; i++) {
        numbered_statement *const one = &made->statements.items[i];
        one->number = FIRST_OF_A_VARIANT + (unsigned)i;
        for (size_t k = 0;
             k < parents->length && (one->first < first || one->first >= end);
             k++) {
            if (parents->items[k].first ==
                (one->first < first ? one->first : one->first - more)) {
                one->number = parents->items[k].number;
            }
        }
    }
    piece only = {.hash = hash_bytes(0, code->chars, code->length)};
    for (size_t at = first; at < end; at++) {
        add_reports(&made->statements, first, at, &only.source);
        text_add(&only.source, " ");
        program_quote(code, at, at + 1, &only.source);
    }
    add_closings(&made->statements, first, end, &only.source);
    APPEND(made->pieces, made->piece_count, only);
    return true;
}

static const char *const closings[] = {[SLOT_CONDITION] = "); chosen_; })",
                                       [SLOT_INITIALIZER] = "; chosen_; })",
                                       [SLOT_STATEMENT] = "}",
                                       [SLOT_REST] = "}"};

static size_t slot_number(slot of) {
    return of.first * (SLOT_REST + 1) + of.kind;
}

/* Adds the variants of a slot, and what goes before the parent's own code
 * there. Returns the end of the slot, or 0 if it has none. */
static size_t open_slot(const batch *all, slot wanted, text *to) {
    const bool is_value = wanted.kind < SLOT_STATEMENT;
    char opening[96] = "({ _Bool chosen_ = (";
    size_t end = 0;
    for (size_t i = 0, number = 0; i < all->count;
         number += all->members[i++].state == CANDIDATE_IN) {
        const batch_member *const one = &all->members[i];
        if (one->state != CANDIDATE_IN ||
            slot_number(one->varies) != slot_number(wanted)) {
            continue;
        }
        if (wanted.kind == SLOT_INITIALIZER) {
            SET_STRING(opening,
                       STRING("({ __typeof__(%s) chosen_ = ",
                              all->parent.tokens.items[wanted.first - 2].word));
        } else if (end == 0 && !is_value) {
            text_addf(to, " if (slot_of_[watched_candidate] == %zu) {",
                      slot_number(wanted));
        }
        end = one->varies.end;
        text_addf(to,
                  is_value ? " watched_candidate == %zu ? %s"
                           : " if (watched_candidate == %zu) {%s",
                  number, is_value ? opening : "");
        text_addf(to,
                  "\n#line 1 \"" PIECE_PREFIX "%" PRIx64
                  "\"\n%s%s %s\n#line 1 \"parent\"\n",
                  one->pieces->hash, text_string(&one->pieces->source),
                  closings[wanted.kind], is_value ? ":" : "else");
    }
    if (end > 0) {
        text_add(to, is_value ? opening : "{} } else {");
    }
    return end;
}

/* With the blanks before it. */
static void add_token(const parsed_file *code, size_t at, text *to) {
    const size_t start = program_end_of(code, at - 1);
    text_add_bytes(to, code->chars + start, program_end_of(code, at) - start);
}

static bool has_result(const parsed_file *code, const file_item *function) {
    const size_t open = code->tokens.items[function->body - 1].partner;
    const c_symbol *const name = open > 0 ? code->facts[open - 1].named : NULL;
    return name != NULL && name->kind == SYMBOL_FUNCTION &&
           !type_is(name->type.shape->type, BASE_VOID);
}

static void add_body(const batch *all, const file_item *item, text *to) {
    slot *open = NULL; /* around the token, the innermost last */
    size_t depth = 0;
    for (size_t at = item->body; at < item->end; at++) {
        add_closings(&all->parents, 0, at, to);
        while (depth > 0 && open[depth - 1].end == at) {
            text_add(to, closings[open[--depth].kind]);
        }
        for (slot_kind kind = SLOT_REST; kind > SLOT_NONE; kind--) {
            const size_t end = open_slot(all, (slot){kind, at, 0}, to);
            if (end > 0) {
                APPEND(open, depth, (slot){kind, at, end});
            }
        }
        add_reports(&all->parents, at, at, to);
        if (at + 1 == item->end && has_result(&all->parent, item)) {
            text_add(to, "watched_no_return(\"\", 0);");
        }
        add_token(&all->parent, at, to);
    }
    free(open);
}

void add_parent(const batch *all, text *to) {
    const parsed_file *const parent = &all->parent;
    text_add(to, "static const unsigned slot_of_[] = {");
    for (size_t i = 0; i < all->count; i++) {
        if (all->members[i].state == CANDIDATE_IN) {
            text_addf(to, "%zu,", slot_number(all->members[i].varies));
        }
    }
    text_add(to, "0};\n#line 1 \"parent\"\n");
    for (const file_item *item = parent->items;
         item < parent->items + parent->item_count; item++) {
        for (size_t at = item->first;
             at < (item->body > 0 ? item->body : item->end); at++) {
            const token *const one = &parent->tokens.items[at];
            add_token(parent, at, to);
            if (item->body > 0 && token_is(one + 1, "(") &&
                strings_contain(all->exported, one->word)) {
                text_add(to, PARENT_SUFFIX);
            }
        }
        if (item->body > 0) {
            add_body(all, item, to);
        }
    }
    text_add(to, "\n");
}

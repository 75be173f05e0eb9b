#include "c/live.h"

/* So that a statement more or less leaves the numbers of later functions. */
enum { NUMBERS_IN_A_BLOCK = 32 };

/* After a macro that stands for the head of a loop, nothing may go in. Nor
 * before a lone `;`, which may end a declaration that was misread. */
static bool can_report(const parsed_file *code, const node *statement) {
    const token *const before = &code->tokens.items[statement->first - 1];
    if (token_is(before + 1, ";") && !statement->is[IS_BODY]) {
        return false;
    }
    return (!statement->is[IS_BLOCK] ||
            statement->end == statement->first + 2) &&
           (statement->is[IS_BODY] || token_among(before, "; { } :")) &&
           token_among(&code->tokens.items[statement->end - 1], "; }");
}

static bool sets_flag(const parsed_file *code, const node *statement) {
    return statement->end == statement->first + 4 &&
           token_among(&code->tokens.items[statement->end - 2],
                       "true false 0 1");
}

/* Adds the function's statements, numbered from `*number` on. */
static void add_statements(const parsed_file *code, const file_item *function,
                           unsigned *number, statement_list *to) {
    size_t way_out_ends = 0;
    for (size_t at = function->body; at < function->end; at++) {
        const node *const one = program_node_at(code, at, IS_STATEMENT);
        if (one == NULL || one->end >= function->end) {
            continue;
        }
        if (one->is[IS_DEAD_END] && one->end > way_out_ends &&
            (one->is[IS_BODY] || one->is[IS_JUMP])) {
            way_out_ends = one->end;
        }
        if (can_report(code, one)) {
            const byte_range bytes = {code->tokens.items[at].offset,
                                      program_end_of(code, one->end - 1)};
            to->items[to->length++] = (numbered_statement){
                at,
                one->end,
                bytes,
                (*number)++,
                one->is[IS_BODY],
                .is_work = at >= way_out_ends && !sets_flag(code, one)};
        }
    }
}

statement_list statements_in(const parsed_file *code) {
    statement_list all = {
        must_realloc(NULL, code->tokens.length, sizeof *all.items), 0};
    unsigned number = 0;
    for (size_t i = 0; i < code->item_count; i++) {
        if (code->items[i].body > 0) {
            number += -number % NUMBERS_IN_A_BLOCK;
            add_statements(code, &code->items[i], &number, &all);
        }
    }
    all.items = must_realloc(all.items, all.length, sizeof *all.items);
    return all;
}

const numbered_statement *statement_at(const statement_list *all,
                                       size_t offset) {
    const numbered_statement *found = NULL;
    for (size_t i = 0; i < all->length && all->items[i].bytes.start <= offset;
         i++) {
        found = offset <= all->items[i].bytes.end ? &all->items[i] : found;
    }
    return found;
}

void add_closings(const statement_list *all, size_t first, size_t at,
                  text *to) {
    for (const numbered_statement *one = all->items;
         one < all->items + all->length; one++) {
        if (one->is_body && one->end == at && one->first >= first) {
            text_add(to, "}");
        }
    }
}

void add_reports(const statement_list *all, size_t first, size_t at, text *to) {
    add_closings(all, first, at, to);
    for (const numbered_statement *one = all->items;
         one < all->items + all->length; one++) {
        if (one->first == at) {
            text_addf(to, "%s watched_statement(%u);", one->is_body ? "{" : "",
                      one->number);
        }
    }
}

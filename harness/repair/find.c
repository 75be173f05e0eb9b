/* Proposes edits, then reads the code as each one would leave it. */
#include "repair/proposals.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_TOKENS_READ = 2000000,
    MAX_SLIP_COST = 48, /* of a proposal that is still a plausible slip */
    MAX_DISCOUNT = 45,
    PER_ERROR_LEFT = 50
};

static const bool makes_slip[EDIT_KIND_COUNT] = {
    [EDIT_OPERATOR] = true,      [EDIT_KEYWORD] = true,
    [EDIT_NUMBER] = true,        [EDIT_CHARACTER] = true,
    [EDIT_VARIABLE] = true,      [EDIT_MEMBER] = true,
    [EDIT_NAMES] = true,         [EDIT_ORDER] = true,
    [EDIT_NEGATION] = true,      [EDIT_OFF_BY_ONE] = true,
    [EDIT_DELETE] = true,        [EDIT_DROP_OPERAND] = true,
    [EDIT_DROP_CONDITION] = true};

/* What came of reading the items that an edit touches. */
typedef struct {
    complaints before, after;
    uint64_t hash; /* of the new tokens and their place; 0 if nothing changed */
    size_t tokens;
} reading;

/* `last` is the earliest item at which the reading may stop. */
static reading read_edited(const parsed_file *code, const edit *change,
                           const file_item *last) {
    const token *const tokens = code->tokens.items;
    const edit_splice *const final = &change->splices[change->splice_count - 1];
    const file_item *const first =
        program_item_at(code, change->splices[0].offset);
    const file_item *const after_all = code->items + code->item_count;
    /* Only a change within a function's body leaves the other items alone. */
    const bool is_local =
        first->body != 0 &&
        change->splices[0].offset > tokens[first->body].offset &&
        final->offset + final->length < program_end_of(code, first->end - 1);
    const file_item *const next = !is_local || last >= after_all
                                      ? after_all
                                      : (last > first ? last : first) + 1;
    const size_t start = first == code->items ? 0 : tokens[first->first].offset;
    text edited = {0};
    edit_apply_within(code->chars, start, tokens[next->first].offset, change,
                      &edited);
    parsed_file again = program_read(text_string(&edited), edited.length,
                                     code->facts[first->first].scope);
    const token *const fresh = again.tokens.items;
    reading made = {
        .before = {next->before.errors - first->before.errors,
                   next->before.suspicion - first->before.suspicion},
        .after = again.found,
        .hash = hash_tokens(start, again.chars, fresh + 1,
                            fresh + again.tokens.length - 1),
        .tokens = again.tokens.length};
    if (next->first - first->first == again.tokens.length - 2 &&
        made.hash == hash_tokens(start, code->chars, tokens + first->first,
                                 tokens + next->first)) {
        made.hash = 0;
    }
    program_free(&again);
    text_free(&edited);
    return made;
}

static int compare_edits(const void *left, const void *right) {
    const edit *const a = left;
    const edit *const b = right;
    return a->cost != b->cost ? a->cost - b->cost
                              : (a->order > b->order) - (a->order < b->order);
}

/* By cost, keeping the order of those that cost the same. */
static void sort_edits(edit_list *list) {
    for (size_t i = 0; i < list->length; i++) {
        list->items[i].order = i;
    }
    if (list->length > 0) {
        qsort(list->items, list->length, sizeof(edit), compare_edits);
    }
}

/* A set of hashes with more than enough room. 0 is never new. */
typedef struct {
    uint64_t *slots;
    size_t capacity;
} hash_set;

static bool is_new(hash_set *seen, uint64_t hash) {
    size_t at = hash % seen->capacity;
    while (seen->slots[at] != 0 && seen->slots[at] != hash) {
        at = (at + 1) % seen->capacity;
    }
    const bool was_absent = seen->slots[at] != hash;
    seen->slots[at] = hash;
    return was_absent;
}

static uint64_t hash_splices(const edit *change) {
    uint64_t hash = 1;
    for (size_t i = 0; i < change->splice_count; i++) {
        const edit_splice *const cut = &change->splices[i];
        hash = hash_bytes(hash, cut,
                          offsetof(edit_splice, replacement) +
                              strlen(cut->replacement));
    }
    return hash;
}

/* Sets the edit's final cost. False if it is not worth compiling. */
static bool weigh(edit *change, reading read, unsigned error_line) {
    const int suspicion = read.after.suspicion - read.before.suspicion;
    change->is_plausible_slip = error_line == 0 && makes_slip[change->kind] &&
                                change->cost <= MAX_SLIP_COST;
    if (change->kind == EDIT_FIX_IT) {
        return true;
    }
    /* Any code reads better once it is gone, but its author meant it. */
    const int most =
        change->kind == EDIT_DELETE ? MAX_DISCOUNT / 3 : MAX_DISCOUNT;
    change->cost += suspicion < -most ? -most : suspicion;
    change->cost = change->cost < 1 ? 1 : change->cost;
    if (error_line == 0) {
        return read.after.errors <= read.before.errors;
    }
    if (change->kind == EDIT_INCLUDE) {
        return true; /* The reading does not follow an #include. */
    }
    const bool is_near =
        change->line <= error_line && change->line + 1 >= error_line;
    change->cost += (is_near ? 0 : 10) +
                    PER_ERROR_LEFT * (read.after.errors > 0) +
                    read.after.errors;
    /* The compiler may have seen an error that the reading misses. */
    return read.after.errors < read.before.errors ||
           (is_near && read.after.errors == 0);
}

/* To edit code that a jump passes over does nothing, unless it is moved. */
static bool is_idle(const token_list *tokens, const bool *is_jumped,
                    const edit *change) {
    size_t at = 1;
    while (at + 2 < tokens->length &&
           tokens->items[at + 1].offset <= change->splices[0].offset) {
        at++;
    }
    return is_jumped[at] && is_jumped[at + 1] && change->kind != EDIT_MOVE;
}

/* Keeps those that are new and valid. `error` is the error's token, or 0. */
static edit_list rank_edits(proposals *all, size_t error, unsigned error_line) {
    const parsed_file *const code = all->code;
    const file_item *const last =
        error == 0
            ? code->items
            : program_item_at(code, code->tokens.items[error].offset) + 1;
    hash_set seen = {.capacity = 4 * all->made.length + 1};
    seen.slots = must_calloc(seen.capacity, sizeof *seen.slots);
    bool *const is_jumped = error == 0 ? tokens_jumped_over(code) : NULL;
    edit_list kept = {0};
    size_t tokens_read = 0;
    sort_edits(&all->made);
    for (size_t i = 0; i < all->made.length && tokens_read < MOST_TOKENS_READ;
         i++) {
        edit *const change = &all->made.items[i];
        if ((error == 0 && is_idle(&code->tokens, is_jumped, change)) ||
            !is_new(&seen, hash_splices(change))) {
            continue;
        }
        const reading read = read_edited(code, change, last);
        tokens_read += read.tokens;
        if (change->line == 0) {
            change->line =
                line_number_at(code->chars, change->splices[0].offset);
        }
        if (weigh(change, read, error_line) && is_new(&seen, read.hash)) {
            edits_add(&kept, change);
        }
    }
    free(is_jumped);
    free(seen.slots);
    edits_free(&all->made);
    sort_edits(&kept);
    return kept;
}

/* The first token on or after a line. */
static size_t token_from_line(const parsed_file *code, unsigned line) {
    size_t at = 1;
    while (at + 1 < code->tokens.length && code->tokens.items[at].line < line) {
        at++;
    }
    return at;
}

static edit_list find_error_edits(proposals *to, const string_list *messages,
                                  unsigned line) {
    const parsed_file *const code = to->code;
    const size_t error = token_from_line(code, line);
    /* A missing token is often noticed only on the next line of code. */
    to->first = token_from_line(code, code->tokens.items[error - 1].line);
    to->end = token_from_line(code, line + 1);
    propose_repairs(messages, to);
    rules_apply(error_rules, to);
    /* The cause may be a declaration higher up, or a return missing below. */
    const file_item *const around =
        program_item_at(code, code->tokens.items[error].offset);
    to->first = around->first < to->first ? around->first : to->first;
    rules_apply(declaration_rules, to);
    to->end = around->end;
    rules_apply(slip_rules, to);
    rearrange(to);
    for (const file_item *at = code->items; at < around; at++) {
        if (at->body == 0) { /* a macro or a type */
            to->first = at->first;
            to->end = at->end;
            rules_apply(slip_rules, to);
        }
    }
    return rank_edits(to, error, line);
}

edit_list edits_find(const text *source, const char *headers,
                     const char *messages) {
    if (source->length > EDITS_MOST_BYTES) {
        return (edit_list){0};
    }
    known_names known = library_read(text_string(source), headers);
    parsed_file code =
        program_read(text_string(source), source->length, known.code.scope);
    proposals all = {&code, headers, .first = 1, .end = code.tokens.length - 1};
    string_list lines = split_lines(messages);
    const unsigned line = first_error_line(&lines);
    const bool is_small = code.tokens.length <= EDITS_MOST_TOKENS;
    edit_list found = {0};
    if (is_small && lines.length == 0) {
        rules_apply(slip_rules, &all);
        rearrange(&all);
        found = rank_edits(&all, 0, 0);
    } else if (is_small && line > 0) {
        found = find_error_edits(&all, &lines, line);
    }
    strings_free(&lines);
    program_free(&code);
    library_free(&known);
    return found;
}

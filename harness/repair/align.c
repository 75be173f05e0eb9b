/* Pairs the items of two files, then the statements of paired functions, and so
 * on down, each time so that the pairs have the most tokens in common. */
#include "repair/search.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

/* The tokens of an item or a statement, or some other run of them. */
typedef struct {
    size_t first, end;
} token_run;

typedef struct {
    token_run *items;
    size_t length;
} run_list;

typedef struct {
    tester *trying;
    const text *our_code;
    parsed_file ours, theirs;
    difference made;
} alignment;

parsed_file read_with_keys(const text *code, c_symbol *scope) {
    const parsed_file made =
        program_read(text_string(code), code->length, scope);
    for (size_t i = 0; i < made.tokens.length; i++) {
        const token *const one = &made.tokens.items[i];
        made.facts[i].key = hash_tokens(0, made.chars, one, one + 1);
    }
    return made;
}

/* The best that pairing two rows can gain, from each pair of places on. */
typedef struct {
    unsigned *cells;
    size_t rows, columns;
} gain_table;

static unsigned *cell(const gain_table *of, size_t row, size_t column) {
    return &of->cells[row * (of->columns + 1) + column];
}

static gain_table table_new(size_t rows, size_t columns) {
    return (gain_table){
        must_calloc((rows + 1) * (columns + 1), sizeof(unsigned)), rows,
        columns};
}

/* Those after it must have been set. `gain` is that of pairing these two. */
static void set_cell(const gain_table *of, size_t row, size_t column,
                     unsigned gain) {
    const unsigned down = *cell(of, row + 1, column);
    const unsigned across = *cell(of, row, column + 1);
    const unsigned paired = *cell(of, row + 1, column + 1) + gain;
    const unsigned unpaired = down > across ? down : across;
    *cell(of, row, column) = paired > unpaired ? paired : unpaired;
}

typedef enum { SKIP_OURS, SKIP_THEIRS, PAIR } table_step;

static table_step step_from(const gain_table *of, size_t row, size_t column) {
    const unsigned here = *cell(of, row, column);
    return row < of->rows && *cell(of, row + 1, column) == here ? SKIP_OURS
           : column < of->columns && *cell(of, row, column + 1) == here
               ? SKIP_THEIRS
               : PAIR;
}

static gain_table common_tokens(const parsed_file *ours, token_run a,
                                const parsed_file *theirs, token_run b) {
    const gain_table table = table_new(a.end - a.first, b.end - b.first);
    for (size_t row = table.rows; row-- > 0;) {
        for (size_t column = table.columns; column-- > 0;) {
            set_cell(&table, row, column,
                     ours->facts[a.first + row].key ==
                         theirs->facts[b.first + column].key);
        }
    }
    return table;
}

size_t *pair_tokens(const parsed_file *ours, const parsed_file *theirs) {
    const gain_table table =
        common_tokens(ours, (token_run){0, ours->tokens.length}, theirs,
                      (token_run){0, theirs->tokens.length});
    size_t *const partners = must_calloc(table.columns, sizeof *partners);
    for (size_t row = 0, column = 0;
         row < table.rows && column < table.columns;) {
        const table_step next =
            ours->facts[row].key == theirs->facts[column].key
                ? PAIR
                : step_from(&table, row, column);
        partners[column] = next == PAIR ? row : 0;
        row += next != SKIP_THEIRS;
        column += next != SKIP_OURS;
    }
    free(table.cells);
    return partners;
}

static unsigned count_common(const alignment *in, token_run a, token_run b) {
    const gain_table table = common_tokens(&in->ours, a, &in->theirs, b);
    const unsigned count = *table.cells;
    free(table.cells);
    return count;
}

/* Leaves out the tokens that both start or end with, so that a change lies on
 * the line where they differ. Neither becomes empty. */
static void narrow(const alignment *in, token_run *a, token_run *b) {
    while (a->end - a->first > 1 && b->end - b->first > 1) {
        if (in->ours.facts[a->first].key == in->theirs.facts[b->first].key) {
            a->first++;
            b->first++;
        } else if (in->ours.facts[a->end - 1].key ==
                   in->theirs.facts[b->end - 1].key) {
            a->end--;
            b->end--;
        } else {
            return;
        }
    }
}

/* If `a` is empty, the change comes after the token before it, on a new line if
 * `is_apart`. */
static void replace(alignment *in, token_run a, token_run b, bool is_apart) {
    const size_t length = a.end - a.first;
    if (length == b.end - b.first && count_common(in, a, b) == length) {
        return;
    }
    narrow(in, &a, &b);
    const parsed_file *const code = &in->ours;
    const size_t end = program_end_of(code, a.end - 1);
    const size_t start = length == 0 ? end : code->tokens.items[a.first].offset;
    const bool is_inside = length > 0 && start > 0 && b.first < b.end;
    text words = {0};
    if (length == 0 && a.first > 1 && is_apart) {
        const char *const chars = in->theirs.chars;
        const size_t line =
            line_start_at(chars, in->theirs.tokens.items[b.first].offset);
        text_addf(&words, "\n%*s", (int)strspn(chars + line, " "), "");
    } else if (length == 0
                   ? a.first > 1
                   : is_inside &&
                         isalnum((unsigned char)code->chars[start - 1])) {
        text_add(&words, " ");
    }
    program_quote(&in->theirs, b.first, b.end, &words);
    string_list *const kept = &in->trying->strings;
    strings_addf(kept, "%s%s%s", text_string(&words),
                 is_inside && isalnum((unsigned char)code->chars[end]) ? " "
                                                                       : "",
                 length == 0 && a.first == 1 ? "\n" : "");
    text_free(&words);
    change made = {{start, end},
                   kept->items[kept->length - 1],
                   .number = (unsigned)in->made.length,
                   .anchor = length == 0 && start > 0 ? start - 1 : start,
                   .kind = length == 0        ? EDIT_ADD_CODE
                           : b.first == b.end ? EDIT_DELETE
                                              : EDIT_REWRITE,
                   .is_borrowed = true};
    /* What is added just before it mends the same fault. */
    const change *const last =
        in->made.length > 0 ? &in->made.items[in->made.length - 1] : NULL;
    made.signature =
        last != NULL && last->kind == EDIT_ADD_CODE &&
                last->bytes.end == program_end_of(code, a.first - 1)
            ? last->signature
            : change_signature(&made, in->our_code);
    APPEND(in->made.items, in->made.length, made);
}

/* The first body of an if, a loop or a function from a token on; or an empty
 * run at the end. */
static token_run next_body(const parsed_file *code, token_run in) {
    const file_item *const item =
        program_item_at(code, code->tokens.items[in.first].offset);
    for (size_t at = in.first + 1; at < in.end; at++) {
        const node *const body = program_node_at(code, at, IS_BODY);
        if (at == item->body || (body != NULL && body->end <= in.end)) {
            return (token_run){at, at == item->body ? in.end : body->end};
        }
    }
    return (token_run){in.end, in.end};
}

static bool is_block(const parsed_file *code, token_run body) {
    return code->tokens.items[body.first].partner == body.end - 1 &&
           token_is(&code->tokens.items[body.first], "{");
}

/* A label goes with the statement after it. */
static run_list statements_of(const parsed_file *code, token_run body) {
    const size_t braces = is_block(code, body);
    const size_t end = body.end - braces;
    run_list all = {0};
    for (size_t first = body.first + braces, at = first; at < end;) {
        const node *const one = program_node_at(code, at, IS_STATEMENT);
        at = one != NULL && one->end <= end ? one->end : at + 1;
        if (one != NULL || at == end) {
            APPEND(all.items, all.length, (token_run){first, at});
            first = at;
        }
    }
    return all;
}

static void align_rows(alignment *in, run_list ours, run_list theirs,
                       size_t first, bool are_items);
static void align_pair(alignment *in, token_run a, token_run b, bool are_items);

static void align_bodies(alignment *in, token_run a, token_run b) {
    const run_list theirs = statements_of(&in->theirs, b);
    if (is_block(&in->ours, a)) {
        align_rows(in, statements_of(&in->ours, a), theirs, a.first + 1, false);
        return;
    }
    if (theirs.length == 1) {
        align_pair(in, a, theirs.items[0], false);
    } else {
        replace(in, a, b, false);
    }
    free(theirs.items);
}

static bool have_one_shape(const token *a, const token *b) {
    return (token_among(a, "for while") && token_among(b, "for while")) ||
           (token_among(a, "if do switch") && token_is(b, a->word));
}

static void align_pair(alignment *in, token_run a, token_run b,
                       bool are_items) {
    bool goes_on =
        are_items || have_one_shape(&in->ours.tokens.items[a.first],
                                    &in->theirs.tokens.items[b.first]);
    while (goes_on) {
        const token_run ours = next_body(&in->ours, a);
        const token_run theirs = next_body(&in->theirs, b);
        goes_on = ours.first < ours.end && theirs.first < theirs.end;
        if (goes_on) {
            replace(in, (token_run){a.first, ours.first},
                    (token_run){b.first, theirs.first}, false);
            align_bodies(in, ours, theirs);
            a.first = ours.end;
            b.first = theirs.end;
        }
    }
    replace(in, a, b, false);
}

const char *function_at(const parsed_file *code, size_t first) {
    const size_t body =
        program_item_at(code, code->tokens.items[first].offset)->body;
    const size_t open = body > 0 ? code->tokens.items[body - 1].partner : 0;
    return open > 0 ? code->tokens.items[open - 1].word : "";
}

static unsigned gain_of_pair(const alignment *in, token_run a, token_run b,
                             bool are_items) {
    const token *const ours = &in->ours.tokens.items[a.first];
    const token *const theirs = &in->theirs.tokens.items[b.first];
    const unsigned common = count_common(in, a, b);
    if (!are_items) {
        /* A statement that keeps its shape needs smaller changes. */
        const bool is_alike =
            have_one_shape(ours, theirs) ||
            !(have_one_shape(ours, ours) || have_one_shape(theirs, theirs));
        return (is_alike ? 3 : 2) * common;
    }
    if (ours->kind == TOKEN_DIRECTIVE || theirs->kind == TOKEN_DIRECTIVE) {
        return common == a.end - a.first && common == b.end - b.first ? common
                                                                      : 0;
    }
    const char *const name = function_at(&in->ours, a.first);
    return strcmp(name, function_at(&in->theirs, b.first)) != 0 ? 0
           : strings_contain(&in->trying->functions, name)      ? 1000 + common
                                                                : common;
}

bool is_left_to_do(const tester *trying, const parsed_file *code,
                   size_t first) {
    const size_t end =
        program_item_at(code, code->tokens.items[first].offset)->end;
    for (size_t at = first; trying->passes_todo && at < end; at++) {
        if (token_is(&code->tokens.items[at], "TODO")) {
            return true;
        }
    }
    return false;
}

/* Frees both lists. `first` is the token at which ours starts. */
static void align_rows(alignment *in, run_list ours, run_list theirs,
                       size_t first, bool are_items) {
    const gain_table table = table_new(ours.length, theirs.length);
    for (size_t row = table.rows; row-- > 0;) {
        for (size_t column = table.columns; column-- > 0;) {
            set_cell(&table, row, column,
                     gain_of_pair(in, ours.items[row], theirs.items[column],
                                  are_items));
        }
    }
    for (size_t row = 0, column = 0;
         row < ours.length || column < theirs.length;) {
        const table_step next = step_from(&table, row, column);
        const token_run a = next != SKIP_THEIRS && row < ours.length
                                ? ours.items[row++]
                                : (token_run){first, first};
        const token_run b = next != SKIP_OURS && column < theirs.length
                                ? theirs.items[column++]
                                : (token_run){1, 1};
        const bool is_kept =
            are_items && a.first < a.end &&
            (is_left_to_do(in->trying, &in->ours, a.first) ||
             token_is(&in->ours.tokens.items[a.first], "#include"));
        if (next == PAIR && !is_kept) {
            align_pair(in, a, b, are_items);
        } else if (!is_kept) {
            replace(in, a, b, true);
        }
        first = a.end;
    }
    free(table.cells);
    free(ours.items);
    free(theirs.items);
}

static run_list items_of(const parsed_file *code) {
    run_list all = {0};
    for (size_t i = 0; i < code->item_count; i++) {
        APPEND(all.items, all.length,
               (token_run){code->items[i].first, code->items[i].end});
    }
    return all;
}

difference difference_between(tester *trying, const text *ours,
                              const text *theirs) {
    known_names known =
        library_read(text_string(theirs), trying->headers.chars);
    alignment in = {trying, ours, read_with_keys(ours, known.code.scope),
                    read_with_keys(theirs, known.code.scope), .made = {0}};
    align_rows(&in, items_of(&in.ours), items_of(&in.theirs), 1, true);
    program_free(&in.ours);
    program_free(&in.theirs);
    library_free(&known);
    return in.made;
}

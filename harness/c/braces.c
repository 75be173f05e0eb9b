/* Where braces that do not pair up first disagree with the indentation. */
#include "c/clues.h"

#include <string.h>

enum { DEEPEST_BLOCK = 64, WIDEST_INDENT = 256 };

/* The fault is NULL, or one of these:
 *   unclosed  the { of `opening` should have closed before `line`
 *   unopened  the } of `line` lines up with `opening`, with no {
 *   no body   the function's head that ends on `line` has no {
 *   extra     the } of `line` has nothing left to close
 *   early     the } of `line` ends a function whose code goes on
 *   too few   a } is missing, and the layout does not say where */
typedef struct {
    const char *fault;
    unsigned line, opening;
} brace_report;

typedef struct {
    unsigned line;
    size_t indent;    /* of the statement that it belongs to */
    bool is_indented; /* a line of it lies further in */
} open_brace;

typedef struct {
    open_brace open[DEEPEST_BLOCK];
    size_t depth;
    unsigned last_at[WIDEST_INDENT]; /* the latest line with each indent */
} brace_walk;

/* Judges the first token of a line, if a } is `lacking` or else a {. */
static brace_report check_indent(brace_walk *walk, const token *first,
                                 size_t indent, bool lacking) {
    const bool closes = token_is(first, "}");
    if (walk->depth == 0) {
        const bool goes_on = !lacking && !closes && !token_is(first, "{") &&
                             indent > 1 && indent > walk->open[0].indent;
        const char *const fault = token_is(first - 1, "}")   ? "early"
                                  : token_is(first - 1, ")") ? "no body"
                                                             : NULL;
        return (brace_report){goes_on ? fault : NULL, first[-1].line, 0};
    }
    open_brace *const inner = &walk->open[walk->depth - 1];
    const bool is_label =
        token_among(first, "case default") || token_is(first + 1, ":");
    const bool is_outside =
        closes ? indent < inner->indent
               : indent <= inner->indent && inner->is_indented && !is_label;
    inner->is_indented |= indent > inner->indent;
    if (lacking && is_outside) {
        return (brace_report){"unclosed", first->line, inner->line};
    }
    if (!lacking && closes && indent > inner->indent &&
        walk->last_at[indent] > inner->line) {
        return (brace_report){"unopened", first->line, walk->last_at[indent]};
    }
    return (brace_report){0};
}

static brace_report check_braces(const char *chars, const token_list *tokens) {
    long surplus = 0;
    for (const token *at = tokens->items + 1; at->kind != TOKEN_END; at++) {
        /* A quote may have swallowed a brace, and #else may count one twice. */
        if (at->kind == TOKEN_BROKEN || token_among(at, "#else #elif")) {
            return (brace_report){0};
        }
        surplus += token_is(at, "{") - token_is(at, "}");
    }
    brace_walk walk = {0};
    size_t indent = 0;
    const token *at = tokens->items + 1;
    for (; surplus != 0 && at->kind != TOKEN_END; at++) {
        /* A line that only continues a statement may lie anywhere. */
        const bool starts_statement = at == tokens->items + 1 ||
                                      token_is(at, "}") ||
                                      at[-1].kind == TOKEN_DIRECTIVE_END ||
                                      token_among(at - 1, "; { } ) else do");
        if ((at == tokens->items + 1 || at->line > at[-1].line) &&
            starts_statement && at->kind != TOKEN_DIRECTIVE) {
            indent = shown_column(chars, at->offset) % WIDEST_INDENT;
            const brace_report found =
                check_indent(&walk, at, indent, surplus > 0);
            if (found.fault != NULL) {
                return found;
            }
            walk.last_at[indent] = at->line;
        }
        if (token_is(at, "{") && walk.depth < DEEPEST_BLOCK) {
            walk.open[walk.depth++] =
                (open_brace){.line = at->line, .indent = indent};
        } else if (token_is(at, "}") && walk.depth-- == 0) {
            return (brace_report){"extra", .line = at->line};
        } else if (token_is(at, "(") && tokens->items + at->partner > at) {
            at = tokens->items + at->partner;
        }
    }
    if (surplus <= 0 || walk.depth == 0) {
        return (brace_report){0};
    }
    const open_brace *const inner = &walk.open[walk.depth - 1];
    /* If the last lines lie inside a block, it is its } that is gone. */
    return (brace_report){indent > inner->indent ? "unclosed" : "too few",
                          at[-1].line + 1, inner->line};
}

void add_brace_clue(clue_set *to, const scanned_file *file, unsigned line) {
    const brace_report found = check_braces(file->chars, &file->tokens);
    if (found.fault == NULL) {
        return;
    }
    /* What goes wrong further down cannot be the cause of this error. */
    const unsigned start =
        strcmp(found.fault, "unopened") == 0 ? found.opening : found.line;
    const token *const last = &file->tokens.items[file->tokens.length - 2];
    if (start <= line || last->line <= line) {
        add_clue(to, CLUE_BRACES,
                 STRING("%s %u %u", found.fault, found.line, found.opening));
    }
}

#include "c/clues.h"

enum { DEEPEST_BLOCK = 64, WIDEST_INDENT = 256 };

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
        return (brace_report){.fault = !goes_on                   ? BRACES_FINE
                                       : token_is(first - 1, "}") ? BRACES_EARLY
                                       : token_is(first - 1, ")")
                                           ? BRACES_NO_BODY
                                           : BRACES_FINE,
                              .line = first[-1].line};
    }
    open_brace *const inner = &walk->open[walk->depth - 1];
    const bool is_label =
        token_among(first, "case default") || token_is(first + 1, ":");
    const bool is_outside =
        closes ? indent < inner->indent
               : indent <= inner->indent && inner->is_indented && !is_label;
    inner->is_indented |= indent > inner->indent;
    if (lacking && is_outside) {
        return (brace_report){BRACES_UNCLOSED, first->line, inner->line};
    }
    if (!lacking && closes && indent > inner->indent &&
        walk->last_at[indent] > inner->line) {
        return (brace_report){BRACES_UNOPENED, first->line,
                              walk->last_at[indent]};
    }
    return (brace_report){0};
}

brace_report check_braces(const char *chars, const token_list *tokens) {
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
            if (found.fault != BRACES_FINE) {
                return found;
            }
            walk.last_at[indent] = at->line;
        }
        if (token_is(at, "{") && walk.depth < DEEPEST_BLOCK) {
            walk.open[walk.depth++] =
                (open_brace){.line = at->line, .indent = indent};
        } else if (token_is(at, "}") && walk.depth-- == 0) {
            return (brace_report){BRACES_EXTRA, .line = at->line};
        } else if (token_is(at, "(") && tokens->items + at->partner > at) {
            at = tokens->items + at->partner;
        }
    }
    if (surplus <= 0 || walk.depth == 0) {
        return (brace_report){0};
    }
    const open_brace *const inner = &walk.open[walk.depth - 1];
    /* The last lines lie inside a block, so it is that block's } that is gone.
     */
    return (brace_report){indent > inner->indent ? BRACES_UNCLOSED
                                                 : BRACES_TOO_FEW,
                          at[-1].line + 1, inner->line};
}

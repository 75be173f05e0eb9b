#include "repair/batch.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_PIECES = 256 };

typedef struct {
    size_t first, end;
    bool is_setting; /* It may affect all that follows, as an #include does. */
    bool needs[MOST_PIECES];
    uint64_t own_hash, hash; /* without and with all that it needs */
} span;

typedef struct {
    const parsed_file *code;
    const string_list *exported;
    const statement_list *statements;
    span *spans;
    size_t length;
    const c_symbol **renamed; /* the definitions whose names are changed */
    size_t renamed_count;
} cutter;

/* Macros such as _GNU_SOURCE speak to the headers, so they keep their names. */
static bool is_for_headers(const char *macro) {
    return macro[0] == '_' || strcmp(macro, "NDEBUG") == 0;
}

/* Makes a span of each item. Items go together between #if and #endif, and
 * where the reading has stopped short at something that it does not know. */
static bool find_spans(cutter *cut) {
    const parsed_file *const code = cut->code;
    const token *const tokens = code->tokens.items;
    int open_ifs = 0;
    size_t last_closing = 0;
    bool is_complete = true;
    for (const file_item *at = code->items; at < code->items + code->item_count;
         at++) {
        const token *const start = &tokens[at->first];
        const token *const final = &tokens[at->end - 1];
        if (is_complete && cut->length < MOST_PIECES) {
            APPEND(cut->spans, cut->length, (span){.first = at->first});
        }
        span *const last = &cut->spans[cut->length - 1];
        last->end = at->end;
        last->is_setting |=
            start->kind == TOKEN_DIRECTIVE &&
            (!token_is(start, "#define") || is_for_headers(start[1].word));
        for (const token *one = start; one <= final && open_ifs >= 0; one++) {
            open_ifs += token_among(one, "#if #ifdef #ifndef") -
                        token_is(one, "#endif");
            last_closing =
                one->partner > last_closing ? one->partner : last_closing;
        }
        const bool ends_function = token_is(final, "}") && final->partner > 0 &&
                                   token_is(&tokens[final->partner - 1], ")");
        is_complete = open_ifs == 0 && last_closing < at->end &&
                      (ends_function || token_is(final, ";") ||
                       final->kind == TOKEN_DIRECTIVE_END);
    }
    return is_complete && code->tokens.is_balanced;
}

static span *span_of(const cutter *cut, size_t index) {
    span *found = cut->spans;
    while (found->end <= index) {
        found++;
    }
    return found;
}

static void find_renamed(cutter *cut) {
    for (size_t i = 0; i < cut->code->symbol_count; i++) {
        const c_symbol *const name = &cut->code->symbols[i];
        const bool keeps_name =
            name->kind == SYMBOL_MACRO
                ? is_for_headers(name->name)
                : strings_contain(cut->exported, name->name);
        if (name->is_defined && name->depth == 0 && name->name[0] != '\0' &&
            !keeps_name) {
            cut->renamed[cut->renamed_count++] = name;
        }
    }
}

/* The definition that a token refers to, if that is renamed. A local of the
 * same name is renamed along with it, which does no harm. */
static const c_symbol *renamed_at(const cutter *cut, size_t index) {
    const token *const at = &cut->code->tokens.items[index];
    const c_symbol *const named = cut->code->facts[index].named;
    if (at->kind != TOKEN_NAME || token_among(at - 1, ". ->") ||
        (named != NULL && named->kind == SYMBOL_MEMBER)) {
        return NULL;
    }
    for (size_t i = 0; i < cut->renamed_count; i++) {
        if (token_is(at, cut->renamed[i]->name)) {
            return cut->renamed[i];
        }
    }
    return NULL;
}

/* Two pieces are alike only if their statements are numbered alike. */
static unsigned first_number(const cutter *cut, const span *of) {
    for (size_t i = 0; i < cut->statements->length; i++) {
        const numbered_statement *const one = &cut->statements->items[i];
        if (one->first >= of->first && one->first < of->end) {
            return one->number;
        }
    }
    return 0;
}

static void find_needs(cutter *cut) {
    const parsed_file *const code = cut->code;
    for (size_t i = 0; i < cut->length; i++) {
        span *const one = &cut->spans[i];
        one->own_hash = hash_tokens(first_number(cut, one), code->chars,
                                    code->tokens.items + one->first,
                                    code->tokens.items + one->end);
        for (size_t j = 0; j <= i; j++) {
            one->needs[j] |= j == i || cut->spans[j].is_setting;
        }
        for (size_t at = one->first; at < one->end; at++) {
            const c_symbol *const used = renamed_at(cut, at);
            const c_symbol *const named = code->facts[at].named;
            if (used == NULL) {
                continue;
            }
            span *const home = span_of(cut, used->at);
            one->needs[home - cut->spans] = true;
            /* A prototype, or a second definition, goes with the first. */
            home->needs[i] |=
                (named != NULL && named->depth == 0 && named->at == at &&
                 program_declares(code, named)) ||
                token_is(&code->tokens.items[at - 1], "#undef");
        }
    }
    for (size_t via = 0; via < cut->length; via++) {
        for (span *one = cut->spans; one < cut->spans + cut->length; one++) {
            for (size_t j = 0; one->needs[via] && j < cut->length; j++) {
                one->needs[j] |= cut->spans[via].needs[j];
            }
        }
    }
    for (span *one = cut->spans; one < cut->spans + cut->length; one++) {
        one->hash = one->own_hash;
        for (size_t j = 0; j < cut->length; j++) {
            one->hash = hash_bytes(one->hash, &cut->spans[j].own_hash,
                                   one->needs[j] ? sizeof(uint64_t) : 0);
        }
    }
}

/* The exported function that a token defines, or NULL. Calls to one keep its
 * name, and so go to the dispatcher. */
static const char *export_at(const cutter *cut, size_t at) {
    const c_symbol *const named = cut->code->facts[at].named;
    const bool defines = named != NULL && named->kind == SYMBOL_FUNCTION &&
                         named->is_defined && named->at == at &&
                         program_declares(cut->code, named);
    for (size_t i = 0; defines && i < cut->exported->length; i++) {
        if (strcmp(named->name, cut->exported->items[i]) == 0) {
            return cut->exported->items[i];
        }
    }
    return NULL;
}

static piece write_piece(const cutter *cut, const span *one) {
    const parsed_file *const code = cut->code;
    piece made = {.hash = one->hash,
                  .line = code->tokens.items[one->first].line};
    size_t copied = code->tokens.items[one->first].offset;
    for (size_t at = one->first; at < one->end; at++) {
        const c_symbol *const used = renamed_at(cut, at);
        text_add_bytes(&made.source, code->chars + copied,
                       code->tokens.items[at].offset - copied);
        add_reports(cut->statements, 0, at, &made.source);
        program_quote(code, at, at + 1, &made.source);
        copied = program_end_of(code, at);
        const char *const export = used == NULL ? export_at(cut, at) : NULL;
        made.export = export != NULL ? export : made.export;
        if (used != NULL || export != NULL) {
            text_addf(&made.source, "_%" PRIx64,
                      used != NULL ? span_of(cut, used->at)->hash : one->hash);
        }
    }
    return made;
}

void pieces_cut(const batch *all, const parsed_file *code, batch_member *made) {
    cutter cut = {
        code, all->exported, &made->statements,
        .renamed = must_realloc(NULL, code->symbol_count, sizeof(c_symbol *))};
    if (find_spans(&cut)) {
        find_renamed(&cut);
        find_needs(&cut);
        for (size_t i = 0; i < cut.length; i++) {
            APPEND(made->pieces, made->piece_count,
                   write_piece(&cut, &cut.spans[i]));
        }
    }
    free(cut.spans);
    free(cut.renamed);
}

#include "score/mend.h"

#include "edits/tokens.h"
#include "explain/edit_kinds.h"

#include <stdlib.h>
#include <string.h>

#define WORDS_FOR_EACH_WRITTEN 3

static token_list tokens_of(const char *code) {
    return tokens_read(code, strlen(code));
}

/* Drops from each list the tokens that the other has too, wherever they are. */
static void keep_differences(token_list *before, token_list *after) {
    for (size_t i = 0; i < before->length; i++) {
        token *const old = &before->items[i];
        for (size_t k = 0; k < after->length && old->kind != TOKEN_END; k++) {
            token *const new = &after->items[k];
            if (new->kind != TOKEN_END && token_is(new, old->word)) {
                old->kind = new->kind = TOKEN_END;
            }
        }
    }
}

/* Brackets and the like say nothing of how much has been written. */
static bool is_word(const token *one) {
    return one->kind != TOKEN_END && one->kind != TOKEN_DIRECTIVE &&
           one->kind != TOKEN_DIRECTIVE_END &&
           !token_among(one, "( ) [ ] { } , ; . ->");
}

static size_t count_words(const token_list *tokens) {
    size_t count = 0;
    for (size_t i = 0; i < tokens->length; i++) {
        count += is_word(&tokens->items[i]);
    }
    return count;
}

/* Those after an opening brace, which may be missing its partner. */
static size_t count_words_in_bodies(const text *source) {
    const token_list tokens = tokens_read(text_string(source), source->length);
    size_t count = 0;
    size_t depth = 0;
    for (size_t i = 0; i < tokens.length; i++) {
        const token *const one = &tokens.items[i];
        depth += token_is(one, "{");
        depth -= depth > 0 && token_is(one, "}");
        count += (depth > 0 || !tokens.is_balanced) && is_word(one);
    }
    free(tokens.items);
    return count;
}

/* NULL unless just one is left, and it is not a name of the student's choice.
 */
static const token *only_symbol(const token_list *tokens) {
    const token *found = NULL;
    for (size_t i = 0; i < tokens->length; i++) {
        const token *const one = &tokens->items[i];
        if (one->kind != TOKEN_END &&
            (found != NULL || one->kind == TOKEN_NAME)) {
            return NULL;
        }
        found = one->kind == TOKEN_END ? found : one;
    }
    return found;
}

static void add_summary(text *to, edit_kind kind, const token_list *removed,
                        const token_list *written) {
    const token *const old = only_symbol(removed);
    const token *const new = only_symbol(written);
    text_add(to, to->length == 0 ? "Mended by " : " and ");
    text_add(to, edit_kind_words(kind));
    if (old != NULL && new != NULL) {
        text_addf(to, " (%s for %s)", new->word, old->word);
    }
}

mend mend_of(const repair *found, const text *source) {
    mend made = {.was_searched = true, .edit_count = found->edit_count};
    size_t removed = 0;
    size_t written = 0;
    text summary = {0};
    for (size_t i = 0; i < found->edit_count; i++) {
        const shown_edit *const shown = &found->edits[i];
        token_list before = tokens_of(shown->before);
        token_list after = tokens_of(shown->after);
        keep_differences(&before, &after);
        removed += count_words(&before);
        written += count_words(&after);
        add_summary(&summary, shown->kind, &before, &after);
        free(before.items);
        free(after.items);
        made.edits[i].line = shown->place.number;
        SET_STRING(made.edits[i].kind, edit_kind_words(shown->kind));
        SET_STRING(made.edits[i].before, shown->before);
        SET_STRING(made.edits[i].after, shown->after);
    }
    text_add(&summary, summary.length > 0 ? "." : "");
    SET_PRINTABLE(made.mistake, text_string(&summary));
    text_free(&summary);
    const bool is_mostly_theirs = WORDS_FOR_EACH_WRITTEN * written + removed <=
                                  count_words_in_bodies(source) + written;
    return is_mostly_theirs ? made : (mend){.was_searched = true};
}

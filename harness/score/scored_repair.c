#include "score/scorecard.h"

#include "explain/explain.h"

#include <stdlib.h>
#include <string.h>

#define WORDS_FOR_EACH_WRITTEN 3

static token_list tokens_of(const char *code) {
    return tokens_read(code, strlen(code));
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

/* Where an edit only puts one symbol for another, adds the new one and the old.
 */
static void add_swap(text *to, const char *before, const char *after,
                     const char *between) {
    token_list removed = tokens_of(before);
    token_list written = tokens_of(after);
    tokens_keep_differences(&removed, &written);
    const token *const old = only_symbol(&removed);
    const token *const new = only_symbol(&written);
    if (old != NULL && new != NULL) {
        text_addf(to, " (%s%s%s)", new->word, between, old->word);
    }
    free(removed.items);
    free(written.items);
}

short_string repair_id(const scored_repair *found) {
    text all = {0};
    for (size_t i = 0; i < found->edit_count; i++) {
        text_addf(&all, "+%s", found->edits[i].kind_id);
        add_swap(&all, found->edits[i].before, found->edits[i].after, " ");
    }
    const short_string id = string_of("%s", text_string(&all));
    text_free(&all);
    return id;
}

scored_repair scored_repair_of(const repair *found) {
    scored_repair made = {.was_searched = true, .ending = found->ending};
    if (WORDS_FOR_EACH_WRITTEN * found->words_written > found->words_in_all) {
        return made;
    }
    made.edit_count = found->edit_count;
    text summary = {0};
    for (size_t i = 0; i < found->edit_count; i++) {
        const shown_edit *const shown = &found->edits[i];
        text_addf(&summary, "%s %s", i == 0 ? "Mended by" : " and",
                  edit_kind_words(shown->kind));
        add_swap(&summary, shown->before, shown->after, " for ");
        SET_STRING(made.edits[i].kind_id, edit_kind_id(shown->kind));
        SET_STRING(made.edits[i].file, shown->place.file);
        made.edits[i].line = shown->place.number;
        SET_STRING(made.edits[i].kind, edit_kind_words(shown->kind));
        SET_STRING(made.edits[i].before, shown->before);
        SET_STRING(made.edits[i].after, shown->after);
    }
    text_add(&summary, summary.length > 0 ? "." : "");
    SET_PRINTABLE(made.mistake, text_string(&summary));
    text_free(&summary);
    return made;
}

path repaired_file(const scored_repair *found, size_t index, const char *stem) {
    const char *const file = found->edits[index].file;
    return file[0] != '\0' ? path_of("%s", file) : path_of("%s.c", stem);
}

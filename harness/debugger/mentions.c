#include "debugger/source.h"

#include <string.h>

short_string source_expression(const debugged_source *self, size_t first,
                               size_t end) {
    const token *const tokens = self->parsed.tokens.items;
    const size_t start = tokens[first].offset;
    const size_t length = program_end_of(&self->parsed, end - 1) - start;
    bool is_safe =
        length < NAME_SIZE && tokens[first].line == tokens[end - 1].line;
    for (size_t i = first; i < end; i++) {
        const node *const call = program_node_at(&self->parsed, i, IS_CALL);
        is_safe &= !token_among(&tokens[i], "++ -- { = += -=") &&
                   (call == NULL || call->end > end);
    }
    const short_string words =
        string_of("%.*s", is_safe ? (int)length : 0, self->code.chars + start);
    return strpbrk(words.chars, "\"'\\") == NULL ? words : string_of("%s", "");
}

/* Whether the node is all that the prefix operator before it applies to. */
static bool is_operand_of(const parsed_file *parsed, const node *part,
                          const char *sign) {
    const node *const whole = program_node_at(parsed, part->first - 1, IS_TERM);
    return token_is(&parsed->tokens.items[part->first - 1], sign) &&
           whole != NULL && whole->end == part->end;
}

static mention mention_of(const debugged_source *self, const node *part,
                          size_t first) {
    const parsed_file *const parsed = &self->parsed;
    const token *const after = &parsed->tokens.items[part->end];
    mention made = {.is_target = token_is(after, "=") &&
                                 !is_operand_of(parsed, part, "*"),
                    .is_followed = token_among(after, "-> ("),
                    .is_indexed = token_is(after, "[")};
    made.is_read = !made.is_target && !is_operand_of(parsed, part, "&");
    const node *const setting =
        program_node_at(parsed, part->first, IS_ASSIGNMENT);
    made.set_at = made.is_read || token_among(after, ". [ ->") ? SIZE_MAX
                  : setting == NULL                            ? part->end
                                                               : setting->end;
    SET_STRING(made.words,
               source_expression(self, part->first, part->end).chars);
    for (size_t i = part->first; i < part->end; i++) {
        const c_symbol *const name = parsed->facts[i].named;
        if (name != NULL && name->kind == SYMBOL_VARIABLE &&
            program_declares(parsed, name)) {
            made.is_new |= name->at >= first && !name->is_parameter;
            made.is_new_and_unset = made.is_new && part->is[IS_VARIABLE] &&
                                    source_starts_unset(self, name);
        }
    }
    return made;
}

/* `words` starts with the whole of `whole`, as "p.x" does with "p". */
static bool is_part_of(const char *words, const char *whole) {
    return whole[0] != '\0' && starts_with(words, whole) &&
           strchr(".[-", words[strlen(whole)]) != NULL;
}

/* What the line sets may be read later on it, but not within the assignment. */
static void add_mention(mention_list *to, mention made, size_t at) {
    mention *same = NULL;
    for (mention *known = to->items; known < to->items + to->length; known++) {
        made.is_read &=
            at < known->set_at || !(is_part_of(made.words, known->words) ||
                                    is_part_of(known->words, made.words));
        same = strcmp(known->words, made.words) == 0 ? known : same;
    }
    if (same != NULL) {
        same->is_read |= made.is_read;
        same->is_target &= made.is_target;
        same->is_followed &= made.is_followed;
        same->is_indexed |= made.is_indexed;
        same->set_at = made.set_at < same->set_at ? made.set_at : same->set_at;
    } else if (to->length < MOST_MENTIONS && made.words[0] != '\0') {
        to->items[to->length++] = made;
    }
}

mention_list source_mentions_in(const debugged_source *self, size_t first,
                                size_t end) {
    const parsed_file *const parsed = &self->parsed;
    const token *const tokens = parsed->tokens.items;
    mention_list found = {0};
    size_t guarded_from = end;
    for (size_t i = first; i < end; i++) {
        const size_t guard = token_among(&tokens[i], "&& || ? else ;") ? i
                             : token_among(&tokens[i], "if while")
                                 ? tokens[i + 1].partner
                                 : end;
        guarded_from = guard < guarded_from ? guard : guarded_from;
        const node *const term = program_node_at(parsed, i, IS_TERM);
        if (token_is(&tokens[i], "sizeof") && term != NULL) {
            i = term->end - 1;
            continue;
        }
        for (const node *part = parsed->facts[i].nodes; part != NULL;
             part = part->next) {
            if (part->is[IS_PLACE] && !part->is[IS_GROUP] &&
                !token_is(&tokens[part->end], ".")) {
                mention made = mention_of(self, part, first);
                made.is_guarded = i > guarded_from;
                add_mention(&found, made, i);
            }
        }
    }
    return found;
}

mention_list source_mentions(const debugged_source *self, unsigned line) {
    const token *const tokens = self->parsed.tokens.items;
    const size_t first = source_first_token(self, line);
    size_t end = source_first_token(self, line + 1);
    for (size_t i = first; i < end && tokens[i].line == line; i++) {
        if (token_is(&tokens[i], "(") && tokens[i - 1].kind == TOKEN_NAME &&
            tokens[i].partner > end) {
            end = tokens[i].partner;
        }
    }
    return source_mentions_in(self, first, end);
}

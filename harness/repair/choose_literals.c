/* Other numbers, characters, types and sizes. */
#include "repair/choices.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

void choose_numbers(const site *where, choice_list *to) {
    const token *const old = &where->tokens[where->at];
    if (old->kind != TOKEN_NUMBER) {
        offer(to, 0, "2"); /* as a factor */
        offer(to, 4, "8");
        offer(to, 4, "9");
        return;
    }
    char *suffix = NULL;
    const long long value = strtoll(old->word, &suffix, 0);
    if (value > INT32_MAX || strchr(suffix, '.') != NULL) {
        return;
    }
    const bool is_negated = token_among(old - 1, "- +");
    offer(to, value == 0 ? 2 : 4, "%lld%s", value + 1, suffix);
    offer(to, value == 0 ? 8 : 0,
          is_negated && value == 0 ? "(%lld%s)" : "%lld%s", value - 1, suffix);
    if (value > 0 && !is_negated) {
        offer(to, value == 1 ? 12 : 36, "-%s", old->word);
    }
    offer(to, 16, "0");
    offer(to, 16, "1");
    offer(to, 28, "%lld%s", value + 2, suffix);
    if (value > 2) {
        offer(to, 22, "%lld%s", value - 2, suffix);
        offer(to, 30, "%lld%s", value * 2, suffix);
        offer(to, 34, "%lld%s", value / 2, suffix);
    }
    for (size_t i = 1; value > 1 && i < where->code->tokens.length; i++) {
        if (where->tokens[i].kind == TOKEN_NUMBER &&
            !token_among(&where->tokens[i], "0 1")) {
            offer(to, 32, "%s", where->tokens[i].word);
        }
    }
}

void choose_neighbours(const site *where, choice_list *to) {
    const long value =
        strtol(where->tokens[where->subject->end + 1].word, NULL, 0);
    if (value > 0 && value < INT32_MAX) {
        offer(to, 0, "%ld", value + 1);
        offer(to, 0, "%ld", value - 1);
    }
}

/* Comments count: a contract names its characters there. */
static void add_quoted_characters(const char *chars, string_list *found) {
    for (const char *at = chars; (at = strchr(at, '\'')) != NULL; at++) {
        const int length = at[1] == '\\' ? 2 : 1;
        char spelling[3] = {0};
        strncpy(spelling, at + 1, (size_t)length);
        if (isprint((unsigned char)spelling[length - 1]) && at[1] != '\'' &&
            at[length + 1] == '\'' && !strings_contain(found, spelling)) {
            strings_add(found, spelling);
        }
    }
}

/* Offers each change to the `length` bytes at `at` in a quoted literal. */
static void offer_changes(const char *literal, int at, int length,
                          const string_list *known, choice_list *to) {
    const char *const rest = literal + at + length;
    const unsigned char old = (unsigned char)literal[at];
    if (length == 1 && isalpha(old)) {
        offer(to, 0, "%.*s%c%s", at, literal,
              isupper(old) ? tolower(old) : toupper(old), rest);
    }
    for (size_t i = 0; i < known->length; i++) {
        /* A NUL would only cut a string short. */
        if (literal[0] != '"' || strcmp(known->items[i], "\\0") != 0) {
            offer(to, i < 8 ? 2 * (int)i : 16, "%.*s%s%s", at, literal,
                  known->items[i], rest);
        }
    }
}

void choose_characters(const site *where, choice_list *to) {
    const token *const old = &where->tokens[where->at];
    string_list known = {0};
    add_quoted_characters(where->headers, &known);
    add_quoted_characters("'\\0' '\\n' ' '", &known);
    add_quoted_characters(where->code->chars, &known);
    const int inside = (int)old->length - 2;
    if (old->kind != TOKEN_STRING) {
        if (inside == 1 && old->word[0] == '\'' &&
            isdigit((unsigned char)old->word[1])) {
            offer(to, 0, "%c", old->word[1]);
        }
        offer_changes(old->kind == TOKEN_NUMBER ? "'?'" : old->word, 1,
                      old->kind == TOKEN_NUMBER ? 1 : inside % 40, &known, to);
    } else if (inside <= 4) {
        offer(to, 0, "'%.*s'", inside, old->word + 1);
        offer(to, 0, "\"%.*s\\n\"", inside, old->word + 1);
        for (int at = 1, length; at <= inside; at += length) {
            length = old->word[at] == '\\' || old->word[at] == '%' ? 2 : 1;
            if (old->word[at] != '%') {
                offer_changes(old->word, at, length, &known, to);
            }
        }
    }
    strings_free(&known);
}

void choose_integers(const site *where, choice_list *to) {
    const c_type old = where->subject->type;
    const bool has_int64 = scope_find(where->scope, "int64_t", false) != NULL;
    const int wide = old.bytes < 8 ? 0 : 12;
    if (old.is_unsigned || old.bytes != 8) {
        offer(to, wide / 2, has_int64 ? "int64_t" : "long long");
    }
    if (!old.is_unsigned || old.bytes != 8) {
        offer(to, wide + (old.is_unsigned ? 0 : 10), "size_t");
        offer(to, wide + 12, "uint64_t");
    }
    if (old.is_unsigned || old.bytes != 4) {
        offer(to, wide + (old.is_unsigned ? 0 : 20), "int");
    }
}

void choose_records(const site *where, choice_list *to) {
    for (const c_symbol *name = where->scope; name; name = name->outer) {
        if (type_is(name->type, BASE_RECORD) && name->kind == SYMBOL_TYPEDEF) {
            /* A type that the source uses anyway is the likelier. */
            offer(to, strstr(where->code->chars, name->name) ? 0 : 10, "%s",
                  name->name);
        } else if (name->kind == SYMBOL_TAG && name->name[0] != '\0' &&
                   program_declares(where->code, name)) {
            offer(to, 4, "struct %s", name->name);
        }
    }
}

void choose_factor(const site *where, choice_list *to) {
    bool has_size = false;
    for (size_t i = where->subject->first; i < where->subject->end; i++) {
        has_size |= token_is(&where->tokens[i], "sizeof");
    }
    for (size_t i = 0; i < where->values.length; i++) {
        const choice *const value = &where->values.items[i];
        const c_type target = type_target(value->type);
        if (has_size && type_is(value->type, BASE_INTEGER)) {
            offer(to, value->cost + (where->subject->is[IS_BINARY] ? 40 : 10),
                  "%s", value->words);
        } else if (!has_size && (target.pointers > 0 || target.bytes > 1 ||
                                 target.base == BASE_RECORD)) {
            offer(to, value->cost, "sizeof *%s", value->words);
        }
    }
}

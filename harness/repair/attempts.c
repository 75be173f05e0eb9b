/* Whether code is an attempt at its step. The share of it that a repair keeps
 * cannot say: a loop that does nothing has most of a right answer's tokens, and
 * a hash table of another design has few of them in place. So it must have most
 * of some right answer's words, in any order, and some of those that do the
 * work. */
#include "repair/search.h"

#include <string.h>

/* In per cent, with 2 more for each of the working words. */
enum { LEAST_LIKENESS = 71, FOR_A_WORKING_WORD = 2 };

/* The place of a parameter of one of the step's functions, from 1; or 0. */
static size_t place_of(const tester *trying, const parsed_file *code,
                       const c_symbol *name) {
    size_t place = 0;
    for (size_t i = 0; i < trying->functions.length; i++) {
        for (const c_symbol *part =
                 parameters_of(code, trying->functions.items[i]);
             part != NULL; part = part->next) {
            place++;
            if (part == name) {
                return place;
            }
        }
    }
    return 0;
}

/* Names that its author chose are all alike. A working word starts with a star:
 * it is a call of something provided, or a short piece of text. */
static void add_word(const tester *trying, const parsed_file *code, size_t at,
                     string_list *to) {
    const token *const one = &code->tokens.items[at];
    const c_symbol *const name = code->facts[at].named;
    const char *const star = token_is(one + 1, "(") ? "*" : "";
    if (one->kind == TOKEN_CHARACTER || one->kind == TOKEN_STRING) {
        strings_addf(to, "*%.*s", (int)strlen(one->word) - 2, one->word + 1);
    } else if (token_among(one, "( ) [ ] { } , ; . -> const static unsigned "
                                "int long char void struct") ||
               (name != NULL && name->kind == SYMBOL_TYPEDEF &&
                name->type.base != BASE_RECORD)) {
        return;
    } else if (one->kind != TOKEN_NAME) {
        strings_add(to, token_among(one, "for while do") ? "loop" : one->word);
    } else if (name == NULL || !program_declares(code, name) ||
               strings_contain(&trying->functions, one->word)) {
        strings_addf(to, "%s%s", star, one->word);
    } else {
        const size_t place = place_of(trying, code, name);
        strings_addf(to, "%sname %zu", place > 0 ? star : "", place);
    }
}

bool is_blank_function(const parsed_file *code, const char *name,
                       byte_range *bytes) {
    enum { MOST_TOKENS = 5 }; /* as in { return 0; } */
    *bytes = (byte_range){0};
    for (const file_item *item = code->items;
         item < code->items + code->item_count; item++) {
        if (strcmp(function_at(code, item->first), name) == 0) {
            const token *const body = &code->tokens.items[item->body];
            *bytes = (byte_range){body->offset,
                                  code->tokens.items[body->partner].offset + 1};
            return item->end - item->body <= MOST_TOKENS ||
                   (token_is(body + 1, "TODO") &&
                    body[2].partner + 3 == item->end);
        }
    }
    return true;
}

/* In sorted order. Outside a function only numbers count, so that a table of
 * answers makes code unlike the right ones. A function that is blank or to do
 * goes into `left_out`, and none of those counts. */
static string_list words_of(const tester *trying, const text *code,
                            string_list *left_out) {
    known_names known = library_read(text_string(code), trying->headers.chars);
    parsed_file read =
        program_read(text_string(code), code->length, known.code.scope);
    string_list words = {0};
    for (size_t i = 0; i < trying->functions.length; i++) {
        if (is_blank_function(&read, trying->functions.items[i],
                              &(byte_range){0})) {
            strings_add(left_out, trying->functions.items[i]);
        }
    }
    for (const file_item *item = read.items;
         item < read.items + read.item_count; item++) {
        const char *const name = function_at(&read, item->first);
        if (is_left_to_do(trying, &read, item->first)) {
            strings_add(left_out, name);
        }
        if (strings_contain(left_out, name)) {
            continue;
        }
        for (size_t at = item->body > 0 ? item->body : item->first;
             at < item->end; at++) {
            if (item->body > 0 || read.tokens.items[at].kind == TOKEN_NUMBER) {
                add_word(trying, &read, at, &words);
            }
        }
    }
    strings_sort(&words);
    program_free(&read);
    library_free(&known);
    return words;
}

static size_t likeness_of(const string_list *a, const string_list *b) {
    size_t shared = 0;
    for (size_t i = 0, k = 0; i < a->length && k < b->length;) {
        const int order = strcmp(a->items[i], b->items[k]);
        shared += order == 0;
        i += order <= 0;
        k += order >= 0;
    }
    return 200 * shared / (a->length + b->length + 1);
}

bool looks_like_an_attempt(const tester *trying, const lender_list *lenders) {
    string_list left_out = {0};
    string_list own = words_of(trying, &trying->live.code, &left_out);
    string_list working = {0}; /* each once for each right answer that has it */
    size_t likeness = 0;
    for (size_t i = 0; i < lenders->length; i++) {
        string_list lent = words_of(trying, &lenders->items[i].code, &left_out);
        const size_t its = likeness_of(&own, &lent);
        likeness = its > likeness ? its : likeness;
        for (size_t k = 0; k < lent.length; k++) {
            if (lent.items[k][0] == '*' &&
                (k == 0 || strcmp(lent.items[k - 1], lent.items[k]) != 0)) {
                strings_add(&working, lent.items[k]);
            }
        }
        strings_free(&lent);
    }
    strings_sort(&working);
    size_t usual = 0;
    size_t used = 0;
    for (size_t first = 0, end = 0; first < working.length; first = end) {
        while (end < working.length &&
               strcmp(working.items[first], working.items[end]) == 0) {
            end++;
        }
        const bool is_usual = 2 * (end - first) > lenders->length;
        usual += is_usual;
        used += is_usual && strings_contain(&own, working.items[first]);
    }
    strings_free(&working);
    strings_free(&own);
    strings_free(&left_out);
    return (used > 0 || usual == 0) &&
           likeness + FOR_A_WORKING_WORD * used >= LEAST_LIKENESS;
}

/* Where a fixed limit in an answer might lie. Inputs of thousands of items take
 * the list algorithms seconds, so only an answer that holds such a number is
 * given them. The number is no fault in itself: only a run can show one. */
#include "judge/parts.h"

#include <stdlib.h>

/* An input beyond this would not fit the limits of time and memory. */
#define LARGEST_LIMIT 100000

/* Of a number, or of a name that a #define or an = gives one. Otherwise 0. */
static uint64_t value_at(const token_list *tokens, size_t at) {
    const token *const items = tokens->items;
    size_t number = at;
    for (size_t i = 1;
         items[number].kind == TOKEN_NAME && i + 2 < tokens->length; i++) {
        const size_t next = token_is(&items[i + 1], "=") ? i + 2 : i + 1;
        if (items[next].kind == TOKEN_NUMBER &&
            token_is(&items[i], items[at].word)) {
            number = next;
        }
    }
    const uint64_t value = items[number].kind == TOKEN_NUMBER
                               ? strtoull(items[number].word, NULL, 0)
                               : 0;
    return value <= LARGEST_LIMIT ? value : 0;
}

/* The same, or the result of an operator as in 64 * 64 and 1 << 12. */
static uint64_t constant_at(const token_list *tokens, size_t at) {
    const token *const one = &tokens->items[at];
    if (!token_among(one, "* <<")) {
        return one->kind == TOKEN_NUMBER ? value_at(tokens, at) : 0;
    }
    const uint64_t right = value_at(tokens, at + 1);
    const uint64_t left = right > 0 ? value_at(tokens, at - 1) : 0;
    if (token_is(one, "*")) {
        return left * right;
    }
    return right < 32 ? left << right : 0;
}

static uint64_t largest_constant(const text *code, uint64_t largest) {
    const token_list tokens = tokens_read(text_string(code), code->length);
    for (size_t i = 1; i + 1 < tokens.length; i++) {
        const uint64_t value = constant_at(&tokens, i);
        largest = value > largest && value <= LARGEST_LIMIT ? value : largest;
    }
    free(tokens.items);
    return largest;
}

unsigned size_beyond_limits(const shared_object *answer) {
    uint64_t limit = largest_constant(&answer->code, 0);
    for (size_t i = 0; i < answer->headers.length; i++) {
        text header = source_read(answer->headers.items[i]);
        limit = largest_constant(&header, limit);
        text_free(&header);
    }
    return (unsigned)limit + 1;
}

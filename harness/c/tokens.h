/* C source as tokens, without preprocessing. Any bytes will do. */
#ifndef C_TOKENS_H
#define C_TOKENS_H

#include "base/base.h"

#include <stdint.h>

typedef enum {
    TOKEN_END,
    TOKEN_NAME,
    TOKEN_KEYWORD,
    TOKEN_NUMBER,
    TOKEN_CHARACTER,
    TOKEN_STRING,
    TOKEN_PUNCTUATION,
    TOKEN_DIRECTIVE, /* "#define"; an #include covers its file's name too */
    TOKEN_DIRECTIVE_END,
    TOKEN_BROKEN /* an unterminated literal or comment */
} token_kind;

typedef struct {
    token_kind kind;
    unsigned line;
    size_t offset, length;
    size_t partner; /* of a bracket, the matching one; otherwise 0 */
    char word[48];  /* the spelling, cut short if need be */
} token;

/* The first and the last item are TOKEN_END, so every real token has two
 * neighbours and the index 0 can mean "none". Free `items` afterwards. */
typedef struct {
    token *items;
    size_t length;
    bool is_balanced; /* the brackets match, and no token is broken */
} token_list;

token_list tokens_read(const char *chars, size_t length);

/* Of the comment that starts `chars`; 0 if there is none, or it never ends. */
size_t comment_length(const char *chars, size_t length);

bool token_is(const token *one, const char *word);

/* Whether the token is one of the blank-separated `words`. */
bool token_among(const token *one, const char *words);

/* Turns into TOKEN_END the tokens that both lists have, wherever they are. */
void tokens_keep_differences(token_list *before, token_list *after);

/* From 1 for the loosest binary operator; 0 for any other token. */
size_t binary_level(const token *sign);

/* Folds bytes into a hash, which may start as 0. */
uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t length);

/* Folds in the tokens from `first` up to `end`, whatever their layout. */
uint64_t hash_tokens(uint64_t hash, const char *chars, const token *first,
                     const token *end);

/* outline.c: the functions that a header declares, however it is laid out, and
 * the comments between them. Macros are not expanded. */

/* A comment outside brackets, or the name of a function that is not static. */
typedef struct {
    const char *start; /* in the header's own text */
    size_t length;
    size_t name;  /* its token; 0 for a comment */
    size_t first; /* the token that starts a plain TYPE name(...), or 0 */
} outline_item;

typedef struct {
    token_list tokens;
    outline_item *items;
    size_t length;
} outline;

/* `header` must outlive the result. */
outline outline_read(const text *header);
void outline_free(outline *owned);

/* The function of that name, or NULL. */
const outline_item *outline_find(const outline *in, const char *name);

#endif

/* Strings that grow, and small string helpers.
 *
 * The tools have nothing useful to do without memory, so these end the program
 * with a message when it runs out. Code that students link never uses them. */
#ifndef BASE_TEXT_H
#define BASE_TEXT_H

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>

#define PRINTF_LIKE(format_index)                                              \
    __attribute__((format(printf, format_index, (format_index) + 1)))
#define DIGITS "0123456789"
#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* Copies as much of `string` as fits into a char array, ending it with NUL. */
#define SET_STRING(array, string) copy_string(array, sizeof(array), string)

/* `{0}` is the empty text. It may hold NUL bytes, and one always follows it. */
typedef struct growing_text {
    char *chars;
    size_t length, capacity;
} text;

/* A name or a sentence, held by value so that nothing needs freeing. */
typedef struct {
    char chars[4096];
} short_string;

/* What does not fit gives way to " ...", so that the loss shows. */
PRINTF_LIKE(1) short_string string_of(const char *format, ...);

/* The same as an argument. It lasts only to the end of the statement. */
#define STRING(...) (string_of(__VA_ARGS__).chars)

/* Strings that the list owns. `{0}` is empty; otherwise a NULL follows the
 * last item, so that `items` can serve as an argv. */
typedef struct {
    char **items;
    size_t length;
} string_list;

/* realloc for `count` items of `size` bytes, which never returns NULL. */
void *must_realloc(void *block, size_t count, size_t size);
void *must_calloc(size_t count, size_t size);

/* Adds an item to an array from must_realloc, and counts it in `length`. */
#define APPEND(array, length, ...)                                             \
    ((array) = must_realloc(array, (length) + 1, sizeof *(array)),             \
     (array)[length] = (__VA_ARGS__), (length)++)

/* A new text, to be freed. */
PRINTF_LIKE(1) text text_of(const char *format, ...);

/* The text as a C string, never NULL. Good until the text next changes. */
const char *text_string(const text *from);

void text_add(text *to, const char *string);
void text_add_bytes(text *to, const void *bytes, size_t length);
PRINTF_LIKE(2) void text_addf(text *to, const char *format, ...);
__attribute__((format(printf, 2, 0))) void
text_vaddf(text *to, const char *format, va_list arguments);

/* Adds `item`, unless it is empty, with `separator` after any text before it.
 */
void text_add_item(text *to, const char *separator, const char *item);

/* Adds bytes from an untrusted source as valid UTF-8 that is safe to print:
 * tabs and newlines stay, carriage returns go, and '?' stands for any other
 * control character or malformed byte. */
void text_add_printable(text *to, const char *bytes, size_t length);

/* Adds the cause of a failure. Returns false, for the caller to pass on. */
PRINTF_LIKE(2) bool fail_with(text *error, const char *format, ...);

/* The same for "Cannot ACTION NAME: ", and what errno says. */
bool fail_to(text *error, const char *action, const char *name);

bool texts_match(const text *a, const text *b);

void text_free(text *owned);

void strings_add(string_list *to, const char *string);
PRINTF_LIKE(2) void strings_addf(string_list *to, const char *format, ...);

void strings_add_all(string_list *to, const string_list *from);

/* Adds each blank-separated word of `words`. A backslash escapes a blank. */
void strings_add_words(string_list *to, const char *words);

/* Adds each line of `lines`, without its LF or CRLF. */
void strings_add_lines(string_list *to, const char *lines);

/* Those two, as a new list. */
string_list split_words(const char *words);
string_list split_lines(const char *lines);

bool strings_contain(const string_list *list, const char *string);
void strings_sort(string_list *list);
void strings_free(string_list *owned);

bool starts_with(const char *string, const char *prefix);
bool ends_with(const char *string, const char *suffix);
bool has_part(const char *string, const char *part);
bool is_same_word(const char *string,
                  const char *word); /* in any letter case */

/* Whether one of those four holds of `string` and any of the words after it. */
#define FOR_ANY(test, string, ...)                                             \
    holds_for_any(test, string, (const char *const[]){__VA_ARGS__, NULL})
bool holds_for_any(bool (*test)(const char *, const char *), const char *string,
                   const char *const *words);

/* Makes no-break spaces ordinary, and cuts the blanks from both ends. Returns
 * the new start, which lies within `string`. */
char *trim(char *string);

/* Like SET_STRING. It never cuts a UTF-8 character in half. */
void copy_string(char *to, size_t size, const char *from);

#endif

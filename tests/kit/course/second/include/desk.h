/* The harness has a `text` and a `request` too, and must not mind. */
#ifndef DESK_H
#define DESK_H

#include <stdbool.h>
#include <stddef.h>

#define TODO(...) kit_todo(__FILE__, __LINE__, __func__, __VA_ARGS__)
_Noreturn void kit_todo(const char *file, int line, const char *function, ...);

typedef const char *text;

typedef struct request {
    int due;
    struct request *next;
} request;

/* @step 00_count_words points=10 */

/* The number of words, which one or more spaces divide. */
size_t count_words(text sentence);

/* @step 01_enqueue points=10 */

/* Adds a request to a list in rising order. False if memory runs out. */
bool enqueue(request **queue, int due);

#endif

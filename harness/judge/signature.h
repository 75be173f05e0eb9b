/* The declarations of a step's functions, in the pieces that it takes to write
 * another function of the same type. */
#ifndef JUDGE_SIGNATURE_H
#define JUDGE_SIGNATURE_H

#include "course/course.h"

typedef struct {
    text head;              /* up to the ")", with every parameter named */
    text arguments;         /* those names, as in "a, b" */
    string_list parameters; /* and one by one */
    bool returns_nothing, returns_bool, returns_pointer;
    bool takes_characters;
    /* Counting from 1, or 0 for none: the first parameter that points at const,
     * the first that points at anything else, and the first whole number. */
    size_t input, output, count;
} signature;

/* Returns false, with nothing to free, for a function whose arguments cannot be
 * passed on, as with "...", or whose declaration is out of the ordinary. */
bool signature_read(const char *function, signature *read);
void signature_free(signature *owned);

#endif

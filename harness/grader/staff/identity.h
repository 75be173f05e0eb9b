/* Telling whether two spellings mean one person. */
#ifndef GRADER_IDENTITY_H
#define GRADER_IDENTITY_H

#include "base/base.h"

#include <stdbool.h>

#define MOST_KEYS 14

typedef struct {
    digest items[MOST_KEYS];
    size_t length;
} key_set;

/* All that someone is called. `{0}` fits no one. */
typedef struct {
    key_set whole;
    key_set shortened; /* "okoyeada" for Ada Okoye, "ao" for ao@uni.example */
} identity;

/* Adds a name, an id, a login or a mail address. "Okoye, Ada" is "ada_okoye",
 * "Zoë" is "zoe" and "#004107" is "4,107". */
void identity_add(identity *to, const char *spelling);

identity identity_of(const char *spelling);

bool identities_meet(const identity *a, const identity *b);

/* Its letters and digits alone, in lower case, as in "okoyeada". */
typedef struct {
    char chars[512];
} letters;
letters letters_of(const char *spelling);

#endif

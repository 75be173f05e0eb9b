/* What each kind of small edit is called in a hint. */
#ifndef EXPLAIN_EDIT_KINDS_H
#define EXPLAIN_EDIT_KINDS_H

#include "c/c.h"

/* A few plain words that complete "This line needs ...", without giving the
 * edit away. */
const char *edit_kind_words(edit_kind kind);

/* What stored results know it by. */
const char *edit_kind_id(edit_kind kind);

#endif

/* A string as the text of an element or an attribute, in HTML, XML or SVG. It
 * must already be safe to print: see text_add_printable. */
#ifndef BASE_MARKUP_H
#define BASE_MARKUP_H

#include "base/text.h"

#include <stdio.h>

void text_add_markup(text *to, const char *string);
void put_markup(FILE *to, const char *string);

/* The same for a name or a label, as an argument of fprintf. */
short_string markup_of(const char *string);

#endif

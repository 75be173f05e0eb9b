/* Reading the records of gdb's machine interface, as in
 * ^done,frame={level="0",line="7"} */
#ifndef DEBUGGER_REPLIES_H
#define DEBUGGER_REPLIES_H

#include "base/base.h"

#include <stdint.h>

/* Adds the string that starts after its opening quote. */
void add_unquoted(text *to, const char *at);

/* Where the value of the next name="value" starts, or NULL if the character
 * `end` comes first. */
const char *reply_find(const char *from, const char *name, char end);

/* That value, or else "" and 0. */
short_string reply_field(const char *from, const char *name, char end);
uint64_t reply_number(const char *from, const char *name, char end);

#endif

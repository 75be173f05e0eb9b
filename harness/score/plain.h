/* Text as editors and spreadsheets save it, made plain. */
#ifndef SCORE_PLAIN_H
#define SCORE_PLAIN_H

#include "base/text.h"

/* Turns UTF-16 into UTF-8, drops a byte-order mark, and ends every line with
 * LF in place of CRLF or CR. */
void make_plain(text *contents);

/* Makes no-break spaces ordinary, and cuts the blanks from both ends. Returns
 * the new start, which lies within `string`. */
char *trim(char *string);

#endif

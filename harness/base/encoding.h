/* The one place where bytes, as editors and spreadsheets save them, become
 * text. Nothing is guessed: a wide encoding must announce itself by a mark. */
#ifndef BASE_ENCODING_H
#define BASE_ENCODING_H

#include "base/text.h"

#define BYTE_ORDER_MARK "\xef\xbb\xbf" /* as UTF-8 has it */

/* Turns marked UTF-16 or UTF-32 into UTF-8, drops a byte-order mark, and ends
 * every line with LF in place of CRLF or CR. All other bytes stay as they are,
 * so the strings of a C file in an 8-bit encoding keep their meaning. */
void make_plain(text *contents);

/* iconv's name for the UTF-16 or UTF-32 whose mark starts `bytes`, or NULL. */
const char *wide_encoding(const void *bytes, size_t length);

/* Adds `bytes`, which are in `encoding`, as UTF-8. Returns false if any of them
 * is no character there, and '?' then stands for it. */
bool add_decoded(text *to, const void *bytes, size_t length,
                 const char *encoding);

/* Adds `string` as UTF-8. Unless it is that already, it is in `legacy`. */
void add_as_utf8(text *to, const char *string, const char *legacy);

#endif

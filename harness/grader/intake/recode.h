/* Names and sheets from before UTF-8. */
#ifndef GRADER_RECODE_H
#define GRADER_RECODE_H

#include "base/text.h"

/* Adds `bytes` as UTF-8. Unless they are that already, they are taken to be in
 * `legacy`, an encoding that iconv knows. */
void add_as_utf8(text *to, const char *bytes, const char *legacy);

#endif

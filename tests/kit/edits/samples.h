/* Synthetic code for the tests of the edits. */
#ifndef KIT_EDITS_SAMPLES_H
#define KIT_EDITS_SAMPLES_H

#include "c/edit.h"
#include "kit/kit.h"

static const char shop_header[] =
    "#pragma once\n"
    "#include <stdbool.h>\n"
    "#include <stddef.h>\n"
    "#include <stdint.h>\n"
    "typedef struct { int64_t x, y; } spot;\n"
    "typedef struct { int *prices; size_t count, room; } basket;\n"
    "bool basket_add(basket *to, int price);\n"
    "void basket_free(basket *owned);\n"
    "int basket_least(const basket *from);\n"
    "int basket_most(const basket *from);\n"
    "int scale(int, int by);\n"
    "void label(char *to); /* A label starts with '$'. */\n";

/* Takes the text, and keeps it until the test ends. */
static inline const text *kept(text owned) {
    static text all[2048];
    static size_t count;
    ck_assert_uint_lt(count, COUNT_OF(all));
    all[count] = owned;
    return &all[count++];
}

static inline const text *kept_text(const char *string) {
    return kept(text_of("%s", string));
}

#endif

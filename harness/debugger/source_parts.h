/* What source.c and mentions.c share. */
#ifndef DEBUGGER_SOURCE_PARTS_H
#define DEBUGGER_SOURCE_PARTS_H

#include "debugger/source.h"
#include "edits/library.h"

struct source {
    text code;
    library provided;
    program parsed;
    line_facts *lines;
    unsigned line_count;
    loop_span *loops; /* in the order of their first tokens */
    size_t loop_count;
};

/* The first token of the line, or of the next that has one. */
size_t source_first_token(const source *self, unsigned line);

bool source_starts_unset(const source *self, const symbol *name);

#endif

/* What source.c and mentions.c share. */
#ifndef DEBUGGER_SOURCE_PARTS_H
#define DEBUGGER_SOURCE_PARTS_H

#include "c/c.h"
#include "debugger/source.h"

struct debugged_source {
    text code;
    known_names provided;
    parsed_file parsed;
    line_facts *lines;
    unsigned line_count;
    loop_span *loops; /* in the order of their first tokens */
    size_t loop_count;
};

/* The first token of the line, or of the next that has one. */
size_t source_first_token(const debugged_source *self, unsigned line);

bool source_starts_unset(const debugged_source *self, const c_symbol *name);

#endif

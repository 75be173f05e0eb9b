/* A source file cut into its file-scope pieces, renamed so that the pieces of
 * many versions can stand side by side. */
#ifndef REPAIR_PIECES_H
#define REPAIR_PIECES_H

#include "c/c.h"

typedef struct {
    /* Equal only if the pieces are, and so is everything that they use. */
    uint64_t hash;
    unsigned line;
    text source;
    /* The exported function that it defines, as an index, and its new name. */
    size_t export;
    char new_name[80]; /* "" if it defines none */
} piece;

typedef struct {
    piece *items;
    size_t length;
} piece_list;

/* Empty if the code could upset the code after it. */
piece_list pieces_cut(const parsed_file *code, const string_list *exported);
void pieces_free(piece_list *owned);

#endif

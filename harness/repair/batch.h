/* Many edited versions of one file, as one source. */
#ifndef REPAIR_BATCH_H
#define REPAIR_BATCH_H

#include "base/base.h"
#include "c/c.h"

/* pieces.c: a source file cut into its file-scope pieces, renamed so that the
 * pieces of many versions can stand side by side. */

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

/* batch.c: many versions of one source file as one translation unit, so that
 * one run of the compiler serves them all.
 *
 * Each exported function calls the version whose index is in
 *
 *     extern unsigned candidate_in_use;
 *
 * which the program that loads the code must define. Whatever else a version
 * defines at file scope is renamed. A definition is written once for all the
 * versions that agree on it and on all that it uses, so they share its static
 * variables: run each version in a fresh process.
 *
 * One version's #include serves all that follow it, so a version that compiles
 * here may yet fail alone. Confirm the one that you choose. */

typedef enum {
    CANDIDATE_IN,
    /* It has unbalanced brackets or #ifs, or an unfinished literal, comment or
     * declaration, or it lacks an exported function. */
    CANDIDATE_UNFIT,
    CANDIDATE_FAILED /* The compiler found an error in it. */
} candidate_state;

typedef struct batch batch;

/* `headers` is as for edits_find, and must declare each of `exported`: if it
 * does not, every candidate is unfit. Nothing passed in is kept. */
batch *batch_new(const text *candidates, size_t count, const char *headers,
                 const string_list *exported);
void batch_free(batch *owned);

/* Only a candidate that is in may be put in use. Indexes never change. */
candidate_state batch_state(const batch *all, size_t index);

/* The C source for the candidates that are in. Messages about it carry the
 * candidates' own line numbers, with made-up file names. */
text batch_source(const batch *all);

/* Drops the candidates that GCC's or Clang's `messages` show errors in, and
 * returns how many. Compile again while that is more than 0: compilers hold
 * some errors back until others are gone. (Clang also stops after 20, unless it
 * is given -ferror-limit=0.) */
size_t batch_drop_failed(batch *all, const char *messages);

#endif

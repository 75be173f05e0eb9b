/* Many versions of one source file as one translation unit, so that one run of
 * the compiler serves them all.
 *
 * Each exported function calls the version that runtime/candidates.c chooses
 * among those that are in, and each statement reports there. Whatever else a
 * version defines at file scope is renamed. A definition is written once for
 * all the versions that agree on it and on all that it uses, so they share its
 * static variables: run each version in a fresh process.
 *
 * One version's #include serves all that follow it, so a version that compiles
 * here may yet fail alone. Confirm the one that you choose. */
#ifndef REPAIR_BATCH_H
#define REPAIR_BATCH_H

#include "base/base.h"
#include "c/c.h"
#include "runtime/runtime.h"

typedef struct {
    /* Equal only if the pieces are, and so is everything that they use. */
    uint64_t hash;
    unsigned line;
    text source;
    const char *export; /* the exported function that it defines, or NULL */
} piece;

typedef enum {
    CANDIDATE_IN,
    /* It has unbalanced brackets or #ifs, or an unfinished literal, comment or
     * declaration, or it lacks an exported function. */
    CANDIDATE_UNFIT,
    CANDIDATE_FAILED /* The compiler found an error in it. */
} candidate_state;

/* Some tokens of the parent's. SLOT_REST goes to the end of a block. */
typedef enum {
    SLOT_NONE,
    SLOT_CONDITION,
    SLOT_INITIALIZER,
    SLOT_STATEMENT,
    SLOT_REST
} slot_kind;

typedef struct {
    slot_kind kind;
    size_t first, end;
} slot;

typedef struct {
    candidate_state state;
    slot varies; /* If it does only there, its one piece goes in that place. */
    int misread, refused; /* errors, to program_read and to the compiler */
    statement_list statements;
    piece *pieces;
    size_t piece_count;
} batch_member;

/* Set the first four, which must outlive it, and leave the rest 0. */
typedef struct {
    const char *headers;         /* as for edits_find */
    const string_list *exported; /* If they do not declare one, none is fit. */
    const text *parent_code; /* code that compiles and most are like, or NULL */
    int most_misread;        /* One with more is unfit. */

    known_names known;
    parsed_file parent;
    statement_list parents;
    batch_member *members;
    size_t count, count_in;
} batch;

void batch_add(batch *to, const text *source);
void batch_free(batch *owned);

/* The C source for the candidates that are in. Messages about it carry the
 * candidates' own line numbers, with made-up file names. */
text batch_source(const batch *all);

/* Drops the candidates that GCC's or Clang's `messages` show errors in, and
 * returns how many. Compile again while that is more than 0: compilers hold
 * some errors back until others are gone. (Clang also stops after 20, unless it
 * is given -ferror-limit=0.) */
size_t batch_drop_failed(batch *all, const char *messages);

/* pieces.c: cuts code into its file-scope pieces, renamed so that those of many
 * versions can stand side by side. It gives none if the code could upset the
 * code after it. */
void pieces_cut(const batch *all, const parsed_file *code, batch_member *made);

/* variants.c: candidates that are written into their parent. */

/* Of the file that messages name for a piece, and of the parent's exports. */
#define PIECE_PREFIX "piece-"
#define PARENT_SUFFIX "_of_parent"

/* If it can be one, gives it its slot and its piece, and numbers its statements
 * as they will report. */
bool variant_cut(const batch *all, const parsed_file *code, batch_member *made);

/* Adds the parent's code, with the variants that are in. */
void add_parent(const batch *all, text *to);

#endif

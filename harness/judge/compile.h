/* Running the compiler, and telling its faults from the student's. */
#ifndef JUDGE_COMPILE_H
#define JUDGE_COMPILE_H

#include "judge/object.h"

typedef struct {
    build_ending ending;
    bool is_lasting; /* whether the same sources would end the same way */
    path folder, output;
    text messages, symbols;
} compilation;

/* Compiles the `code` of `read` by its recipe. A student's file is compiled
 * from a copy, with its endings guarded (see edits/endings.h), and is called by
 * its usual name in exercises/. Returns false if the machine failed. Free the
 * compilation either way. */
bool compile(judge *self, const shared_object *read, compilation *made,
             finding *trouble);
void compilation_free(compilation *owned);

/* Keeps the compilation in a folder of the cache. Failure leaves errno set. */
bool build_keep(const char *store, digest key, const compilation *made);

/* Fills in the object from `ending` on, if a sound entry is there. */
bool build_recall(const char *store, digest key, shared_object *built);

#endif

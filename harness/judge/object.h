/* From a source to a shared object that is fit to load. */
#ifndef JUDGE_OBJECT_H
#define JUDGE_OBJECT_H

#include "course/course.h"
#include "judge/context.h"

/* object.c: shared objects and the runtime, compiled once and then found again
 * by their sources. */

typedef enum {
    FLAVOR_SANITIZED,
    FLAVOR_PLAIN, /* for Valgrind */
    FLAVOR_DEBUG, /* for gdb: plain, with the same garbage as when sanitized */
    FLAVOR_FAST,  /* for the runner: an optimised object file, not watched */
} flavor;

typedef struct {
    path file; /* a suite or hidden tests come with the step's model */
    object_kind kind;
    flavor style;
    const course_step *step;
    bool is_students;
    bool is_optimized;  /* ours, where that can hide no unset value */
    const text *code;   /* to take the place of what the file holds, or NULL */
    bool is_batch;      /* that code is a batch of candidates, or will be */
    bool reports_calls; /* to hooks in that code: see rules.c */
    bool is_trimmed; /* functions that its exports never reach are left out */
    /* For FLAVOR_FAST: the same file in another, which shows its helpers. They
     * are renamed, so that they clash with no other step's. */
    const struct shared_object *watched;
} recipe;

typedef enum { BUILD_DONE, BUILD_NO_COMPILE, BUILD_NO_LINK } build_ending;

/* It exports only the step's functions, or add_my_tests. So helpers cannot
 * clash, and nothing can stand in for a function of libc or the runtime. */
typedef struct shared_object {
    recipe from;
    digest sources; /* of its text and its headers, whatever the flavour */
    text code;      /* of `from.file`, made plain */
    string_list includes; /* that file, and those that it includes */
    string_list headers;  /* its author's, which are compiled with it */

    build_ending ending;
    path file;
    text messages; /* the compiler's errors, or its warnings */
    string_list defines, needs;
    char forbidden[NAME_SIZE]; /* a symbol that only a cheat would define */
    bool talks_to_valgrind;
    uint64_t defined_bytes; /* of its functions and variables together */
    uint64_t largest_bytes;
    char largest[NAME_SIZE]; /* the symbol that takes that many */
    struct shared_object *next;
} shared_object;

/* The object, which lives until objects_forget. Or NULL, with the cause in
 * `trouble`, after a fault of the machine or an error in one of our own files.
 */
const shared_object *object_get(judge *self, const recipe *wanted,
                                finding *trouble);

/* Whether object_get would have no compiling to do. */
bool object_is_built(const judge *self, const recipe *wanted);

/* The digest that the object's `sources` would have now. */
digest recipe_digest(const judge *self, const recipe *wanted);

/* Whether no file has changed since its object was got. */
bool objects_are_current(const judge *self);

void objects_forget(judge *self);

/* The nth name that it exports, from 0; NULL after the last. */
const char *exported_name(const recipe *of, size_t nth);

/* The folder of the steps that the recipe's file is, or is a test of. */
path steps_folder(const recipe *of);

/* A file that it includes, but that is neither ours nor handed in; or NULL. */
const char *untaken_include(const shared_object *read);

/* Finds the runtime for this flavour, having make build it if need be, and
 * fills self->runtime_symbols. */
bool runtime_get(judge *self, flavor style, path *built, finding *trouble);

static inline bool is_kit_tests(object_kind kind) {
    return kind == OBJECT_SUITE || kind == OBJECT_HIDDEN_TESTS;
}

/* The step's model, or "" if it has none. */
path model_file(const course_step *step);

/* compile.c: running the compiler, and telling its faults from the student's.
 */

typedef struct {
    build_ending ending;
    bool is_lasting; /* whether the same sources would end the same way */
    path folder, output;
    text messages, symbols;
} compilation;

/* Compiles the `code` of `read` by its recipe. A student's file is compiled
 * from a copy, with its endings guarded (see c/messages.h), and is called by
 * its usual name in exercises/. Returns false if the machine failed. `made`
 * starts as {0}, and must be freed either way. */
bool compile(judge *self, const shared_object *read, compilation *made,
             finding *trouble);
void compilation_free(compilation *owned);

/* inspect.c: what can be said about a student's file before it runs. */

/* Puts the compiler's warnings in the verdict. Returns false, with the finding,
 * if the file did not compile, lacks a function, calls a later step, or reaches
 * for a solution or a checker. */
bool inspect(judge *self, const shared_object *built, verdict *judged);

/* Returns false, with the finding, if it calls into the runtime. */
bool inspect_reach(const judge *self, const shared_object *built,
                   finding *found);

/* Sets the finding, with the clues that its advice will rest on. Returns false.
 */
bool blame_loading(const shared_object *built, const char *loaders_words,
                   finding *found);

/* wrappers.c: C that is written around a step's functions. */

/* A C file with a proxy (see runtime/proxy.h) for each function that can have
 * one. The suite calls any other directly. */
text proxies_for(const course_step *step);

/* The answer, with those of its `functions`, one bit for each, that can be
 * wrapped made to differ as the variation of that `number` says. */
text varied_answer(const recipe *answer, uint32_t functions, unsigned number);

/* An answer whose every function returns `value`. */
text constant_answer(const course_step *step, int value);

#endif

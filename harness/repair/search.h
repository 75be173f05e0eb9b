/* The parts of the search for a repair. */
#ifndef REPAIR_SEARCH_H
#define REPAIR_SEARCH_H

#include "repair/tester.h"

/* lenders.c: the right answers that a repair may borrow from. */

typedef struct {
    text code; /* in the standard layout, and with the student's names */
    unsigned likeness; /* to the student's, from 0 to 1000 */
} lender;

typedef struct {
    lender *items; /* the likest first */
    size_t length;
} lender_list;

lender_list lenders_for(const tester *trying, const text *code);
void lenders_free(lender_list *owned);

/* The first parameter of the function of that name, or NULL. */
const c_symbol *parameters_of(const parsed_file *code, const char *function);

/* attempts.c: whether that function is missing, empty, a constant or only a
 * TODO. It also says where its body is, if it has one. */
bool is_blank_function(const parsed_file *code, const char *name,
                       byte_range *bytes);

/* False if there are no lenders. */
bool looks_like_an_attempt(const tester *trying, const lender_list *lenders);

/* align.c: what two versions of a file have in common. */

/* program_read, with the same key for tokens that are spelt alike. */
parsed_file read_with_keys(const text *code, c_symbol *scope);

/* For each token of `theirs`, the one of `ours` that a longest common
 * subsequence of the keys pairs it with, or 0. Free the result. */
size_t *pair_tokens(const parsed_file *ours, const parsed_file *theirs);

/* Changes that together make one text into another, each an edit of its own. */
typedef struct {
    change *items; /* in order; free this */
    size_t length;
} difference;

/* Each adds, removes or replaces one statement, declaration or head of a block.
 * Functions that have a TODO are left alone if the tester passes those. */
difference difference_between(tester *trying, const text *ours,
                              const text *theirs);

/* Of the item that starts at that token: the name of the function that it
 * defines, or ""; and whether it is one of several, and still to do. */
const char *function_at(const parsed_file *code, size_t first);
bool is_left_to_do(const tester *trying, const parsed_file *code, size_t first);

/* moves.c: what to try next on one version of the code. */

/* What an edit has done for another version, by its place and its text. */
typedef struct {
    uint64_t key;
    int comparison; /* as outcome_compare gives, to the version before it */
} edit_effect;

typedef struct {
    tester *trying;
    lender_list lenders;
    bool shuns_loans;      /* for a short second search */
    bool is_attempt;       /* as looks_like_an_attempt has it */
    byte_range crashed_in; /* of the original: a function, or else all of it */
    edit_effect *effects;
    size_t effect_count;
} move_context;

/* One edit, or several that mend one fault. */
typedef struct {
    change changes[6];
    size_t length;
    int cost;
    uint64_t key;
    size_t order; /* among those that cost the same */
} move;

typedef struct {
    move *items; /* likeliest first; free this */
    size_t length;
} move_list;

/* `found` is what a whole verdict has said of the candidate, with lines of its
 * code; or PROBLEM_NONE. */
move_list moves_from(const move_context *context, const candidate *from,
                     const finding *found);

/* chain.c: a best-first search, which keeps any move that gets further. */

typedef struct {
    candidate best; /* the repair, or else whatever got furthest */
    bool is_repair;
    bool is_crowded; /* too many passed a batch, but not the verdict */
    patch other; /* a second repair by one edit, at another line; or empty */
} chain_result;

chain_result search_chains(move_context *context, const finding *found);

/* trim.c: taking edits out again. */

/* Drops as many as it can while the candidate fares no worse. */
void trim_edits(tester *trying, candidate *made);

/* Makes the original, or `furthest`, into the nearest right answer, and trims
 * that. Returns whether the result, which takes the place of `furthest`, is
 * shown to work. */
bool repair_from_lender(tester *trying, candidate *furthest);

/* unset.c: `from` passes a batch, but uses a variable that was never set. If
 * first values alone make a repair of it, that takes the place of `made`, which
 * may be `from`. */
bool set_unset(tester *trying, const candidate *from, candidate *made);

/* faults.c: what a repair says of the code. */

/* Whether it passes, and by more than leaving the student's code unrun. */
bool candidate_passes(const tester *trying, const candidate *made);

/* Of one that passes. */
repair_extent extent_of(const move_context *context, const candidate *made);

/* Fills in the extent, edits and faults from one that has been confirmed. One
 * that writes most of the code anew has only an extent. */
void describe_repair(move_context *context, candidate *made, repair *to);

#endif

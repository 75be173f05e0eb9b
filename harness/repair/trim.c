#include "repair/search.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_ROUNDS = 3, FEW_EDITS = 4, LONGEST_RUN = 4, LENDERS_TRIED = 3 };

static bool is_no_worse(const tester *trying, const candidate *tried,
                        const candidate *than) {
    return outcome_compare(&tried->fared, &than->fared) <= 0 &&
           (than->fared.reached < LEVEL_PASSED ||
            candidate_passes(trying, tried));
}

static void add_without(candidate_list *to, tester *trying,
                        const candidate *from, edit_set dropped) {
    const edit_set kept = patch_edits(&from->changes) & ~dropped;
    for (size_t i = 0; i < to->length; i++) {
        if (patch_edits(&to->items[i].changes) == kept) {
            return;
        }
    }
    if (kept != 0) {
        candidates_add(to, trying, patch_with_only(&from->changes, kept), NULL,
                       0);
    }
}

/* Without each set of a few edits. Of more, without each run of neighbours. */
static candidate_list shorter_versions(tester *trying, const candidate *of) {
    const patch *const changes = &of->changes;
    const edit_set all = patch_edits(changes);
    candidate_list made = {0};
    if (__builtin_popcountll(all) <= FEW_EDITS) {
        for (edit_set dropped = all; dropped != 0;
             dropped = (dropped - 1) & all) {
            add_without(&made, trying, of, dropped);
        }
        return made;
    }
    for (size_t first = 0; first < changes->length; first++) {
        edit_set dropped = 0;
        for (size_t i = first; i < changes->length; i++) {
            dropped |= EDIT_BIT(changes->items[i].number);
            if (i < first + LONGEST_RUN || first == 0 ||
                i + 1 == changes->length) {
                add_without(&made, trying, of, dropped);
            }
        }
    }
    return made;
}

static size_t bytes_changed(const patch *of) {
    size_t sum = 0;
    for (const change *one = of->items; one < of->items + of->length; one++) {
        sum +=
            20 + one->bytes.end - one->bytes.start + strlen(one->replacement);
    }
    return sum;
}

/* The smallest that fares no worse, and drops one of `wanted`; or NULL. */
static candidate *smallest_of(const tester *trying, const candidate_list *all,
                              const candidate *than, edit_set wanted) {
    candidate *best = NULL;
    for (candidate *one = all->items; one < all->items + all->length; one++) {
        if ((wanted & ~patch_edits(&one->changes)) != 0 &&
            is_no_worse(trying, one, than) &&
            (best == NULL ||
             bytes_changed(&one->changes) < bytes_changed(&best->changes))) {
            best = one;
        }
    }
    return best;
}

/* What can go alone can often go together. Returns whether more might. */
static bool trim_once(tester *trying, candidate *made) {
    const edit_set all = patch_edits(&made->changes);
    candidate_list singly = shorter_versions(trying, made);
    tester_score(trying, &singly, made);
    candidate_list jointly = {0};
    candidate *best = smallest_of(trying, &singly, made, all);
    edit_set kept = best == NULL || __builtin_popcountll(all) <= FEW_EDITS
                        ? 0
                        : patch_edits(&best->changes);
    for (const candidate *more;
         (more = smallest_of(trying, &singly, made, kept)) != NULL;) {
        kept &= patch_edits(&more->changes);
        add_without(&jointly, trying, made, ~kept);
    }
    tester_score(trying, &jointly, made);
    candidate *const better = smallest_of(trying, &jointly, made, all);
    best = better != NULL ? better : best;
    if (best != NULL) {
        candidate_free(made);
        *made = candidate_take(best);
    }
    candidates_free(&singly);
    candidates_free(&jointly);
    return best != NULL && __builtin_popcountll(all) > FEW_EDITS;
}

void trim_edits(tester *trying, candidate *made) {
    for (int round = 0; round < MOST_ROUNDS && trim_once(trying, made);
         round++) {
    }
}

/* Adds `from`, made into each of the likest right answers. */
static void add_loans(tester *trying, const candidate *from,
                      candidate_list *to) {
    lender_list lenders = lenders_for(trying, &from->code);
    for (size_t i = 0; i < lenders.length && i < LENDERS_TRIED; i++) {
        difference all =
            difference_between(trying, &from->code, &lenders.items[i].code);
        candidates_add(to, trying, from->changes, all.items, all.length);
        free(all.items);
    }
    lenders_free(&lenders);
}

/* `made` is `whole`, trimmed once. Trimming sees only what a batch does, so it
 * may take out too much. */
static bool trim_and_confirm(tester *trying, const candidate *whole,
                             candidate *made) {
    for (int tries = 0; tries < 3 && !tester_is_spent(trying); tries++) {
        if (tries < 2) {
            trim_edits(trying, made);
        }
        const problem found = tester_confirm(trying, made, false);
        if (found == PROBLEM_NONE ||
            (found == PROBLEM_UNINITIALIZED && set_unset(trying, made, made))) {
            return true;
        }
        tries += tries == 0 && trying->is_strict;
        trying->is_strict = true;
        candidate_free(made);
        *made = candidate_copy(whole);
    }
    return false;
}

bool repair_from_lender(tester *trying, candidate *furthest) {
    candidate_list loans = {0};
    add_loans(trying, &trying->original, &loans);
    if (furthest->changes.length > 0) {
        add_loans(trying, furthest, &loans);
    }
    tester_score(trying, &loans, NULL);
    const candidate *nearest = NULL;
    for (const candidate *one = loans.items; one < loans.items + loans.length;
         one++) {
        if (one->fared.reached == LEVEL_PASSED) {
            candidate trimmed = candidate_copy(one);
            trim_once(trying, &trimmed);
            if (nearest == NULL || bytes_changed(&trimmed.changes) <
                                       bytes_changed(&furthest->changes)) {
                nearest = one;
                candidate_free(furthest);
                *furthest = candidate_take(&trimmed);
            }
            candidate_free(&trimmed);
        }
    }
    const bool ok =
        nearest != NULL && trim_and_confirm(trying, nearest, furthest);
    candidates_free(&loans);
    return ok;
}

/* A batch cannot tell garbage from a value, so it cannot say which variables
 * need a first one. Here all get one, and the whole verdict says which may go.
 */
#include "repair/search.h"

enum { MOST_UNSET = 8 };

static candidate with_some(tester *trying, const candidate *from,
                           const patch *values, edit_set kept) {
    const patch some = patch_with_only(values, kept);
    patch changes = from->changes;
    patch_add(&changes, &trying->base, some.items, some.length);
    return (candidate){changes, patch_apply(&changes, &trying->live.code),
                       .fared = from->fared};
}

/* For each variable, the likeliest first value with which the batch passes. */
static patch first_values(tester *trying, const candidate *from,
                          const edit_list *edits) {
    patch all = {0};
    candidate_list each = {0};
    for (size_t i = 0; i < edits->length && all.length < MOST_CHANGES; i++) {
        const edit *const one = &edits->items[i];
        if (one->kind == EDIT_INITIALIZER && one->splices->length == 0) {
            changes_of_edit(one, &from->code, &all.items[all.length]);
            const patch alone = {{all.items[all.length++]}, 1};
            APPEND(each.items, each.length,
                   with_some(trying, from, &alone, EDIT_BIT(0)));
        }
    }
    tester_score(trying, &each, from);
    patch chosen = {0};
    for (size_t after = 0; chosen.length < MOST_UNSET; chosen.length++) {
        const change *next = NULL;
        for (size_t i = 0; i < all.length; i++) {
            const size_t start = all.items[i].bytes.start;
            if (each.items[i].fared.reached == LEVEL_PASSED && start > after &&
                (next == NULL || start < next->bytes.start)) {
                next = &all.items[i];
            }
        }
        if (next == NULL) {
            break;
        }
        after = next->bytes.start;
        chosen.items[chosen.length] = *next;
        chosen.items[chosen.length].number = (unsigned)chosen.length;
    }
    candidates_free(&each);
    return chosen;
}

static bool works_with(tester *trying, const candidate *from,
                       const patch *values, edit_set kept) {
    candidate tried = with_some(trying, from, values, kept);
    const bool works = kept != 0 && !tester_is_spent(trying) &&
                       tester_confirm(trying, &tried, false) == PROBLEM_NONE;
    candidate_free(&tried);
    return works;
}

bool set_unset(tester *trying, const candidate *from, candidate *made) {
    edit_list edits = tester_edits(trying, from);
    const patch values = first_values(trying, from, &edits);
    edit_set kept = patch_edits(&values);
    const bool ok = works_with(trying, from, &values, kept);
    for (unsigned i = 0; ok && i < values.length; i++) {
        const edit_set fewer = kept & ~EDIT_BIT(i);
        kept = works_with(trying, from, &values, fewer) ? fewer : kept;
    }
    if (ok) {
        const candidate set = with_some(trying, from, &values, kept);
        candidate_free(made);
        *made = set;
    }
    edits_free(&edits);
    return ok;
}

/* A batch cannot tell garbage from a value, so it cannot say which variables
 * need a first one. Here all get one, and the whole verdict says which may go.
 */
#include "repair/search.h"

enum { MOST_UNSET = 8 };

static candidate with_some(tester *trying, const candidate *from,
                           const patch *values, edit_set kept) {
    const patch some = patch_with_only(values, kept);
    patch changes = from->changes;
    patch_add(&changes, &trying->strings, some.items, some.length);
    candidate made = candidate_of(trying, &changes);
    made.fared = from->fared;
    return made;
}

/* For each variable, the likeliest first value with which the batch passes. */
static patch first_values(tester *trying, const candidate *from,
                          const edit_list *edits) {
    change values[MOST_CHANGES];
    candidate_list each = {0};
    for (size_t i = 0; i < edits->length && each.length < MOST_CHANGES; i++) {
        const edit *const one = &edits->items[i];
        if (one->kind == EDIT_INITIALIZER && one->splices->length == 0) {
            change *const value = &values[each.length];
            changes_of_edit(one, &from->code, value);
            candidates_add(&each, trying, from->changes, value, 1);
        }
    }
    tester_score(trying, &each, from);
    patch chosen = {0};
    for (size_t at = 1; at <= from->code.length; at++) {
        for (size_t i = 0; i < each.length && chosen.length < MOST_UNSET; i++) {
            if (values[i].bytes.start == at &&
                each.items[i].fared.reached == LEVEL_PASSED) {
                values[i].number = (unsigned)chosen.length;
                chosen.items[chosen.length++] = values[i];
                break;
            }
        }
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

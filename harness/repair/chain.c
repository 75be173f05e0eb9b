/* A best-first search. The next batch of moves comes from the node whose
 * penalty is least. */
#include "repair/penalty.h"

#include <stdlib.h>

enum {
    MOST_COMPILED = 1200,
    MOST_WITHOUT_GAIN = 450,
    MOST_EXPANSIONS = 18,
    MOST_CONFIRMATIONS = 8,
    MOST_REFUTED_OF_A_NODE = 3,
    MOST_UNSET_TRIES = 2,
    BATCH_FOR_AN_ERROR = 12,
    LARGEST_BATCH = 160,
    CHILDREN_OF_A_BATCH = 3,
    /* So many single edits are tried before several are believed. With right
     * answers to rank them, half as many. */
    SINGLES_FIRST = 192,
    /* And so many before the search gives up. */
    SINGLES_AT_LAST = 640,
    NEARLY_AS_LIKELY = 6,
};

/* The candidates of one batch, and the move of their parent that made each. */
typedef struct {
    search_node *parent;
    candidate_list all;
    const move *moves[LARGEST_BATCH];
} child_batch;

typedef struct {
    move_context *context;
    tester *trying;
    const finding *found;
    search_node *root, *last; /* The first is the original. */
    uint64_t *seen;           /* the code of each candidate so far */
    size_t seen_count;
    unsigned expansions, confirmations, unset_tries;
    int least_penalty;
    unsigned compiled_at_last_gain;
    chain_result result;
    bool is_from_original; /* One move of the original made the repair. */
} search;

static search_node *add_node(search *state, candidate made, int penalty) {
    search_node *const added = must_calloc(1, sizeof *added);
    *added = (search_node){made, penalty, .record = made.fared};
    *(state->root == NULL ? &state->root : &state->last->next) = added;
    state->last = added;
    if (penalty < state->least_penalty) {
        state->least_penalty = penalty;
        state->compiled_at_last_gain = state->trying->compiled;
    }
    return added;
}

/* A batch cannot see what is wrong with it, so most of its children pass. */
static bool is_barren(const search_node *one) {
    return one->made.fared.reached == LEVEL_PASSED &&
           one->made.changes.length > 0 &&
           one->refuted_children >= MOST_REFUTED_OF_A_NODE;
}

static search_node *next_node(const search *state) {
    search_node *best = NULL;
    for (search_node *one = state->root; one != NULL; one = one->next) {
        const bool is_open =
            one->is_expanded ? one->tried < one->moves.length && !is_barren(one)
                             : state->expansions < MOST_EXPANSIONS;
        if (is_open &&
            (best == NULL || penalty_by_now(one) < penalty_by_now(best))) {
            best = one;
        }
    }
    return best;
}

static bool is_new_code(search *state, const text *code) {
    const uint64_t hash = hash_bytes(0, code->chars, code->length);
    for (size_t i = 0; i < state->seen_count; i++) {
        if (state->seen[i] == hash) {
            return false;
        }
    }
    APPEND(state->seen, state->seen_count, hash);
    return true;
}

/* Fills the batch, which has only its parent, with the next of its moves. */
static void make_children(search *state, child_batch *made) {
    search_node *const from = made->parent;
    candidate_list *const all = &made->all;
    const int wanted =
        from->made.fared.reached == LEVEL_UNBUILT && from->tried == 0
            ? BATCH_FOR_AN_ERROR
        : from->tried < SMALLEST_BATCH ? SMALLEST_BATCH
        : from->tried < LARGEST_BATCH  ? (int)from->tried
                                       : LARGEST_BATCH;
    while ((int)all->length < wanted && from->tried < from->moves.length) {
        const move *const next = &from->moves.items[from->tried++];
        made->moves[all->length] = next;
        if (candidates_add(all, state->trying, from->made.changes,
                           next->changes, next->length) &&
            !is_new_code(state, &all->items[all->length - 1].code)) {
            candidate_free(&all->items[--all->length]);
        }
    }
}

static bool can_go_on(const search *state) {
    return !tester_is_spent(state->trying) &&
           state->confirmations < MOST_CONFIRMATIONS;
}

static problem confirm(search *state, const candidate *made) {
    if (!can_go_on(state)) {
        return PROBLEM_BUSY;
    }
    state->confirmations++;
    return tester_confirm(state->trying, made, true);
}

/* One that is nearly as likely as the candidate `best`, which is the repair. A
 * grade does not depend on it. */
static void find_other_line(search *state, const child_batch *of, size_t best) {
    const char *const code = state->trying->live.code.chars;
    const unsigned line =
        line_number_at(code, state->result.best.changes.items->anchor);
    const int most = of->moves[best]->cost + NEARLY_AS_LIKELY;
    for (size_t i = best + 1; i < of->all.length && of->moves[i]->cost <= most;
         i++) {
        const candidate *const one = &of->all.items[i];
        if (candidate_passes(state->trying, one) &&
            __builtin_popcountll(patch_edits(&one->changes)) == 1 &&
            line_number_at(code, one->changes.items->anchor) != line) {
            state->result.other =
                confirm(state, one) == PROBLEM_NONE ? one->changes : (patch){0};
            return;
        }
    }
}

/* Of those made by a loan, or of the others. Returns whether one is a repair.
 */
static bool confirm_children(search *state, const child_batch *of,
                             bool with_loan) {
    search_node *const parent = of->parent;
    const candidate_list *const all = &of->all;
    tester *const trying = state->trying;
    for (size_t i = 0; i < all->length && !is_barren(parent); i++) {
        candidate *const one = &all->items[i];
        if (!candidate_passes(trying, one) ||
            of->moves[i]->changes->is_borrowed != with_loan) {
            continue;
        }
        trim_edits(trying, one);
        const problem found = confirm(state, one);
        const bool is_unset = found == PROBLEM_UNINITIALIZED &&
                              state->unset_tries++ < MOST_UNSET_TRIES;
        const bool is_blind = parent->made.fared.reached == LEVEL_PASSED;
        if (found == PROBLEM_NONE ||
            (is_unset &&
             set_unset(trying, is_blind ? &parent->made : one, one))) {
            candidate_free(&state->result.best);
            state->result =
                (chain_result){candidate_take(one), .is_repair = true};
            state->is_from_original = parent == state->root;
            if (!trying->owner->options.grading && state->is_from_original) {
                find_other_line(state, of, i);
            }
            return true;
        }
        parent->refuted_children++;
        if (!trying->is_strict) {
            tester_be_strict(trying, all);
        }
        /* One that passes here but not there may be on the way to a repair. */
        if (candidate_passes(trying, one) && found != parent->refuted_by &&
            found != PROBLEM_COMPILE && found != PROBLEM_BUSY) {
            const int penalty = parent->penalty - (is_blind ? 0 : FOR_A_LEVEL);
            add_node(state, candidate_take(one), penalty)->refuted_by = found;
        }
    }
    return false;
}

static void keep_children(search *state, const child_batch *of) {
    const search_node *const parent = of->parent;
    for (int sibling = 0; sibling < CHILDREN_OF_A_BATCH; sibling++) {
        candidate *best = NULL;
        int least = INT32_MAX;
        for (size_t i = 0; i < of->all.length; i++) {
            candidate *const one = &of->all.items[i];
            const int penalty = penalty_of_child(parent, one, of->moves[i]);
            best = penalty < least ? one : best;
            least = penalty < least ? penalty : least;
        }
        if (best != NULL) {
            search_node *const added = add_node(
                state, candidate_take(best), least + FOR_A_SIBLING * sibling);
            if (outcome_compare(&parent->record, &added->record) < 0) {
                added->record = parent->record;
            }
        }
    }
}

static void try_batch(search *state, search_node *from) {
    move_context *const context = state->context;
    const outcome *const before = &from->made.fared;
    if (!from->is_expanded) {
        const finding refuted = {.what = from->refuted_by};
        from->moves = moves_from(context, &from->made,
                                 from == state->root ? state->found : &refuted);
        from->is_expanded = true;
        state->expansions++;
    }
    child_batch made = {.parent = from};
    make_children(state, &made);
    tester_score(state->trying, &made.all, &from->made);
    for (size_t i = 0; before->reached > LEVEL_UNBUILT && i < made.all.length;
         i++) {
        const edit_effect effect = {
            made.moves[i]->key,
            outcome_compare(&made.all.items[i].fared, before)};
        APPEND(context->effects, context->effect_count, effect);
    }
    /* A rule's edit keeps more of the student's code than a loan does. */
    if (!confirm_children(state, &made, false)) {
        confirm_children(state, &made, true);
    }
    keep_children(state, &made);
    candidates_free(&made.all);
}

/* Code that is like none of the right answers gets only a short search. So does
 * code that a loan has already repaired. */
static bool is_short(const search *state) {
    const move_context *const context = state->context;
    return context->shuns_loans ||
           (context->lenders.length > 0 && !context->is_attempt);
}

static bool goes_on(const search *state) {
    const unsigned compiled = state->trying->compiled;
    return !state->result.is_repair && can_go_on(state) &&
           !(state->context->shuns_loans && state->trying->costly_runs > 0) &&
           compiled < (is_short(state) ? MOST_WITHOUT_GAIN : MOST_COMPILED) &&
           compiled < state->compiled_at_last_gain + MOST_WITHOUT_GAIN;
}

/* Two edits may only make up for each other, where one would do. And one that
 * was met by luck, in a chain, may only hide what a likelier one mends. */
static size_t singles_wanted(const search *state) {
    if (!state->result.is_repair) {
        return is_short(state) ? 0 : SINGLES_AT_LAST;
    }
    if (state->is_from_original) {
        return 0;
    }
    if (patch_faults(&state->result.best.changes).length == 1) {
        return 2 * SINGLES_FIRST;
    }
    const bool has_lenders = state->context->lenders.length > 0;
    return has_lenders ? SINGLES_FIRST / 2 : SINGLES_FIRST;
}

static search_node *furthest_node(const search *state) {
    search_node *best = state->root;
    for (search_node *one = best->next; one != NULL; one = one->next) {
        const int ahead =
            (int)one->made.fared.reached - (int)best->made.fared.reached;
        if (one->made.fared.killed == 0 &&
            (ahead > 0 || (ahead == 0 && one->penalty < best->penalty))) {
            best = one;
        }
    }
    return best;
}

chain_result search_chains(move_context *context, const finding *found) {
    tester *const trying = context->trying;
    search state = {context, trying, found, .root = NULL};
    candidate root = candidate_copy(&trying->original);
    if (root.fared.reached == LEVEL_PASSED) {
        tester_be_strict(trying, &(candidate_list){&root, 1});
    }
    is_new_code(&state, &root.code);
    search_node *const first = add_node(&state, root, 0);
    first->refuted_by = found->what;
    for (search_node *next; goes_on(&state) && (next = next_node(&state));) {
        try_batch(&state, next);
    }
    while (first->made.fared.reached > LEVEL_UNBUILT &&
           first->tried < singles_wanted(&state) &&
           first->tried < first->moves.length && can_go_on(&state)) {
        try_batch(&state, first);
    }
    if (!state.result.is_repair) {
        state.result.best = candidate_take(&furthest_node(&state)->made);
        state.result.is_crowded = state.confirmations == MOST_CONFIRMATIONS;
    }
    while (state.root != NULL) {
        search_node *const gone = state.root;
        state.root = gone->next;
        candidate_free(&gone->made);
        free(gone->moves.items);
        free(gone);
    }
    free(state.seen);
    return state.result;
}

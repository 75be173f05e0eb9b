/* Each version of the code that has got further than the one before it is a
 * node. Its doubt is lower the nearer it is to right, and the likelier its
 * edits are. The next batch of moves comes from the node whose doubt is least,
 * after adding for the moves that it has already had. */
#include "repair/search.h"

#include <stdlib.h>

enum {
    MOST_COMPILED = 1200,
    MOST_WITHOUT_GAIN = 450,
    MOST_EXPANSIONS = 18,
    MOST_CONFIRMATIONS = 8,
    MOST_REFUTED_OF_A_NODE = 3,
    MOST_UNSET_TRIES = 2,
    SMALLEST_BATCH = 48,
    BATCH_FOR_AN_ERROR = 12,
    LARGEST_BATCH = 160,
    CHILDREN_OF_A_BATCH = 3,
    /* So many single edits are tried before several are believed. With right
     * answers to rank them, half as many. */
    SINGLES_FIRST = 192,
    /* And so many before the search gives up. */
    SINGLES_AT_LAST = 640,

    /* A doubt that is 10 higher halves a node's share of the moves. */
    FOR_A_LEVEL = 35,
    FOR_A_SIBLING = 7,
    FOR_NO_GAIN = 12,
    FOR_KILLED_CODE = 12,
    FOR_EXPANDING = 5,
    FOR_AN_ERROR = 12,
    FREE_COST = 10,
    GLARING_COST = 14,
    NEARLY_AS_LIKELY = 6,
    SMALL_LOSS = 100, /* that of one case */
};

typedef struct search_node {
    candidate made;
    int doubt;
    outcome record; /* the best of its own and its ancestors' */
    unsigned refuted_children;
    problem refuted_by; /* if it passed the batch, but not the verdict */
    bool is_expanded;
    move_list moves;
    size_t tried;
    struct search_node *next; /* to be made */
} search_node;

typedef struct {
    move_context *context;
    tester *trying;
    const finding *found;
    search_node *root, *last; /* The first is the original. */
    uint64_t *seen;           /* the code of each candidate so far */
    size_t seen_count;
    unsigned expansions, confirmations, unset_tries;
    int least_doubt;
    unsigned compiled_at_last_gain;
    chain_result result;
    bool is_from_original; /* One move of the original made the repair. */
} search;

/* Ten for each doubling, in whole numbers so that every machine agrees. */
static int tenfold_log(size_t value) {
    int log = 0;
    for (value *= 16; value >= 32; value /= 2) {
        log += 10;
    }
    return value < 16 ? 0 : log + 10 * ((int)value - 16) / 16;
}

static int within(int value, int least, int most) {
    if (value < least) {
        return least;
    }
    return value > most ? most : value;
}

/* To reach a level in one move gains as much as to creep up to it. */
static int gain_between(const outcome *before, const outcome *after) {
    const bool is_higher = after->reached > before->reached;
    if (before->reached == LEVEL_UNBUILT) {
        return is_higher ? FOR_A_LEVEL : FOR_AN_ERROR;
    }
    const int left =
        is_higher ? within((int)before->loss, 0, SMALL_LOSS) : (int)after->loss;
    return (is_higher ? FOR_A_LEVEL : 0) +
           3 * (tenfold_log(before->loss) - tenfold_log((size_t)left));
}

static search_node *add_node(search *state, candidate made, int doubt) {
    search_node *const added = must_calloc(1, sizeof *added);
    *added = (search_node){made, doubt, .record = made.fared};
    *(state->root == NULL ? &state->root : &state->last->next) = added;
    state->last = added;
    if (doubt < state->least_doubt) {
        state->least_doubt = doubt;
        state->compiled_at_last_gain = state->trying->compiled;
    }
    return added;
}

static int standing(const search_node *one) {
    return one->doubt + tenfold_log(SMALLEST_BATCH + one->tried) +
           (one->is_expanded ? 0 : FOR_EXPANDING);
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
        if (is_open && (best == NULL || standing(one) < standing(best))) {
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

/* Puts the index of the move that made each candidate in `moves`. */
static candidate_list next_batch(search *state, search_node *from,
                                 size_t *moves) {
    const bool is_first_for_error =
        from->made.fared.reached == LEVEL_UNBUILT && from->tried == 0;
    const size_t wanted =
        is_first_for_error
            ? BATCH_FOR_AN_ERROR
            : (size_t)within((int)from->tried, SMALLEST_BATCH, LARGEST_BATCH);
    candidate_list all = {0};
    while (all.length < wanted && from->tried < from->moves.length) {
        const move *const next = &from->moves.items[from->tried++];
        patch changes = from->made.changes;
        if (patch_add(&changes, &state->trying->base, next->changes,
                      next->length)) {
            moves[all.length] = from->tried - 1;
            candidates_add(&all, state->trying, &changes);
            if (!is_new_code(state, &all.items[all.length - 1].code)) {
                candidate_free(&all.items[--all.length]);
            }
        }
    }
    return all;
}

static bool has_repair(const search *state) {
    return state->result.is_repair;
}

static problem confirm(search *state, const candidate *made) {
    if (tester_is_spent(state->trying) ||
        state->confirmations == MOST_CONFIRMATIONS) {
        return PROBLEM_BUSY;
    }
    state->confirmations++;
    return tester_confirm(state->trying, made, true);
}

static unsigned line_of_first(const search *state, const candidate *made) {
    return line_number_at(state->trying->live.code.chars,
                          made->changes.items[0].anchor);
}

/* One that is nearly as likely as the candidate `best`, which is the repair. A
 * grade does not depend on it. */
static void find_other_line(search *state, const candidate_list *all,
                            const size_t *moves, size_t best) {
    const move *const made = state->root->moves.items;
    for (size_t i = best + 1;
         i < all->length &&
         made[moves[i]].cost <= made[moves[best]].cost + NEARLY_AS_LIKELY;
         i++) {
        const candidate *const one = &all->items[i];
        if (candidate_passes(state->trying, one) &&
            __builtin_popcountll(patch_edits(&one->changes)) == 1 &&
            line_of_first(state, one) !=
                line_of_first(state, &state->result.best)) {
            state->result.other =
                confirm(state, one) == PROBLEM_NONE ? one->changes : (patch){0};
            return;
        }
    }
}

/* One that passes here but not there may still be on the way to a repair. */
static void keep_refuted(search *state, const search_node *parent,
                         candidate *one, problem found) {
    if (found != parent->refuted_by && found != PROBLEM_COMPILE &&
        found != PROBLEM_BUSY) {
        const int gain =
            parent->made.fared.reached < LEVEL_PASSED ? FOR_A_LEVEL : 0;
        search_node *const added =
            add_node(state, candidate_take(one), parent->doubt - gain);
        added->refuted_by = found;
    }
}

static void confirm_batch(search *state, search_node *parent,
                          candidate_list *all, const size_t *moves) {
    tester *const trying = state->trying;
    for (size_t i = 0; i < all->length && !is_barren(parent); i++) {
        candidate *const one = &all->items[i];
        if (!candidate_passes(trying, one)) {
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
                find_other_line(state, all, moves, i);
            }
            return;
        }
        parent->refuted_children++;
        if (!trying->is_strict) {
            tester_be_strict(trying, all);
        }
        if (candidate_passes(trying, one)) {
            keep_refuted(state, parent, one, found);
        }
    }
}

static int cost_of_move(const search_node *parent, const move *made) {
    const change *const last = &made->changes[made->length - 1];
    if (parent->made.fared.reached == LEVEL_UNBUILT) {
        /* Here a cost tells only how an edit ranks among the others. */
        return GLARING_COST + 1 + made->cost - parent->moves.items->cost;
    }
    const bool is_repeated = patch_fault(&parent->made.changes, last) != 0;
    return is_repeated ? last->cost / 2 + FREE_COST / 2 : last->cost;
}

/* INT32_MAX if it is not worth keeping. */
static int doubt_of_child(const search_node *parent, const candidate *child,
                          const move *made) {
    const outcome *const before = &parent->made.fared;
    const int cost = cost_of_move(parent, made);
    const int killed = (int)child->fared.killed - (int)before->killed;
    const int comparison = outcome_compare(&child->fared, before);
    /* A glaring fault is worth mending, even if another hides it. */
    const bool is_kept =
        comparison < 0 ||
        (cost <= GLARING_COST && child->fared.reached >= before->reached);
    /* Any new statement makes a crash come a little later. */
    const bool is_padding =
        child->statements.length > parent->made.statements.length &&
        before->reached > LEVEL_UNBUILT &&
        before->reached < LEVEL_ANSWERS_RIGHT &&
        child->fared.reached == before->reached &&
        child->fared.loss > before->loss - before->loss / 25;
    if (!is_kept || is_padding || child->code.length == 0 ||
        child->fared.reached == LEVEL_PASSED) {
        return INT32_MAX;
    }
    /* To win back what an earlier move lost is no gain. */
    const bool has_gained = outcome_compare(&child->fared, &parent->record) < 0;
    return parent->doubt + (cost - FREE_COST) / 2 +
           (has_gained       ? -gain_between(&parent->record, &child->fared)
            : comparison < 0 ? 0
                             : FOR_NO_GAIN / 2) +
           FOR_KILLED_CODE * within(killed, 0, 3);
}

static void keep_children(search *state, const search_node *parent,
                          candidate_list *all, const size_t *moves) {
    for (int sibling = 0; sibling < CHILDREN_OF_A_BATCH; sibling++) {
        candidate *best = NULL;
        int least = INT32_MAX;
        for (size_t i = 0; i < all->length; i++) {
            const int doubt = doubt_of_child(parent, &all->items[i],
                                             &parent->moves.items[moves[i]]);
            best = doubt < least ? &all->items[i] : best;
            least = doubt < least ? doubt : least;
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
    if (!from->is_expanded) {
        from->moves = moves_from(context, &from->made,
                                 from == state->root
                                     ? state->found
                                     : &(finding){.what = from->refuted_by});
        from->is_expanded = true;
        state->expansions++;
    }
    size_t moves[LARGEST_BATCH] = {0};
    candidate_list all = next_batch(state, from, moves);
    tester_score(state->trying, &all, &from->made);
    for (size_t i = 0;
         from->made.fared.reached > LEVEL_UNBUILT && i < all.length; i++) {
        const edit_effect effect = {
            from->moves.items[moves[i]].key,
            outcome_compare(&all.items[i].fared, &from->made.fared)};
        APPEND(context->effects, context->effect_count, effect);
    }
    confirm_batch(state, from, &all, moves);
    keep_children(state, from, &all, moves);
    candidates_free(&all);
}

static bool can_go_on(const search *state) {
    return !tester_is_spent(state->trying) &&
           state->confirmations < MOST_CONFIRMATIONS;
}

/* Code that is like none of the right answers gets only a short search. */
static bool goes_on(const search *state) {
    const bool is_unlikely =
        state->context->lenders.length > 0 && !state->context->is_attempt;
    return can_go_on(state) &&
           state->trying->compiled <
               (is_unlikely ? MOST_WITHOUT_GAIN : MOST_COMPILED) &&
           state->trying->compiled <
               state->compiled_at_last_gain + MOST_WITHOUT_GAIN;
}

/* Two edits may only make up for each other, where one would do. And one that
 * was met by luck, in a chain, may only hide what a likelier one mends. */
static size_t singles_wanted(const search *state) {
    const move_context *const context = state->context;
    const bool has_lenders = context->lenders.length > 0;
    if (!has_repair(state)) {
        return has_lenders && !context->is_attempt ? 0 : SINGLES_AT_LAST;
    }
    if (state->is_from_original) {
        return 0;
    }
    if (patch_fault_count(&state->result.best.changes) == 1) {
        return 2 * SINGLES_FIRST;
    }
    return has_lenders ? SINGLES_FIRST / 2 : SINGLES_FIRST;
}

static void try_more_singles(search *state) {
    search_node *const root = state->root;
    while (root->made.fared.reached > LEVEL_UNBUILT &&
           root->tried < singles_wanted(state) &&
           root->tried < root->moves.length && can_go_on(state)) {
        try_batch(state, root);
    }
}

static search_node *furthest_node(const search *state) {
    search_node *best = state->root;
    for (search_node *one = best->next; one != NULL; one = one->next) {
        const level reached = one->made.fared.reached;
        if (one->made.fared.killed == 0 &&
            (reached > best->made.fared.reached ||
             (reached == best->made.fared.reached &&
              one->doubt < best->doubt))) {
            best = one;
        }
    }
    return best;
}

chain_result search_chains(move_context *context, const finding *found) {
    tester *const trying = context->trying;
    search state = {context, trying, found, .root = NULL};
    candidate_list root = {0};
    candidates_add(&root, trying, &(patch){0});
    root.items->fared = trying->original.fared;
    for (size_t i = 0; i < trying->original.statements.length; i++) {
        APPEND(root.items->statements.items, root.items->statements.length,
               trying->original.statements.items[i]);
    }
    if (root.items->fared.reached == LEVEL_PASSED) {
        tester_be_strict(trying, &root);
    }
    is_new_code(&state, &root.items->code);
    add_node(&state, candidate_take(root.items), 0)->refuted_by = found->what;
    candidates_free(&root);
    for (search_node *next; !has_repair(&state) && goes_on(&state) &&
                            (next = next_node(&state));) {
        try_batch(&state, next);
    }
    try_more_singles(&state);
    if (!has_repair(&state)) {
        state.result.best = candidate_take(&furthest_node(&state)->made);
        state.result.is_crowded = state.confirmations == MOST_CONFIRMATIONS;
    }
    while (state.root != NULL) {
        search_node *const gone = state.root;
        state.root = gone->next;
        candidate_free(&gone->made);
        moves_free(&gone->moves);
        free(gone);
    }
    free(state.seen);
    return state.result;
}

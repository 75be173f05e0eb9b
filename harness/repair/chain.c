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

/* The candidates of one batch, and the move of their parent that made each. */
typedef struct {
    search_node *parent;
    candidate_list all;
    const move *moves[LARGEST_BATCH];
} brood;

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
    return value < least ? least : value > most ? most : value;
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

/* Fills the brood, which has only its parent, with the next of its moves. */
static void make_children(search *state, brood *made) {
    search_node *const from = made->parent;
    candidate_list *const all = &made->all;
    const int wanted =
        from->made.fared.reached == LEVEL_UNBUILT && from->tried == 0
            ? BATCH_FOR_AN_ERROR
            : within((int)from->tried, SMALLEST_BATCH, LARGEST_BATCH);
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
static void find_other_line(search *state, const brood *of, size_t best) {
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

static void confirm_children(search *state, const brood *of) {
    search_node *const parent = of->parent;
    const candidate_list *const all = &of->all;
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
                find_other_line(state, of, i);
            }
            return;
        }
        parent->refuted_children++;
        if (!trying->is_strict) {
            tester_be_strict(trying, all);
        }
        /* One that passes here but not there may be on the way to a repair. */
        if (candidate_passes(trying, one) && found != parent->refuted_by &&
            found != PROBLEM_COMPILE && found != PROBLEM_BUSY) {
            const int doubt = parent->doubt - (is_blind ? 0 : FOR_A_LEVEL);
            add_node(state, candidate_take(one), doubt)->refuted_by = found;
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

static void keep_children(search *state, const brood *of) {
    const search_node *const parent = of->parent;
    for (int sibling = 0; sibling < CHILDREN_OF_A_BATCH; sibling++) {
        candidate *best = NULL;
        int least = INT32_MAX;
        for (size_t i = 0; i < of->all.length; i++) {
            candidate *const one = &of->all.items[i];
            const int doubt = doubt_of_child(parent, one, of->moves[i]);
            best = doubt < least ? one : best;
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
    const outcome *const before = &from->made.fared;
    if (!from->is_expanded) {
        const finding refuted = {.what = from->refuted_by};
        from->moves = moves_from(context, &from->made,
                                 from == state->root ? state->found : &refuted);
        from->is_expanded = true;
        state->expansions++;
    }
    brood made = {.parent = from};
    make_children(state, &made);
    tester_score(state->trying, &made.all, &from->made);
    for (size_t i = 0; before->reached > LEVEL_UNBUILT && i < made.all.length;
         i++) {
        const edit_effect effect = {
            made.moves[i]->key,
            outcome_compare(&made.all.items[i].fared, before)};
        APPEND(context->effects, context->effect_count, effect);
    }
    confirm_children(state, &made);
    keep_children(state, &made);
    candidates_free(&made.all);
}

/* Code that is like none of the right answers gets only a short search. */
static bool is_unlikely(const search *state) {
    return state->context->lenders.length > 0 && !state->context->is_attempt;
}

static bool goes_on(const search *state) {
    const unsigned compiled = state->trying->compiled;
    return !state->result.is_repair && can_go_on(state) &&
           compiled <
               (is_unlikely(state) ? MOST_WITHOUT_GAIN : MOST_COMPILED) &&
           compiled < state->compiled_at_last_gain + MOST_WITHOUT_GAIN;
}

/* Two edits may only make up for each other, where one would do. And one that
 * was met by luck, in a chain, may only hide what a likelier one mends. */
static size_t singles_wanted(const search *state) {
    if (!state->result.is_repair) {
        return is_unlikely(state) ? 0 : SINGLES_AT_LAST;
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
            (ahead > 0 || (ahead == 0 && one->doubt < best->doubt))) {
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

#include "repair/penalty.h"

enum {
    FOR_NO_GAIN = 6,
    FOR_KILLED_CODE = 12,
    FOR_EXPANDING = 5,
    FOR_AN_ERROR = 12,
    FREE_COST = 10,
    GLARING_COST = 14,
    SMALL_LOSS = 100, /* that of one case */
};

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

static int cost_of_move(const search_node *parent, const move *made) {
    const change *const last = &made->changes[made->length - 1];
    if (parent->made.fared.reached == LEVEL_UNBUILT) {
        /* Here a cost tells only how an edit ranks among the others. */
        return GLARING_COST + 1 + made->cost - parent->moves.items->cost;
    }
    const bool is_repeated = patch_fault(&parent->made.changes, last) != 0;
    return is_repeated ? last->cost / 2 + FREE_COST / 2 : last->cost;
}

int penalty_of_child(const search_node *parent, const candidate *child,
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
    return parent->penalty + (cost - FREE_COST) / 2 +
           (has_gained       ? -gain_between(&parent->record, &child->fared)
            : comparison < 0 ? 0
                             : FOR_NO_GAIN) +
           FOR_KILLED_CODE * within(killed, 0, 3);
}

int penalty_by_now(const search_node *one) {
    return one->penalty + tenfold_log(SMALLEST_BATCH + one->tried) +
           (one->is_expanded ? 0 : FOR_EXPANDING);
}

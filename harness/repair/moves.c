/* Edits come with a cost from their rule and from how the code then reads. This
 * adds what the runs have shown, and edits from the right answers. */
#include "repair/search.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_EDITS_RANKED = 900,
    MOST_EDITS_GROUPED = 250,
    LENDERS_ASKED = 5,
    LONGEST_BORROWED_RUN = 3,

    /* What is added to a cost. */
    AT_THE_FAULT = -15,
    NEAR_THE_FAULT = -5,
    IN_ANOTHER_FUNCTION = 10,
    RUNS_ONLY_WHEN_WRONG = -6,
    NOT_IN_FIRST_FAILURE = 5,
    NEVER_IN_A_FAILURE = 40,
    SUITS_THE_FAILURE = -28,
    CANNOT_SUIT = 30,
    HAS_HELPED = -30,
    HAS_HARMED = 14,
    HAS_DONE_NOTHING = 6,
    IN_SEVERAL_PLACES = 8,
    BORROWED = 28,
    FOR_THE_LONGEST = 14,
    BORROWED_FOR_AN_ERROR = 50,
};

typedef struct {
    const move_context *context;
    const candidate *from;
    const finding *found;
    move_list made;
} mover;

/* The lesser of `cost` and what a line gets for being so near a suspect. */
static int cost_near(int cost, unsigned line, unsigned suspect) {
    const int distance = abs((int)line - (int)suspect);
    const int its = distance == 0 ? AT_THE_FAULT : NEAR_THE_FAULT;
    return suspect != 0 && distance <= 2 && its < cost ? its : cost;
}

static int cost_by_place(const mover *in, const change *one) {
    const candidate *const from = in->from;
    const unsigned line = line_number_at(from->code.chars, one->anchor);
    int cost = 0;
    if (from->fared.failure >= FAILURE_CRASH && from->fared.last_offset > 0) {
        cost = cost_near(
            0, line, line_number_at(from->code.chars, from->fared.last_offset));
    }
    for (size_t i = 0; i < PLACE_COUNT; i++) {
        cost = cost_near(cost, line, in->found->places[i].inner.number);
        cost = cost_near(cost, line, in->found->places[i].outer.number);
    }
    const size_t origin = patch_origin(&from->changes, one->anchor);
    const byte_range body = in->context->crashed_in;
    const bool is_elsewhere =
        from->fared.reached == in->context->trying->original.fared.reached &&
        (origin < body.start || origin > body.end);
    return cost == 0 && is_elsewhere ? IN_ANOTHER_FUNCTION : cost;
}

static int cost_by_coverage(const candidate *from, const change *one) {
    const numbered_statement *const around =
        statement_at(&from->statements, one->anchor);
    if (around == NULL || from->fared.failure == FAILURE_NONE ||
        one->kind == EDIT_MOVE || one->kind == EDIT_BRACES) {
        return 0;
    }
    const bool has_right_runs =
        (from->statements.items[0].ran & RAN_WHEN_RIGHT) != 0;
    if ((around->ran & RAN_WHEN_WRONG) == 0) {
        return NEVER_IN_A_FAILURE;
    }
    if ((around->ran & RAN_IN_FIRST_FAILURE) == 0) {
        return NOT_IN_FIRST_FAILURE;
    }
    const bool is_always_wrong = (around->ran & RAN_WHEN_RIGHT) == 0;
    return has_right_runs && is_always_wrong ? RUNS_ONLY_WHEN_WRONG : 0;
}

static int cost_by_kind(const mover *in, edit_kind kind) {
    const outcome *const fared = &in->from->fared;
    const problem what = in->found->underlying != PROBLEM_NONE
                             ? in->found->underlying
                             : in->found->what;
    const bool leaks = fared->failure == FAILURE_LEAK || what == PROBLEM_LEAK;
    const bool is_short_of_memory =
        (fared->reached == LEVEL_ANSWERS_RIGHT && !leaks) ||
        in->found->allocation_failed || in->found->failing_allocation > 0;
    if ((kind == EDIT_ADD_FREE && leaks) ||
        (kind == EDIT_ADD_CHECK && is_short_of_memory) ||
        (kind == EDIT_INITIALIZER && what == PROBLEM_UNINITIALIZED) ||
        (kind == EDIT_ADD_UPDATE && fared->failure == FAILURE_RUNAWAY)) {
        return SUITS_THE_FAILURE;
    }
    return kind == EDIT_ADD_FREE && fared->reached == LEVEL_PLAIN
               ? CANNOT_SUIT / 2
               : 0;
}

static int cost_by_history(const move_context *context, uint64_t key) {
    for (size_t i = context->effect_count; i-- > 0;) {
        if (context->effects[i].key == key) {
            const int comparison = context->effects[i].comparison;
            return comparison < 0   ? HAS_HELPED
                   : comparison > 0 ? HAS_HARMED
                                    : HAS_DONE_NOTHING;
        }
    }
    return 0;
}

/* Its changes and its cost so far must be set. */
static void add_move(mover *in, move made) {
    const candidate *const from = in->from;
    string_list *const kept = &in->context->trying->strings;
    int evidence = 0;
    made.key = 0;
    for (size_t i = 0; i < made.length; i++) {
        change *const one = &made.changes[i];
        strings_add(kept, one->replacement);
        one->replacement = kept->items[kept->length - 1];
        /* Each borrowed rewrite mends a fault of its own. */
        if (i > 0 &&
            (one->kind != EDIT_REWRITE || one[-1].kind != EDIT_REWRITE)) {
            one->signature = one[-1].signature;
        }
        one->is_for_compiler = from->fared.reached == LEVEL_UNBUILT;
        made.key = hash_bytes(
            made.key + patch_origin(&from->changes, one->bytes.start) +
                (one->bytes.end - one->bytes.start) * EDIT_BIT(32),
            one->replacement, strlen(one->replacement));
        const int its = cost_by_place(in, one) + cost_by_coverage(from, one);
        evidence = i == 0 || its < evidence ? its : evidence;
    }
    made.cost += evidence + cost_by_kind(in, made.changes[0].kind) +
                 cost_by_history(in->context, made.key);
    APPEND(in->made.items, in->made.length, made);
}

/* Adds the move that makes the same edit wherever it can be made. Of equal
 * edits the last is tried first, since a slip is likelier in a copy. */
static void group_alike(mover *in, move *edits, size_t count, size_t first) {
    const change *const model = &edits[first].changes[0];
    move group = {.cost = edits[first].cost + IN_SEVERAL_PLACES,
                  .order = edits[first].order};
    size_t places = 0;
    for (move *one = &edits[first]; one < edits + count; one++) {
        const change *const its = &one->changes[0];
        if (one->length > 1 || its->signature != model->signature ||
            (one->order != (size_t)(one - edits) * EDIT_BIT(20))) {
            continue;
        }
        /* A compiler's first error is at the first. */
        one->order =
            first * EDIT_BIT(20) + (in->from->fared.reached == LEVEL_UNBUILT
                                        ? 1 + (size_t)(one - edits) - first
                                        : EDIT_BIT(19) - its->bytes.start);
        if (abs(its->cost - model->cost) <= IN_SEVERAL_PLACES &&
            places++ < COUNT_OF(group.changes)) {
            size_t at = group.length++;
            for (;
                 at > 0 && group.changes[at - 1].bytes.start > its->bytes.start;
                 at--) {
                group.changes[at] = group.changes[at - 1];
            }
            group.changes[at] = *its;
            group.changes[at].number = (unsigned)group.length - 1;
        }
    }
    if (places > 1 && places == group.length && model->kind != EDIT_ADD_FREE &&
        model->kind != EDIT_ADD_CHECK) {
        add_move(in, group);
    }
}

static void add_edits(mover *in) {
    edit_list edits = tester_edits(in->context->trying, in->from);
    const size_t count =
        edits.length < MOST_EDITS_RANKED ? edits.length : MOST_EDITS_RANKED;
    move *const singles = must_calloc(count + 1, sizeof *singles);
    for (size_t i = 0; i < count; i++) {
        singles[i] = (move){.length = edits.items[i].splice_count,
                            .cost = edits.items[i].cost,
                            .order = i * EDIT_BIT(20)};
        changes_of_edit(&edits.items[i], &in->from->code, singles[i].changes);
    }
    for (size_t i = 0; i < count; i++) {
        if (i < MOST_EDITS_GROUPED) {
            group_alike(in, singles, count, i);
        }
        add_move(in, singles[i]);
    }
    free(singles);
    edits_free(&edits);
}

static text code_after(const mover *in, const change *one) {
    const patch alone = {{*one}, 1};
    return patch_apply(&alone, &in->from->code);
}

/* If a rule has made the last move too, its edit takes that one's place: it has
 * plainer words, and may be shown to the student. */
static void prefer_own_edit(mover *in) {
    const move *const lent = &in->made.items[in->made.length - 1];
    text wanted = code_after(in, lent->changes);
    bool is_same = false;
    for (move *own = in->made.items; !is_same && own < lent; own++) {
        const byte_range bytes = own->changes->bytes;
        if (own->length > 1 || own->changes->is_borrowed ||
            bytes.end < lent->changes->bytes.start ||
            bytes.start > lent->changes->bytes.end) {
            continue;
        }
        text edited = code_after(in, own->changes);
        is_same = strcmp(text_string(&edited), text_string(&wanted)) == 0;
        own->cost = is_same && lent->cost < own->cost ? lent->cost : own->cost;
        text_free(&edited);
    }
    in->made.length -= is_same;
    text_free(&wanted);
}

/* A declaration and its use may be of no good apart, so runs are tried too. */
static void add_borrowed(mover *in, size_t rank) {
    const text *const code = &in->from->code;
    difference all = difference_between(in->context->trying, code,
                                        &in->context->lenders.items[rank].code);
    const int for_errors =
        in->from->fared.reached == LEVEL_UNBUILT ? BORROWED_FOR_AN_ERROR : 0;
    for (size_t first = 0; first < all.length; first++) {
        move made = {.cost = BORROWED + for_errors + 2 * (int)rank,
                     .order = SIZE_MAX - all.length + first};
        for (size_t i = first;
             i < all.length && made.length < LONGEST_BORROWED_RUN; i++) {
            change *const one = &made.changes[made.length];
            *one = all.items[i];
            const short_string old =
                string_of("%.*s", (int)(one->bytes.end - one->bytes.start),
                          code->chars + one->bytes.start);
            const size_t words =
                2 * words_written(old.chars, one->replacement) +
                words_written(one->replacement, old.chars);
            made.cost +=
                4 + (int)(words < FOR_THE_LONGEST ? words : FOR_THE_LONGEST) /
                        (made.length > 0 ? 3 : 1);
            one->number = (unsigned)made.length++;
            one->cost = made.cost;
            add_move(in, made);
            if (made.length == 1) {
                prefer_own_edit(in);
            }
        }
    }
    free(all.items);
}

/* A file whose function has a name near the step's compiles, but is no answer.
 */
static void add_respellings(mover *in) {
    const text *const code = &in->from->code;
    const string_list *const functions = &in->context->trying->functions;
    const token_list tokens = tokens_read(text_string(code), code->length);
    for (size_t f = 0; f < functions->length; f++) {
        move made = {0};
        for (const token *at = tokens.items;
             at + 1 < tokens.items + tokens.length; at++) {
            if (made.length < COUNT_OF(made.changes) && token_is(at + 1, "(") &&
                !strings_contain(functions, at->word) &&
                name_distance(at->word, functions->items[f]) <= 2) {
                made.changes[made.length] =
                    (change){{at->offset, at->offset + at->length},
                             functions->items[f],
                             .number = (unsigned)made.length,
                             .anchor = at->offset,
                             .kind = EDIT_SPELLING};
                made.length++;
            }
        }
        if (made.length > 0) {
            add_move(in, made);
        }
    }
    free(tokens.items);
}

static int compare_moves(const void *left, const void *right) {
    const move *const a = left;
    const move *const b = right;
    if (a->cost != b->cost) {
        return a->cost - b->cost;
    }
    if (a->order != b->order) {
        return a->order > b->order ? 1 : -1;
    }
    return (a->key > b->key) - (a->key < b->key);
}

move_list moves_from(const move_context *context, const candidate *from,
                     const finding *found) {
    mover in = {context, from, found, .made = {0}};
    add_edits(&in);
    if (from->fared.reached == LEVEL_UNBUILT) {
        add_respellings(&in);
    }
    const size_t lenders = context->shuns_loans ? 0 : context->lenders.length;
    for (size_t i = 0; i < lenders && i < LENDERS_ASKED; i++) {
        add_borrowed(&in, i);
    }
    if (in.made.length > 0) {
        qsort(in.made.items, in.made.length, sizeof(move), compare_moves);
    }
    return in.made;
}

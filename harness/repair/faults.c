#include "repair/search.h"

#include <stdlib.h>
#include <string.h>

/* An edit that costs more is far-fetched. */
enum { CLASSIC_COST = 24 };

bool candidate_passes(const tester *trying, const candidate *made) {
    return made->fared.reached == LEVEL_PASSED && made->fared.killed == 0 &&
           count_unwritten(trying, made) < trying->functions.length;
}

static bool is_for_memory(const change *one) {
    return one->kind == EDIT_ADD_FREE || one->kind == EDIT_ADD_CHECK;
}

/* Counts what the edits write and take out. A fault counts only once. */
static void count_words(const text *code, const patch *changes, size_t *written,
                        size_t *removed) {
    const patch faults = patch_faults(changes);
    for (size_t i = 0; i < faults.length; i++) {
        const change *const one = &faults.items[i];
        if (!is_for_memory(one)) {
            const patch own = patch_with_only(
                changes, one->is_borrowed ? patch_fault(changes, one)
                                          : EDIT_BIT(one->number));
            text after = patch_apply(&own, code);
            *written += words_written(code->chars, text_string(&after));
            *removed += words_written(text_string(&after), code->chars);
            text_free(&after);
        }
    }
}

/* The parameters of the step's functions that the code never reads. */
static unsigned count_unread(const tester *trying, const text *code) {
    known_names known = library_read(text_string(code), trying->headers.chars);
    parsed_file read =
        program_read(text_string(code), code->length, known.code.scope);
    unsigned count = 0;
    for (size_t i = 0; i < trying->functions.length; i++) {
        for (const c_symbol *part =
                 parameters_of(&read, trying->functions.items[i]);
             part != NULL; part = part->next) {
            count += !part->is_read && part->changed_at == 0;
        }
    }
    program_free(&read);
    library_free(&known);
    return count;
}

static size_t count_far_fetched(const patch *changes) {
    const patch faults = patch_faults(changes);
    size_t count = 0;
    for (size_t i = 0; i < faults.length; i++) {
        count += faults.items[i].cost > CLASSIC_COST;
    }
    return count;
}

repair_extent extent_of(const move_context *context, const candidate *made) {
    const tester *const trying = context->trying;
    const char *const headers = trying->headers.chars;
    size_t written = 0;
    size_t removed = 0;
    count_words(&trying->live.code, &made->changes, &written, &removed);
    size_t needed = words_that_run(&made->code, headers);
    if (context->lenders.length > 0) {
        const size_t lent =
            words_that_run(&context->lenders.items[0].code, headers);
        needed = lent < needed ? lent : needed;
    }
    const bool ignores_input = count_unread(trying, &trying->live.code) >
                               count_unread(trying, &made->code);
    const bool is_small = 3 * written <= needed;
    if (context->is_attempt) {
        return is_small ? REPAIR_BY_FAULTS : REPAIR_LARGE;
    }
    /* Code that is like no right answer has only its repair to speak for it. */
    const bool is_slight =
        (!patch_has_loan(&made->changes) &&
         count_far_fetched(&made->changes) <= 2) ||
        (10 * (written + removed) <= 3 * needed && !ignores_input);
    return is_small && is_slight ? REPAIR_BY_FAULTS : REPAIR_REWRITE;
}

static fault_kind kind_of_fault(const change *one) {
    /* These change what the code means, though a compiler asked for them. */
    static const bool changes_meaning[EDIT_KIND_COUNT] = {
        [EDIT_FUNCTION] = true,    [EDIT_VARIABLE] = true,
        [EDIT_MEMBER] = true,      [EDIT_INITIALIZER] = true,
        [EDIT_ADD_OPERAND] = true, [EDIT_DROP_OPERAND] = true,
        [EDIT_ADD_JUMP] = true,    [EDIT_DELETE] = true,
        [EDIT_MOVE] = true,        [EDIT_REWRITE] = true};
    if (one->is_for_compiler && !one->is_borrowed &&
        !changes_meaning[one->kind]) {
        return FAULT_SYNTAX;
    }
    return is_for_memory(one) ? FAULT_MEMORY : FAULT_SLIP;
}

/* What is borrowed for neighbouring lines reads best as one edit. */
static patch joined_up(const tester *trying, const patch *changes,
                       bool minds_faults) {
    enum { LONGEST = 360 };
    const char *const chars = trying->live.code.chars;
    patch made = *changes;
    size_t length = 0;
    for (change *one = made.items; one < made.items + made.length; one++) {
        length += strlen(one->replacement) + one->bytes.end - one->bytes.start;
        if (one > made.items && one->is_borrowed && one[-1].is_borrowed &&
            length < LONGEST &&
            (!minds_faults || one->signature == one[-1].signature) &&
            line_number_at(chars, one->bytes.start) <=
                line_number_at(chars, one[-1].bytes.end) + 1) {
            one->number = one[-1].number;
        } else {
            length = strlen(one->replacement);
        }
    }
    return made;
}

/* Among several slips, a far-fetched edit may only make up for another. That is
 * not said of the likeliest. And a new line may stand in for one that goes. */
static bool is_doubtful(const patch *all, const change *one) {
    const change *likeliest = one;
    bool deletes = false;
    for (const change *other = all->items; other < all->items + all->length;
         other++) {
        deletes |= other->kind == EDIT_DELETE;
        if (kind_of_fault(other) == FAULT_SLIP &&
            other->cost < likeliest->cost) {
            likeliest = other;
        }
    }
    return (deletes && (one->kind == EDIT_ADD_TERMINATOR ||
                        one->kind == EDIT_ADD_UPDATE)) ||
           (one->signature != likeliest->signature &&
            one->cost > CLASSIC_COST && kind_of_fault(one) == FAULT_SLIP);
}

static void describe_edits(const tester *trying, const patch *made,
                           repair *to) {
    const patch joined =
        joined_up(trying, made, to->extent == REPAIR_BY_FAULTS);
    const patch *const changes = &joined;
    uint64_t signatures[MOST_EDITS];
    edit_set shown = 0;
    for (const change *one = changes->items;
         one < changes->items + changes->length && to->edit_count < MOST_EDITS;
         one++) {
        if ((shown & EDIT_BIT(one->number)) != 0) {
            continue;
        }
        shown |= EDIT_BIT(one->number);
        shown_edit added = tester_show(trying, changes, one->number);
        added.is_doubtful = is_doubtful(changes, one);
        while (added.fault < to->fault_count &&
               signatures[added.fault] != one->signature) {
            added.fault++;
        }
        if (added.fault == to->fault_count) {
            signatures[to->fault_count] = one->signature;
            to->faults[to->fault_count++] = kind_of_fault(one);
        }
        repair_add(to, &added);
    }
}

/* Runs the code with each fault in turn as its only one. */
static void find_ideas(tester *trying, const candidate *made, repair *to) {
    const patch *const changes = &made->changes;
    candidate_list alone = {0};
    const patch faults = patch_faults(changes);
    for (size_t i = 0; i < faults.length && i < to->fault_count; i++) {
        const edit_set others = ~patch_fault(changes, &faults.items[i]);
        candidates_add(&alone, trying, patch_with_only(changes, others), NULL,
                       0);
    }
    if (alone.length == 1) {
        alone.items->fared = trying->original.fared;
    } else {
        trying->seeks_idea = true;
        trying->is_strict = false;
        tester_score(trying, &alone, made);
    }
    for (size_t i = 0; i < alone.length; i++) {
        to->faults[i] =
            alone.items[i].fared.misses_idea ? FAULT_IDEA : to->faults[i];
    }
    candidates_free(&alone);
}

/* Such a repair is another program. Its edits lie wherever the two differ, and
 * would blame sound lines. */
static bool replaces_most(const text *code, const patch *changes) {
    size_t written = 0;
    for (size_t i = 0; i < changes->length; i++) {
        written += words_written("", changes->items[i].replacement);
    }
    return 3 * written > 2 * words_written("", code->chars);
}

/* A statement that is added beside one that goes is a change to that one. */
static void join_replacements(const text *code, patch *changes) {
    for (size_t i = 1; i < changes->length; i++) {
        change *const pair = &changes->items[i - 1];
        const change *const gone = &pair[pair[0].replacement[0] != '\0'];
        change *const added = &pair[gone == pair];
        const size_t gap = pair[0].bytes.end;
        if (gone->replacement[0] == '\0' &&
            gone->bytes.start + strcspn(code->chars + gone->bytes.start, ";") <
                gone->bytes.end &&
            added->bytes.start == added->bytes.end &&
            patch_fault(changes, added) == EDIT_BIT(added->number) &&
            gap + strspn(code->chars + gap, " \t\n") >= pair[1].bytes.start) {
            added->anchor = gone->anchor;
            added->number = gone->number;
            added->signature = gone->signature;
            pair[0].kind = pair[1].kind = EDIT_REWRITE;
        }
    }
}

/* Of its tokens. It frees the code. */
static uint64_t hash_code(text code) {
    const token_list tokens = tokens_read(text_string(&code), code.length);
    const uint64_t hash =
        hash_tokens(0, code.chars, tokens.items, tokens.items + tokens.length);
    free(tokens.items);
    text_free(&code);
    return hash;
}

/* A loan that a rule could have made gets the rule's plainer words. */
static void name_loans(tester *trying, patch *changes) {
    const text *const code = &trying->live.code;
    edit_list rules = tester_edits(trying, &trying->original);
    for (size_t i = 0; i < changes->length; i++) {
        change *const one = &changes->items[i];
        const uint64_t lent = hash_code(patch_apply(&(patch){{*one}, 1}, code));
        for (size_t k = rules.length; one->is_borrowed && k-- > 0;) {
            const edit *const own = &rules.items[k];
            if (own->line == line_number_at(code->chars, one->anchor) &&
                hash_code(edit_apply(code, own)) == lent) {
                one->kind = own->kind;
                one->cost = own->cost;
            }
        }
    }
    edits_free(&rules);
}

/* A blank function that a loan writes is no slip, but as unwritten as a TODO.
 * Takes those loans out, and returns how many functions they wrote. */
static unsigned drop_blanks(const tester *trying, patch *changes) {
    const text *const code = &trying->live.code;
    known_names known = library_read(code->chars, trying->headers.chars);
    parsed_file read =
        program_read(code->chars, code->length, known.code.scope);
    unsigned count = 0;
    for (size_t i = 0; i < trying->functions.length; i++) {
        const char *const name = trying->functions.items[i];
        byte_range in;
        const bool is_blank = is_blank_function(&read, name, &in);
        edit_set its = 0;
        bool is_lent = false;
        for (const change *one = changes->items;
             is_blank && one < changes->items + changes->length; one++) {
            if (in.end > 0
                    ? in.start <= one->bytes.start && one->bytes.start < in.end
                    : has_part(one->replacement, name)) {
                its |= EDIT_BIT(one->number);
                is_lent |= one->is_borrowed;
            }
        }
        *changes = patch_with_only(changes, is_lent ? ~its : ~(edit_set)0);
        count += is_lent;
    }
    program_free(&read);
    library_free(&known);
    return count;
}

void describe_repair(move_context *context, candidate *made, repair *to) {
    tester *const trying = context->trying;
    to->unwritten = count_unwritten(trying, made);
    if (trying->owner->options.grading && to->functions > 1) {
        to->unwritten += drop_blanks(trying, &made->changes);
        to->unwritten =
            to->unwritten < to->functions ? to->unwritten : to->functions;
    }
    to->extent = extent_of(context, made);
    join_replacements(&trying->live.code, &made->changes);
    if (!trying->owner->options.grading && patch_has_loan(&made->changes)) {
        name_loans(trying, &made->changes);
    }
    if (to->extent == REPAIR_BY_FAULTS ||
        !replaces_most(&trying->live.code, &made->changes)) {
        describe_edits(trying, &made->changes, to);
    }
    if (to->extent == REPAIR_BY_FAULTS && trying->owner->options.grading) {
        find_ideas(trying, made, to);
    }
}

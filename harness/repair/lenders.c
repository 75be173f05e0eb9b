/* The tokens of a right answer are paired with the student's, with each name
 * that either has chosen standing only for its type. Each of the answer's names
 * then becomes the one that it was paired with most often. */
#include "repair/search.h"

#include <stdlib.h>
#include <string.h>

enum { OUTWEIGHS_ALL = 10000 }; /* in votes */

/* A name of the right answer's, within one function or the whole file. */
typedef struct {
    const file_item *home; /* or NULL */
    const char *theirs, *ours;
    unsigned votes;
} name_pair;

typedef struct {
    const tester *trying;
    keyed_file ours, theirs;
    name_pair *pairs;
    size_t pair_count;
} renaming;

static bool is_chosen_name(const tester *trying, const parsed_file *code,
                           size_t at) {
    const c_symbol *const name = code->facts[at].named;
    return name != NULL && program_declares(code, name) &&
           !strings_contain(&trying->functions, name->name);
}

static keyed_file read_without_names(const tester *trying, const text *code,
                                     c_symbol *scope) {
    keyed_file made = keyed_read(code, scope);
    for (size_t at = 0; at < made.code.tokens.length; at++) {
        if (is_chosen_name(trying, &made.code, at)) {
            const c_symbol *const name = made.code.facts[at].named;
            const c_symbol *const shape = name->type.shape;
            const bool is_provided =
                name->type.base == BASE_RECORD &&
                (shape < made.code.symbols ||
                 shape >= made.code.symbols + made.code.symbol_count);
            const uint64_t traits[] = {name->kind, name->type.base,
                                       name->type.pointers,
                                       is_provided ? shape->at : 0};
            made.keys[at] = hash_bytes(0, traits, sizeof traits);
        }
    }
    return made;
}

static const file_item *home_of(const parsed_file *code, size_t at) {
    return code->facts[at].named->depth == 0
               ? NULL
               : program_item_at(code, code->tokens.items[at].offset);
}

static void vote(renaming *in, size_t their_token, const char *ours,
                 unsigned votes) {
    const name_pair cast = {home_of(&in->theirs.code, their_token),
                            in->theirs.code.facts[their_token].named->name,
                            ours, votes};
    for (name_pair *one = in->pairs; one < in->pairs + in->pair_count; one++) {
        if (one->home == cast.home && strcmp(one->theirs, cast.theirs) == 0 &&
            strcmp(one->ours, ours) == 0) {
            one->votes += votes;
            return;
        }
    }
    APPEND(in->pairs, in->pair_count, cast);
}

static void pair_parameters(renaming *in, const char *function) {
    const c_symbol *const ours =
        scope_find(in->ours.code.scope, function, false);
    const c_symbol *const theirs =
        scope_find(in->theirs.code.scope, function, false);
    if (ours == NULL || theirs == NULL || ours->kind != SYMBOL_FUNCTION ||
        !program_declares(&in->ours.code, ours) ||
        !program_declares(&in->theirs.code, theirs)) {
        return;
    }
    for (const c_symbol *a = ours->type.shape->parts,
                        *b = theirs->type.shape->parts;
         a != NULL && b != NULL && a->name[0] != '\0';
         a = a->next, b = b->next) {
        vote(in, b->at, a->name, OUTWEIGHS_ALL);
    }
}

/* Leaves votes only to the pairs that win. */
static void settle_pairs(renaming *in) {
    for (size_t settled = 0; settled < in->pair_count; settled++) {
        name_pair *best = &in->pairs[settled];
        for (name_pair *one = best; one < in->pairs + in->pair_count; one++) {
            best = one->votes > best->votes ? one : best;
        }
        const name_pair winner = *best;
        *best = in->pairs[settled];
        in->pairs[settled] = winner;
        for (size_t i = settled + 1; winner.votes > 0 && i < in->pair_count;
             i++) {
            name_pair *const one = &in->pairs[i];
            if (one->home == winner.home &&
                (strcmp(one->theirs, winner.theirs) == 0 ||
                 strcmp(one->ours, winner.ours) == 0)) {
                one->votes = 0;
            }
        }
    }
}

/* A name with no partner must not be one of the student's. */
static void add_new_name(const renaming *in, size_t at, text *to) {
    const char *const name = in->theirs.code.facts[at].named->name;
    for (const name_pair *one = in->pairs; one < in->pairs + in->pair_count;
         one++) {
        if (one->votes > 0 && one->home == home_of(&in->theirs.code, at) &&
            strcmp(one->theirs, name) == 0) {
            text_add(to, one->ours);
            return;
        }
    }
    bool is_taken = false;
    for (size_t i = 0; i < in->ours.code.symbol_count; i++) {
        is_taken |= strcmp(in->ours.code.symbols[i].name, name) == 0;
    }
    text_addf(to, "%s%s", name, is_taken ? "_2" : "");
}

static lender renamed(renaming *in) {
    const parsed_file *const code = &in->theirs.code;
    size_t *const partners = pair_tokens(&in->ours, &in->theirs);
    size_t paired = 0;
    for (size_t at = 1; at < code->tokens.length; at++) {
        paired += partners[at] != 0;
        if (partners[at] != 0 && is_chosen_name(in->trying, code, at)) {
            vote(in, at, in->ours.code.tokens.items[partners[at]].word, 1);
        }
        /* A helper that both call by one name is taken to be the same. */
        const c_symbol *const theirs = code->facts[at].named;
        const c_symbol *const ours =
            scope_find(in->ours.code.scope, code->tokens.items[at].word, false);
        if (is_chosen_name(in->trying, code, at) &&
            theirs->kind == SYMBOL_FUNCTION && ours != NULL &&
            ours->kind == SYMBOL_FUNCTION) {
            vote(in, at, ours->name, OUTWEIGHS_ALL);
            pair_parameters(in, ours->name);
        }
    }
    for (size_t i = 0; i < in->trying->functions.length; i++) {
        pair_parameters(in, in->trying->functions.items[i]);
    }
    settle_pairs(in);
    const size_t both = code->tokens.length + in->ours.code.tokens.length;
    lender made = {.likeness = both > 0 ? (unsigned)(2000 * paired / both) : 0};
    size_t copied = 0;
    for (size_t at = 1; at < code->tokens.length; at++) {
        if (is_chosen_name(in->trying, code, at)) {
            text_add_bytes(&made.code, code->chars + copied,
                           code->tokens.items[at].offset - copied);
            add_new_name(in, at, &made.code);
            copied = program_end_of(code, at);
        }
    }
    text_add(&made.code, code->chars + copied);
    free(partners);
    return made;
}

static void add_in_order(lender_list *to, lender added) {
    APPEND(to->items, to->length, added);
    for (lender *at = &to->items[to->length - 1];
         at > to->items && at[-1].likeness < added.likeness; at--) {
        *at = at[-1];
        at[-1] = added;
    }
}

lender_list lenders_for(const tester *trying, const text *code) {
    const char *const headers = trying->headers.chars;
    lender_list all = {0};
    string_list files = {0};
    if (is_full_kit() && !trying->owner->options.borrows_nothing) {
        list_every_right_answer(trying->plan.step, &files);
    }
    known_names known =
        library_read("<stdlib.h> <string.h> <stdio.h>", headers);
    for (size_t i = 0; i < files.length; i++) {
        text source = source_read(files.items[i]);
        live_code live = live_read(&source, headers, NULL, "");
        renaming in = {trying,
                       read_without_names(trying, code, known.code.scope),
                       read_without_names(trying, &live.code, known.code.scope),
                       .pairs = NULL};
        add_in_order(&all, renamed(&in));
        free(in.pairs);
        keyed_free(&in.ours);
        keyed_free(&in.theirs);
        live_free(&live);
        text_free(&source);
    }
    library_free(&known);
    strings_free(&files);
    return all;
}

void lenders_free(lender_list *owned) {
    for (size_t i = 0; i < owned->length; i++) {
        text_free(&owned->items[i].code);
    }
    free(owned->items);
    *owned = (lender_list){0};
}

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
    parsed_file ours, theirs;
    name_pair *pairs;
    size_t pair_count;
} renaming;

static bool is_chosen_name(const tester *trying, const parsed_file *code,
                           size_t at) {
    const c_symbol *const name = code->facts[at].named;
    return name != NULL && program_declares(code, name) &&
           !strings_contain(&trying->functions, name->name);
}

static parsed_file read_without_names(const tester *trying, const text *code,
                                      c_symbol *scope) {
    const parsed_file made = read_with_keys(code, scope);
    for (size_t at = 0; at < made.tokens.length; at++) {
        if (is_chosen_name(trying, &made, at)) {
            const c_symbol *const name = made.facts[at].named;
            const c_symbol *const shape = name->type.shape;
            const bool is_provided =
                name->type.base == BASE_RECORD &&
                (shape < made.symbols ||
                 shape >= made.symbols + made.symbol_count);
            const uint64_t traits[] = {name->kind, name->type.base,
                                       name->type.pointers,
                                       is_provided ? shape->at : 0};
            made.facts[at].key = hash_bytes(0, traits, sizeof traits);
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
    const name_pair cast = {home_of(&in->theirs, their_token),
                            in->theirs.facts[their_token].named->name, ours,
                            votes};
    for (name_pair *one = in->pairs; one < in->pairs + in->pair_count; one++) {
        if (one->home == cast.home && strcmp(one->theirs, cast.theirs) == 0 &&
            strcmp(one->ours, ours) == 0) {
            one->votes += votes;
            return;
        }
    }
    APPEND(in->pairs, in->pair_count, cast);
}

const c_symbol *parameters_of(const parsed_file *code, const char *function) {
    const c_symbol *const name = scope_find(code->scope, function, false);
    return name != NULL && name->kind == SYMBOL_FUNCTION
               ? name->type.shape->parts
               : NULL;
}

static void pair_parameters(renaming *in, const char *function) {
    const c_symbol *ours = parameters_of(&in->ours, function);
    const c_symbol *theirs = parameters_of(&in->theirs, function);
    for (;
         ours != NULL && theirs != NULL && program_declares(&in->ours, ours) &&
         program_declares(&in->theirs, theirs);
         ours = ours->next, theirs = theirs->next) {
        vote(in, theirs->at, ours->name, OUTWEIGHS_ALL);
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
    const char *const name = in->theirs.facts[at].named->name;
    for (const name_pair *one = in->pairs; one < in->pairs + in->pair_count;
         one++) {
        if (one->votes > 0 && one->home == home_of(&in->theirs, at) &&
            strcmp(one->theirs, name) == 0) {
            text_add(to, one->ours);
            return;
        }
    }
    bool is_taken = false;
    for (size_t i = 0; i < in->ours.symbol_count; i++) {
        is_taken |= strcmp(in->ours.symbols[i].name, name) == 0;
    }
    text_addf(to, "%s%s", name, is_taken ? "_2" : "");
}

static lender renamed(renaming *in) {
    const parsed_file *const code = &in->theirs;
    size_t *const partners = pair_tokens(&in->ours, &in->theirs);
    size_t paired = 0;
    for (size_t at = 1; at < code->tokens.length; at++) {
        paired += partners[at] != 0;
        if (!is_chosen_name(in->trying, code, at)) {
            continue;
        }
        if (partners[at] != 0) {
            vote(in, at, in->ours.tokens.items[partners[at]].word, 1);
        }
        /* A helper that both call by one name is taken to be the same. */
        const c_symbol *const theirs = code->facts[at].named;
        const c_symbol *const ours =
            scope_find(in->ours.scope, theirs->name, false);
        if (theirs->kind == SYMBOL_FUNCTION && ours != NULL &&
            ours->kind == SYMBOL_FUNCTION) {
            vote(in, at, ours->name, OUTWEIGHS_ALL);
            pair_parameters(in, ours->name);
        }
    }
    for (size_t i = 0; i < in->trying->functions.length; i++) {
        pair_parameters(in, in->trying->functions.items[i]);
    }
    settle_pairs(in);
    const size_t both = code->tokens.length + in->ours.tokens.length;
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
        program_free(&in.ours);
        program_free(&in.theirs);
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
}

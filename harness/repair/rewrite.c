/* Matches the patterns of rules, and fills in their replacements. */
#include "repair/choices.h"
#include "repair/proposals.h"

#include <assert.h>
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_PATTERN = 12, NEXT_ALTERNATIVE = 5 };

static const char *const trait_names[TRAIT_COUNT] = {
    [IS_EXPRESSION] = "expression",
    [IS_VARIABLE] = "variable",
    [IS_LITERAL] = "literal",
    [IS_MEMBER] = "member",
    [IS_CALL] = "call",
    [IS_ELEMENT] = "element",
    [IS_CAST] = "cast",
    [IS_ACTIVE] = "active",
    [IS_BINARY] = "binary",
    [IS_ASSIGNMENT] = "assignment",
    [IS_GROUP] = "group",
    [IS_TEST] = "test",
    [IS_PLACE] = "place",
    [IS_INT] = "int",
    [IS_SIGNED] = "signed",
    [IS_BOOL] = "bool",
    [IS_CHAR] = "char",
    [IS_POINTER] = "pointer",
    [IS_RECORD] = "record",
    [IS_BITS] = "bits",
    [IS_LEFT] = "left",
    [IS_RIGHT] = "right",
    [IS_TARGET] = "target",
    [IS_VALUE] = "value",
    [IS_ITEM] = "item",
    [IS_ARGUMENT] = "argument",
    [IS_INDEX] = "index",
    [IS_CONDITION] = "condition",
    [IS_RETURNED] = "returned",
    [IS_DISCARDED] = "discarded",
    [IS_BASE] = "base",
    [IS_WHOLE] = "whole",
    [IS_TERM] = "term",
    [IS_GROUPED] = "grouped",
    [IS_TYPE] = "type",
    [IS_DECLARATOR] = "declarator",
    [IS_SHADOWING] = "shadowing",
    [IS_SIMPLE] = "simple",
    [IS_DECLARATION] = "declaration",
    [IS_JUMP] = "jump",
    [IS_IF] = "if",
    [IS_LOOP] = "loop",
    [IS_BODY] = "body",
    [IS_LAST] = "last",
    [IS_OUTERMOST] = "outermost",
    [IS_DEAD_END] = "deadend"};

typedef struct {
    const char *name;
    token_kind kind;   /* TOKEN_END for any */
    const char *words; /* NULL for any */
} token_class;

static const token_class token_classes[] = {
    {"$any", TOKEN_END, NULL},
    {"$name", TOKEN_NAME, NULL},
    {"$number", TOKEN_NUMBER, NULL},
    {"$character", TOKEN_CHARACTER, NULL},
    {"$string", TOKEN_STRING, NULL},
    {"$punctuation", TOKEN_PUNCTUATION, NULL},
    {"$compare", TOKEN_PUNCTUATION, "== != < > <= >="},
    {"$logic", TOKEN_PUNCTUATION, "&& ||"},
    {"$additive", TOKEN_PUNCTUATION, "+ -"},
    {"$arithmetic", TOKEN_PUNCTUATION, "+ - * / % & | ^ << >>"},
    {"$ordered", TOKEN_PUNCTUATION, "/ % << >>"},
    {"$mixing", TOKEN_PUNCTUATION, "* % << >> ^"},
    {"$looser", TOKEN_PUNCTUATION, "+ - & | ^ << >> && ||"},
    {"$step", TOKEN_PUNCTUATION, "++ --"},
    {"$dot", TOKEN_PUNCTUATION, ". ->"},
    {"$close", TOKEN_PUNCTUATION, "; , )"},
};

/* One word of a pattern. */
typedef struct {
    const char *word;
    const token_class *class;
    bool is_hole;
    size_t trait_count;
    trait traits[6];
    bool wanted[6];
} pattern_part;

typedef struct {
    proposals *to;
    const rule *rule;
    pattern_part parts[LONGEST_PATTERN];
    size_t length;
    size_t focus, focus_end;            /* the parts that are replaced */
    size_t starts[LONGEST_PATTERN + 1]; /* the token at which each matched */
    const node *nodes[LONGEST_PATTERN];
    string_list alternatives;
} matcher;

static pattern_part compile_part(char *word) {
    pattern_part made = {.word = word, .is_hole = word[0] == '$'};
    for (size_t i = 0; i < COUNT_OF(token_classes); i++) {
        if (strcmp(word, token_classes[i].name) == 0) {
            made.class = &token_classes[i];
            return made;
        }
    }
    char *rest = NULL;
    for (const char *name = made.is_hole ? strtok_r(word + 1, ":", &rest)
                                         : NULL;
         name != NULL; name = strtok_r(NULL, ":", &rest)) {
        const bool wanted = name[0] != '-';
        trait found = 0;
        while (found < TRAIT_COUNT &&
               (trait_names[found] == NULL ||
                strcmp(trait_names[found], name + !wanted) != 0)) {
            found++;
        }
        assert(found < TRAIT_COUNT);
        made.wanted[made.trait_count] = wanted;
        made.traits[made.trait_count++] = found;
    }
    return made;
}

/* The part that the pattern's nth $ stands for, from 1. */
static size_t nth_hole(const matcher *match, int nth) {
    size_t part = 0;
    while (!match->parts[part].is_hole || --nth > 0) {
        part++;
        assert(part < match->length);
    }
    return part;
}

/* Choices are about the first piece of code that is replaced, or failing that
 * the first that matched. */
static site site_of(const matcher *match) {
    site made = {match->to->code, match->to->headers,
                 .at = match->starts[match->focus]};
    for (size_t i = match->focus; i < match->focus_end && !made.subject; i++) {
        made.subject = match->nodes[i];
    }
    for (size_t i = 0; i < match->length && !made.subject; i++) {
        made.subject = match->nodes[i];
    }
    return made;
}

/* Proposes `done` and `chosen`, followed by each way of filling in `rest`. */
static void fill_in(const matcher *match, const char *done, const char *chosen,
                    const char *rest, int cost) {
    text made = {0};
    text_addf(&made, "%s%s", done, chosen);
    for (; *rest != '\0' && !(rest[0] == '$' && isalpha(rest[1])); rest++) {
        if (*rest == '$') {
            const size_t part = nth_hole(match, *++rest - '0');
            program_quote(match->to->code, match->starts[part],
                          match->starts[part + 1], &made);
        } else {
            text_add_bytes(&made, rest, 1);
        }
    }
    if (*rest == '\0') {
        proposals_replace(match->to, match->rule->kind, cost,
                          match->starts[match->focus],
                          match->starts[match->focus_end], text_string(&made));
    } else {
        const size_t length = strspn(++rest, "abcdefghijklmnopqrstuvwxyz");
        choice_list choices = choices_named(site_of(match), rest, length);
        for (size_t i = 0; i < choices.length; i++) {
            fill_in(match, text_string(&made), choices.items[i].words,
                    rest + length, cost + choices.items[i].cost);
        }
        free(choices.items);
    }
    text_free(&made);
}

static bool has_traits(const node *piece, const pattern_part *part) {
    for (size_t i = 0; i < part->trait_count; i++) {
        if (piece->is[part->traits[i]] != part->wanted[i]) {
            return false;
        }
    }
    return true;
}

static bool fits_token(const token *one, const pattern_part *part) {
    const token_class *const class = part->class;
    if (class == NULL) {
        return token_is(one, part->word);
    }
    return one->length > 0 && (!class->kind || class->kind == one->kind) &&
           (class->words == NULL || token_among(one, class->words));
}

static void match_from(matcher *match, size_t part, size_t at) {
    const parsed_file *const code = match->to->code;
    match->starts[part] = at;
    if (part == match->length) {
        for (size_t i = 0; i < match->alternatives.length; i++) {
            fill_in(match, "", "", match->alternatives.items[i],
                    match->rule->cost + NEXT_ALTERNATIVE * (int)i);
        }
    } else if (match->parts[part].trait_count > 0) {
        for (const node *piece = code->facts[at].nodes; piece != NULL;
             piece = piece->next) {
            if (has_traits(piece, &match->parts[part])) {
                match->nodes[part] = piece;
                match_from(match, part + 1, piece->end);
            }
        }
    } else if (fits_token(&code->tokens.items[at], &match->parts[part])) {
        match_from(match, part + 1, at + 1);
    }
}

static void apply_rule(const rule *one, proposals *to) {
    matcher match = {.to = to, .rule = one};
    size_t marks = 0;
    string_list words = split_words(one->pattern);
    for (size_t i = 0; i < words.length; i++) {
        if (strcmp(words.items[i], "@") == 0) {
            *(marks++ == 0 ? &match.focus : &match.focus_end) = match.length;
        } else {
            match.parts[match.length++] = compile_part(words.items[i]);
        }
    }
    match.focus_end = marks == 0 ? match.length : match.focus_end;
    const char *rest = one->replacement;
    for (const char *end; (end = strstr(rest, " or ")); rest = end + 4) {
        strings_addf(&match.alternatives, "%.*s", (int)(end - rest), rest);
    }
    strings_add(&match.alternatives, rest);
    for (size_t at = to->first; at < to->end && !proposals_are_full(to); at++) {
        match_from(&match, 0, at);
    }
    strings_free(&match.alternatives);
    strings_free(&words);
}

void rules_apply(const rule *rules, proposals *to) {
    for (; rules->pattern != NULL; rules++) {
        apply_rule(rules, to);
    }
}

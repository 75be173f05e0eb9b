/* Matches the patterns of rules, and fills in their replacements. */
#include "repair/choices.h"
#include "repair/proposals.h"

#include <assert.h>
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_PATTERN = 12, NEXT_ALTERNATIVE = 5 };

/* A pattern has them in small letters. */
#define NAMED(name) [IS_##name] = #name
static const char *const trait_names[TRAIT_COUNT] = {
    NAMED(EXPRESSION), NAMED(VARIABLE),   NAMED(LITERAL),     NAMED(MEMBER),
    NAMED(CALL),       NAMED(ELEMENT),    NAMED(CAST),        NAMED(ACTIVE),
    NAMED(BINARY),     NAMED(ASSIGNMENT), NAMED(GROUP),       NAMED(TEST),
    NAMED(PLACE),      NAMED(INT),        NAMED(SIGNED),      NAMED(BOOL),
    NAMED(CHAR),       NAMED(POINTER),    NAMED(RECORD),      NAMED(BITS),
    NAMED(LEFT),       NAMED(RIGHT),      NAMED(TARGET),      NAMED(VALUE),
    NAMED(ITEM),       NAMED(ARGUMENT),   NAMED(INDEX),       NAMED(CONDITION),
    NAMED(RETURNED),   NAMED(DISCARDED),  NAMED(BASE),        NAMED(WHOLE),
    NAMED(TERM),       NAMED(GROUPED),    NAMED(TYPE),        NAMED(DECLARATOR),
    NAMED(SHADOWING),  NAMED(SIMPLE),     NAMED(DECLARATION), NAMED(JUMP),
    NAMED(IF),         NAMED(LOOP),       NAMED(BODY),        NAMED(LAST),
    NAMED(OUTERMOST),  NAMED(DEAD_END)};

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

    size_t trait_count;
    trait traits[6];
    bool wanted[6];
} pattern_part;

typedef struct {
    proposals *to;
    const rule *rule;
    pattern_part parts[LONGEST_PATTERN];
    size_t length;
    size_t holes[LONGEST_PATTERN];      /* the part that each $ stands for */
    size_t focus, focus_end;            /* the parts that are replaced */
    size_t starts[LONGEST_PATTERN + 1]; /* the token at which each matched */
    const node *nodes[LONGEST_PATTERN];
    string_list alternatives;
} matcher;

static pattern_part compile_part(char *word) {
    pattern_part made = {.word = word};
    for (size_t i = 0; i < COUNT_OF(token_classes); i++) {
        if (strcmp(word, token_classes[i].name) == 0) {
            made.class = &token_classes[i];
            return made;
        }
    }
    char *rest = NULL;
    const char *name = word[0] == '$' ? strtok_r(word + 1, ":", &rest) : NULL;
    for (; name != NULL; name = strtok_r(NULL, ":", &rest)) {
        const bool wanted = name[0] != '-';
        trait found = 0;
        while (found < TRAIT_COUNT &&
               (trait_names[found] == NULL ||
                !is_same_word(trait_names[found], name + !wanted))) {
            found++;
        }
        assert(found < TRAIT_COUNT);
        made.wanted[made.trait_count] = wanted;
        made.traits[made.trait_count++] = found;
    }
    return made;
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
    text made = text_of("%s%s", done, chosen);
    for (; *rest != '\0' && !(rest[0] == '$' && isalpha(rest[1])); rest++) {
        if (*rest == '$') {
            const size_t part = match->holes[*++rest - '1'];
            program_quote(match->to->code, match->starts[part],
                          match->starts[part + 1], &made);
        } else {
            text_add_bytes(&made, rest, 1);
        }
    }
    if (*rest == '\0') {
        splice_tokens(match->to, match->starts[match->focus],
                      match->starts[match->focus_end], text_string(&made));
        propose(match->to, match->rule->kind, cost, 0);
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
    size_t holes = 0;
    string_list words = split_words(one->pattern);
    for (size_t i = 0; i < words.length; i++) {
        if (strcmp(words.items[i], "@") == 0) {
            *(marks++ == 0 ? &match.focus : &match.focus_end) = match.length;
        } else {
            match.holes[holes] = match.length;
            holes += words.items[i][0] == '$';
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

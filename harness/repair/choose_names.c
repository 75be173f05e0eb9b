/* Other variables, members and functions. */
#include "repair/choices.h"

#include <stdlib.h>
#include <string.h>

static const char *last_word(const site *where) {
    return where->tokens[where->subject->end - 1].word;
}

/* Names that differ in one letter, or only in their axis, get confused. */
static int likeness(const char *a, const char *b) {
    return name_distance(a, b) <= 1 || name_axis(a) * name_axis(b) == 2 ? -8
                                                                        : 0;
}

void choose_like(const site *where, choice_list *to) {
    const node *const old = where->subject;
    for (size_t i = 0; i < where->values.length; i++) {
        const choice *const value = &where->values.items[i];
        const bool is_member = !value->is_variable;
        const int cost = value->cost +
                         (is_member == old->is[IS_MEMBER] ? 0 : 6) +
                         (old->is[IS_TARGET] ? 4 : 0) +
                         likeness(value->named->name, last_word(where));
        if (types_match(value->type, old->type)) {
            offer(to, cost, "%s", value->words);
        } else if (old->is[IS_BASE]
                       ? value->type.base == old->type.base && !is_member
                       : type_accepts(old->type, value->type)) {
            offer(to, cost + (value->type.base == old->type.base ? 10 : 24),
                  "%s", value->words);
        }
    }
}

/* After `item copy = items[i];`, a change to the copy is lost. */
void choose_elements(const site *where, choice_list *to) {
    const parsed_file *const code = where->code;
    const c_symbol *const copy = code->facts[where->at].named;
    const node *const original =
        program_declares(code, copy) &&
                token_is(&where->tokens[copy->at + 1], "=")
            ? program_node_at(code, copy->at + 2, IS_ELEMENT)
            : NULL;
    if (original != NULL) {
        offer(to, copy->changed_at > 0 ? -20 : 30, "%s",
              quoted(where, original->first, original->end).chars);
    }
}

void choose_members(const site *where, choice_list *to) {
    const c_type record = where->subject->type;
    const char *const old = where->tokens[where->at].word;
    if (record.base != BASE_RECORD) {
        return;
    }
    for (const c_symbol *part = record.shape->parts; part; part = part->next) {
        offer(to, likeness(part->name, old) / 2, "%s", part->name);
    }
}

static size_t parameter_count(c_type function) {
    size_t count = 0;
    for (const c_symbol *part = function.shape->parts; part;
         part = part->next) {
        count++;
    }
    return count;
}

/* One function is mistaken for another if their names start or end alike, or if
 * the source has both. Any other might do the whole task in its place. */
static bool is_confusable(const site *where, const c_symbol *function) {
    const char *const old = last_word(where);
    const size_t length = strlen(old);
    bool is_used = false;
    for (size_t i = 1; i < where->code->tokens.length; i++) {
        is_used |= where->code->facts[i].named == function;
    }
    return is_used || strncmp(old, function->name, 3) == 0 ||
           (length > 4 && ends_with(function->name, old + length - 4));
}

/* Whether a function can only look at its arguments. */
static bool only_reads(const site *where, const c_symbol *function) {
    (void)where;
    const c_symbol *part = function->type.shape->parts;
    while (part != NULL &&
           (part->type.pointers == 0 || part->type.consts & 2)) {
        part = part->next;
    }
    return part == NULL;
}

/* The function being written is never offered: that would be a new recursion.
 */
static void offer_functions(const site *where, size_t parameters,
                            bool (*suits)(const site *, const c_symbol *),
                            choice_list *to) {
    const node *const old = where->subject;
    const char *enclosing = NULL;
    for (const c_symbol *name = where->scope; name; name = name->outer) {
        if (name->kind == SYMBOL_FUNCTION && enclosing == NULL) {
            enclosing = name->name;
        }
        if (name->type.base == BASE_FUNCTION && name->kind != SYMBOL_TYPEDEF &&
            parameter_count(name->type) == parameters && suits(where, name) &&
            (enclosing == NULL || strcmp(name->name, enclosing) != 0)) {
            c_type function = name->type;
            function.pointers = old->type.pointers;
            offer(to,
                  types_match(function, old->type) ? 4 * (name->depth == 0)
                                                   : 14,
                  "%s", name->name);
        }
    }
    for (size_t i = 0; i < where->values.length; i++) {
        const choice *const value = &where->values.items[i];
        if (value->type.base == BASE_FUNCTION && !value->is_variable &&
            parameter_count(value->type) == parameters) {
            offer(to, 0, "%s", value->words);
        }
    }
}

void choose_functions(const site *where, choice_list *to) {
    if (where->subject->type.base == BASE_FUNCTION) {
        offer_functions(where, parameter_count(where->subject->type),
                        is_confusable, to);
    }
}

void choose_converter(const site *where, choice_list *to) {
    offer_functions(where, 1, only_reads, to);
}

void choose_comparer(const site *where, choice_list *to) {
    offer_functions(where, 2, only_reads, to);
}

static void offer_spelling(const char *old, const char *name, choice_list *to) {
    if (may_mean(old, name)) {
        const int distance = name_distance(old, name);
        offer(to, distance < 4 ? 4 * distance : 16, "%s", name);
    }
}

void choose_spellings(const site *where, choice_list *to) {
    static const char *const keywords[] = {
        "if",     "else",     "for",    "while",  "return",
        "break",  "continue", "sizeof", "static", "const",
        "struct", "int",      "char",   "void",   "unsigned"};
    const parsed_file *const code = where->code;
    const char *const old = where->tokens[where->at].word;
    const c_symbol *const named = code->facts[where->at].named;
    for (size_t i = 1; token_is(&where->tokens[where->at - 1], "goto") &&
                       i + 1 < code->tokens.length;
         i++) {
        if (token_is(&where->tokens[i + 1], ":") &&
            token_among(&where->tokens[i - 1], "; }")) {
            offer(to, 0, "%s", where->tokens[i].word);
        }
    }
    /* A declaration may be the misspelt one. */
    for (size_t i = where->at;
         named && named->at == where->at && i < code->tokens.length; i++) {
        if (where->tokens[i].kind == TOKEN_NAME && !code->facts[i].named) {
            offer_spelling(old, where->tokens[i].word, to);
        }
    }
    for (const c_symbol *name = where->scope; name && !named;
         name = name->outer) {
        offer_spelling(old, name->name, to);
    }
    for (size_t i = 0; !named && i < COUNT_OF(keywords); i++) {
        offer_spelling(old, keywords[i], to);
    }
}

/* Whether one is the other with y for x, or j for i, or height for width. */
static bool are_twins(const char *a, const char *b) {
    size_t at = 0;
    while (a[at] != '\0' && a[at] == b[at]) {
        at++;
    }
    if (a[at] != '\0' && b[at] != '\0' && strcmp(a + at + 1, b + at + 1) == 0) {
        return a[at] + b[at] == 'x' + 'y' ||
               (a[at + 1] == '\0' && abs(a[at] - b[at]) == 1);
    }
    return name_axis(a) * name_axis(b) == 2 && strlen(a) > 2 && strlen(b) > 2 &&
           (strchr("cr", a[0]) == NULL) == (strchr("cr", b[0]) == NULL);
}

static const char *twin_of(const site *where, size_t at) {
    const c_symbol *const name = where->code->facts[at].named;
    if (name == NULL || name->type.base != BASE_INTEGER ||
        (name->depth > 0 && token_is(&where->tokens[at - 1], "[") &&
         name_axis(name->name) == 0)) {
        return NULL;
    }
    const bool is_member = name->kind == SYMBOL_MEMBER;
    const c_symbol *other = is_member ? name->outer->parts : where->scope;
    while (other != NULL &&
           !(other->kind == name->kind && are_twins(name->name, other->name))) {
        other = is_member ? other->next : other->outer;
    }
    return other == NULL ? NULL : other->name;
}

void choose_mirror(const site *where, choice_list *to) {
    const parsed_file *const code = where->code;
    text words = {0};
    size_t changes = 0;
    for (size_t i = where->subject->first; i < where->subject->end; i++) {
        const char *const twin = twin_of(where, i);
        const bool has_gap = words.length > 0 && program_end_of(code, i - 1) <
                                                     where->tokens[i].offset;
        text_addf(&words, "%s%s", has_gap ? " " : "",
                  twin != NULL ? twin : where->tokens[i].word);
        changes += twin != NULL;
    }
    if (changes > 0) {
        offer(to, 0, "%s", text_string(&words));
    }
    text_free(&words);
}

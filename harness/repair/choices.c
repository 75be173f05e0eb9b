#include "repair/choices.h"

#include <assert.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_CHOICES = 160,
    MOST_VARIABLES = 32,
    PER_MEMBER = 5,
    PER_INDEX = 12
};

choice *offer(choice_list *to, int cost, const char *format, ...) {
    if (to->items == NULL) {
        to->items = must_realloc(NULL, MOST_CHOICES + 1, sizeof *to->items);
    }
    choice *const made = &to->items[to->length];
    *made = (choice){.cost = cost};
    va_list arguments;
    va_start(arguments, format);
    const int length =
        vsnprintf(made->words, sizeof made->words, format, arguments);
    va_end(arguments);
    to->length +=
        to->length < MOST_CHOICES && (size_t)length < sizeof made->words;
    return made;
}

short_string quoted(const site *where, size_t first, size_t end) {
    const size_t start = where->tokens[first].offset;
    return string_of("%.*s",
                     (int)(program_end_of(where->code, end - 1) - start),
                     where->code->chars + start);
}

/* Says what value a choice is. */
static void describe(choice *value, c_type type, const c_symbol *root,
                     const c_symbol *named) {
    value->type = type;
    value->root = root;
    value->named = named;
}

static void offer_members(choice_list *to, const choice *whole) {
    const bool is_pointer = whole->type.pointers > 0;
    const c_type record = is_pointer ? type_target(whole->type) : whole->type;
    if (!type_is(record, BASE_RECORD) || (whole->type.arrays & 1) ||
        (!whole->is_variable &&
         (is_pointer || whole->cost > PER_INDEX + 2 * PER_MEMBER))) {
        return;
    }
    for (const c_symbol *part = record.shape->parts; part; part = part->next) {
        choice *const made =
            offer(to, whole->cost + PER_MEMBER, "%s%s%s", whole->words,
                  is_pointer ? "->" : ".", part->name);
        describe(made, part->type, whole->root, part);
        made->type.consts |= record.consts & 1;
    }
}

/* Whether the array is a true one, or the function indexes it somewhere. */
static bool is_indexed(const site *where, const choice *array) {
    const token_facts *const facts = where->code->facts;
    for (size_t i = where->function->first; i < where->function->end; i++) {
        if (facts[i].named == array->named &&
            token_is(&where->tokens[i + 1], "[") &&
            (array->is_variable || facts[i - 2].named == array->root)) {
            return true;
        }
    }
    return array->type.arrays & 1;
}

/* Its elements at the two nearest counters. */
static void offer_elements(choice_list *to, const choice *array) {
    for (size_t i = 0, used = 0;
         used < 2 && i < to->length && to->items[i].is_variable; i++) {
        const choice *const index = &to->items[i];
        if (type_is(index->type, BASE_INTEGER)) {
            describe(offer(to, PER_INDEX + 4 * (int)used++, "%s[%s]",
                           array->words, index->words),
                     type_target(array->type), array->root, array->named);
        }
    }
}

static choice_list values_at(const site *where) {
    choice_list values = {0};
    for (const c_symbol *name = where->scope;
         name && program_declares(where->code, name); name = name->outer) {
        if ((name->kind == SYMBOL_VARIABLE || name->kind == SYMBOL_CONSTANT) &&
            values.length < MOST_VARIABLES &&
            scope_find(where->scope, name->name, false) == name) {
            /* The nearer its declaration, the likelier a name. */
            const int cost = values.length < 10 ? (int)values.length / 2 : 5;
            choice *const made = offer(&values, cost, "%s", name->name);
            describe(made, name->type, name, name);
            made->is_variable = true;
        }
    }

    for (size_t i = 0; i < values.length; i++) {
        const choice *const whole = &values.items[i];
        if (whole->words[0] != '*') {
            offer_members(&values, whole);
        }
        if (whole->is_variable && whole->type.pointers == 1 &&
            !(whole->type.arrays & 1) && whole->type.base > BASE_VOID &&
            whole->type.base != BASE_FUNCTION) {
            describe(
                offer(&values, whole->cost + PER_MEMBER, "*%s", whole->words),
                type_target(whole->type), whole->root, whole->named);
        }
        if (whole->type.pointers > 0 && whole->cost < PER_INDEX &&
            is_indexed(where, whole)) {
            offer_elements(&values, whole);
        }
    }
    return values;
}

/* Values are picked by their type, and other choices made by a function. */
static const struct {
    const char *name;
    chooser *make;
    base_type base;
    bool is_pointer, is_variable, holds_subject;
} sources[] = {
    {"int", .base = BASE_INTEGER},
    {"bool", .base = BASE_BOOL},
    {"bits", .base = BASE_VECTOR},
    {"pointer", .is_pointer = true},
    {"variable", .is_variable = true},
    {"counter", .base = BASE_INTEGER, .is_variable = true},
    {"flag", .base = BASE_BOOL, .is_variable = true},
    {"record", .base = BASE_RECORD},
    {"receiver", .holds_subject = true},
    {"numbers", .make = choose_numbers},       /* to put for this one */
    {"neighbours", .make = choose_neighbours}, /* of the number compared */
    {"characters", .make = choose_characters}, /* also within a string */
    {"integers", .make = choose_integers},     /* types */
    {"records", .make = choose_records},       /* types */
    {"factor", .make = choose_factor},         /* that a size in bytes lacks */
    {"like", .make = choose_like},         /* values of the subject's type */
    {"elements", .make = choose_elements}, /* of which it is a copy */
    {"members", .make = choose_members},
    {"functions", .make = choose_functions}, /* that take as many arguments */
    {"converter", .make = choose_converter}, /* functions of one argument */
    {"comparer", .make = choose_comparer},   /* and of two */
    {"spellings", .make = choose_spellings},
    {"mirror", .make = choose_mirror},   /* the subject, with y for x */
    {"failure", .make = choose_failure}, /* ways to give up */
    {"release", .make = choose_release}, /* one call that frees */
    {"cleanup", .make = choose_cleanup}, /* those that end the function */
    {"update", .make = choose_update},   /* i++; and the like */
    {"again", .make = choose_again},     /* c = getchar(); as before the loop */
    {"newline", .make = choose_newline}, /* in code that prints */
    {"end", .make = choose_end},         /* where a string may end */
    {"unchecked", .make = choose_unchecked}, /* p == NULL, after p = f() */
};

choice_list choices_named(site where, const char *name, size_t length) {
    size_t row = 0;
    while (strncmp(sources[row].name, name, length) != 0 ||
           sources[row].name[length] != '\0') {
        row++;
        assert(row < COUNT_OF(sources));
    }
    const bool declares =
        where.subject != NULL && where.subject->is[IS_DECLARATION];
    where.tokens = where.code->tokens.items;
    where.function = program_item_at(where.code, where.tokens[where.at].offset);
    where.scope =
        where.code->facts[declares ? where.subject->end - 1 : where.at].scope;
    where.values = values_at(&where);
    choice_list made = {0};
    if (sources[row].make != NULL) {
        sources[row].make(&where, &made);
    }
    for (size_t i = 0; !sources[row].make && i < where.values.length; i++) {
        const choice *const value = &where.values.items[i];
        if ((!sources[row].base || type_is(value->type, sources[row].base)) &&
            (!sources[row].is_pointer || value->type.pointers > 0) &&
            (!sources[row].is_variable || value->is_variable) &&
            (!sources[row].holds_subject ||
             (where.subject != NULL &&
              where.subject->type.base != BASE_UNKNOWN &&
              type_accepts(value->type, where.subject->type)))) {
            offer(&made, value->cost, "%s", value->words);
        }
    }
    free(where.values.items);
    return made;
}

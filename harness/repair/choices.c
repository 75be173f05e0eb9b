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
    if (to->length == MOST_CHOICES) {
        return NULL;
    }
    if (to->items == NULL) {
        to->items = must_realloc(NULL, MOST_CHOICES, sizeof *to->items);
    }
    choice *const made = &to->items[to->length];
    *made = (choice){.cost = cost};
    va_list arguments;
    va_start(arguments, format);
    const int length =
        vsnprintf(made->words, sizeof made->words, format, arguments);
    va_end(arguments);
    if (length < 0 || (size_t)length >= sizeof made->words) {
        return NULL;
    }
    to->length++;
    return made;
}

const file_item *item_at(const site *where) {
    return program_item_at(where->code,
                           where->code->tokens.items[where->at].offset);
}

c_symbol *scope_at(const site *where) {
    const node *const subject = where->subject;
    const bool declares = subject != NULL && subject->is[IS_DECLARATION];
    return where->code->facts[declares ? subject->end - 1 : where->at].scope;
}

static void offer_value(choice_list *to, choice value) {
    choice *const made = offer(to, value.cost, "%s", value.words);
    if (made != NULL) {
        *made = value;
    }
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
        if (made != NULL) {
            made->type = part->type;
            made->type.consts |= record.consts & 1;
            made->root = whole->root;
            made->named = part;
        }
    }
}

/* Whether the array is a true one, or the function indexes it somewhere. */
static bool is_indexed(const site *where, const choice *array) {
    const file_item *const function = item_at(where);
    const token_facts *const facts = where->code->facts;
    for (size_t i = function->first; i < function->end; i++) {
        if (facts[i].named == array->named &&
            token_is(&where->code->tokens.items[i + 1], "[") &&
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
        choice *const made = type_is(index->type, BASE_INTEGER)
                                 ? offer(to, PER_INDEX + 4 * (int)used++,
                                         "%s[%s]", array->words, index->words)
                                 : NULL;
        if (made != NULL) {
            made->type = type_target(array->type);
            made->root = array->root;
            made->named = array->named;
        }
    }
}

choice_list values_at(const site *where) {
    choice_list values = {0};
    c_symbol *const scope = scope_at(where);
    for (const c_symbol *name = scope;
         name && program_declares(where->code, name); name = name->outer) {
        if ((name->kind == SYMBOL_VARIABLE || name->kind == SYMBOL_CONSTANT) &&
            values.length < MOST_VARIABLES &&
            scope_find(scope, name->name, false) == name) {
            /* The nearer its declaration, the likelier a name. */
            choice value = {.cost =
                                values.length < 10 ? (int)values.length / 2 : 5,
                            .type = name->type,
                            .root = name,
                            .named = name,
                            .is_variable = true};
            SET_STRING(value.words, name->name);
            offer_value(&values, value);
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
            choice target = {.cost = whole->cost + PER_MEMBER,
                             .type = type_target(whole->type),
                             .root = whole->root,
                             .named = whole->named};
            snprintf(target.words, sizeof target.words, "*%s",
                     whole->named->name);
            offer_value(&values, target);
        }
        if (whole->type.pointers > 0 && whole->cost < PER_INDEX &&
            is_indexed(where, whole)) {
            offer_elements(&values, whole);
        }
    }
    return values;
}

static bool is_variable(const site *where, const choice *value) {
    (void)where;
    return value->is_variable;
}

static bool is_receiver(const site *where, const choice *value) {
    return where->subject->type.base != BASE_UNKNOWN &&
           type_accepts(value->type, where->subject->type);
}

/* Values are picked by their type, and other choices made by a function. */
static const struct {
    const char *name;
    void (*make)(const site *where, choice_list *to);
    base_type base;
    bool is_pointer;
    bool (*suits)(const site *where, const choice *value);
} sources[] = {
    {"int", .base = BASE_INTEGER},
    {"bool", .base = BASE_BOOL},
    {"bits", .base = BASE_VECTOR},
    {"pointer", .is_pointer = true},
    {"variable", .suits = is_variable},
    {"counter", .base = BASE_INTEGER, .suits = is_variable},
    {"flag", .base = BASE_BOOL, .suits = is_variable},
    {"record", .base = BASE_RECORD, .suits = is_variable},
    {"receiver", .suits = is_receiver},        /* can hold the subject */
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
    {"mirror", .make = choose_mirror},       /* the subject, with y for x */
    {"failure", .make = choose_failure},     /* ways to give up */
    {"release", .make = choose_release},     /* one call that frees */
    {"cleanup", .make = choose_cleanup},     /* those that end the function */
    {"update", .make = choose_update},       /* i++; and the like */
    {"end", .make = choose_end},             /* where a string may end */
    {"unchecked", .make = choose_unchecked}, /* p == NULL, after p = f() */
};

choice_list choices_named(const site *where, const char *name, size_t length) {
    size_t row = 0;
    while (strncmp(sources[row].name, name, length) != 0 ||
           sources[row].name[length] != '\0') {
        row++;
        assert(row < COUNT_OF(sources));
    }
    choice_list made = {0};
    if (sources[row].make != NULL) {
        sources[row].make(where, &made);
        return made;
    }
    const choice_list values = values_at(where);
    for (size_t i = 0; i < values.length; i++) {
        const choice *const value = &values.items[i];
        if ((!sources[row].base || type_is(value->type, sources[row].base)) &&
            (!sources[row].is_pointer || value->type.pointers > 0) &&
            (!sources[row].suits || sources[row].suits(where, value))) {
            offer_value(&made, *value);
        }
    }
    free(values.items);
    return made;
}

/* What a rule can write that depends on the program: the $words of its
 * replacement. The table in choices.c says what each one offers. */
#ifndef REPAIR_CHOICES_H
#define REPAIR_CHOICES_H

#include "c/c.h"

typedef struct {
    char words[200];
    int cost;              /* on top of the rule's */
    c_type type;           /* of a value */
    const c_symbol *root;  /* a value's variable */
    const c_symbol *named; /* the variable, or the last member after it */
    bool is_variable;      /* and no part of one */
} choice;

/* Free `items` afterwards. */
typedef struct {
    choice *items;
    size_t length;
} choice_list;

/* Where an edit is being made. */
typedef struct {
    const parsed_file *code;
    const char *headers;
    size_t at;           /* the first token that is replaced */
    const node *subject; /* the code that the rule is about, or NULL */

    /* choices_named fills in the rest. */
    const token *tokens;
    const file_item *function;
    c_symbol *scope;
    choice_list values; /* the variables in sight, their members and elements */
} site;

choice_list choices_named(site where, const char *name, size_t length);

/* The rest is for the files that make choices. */

/* Returns the choice, for the caller to describe further. One that is too long,
 * or one too many, is left out of the list. */
PRINTF_LIKE(3)
choice *offer(choice_list *to, int cost, const char *format, ...);

/* The source of the tokens from `first` up to `end`. */
short_string quoted(const site *where, size_t first, size_t end);

typedef void chooser(const site *where, choice_list *to);

/* choose_literals.c */
chooser choose_numbers, choose_neighbours, choose_characters, choose_integers,
    choose_records, choose_factor;

/* choose_names.c */
chooser choose_like, choose_elements, choose_members, choose_functions,
    choose_converter, choose_comparer, choose_spellings, choose_mirror;

/* choose_statements.c */
chooser choose_failure, choose_release, choose_cleanup, choose_update,
    choose_end, choose_again, choose_newline, choose_unchecked;
bool is_releaser(const c_symbol *name);

#endif

/* What a rule can write that depends on the program: the $words of its
 * replacement. The table in choices.c says what each one offers. */
#ifndef REPAIR_CHOICES_H
#define REPAIR_CHOICES_H

#include "c/c.h"

/* Where an edit is being made. */
typedef struct {
    const parsed_file *code;
    const char *headers;
    size_t at;           /* the first token that is replaced */
    const node *subject; /* the code that the rule is about, or NULL */
} site;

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

choice_list choices_named(const site *where, const char *name, size_t length);

/* The rest is for the files that make choices. */

/* Drops a choice that is too long, or one too many, and then returns NULL. */
PRINTF_LIKE(3)
choice *offer(choice_list *to, int cost, const char *format, ...);

const file_item *item_at(const site *where);
c_symbol *scope_at(const site *where);

/* The source's variables that are in sight, and their members and elements. */
choice_list values_at(const site *where);

/* choose_literals.c */
void choose_numbers(const site *where, choice_list *to);
void choose_neighbours(const site *where, choice_list *to);
void choose_characters(const site *where, choice_list *to);
void choose_integers(const site *where, choice_list *to);
void choose_records(const site *where, choice_list *to);
void choose_factor(const site *where, choice_list *to);

/* choose_names.c */
void choose_like(const site *where, choice_list *to);
void choose_elements(const site *where, choice_list *to);
void choose_members(const site *where, choice_list *to);
void choose_functions(const site *where, choice_list *to);
void choose_converter(const site *where, choice_list *to);
void choose_comparer(const site *where, choice_list *to);
void choose_spellings(const site *where, choice_list *to);
void choose_mirror(const site *where, choice_list *to);

/* choose_statements.c */
bool is_releaser(const c_symbol *name);
void choose_failure(const site *where, choice_list *to);
void choose_release(const site *where, choice_list *to);
void choose_cleanup(const site *where, choice_list *to);
void choose_update(const site *where, choice_list *to);
void choose_end(const site *where, choice_list *to);
void choose_unchecked(const site *where, choice_list *to);

#endif

/* What the parts of program_read share. */
#ifndef C_PARSER_H
#define C_PARSER_H

#include "c/program.h"

/* The weights of what looks wrong. */
enum { SLIGHT = 8, ODD = 20, GLARING = 40 };

typedef struct {
    parsed_file code;
    size_t at; /* the next token */
    int nesting, blocks;
    c_type result; /* of the function being read */
    int loops, switches;
    bool has_break, has_continue; /* in the innermost loop so far */
} parser;

/* program.c */
const token *next_token(const parser *in);
const token *take(parser *in);
bool next_is(const parser *in, const char *word);
bool take_if(parser *in, const char *word);
void expect(parser *in, const char *word);
void syntax_error(parser *in);
void require(parser *in, bool holds);
void suspect(parser *in, bool is_suspect, int weight);
/* Guards the stack: too deep, it skips to the end, where all reading unwinds.
 * The caller lowers `nesting` when it is done. */
void nest(parser *in);
/* A node from `first` up to the next token. */
node *add_node(parser *in, size_t first, trait kind);
/* A symbol for the token `at`, which is not yet in scope. */
c_symbol *add_symbol(parser *in, symbol_kind kind, size_t at, c_type its_type);
void bring_into_scope(parser *in, c_symbol *name);
/* Takes the name of a macro or an enumerator, and brings it into scope. */
c_symbol *define_next(parser *in, symbol_kind kind, c_type its_type);
void parse_directive(parser *in);

/* parse_expression.c */
node *parse_expression(parser *in);
node *parse_assignment(parser *in);

/* typing.c */
void set_type(node *value, c_type its_type);
void note_change(parser *in, node *target);
void check_condition(parser *in, node *value);
void check_conversion(parser *in, c_type to, int axis, const node *value);
void check_binary(parser *in, node *whole, node *left, node *right);
bool same_tokens(const parser *in, const node *a, const node *b);

/* parse_declaration.c */
bool starts_type(const parser *in, size_t at);
c_type parse_type_name(parser *in);

/* Returns the opening brace if it was a function's definition, or else 0. */
size_t parse_declaration(parser *in);

void parse_initializer(parser *in, c_type wanted, int axis, trait role);

/* parse_statement.c */
void parse_function_body(parser *in, const c_symbol *signature);

#endif

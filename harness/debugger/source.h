/* What a student's file says, line by line: its loops, the variables in sight,
 * and the expressions that each line names. Lines count from 1. */
#ifndef DEBUGGER_SOURCE_H
#define DEBUGGER_SOURCE_H

#include "course/course.h"

typedef struct debugged_source debugged_source;

/* NULL if the file cannot be read. */
debugged_source *source_open(const char *file);
void source_close(debugged_source *owned);

/* With plain line ends. */
const text *source_text(const debugged_source *self);

typedef struct {
    unsigned function;  /* the first line of the one that it is in, or 0 */
    unsigned statement; /* the first line of the statement that it goes on */
    bool has_statement; /* it is more than a heading, a brace or an else */
    bool opens_function, closes_function; /* it holds that brace */
    bool returns;                         /* its statement is a return */
    bool holds_loop;                      /* all of one */
    bool starts_for, starts_declaration;
} line_facts;

line_facts source_facts(const debugged_source *self, unsigned line);

typedef struct {
    unsigned first, last;
    unsigned test;   /* the line of its condition */
    size_t from, to; /* the condition, for source_condition */
} loop_span;

/* The loops that hold the line, from 0 for the innermost; then NULL. */
const loop_span *source_loop(const debugged_source *self, unsigned line,
                             size_t outward);

typedef struct {
    char name[NAME_SIZE];
    size_t id;
    bool is_parameter, is_global;
    bool starts_unset; /* a local variable that is given no first value */
} declared_variable;

#define MOST_DECLARATIONS 48

/* The variables that have been declared when a line is about to run, oldest
 * first. That of a for loop counts at its own line only in a later round. */
size_t source_scope(const debugged_source *self, unsigned line,
                    bool is_later_round,
                    declared_variable found[MOST_DECLARATIONS]);

/* Whether the line may have given a variable the value 0. */
bool source_may_clear(const debugged_source *self, unsigned line, size_t id);

/* A variable, member or item that can be looked at with no side effect. */
typedef struct {
    char words[NAME_SIZE];
    size_t id;        /* of its declaration, if it is a plain variable; or 0 */
    bool is_read;     /* and not set earlier on the same line */
    bool is_target;   /* of an assignment with = */
    bool is_guarded;  /* the line may run without coming to it */
    bool is_followed; /* by -> or a call, so only a bad value is of interest */
    bool is_indexed;
    bool is_new; /* it has to do with a variable that this line declares */
    bool is_new_and_unset; /* it is one, and is given no first value */
} mention;

#define MOST_MENTIONS 24

/* Those of a line, and of the rest of any call that it opens, in order. */
size_t source_mentions(const debugged_source *self, unsigned line,
                       mention found[MOST_MENTIONS]);
size_t source_condition(const debugged_source *self, const loop_span *loop,
                        mention found[MOST_MENTIONS]);

#endif

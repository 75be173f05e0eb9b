/* What a student's file says, line by line: its loops, the variables in sight,
 * and the expressions that each line names. Lines count from 1. */
#ifndef DEBUGGER_SOURCE_H
#define DEBUGGER_SOURCE_H

#include "c/c.h"
#include "course/course.h"

typedef struct {
    unsigned function;  /* the first line of the one that it is in, or 0 */
    unsigned statement; /* the first line of the statement that it goes on */
    bool has_statement; /* it is more than a heading, a brace or an else */
    bool opens_function, closes_function; /* it holds that brace */
    bool returns;                         /* its statement is a return */
    bool holds_loop;                      /* all of one */
    bool starts_for, starts_declaration;
} line_facts;

typedef struct {
    unsigned first, last;
    unsigned test;   /* the line of its condition */
    size_t from, to; /* the tokens of its condition */
    bool has_ended;  /* for whoever runs it */
} loop_span;

typedef struct {
    text code; /* with plain line ends */
    known_names provided;
    parsed_file parsed;
    line_facts *lines;
    unsigned line_count;
    loop_span *loops; /* in the order of their first tokens */
    size_t loop_count;
} debugged_source;

/* A file that cannot be read is taken as empty. */
void source_open(debugged_source *self, const char *file);
void source_close(debugged_source *owned);

line_facts source_facts(const debugged_source *self, unsigned line);

/* The first token of the line, or of the next that has one. */
size_t source_first_token(const debugged_source *self, unsigned line);

/* The innermost loop that holds the line, or NULL. */
const loop_span *source_loop(const debugged_source *self, unsigned line);

static inline bool loop_holds(const loop_span *loop, unsigned line) {
    return loop->first <= line && line <= loop->last;
}

typedef enum {
    LINE_STARTS,
    LINE_REPEATS, /* in a later round, so a for loop's variable counts */
    LINE_RUNS,    /* and so do those of all its statements but the last */
} line_stage;

/* The names that have been declared by then, newest first. */
c_symbol *source_scope(const debugged_source *self, unsigned line,
                       line_stage stage);

/* Whether it is a local variable that is given no first value. */
bool source_starts_unset(const debugged_source *self, const c_symbol *name);

/* Whether the line may have given a variable the value 0. */
bool source_may_clear(const debugged_source *self, unsigned line, size_t id);

/* A variable, member or item that can be looked at with no side effect. */
typedef struct {
    char words[NAME_SIZE];
    bool is_read;     /* and not set earlier on the same line */
    bool is_target;   /* of an assignment with = */
    bool is_guarded;  /* the line may run without coming to it */
    bool is_followed; /* by -> or a call, so only a bad value is of interest */
    bool is_indexed;
    bool is_new; /* it has to do with a variable that this line declares */
    bool is_new_and_unset; /* it is one, and is given no first value */
    size_t set_at; /* the token by which the line has set it, or SIZE_MAX */
} mention;

#define MOST_MENTIONS 24

typedef struct {
    mention items[MOST_MENTIONS];
    size_t length;
} mention_list;

/* Those of the tokens from `first` up to `end`, in order. */
mention_list source_mentions_in(const debugged_source *self, size_t first,
                                size_t end);

/* Those of a line, and of the rest of any call that it opens. */
mention_list source_mentions(const debugged_source *self, unsigned line);

/* The tokens as an expression that is safe to evaluate, or "". */
short_string source_expression(const debugged_source *self, size_t first,
                               size_t end);

#endif

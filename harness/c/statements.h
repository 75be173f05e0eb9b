/* A file's statements, and the calls by which each reports that it runs. */
#ifndef C_STATEMENTS_H
#define C_STATEMENTS_H

#include "c/live.h"

#define REPORTS_PROTOTYPE "int watched_statement(unsigned);"

typedef struct {
    size_t first, end; /* its tokens */
    byte_range bytes;
    unsigned number;
    bool is_body; /* of an if or a loop, with no braces */
    bool is_work; /* and no part of giving up */
    unsigned ran; /* for whoever runs it */
} numbered_statement;

typedef struct {
    numbered_statement *items; /* in order; free this */
    size_t length;
} statement_list;

statement_list statements_in(const parsed_file *code);

/* The innermost that holds the byte or ends just before it, or NULL. */
const numbered_statement *statement_at(const statement_list *all,
                                       size_t offset);

/* Adds what goes before the token `at`, so that each statement from the token
 * `first` on reports: the ends of bodies, and in the second the report too. */
void add_closings(const statement_list *all, size_t first, size_t at, text *to);
void add_reports(const statement_list *all, size_t first, size_t at, text *to);

#endif

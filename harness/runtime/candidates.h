/* Scoring the candidates of a batch (see repair/batch.h). Where a test only
 * passes or fails, a candidate gets a loss, which is smaller the nearer it is
 * to right. Everything is counted, so a loss is the same on any machine. */
#ifndef RUNTIME_CANDIDATES_H
#define RUNTIME_CANDIDATES_H

#include <stddef.h>

/* Runs those that the request names, and sends a record for each. */
void candidates_run(void);

/* Allows the next call enough statements for an input of this size. */
void candidate_allow_work(size_t size);

/* A batch reads the first to choose its candidate, from 0. It calls the second
 * before each statement, which ends an endless loop in a millisecond. That
 * returns 0. */
extern unsigned watched_candidate;
int watched_statement(unsigned number);

/* Unless this is NULL, it takes the place of watched_statement. */
extern int (*statement_listener)(unsigned number);

#endif

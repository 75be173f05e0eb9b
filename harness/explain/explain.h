/* Turns findings into sentences. */
#ifndef EXPLAIN_H
#define EXPLAIN_H

#include "explain/explanation.h"

#endif

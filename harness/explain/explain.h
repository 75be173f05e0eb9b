/* Turns findings into sentences. */
#ifndef EXPLAIN_H
#define EXPLAIN_H

#include "explain/edit_kinds.h"
#include "explain/explanation.h"
#include "explain/repair.h"

#endif

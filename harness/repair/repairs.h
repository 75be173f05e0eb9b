/* Repairs for compiler errors that a rule cannot express. */
#ifndef REPAIR_REPAIRS_H
#define REPAIR_REPAIRS_H

#include "repair/proposals.h"

/* A missing #include, an unclosed literal or comment, a # comment, and commas
 * for the semicolons of a for. */
void repair_tokens(proposals *to);

/* A missing or extra brace, which may be far from the error that it causes. */
void repair_braces(proposals *to);

#endif

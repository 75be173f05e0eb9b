/* Edits that touch more than one place, which a rule cannot express. */
#ifndef REPAIR_REARRANGE_H
#define REPAIR_REARRANGE_H

#include "repair/proposals.h"

/* Moves statements, adds braces, and removes stray semicolons. */
void rearrange_statements(proposals *to);

/* Swaps two names, or puts one for another, throughout a line. */
void rearrange_names(proposals *to);

#endif

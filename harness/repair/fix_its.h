#ifndef REPAIR_FIX_ITS_H
#define REPAIR_FIX_ITS_H

#include "repair/proposals.h"

/* Proposals what the compiler suggests for the first error. */
void propose_fix_its(const string_list *lines, proposals *to);

#endif

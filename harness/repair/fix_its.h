#ifndef REPAIR_FIX_ITS_H
#define REPAIR_FIX_ITS_H

#include "repair/drafts.h"

/* Drafts what the compiler suggests for the first error. */
void draft_fix_its(const string_list *lines, drafts *to);

#endif

/* Finds the nearest working program to a wrong one, by trying small edits. */
#ifndef REPAIR_H
#define REPAIR_H

#include "repair/mutants.h"
#include "repair/search.h"

#endif

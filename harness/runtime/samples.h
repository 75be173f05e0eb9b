/* Seeded chance, and what shrinking needs to do with cells. */
#ifndef RUNTIME_SAMPLES_H
#define RUNTIME_SAMPLES_H

#include "runtime/model.h"

/* Nothing that a test does from here leaves the plane. */
#define FARTHEST (COORDINATE_LIMIT - 1024)

/* The copies live in the arena. */
cell_span shifted(cell_span cells, posn offset);
cell_span sorted(cell_span cells);
bool has_duplicates(cell_span cells);

/* The seed is set for each test from the judge's seed and the test's name. */
void samples_seed(uint64_t seed);
size_t random_below(size_t bound);

#endif

#define GENERATION next_generation
#define GENERATION_MEASURE measure_neighbors
#include "models/shared/generation.h"

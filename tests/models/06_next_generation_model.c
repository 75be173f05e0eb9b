#define GENERATION next_generation
#define GENERATION_INPUT OF_WORLDS_WITH_NEIGHBORS
#include "models/shared/generation.h"

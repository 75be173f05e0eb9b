#include "support/model.h"

#include "models/shared/generation.h"

#define GENERATION_TWISTS GENERATION_MISCONCEPTION_COUNT

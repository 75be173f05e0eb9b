#include "support/subject.h"

#include "models/shared/grid.h"

#define twisted_rule mistaken_rule
#define RULE_TWISTS RULE_MISCONCEPTION_COUNT

#include "models/10_bitwise_rule_model.h"

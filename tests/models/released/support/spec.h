#include "support/trial.h"

#include "models/shared/worlds.h"
#include "runtime/spec.h"

#include "support/trial.h"

#include "runtime/spec.h"

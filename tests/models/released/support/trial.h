#include "support/subject.h"

#include "runtime/trial.h"

#define trial_starve trial_fail_allocations

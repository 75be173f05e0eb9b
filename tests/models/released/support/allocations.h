#include "support/subject.h"

#include "runtime/allocations.h"

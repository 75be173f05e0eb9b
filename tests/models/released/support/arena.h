#include "support/subject.h"

#include "runtime/arena.h"

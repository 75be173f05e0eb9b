#include "support/subject.h"

#include "runtime/call.h"

#include "support/subject.h"

#include "runtime/samples.h"

#include "support/subject.h"

#include "models/shared/worlds.h"

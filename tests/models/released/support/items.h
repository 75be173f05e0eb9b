#include "support/subject.h"

#include "models/shared/items.h"

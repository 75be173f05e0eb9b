#include "support/subject.h"

#include "models/shared/pictures.h"

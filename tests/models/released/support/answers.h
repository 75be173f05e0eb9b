#include "support/subject.h"

#include "models/shared/answers.h"

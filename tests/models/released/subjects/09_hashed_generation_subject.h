#include "models/09_hashed_generation_model.h"

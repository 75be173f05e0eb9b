#include "models/08_run_life_model.h"

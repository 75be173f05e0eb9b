#include "models/00_neighbors_model.h"

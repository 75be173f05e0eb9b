#include "desk.h"

bool enqueue(request **queue, int due) {
    TODO(queue, due);
}

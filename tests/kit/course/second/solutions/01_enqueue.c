#include "desk.h"

#include <stdlib.h>

bool enqueue(request **queue, int due) {
    request *const added = malloc(sizeof *added);
    if (added == NULL) {
        return false;
    }
    while (*queue != NULL && (*queue)->due < due) {
        queue = &(*queue)->next;
    }
    *added = (request){due, *queue};
    *queue = added;
    return true;
}

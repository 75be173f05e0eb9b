#include "life/todo.h"

#include <stdio.h>
#include <stdlib.h>

void kit_todo(const char *file, int line, const char *function, ...) {
    fprintf(stderr, "%s:%d: %s is still to do. Try: make test\n", file, line,
            function);
    exit(EXIT_FAILURE);
}

/* Loading a request's shared objects into this process. */
#ifndef RUNTIME_LOAD_H
#define RUNTIME_LOAD_H

#include "runtime/protocol.h"

/* Loads them, runs their tests and ends the process. `typed` becomes standard
 * input before any code but the secret objects' is loaded. */
_Noreturn void load_and_run(const request *asked, int typed);

/* Runs the suite in object 0, and leaves no trace of it but in Valgrind. */
void load_and_rehearse(void);

#endif

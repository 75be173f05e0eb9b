/* What the runtime asks of the sanitizers. Without them, and in a brief run,
 * these do nothing. This is the one file that is compiled for each flavour. */
#ifndef RUNTIME_SANITIZER_H
#define RUNTIME_SANITIZER_H

/* Prints the stack on standard error, under `label`. */
void sanitizer_trace(const char *label);

/* Prints where the block came from. */
void sanitizer_describe(void *block);

#endif

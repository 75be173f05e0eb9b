/* What the runtime asks of the sanitizers. Without them, and in a brief run,
 * these do nothing. This is the one file that is compiled for each flavour. */
#ifndef RUNTIME_SANITIZER_H
#define RUNTIME_SANITIZER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Prints the stack on standard error, under `label`. */
void sanitizer_trace(const char *label);

/* Prints where the block came from. */
void sanitizer_describe(void *block);

/* Whether the address lies in a live frame that ASan keeps off the stack, and
 * if so its bounds. This works in a brief run too. */
bool sanitizer_frame_at(uintptr_t address, uintptr_t *start, uintptr_t *end);

/* A debugger reads the rest. First, the byte that fills an unset local. */
extern const unsigned char debugging_fill;

/* Whether a function returns a vector where gdb looks for it. */
extern const bool debugging_shows_vectors;

/* What is added to an eighth of an address to find ASan's record of it, or 0
 * without the sanitizers. */
extern size_t debugging_shadow;

/* The address that ASan has objected to, in a run that is brief; or NULL. */
extern void *debugging_bad_address;

#endif

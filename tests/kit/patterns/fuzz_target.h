/* What must hold for any file at all, for libFuzzer to try to break. */
#ifndef KIT_PATTERNS_FUZZ_TARGET_H
#define KIT_PATTERNS_FUZZ_TARGET_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Aborts unless the file is either refused with a cause, or gives cells within
 * the limits that each writer preserves. Returns whether it gave cells. */
bool check_any_file(const uint8_t *bytes, size_t length);

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length);

#endif

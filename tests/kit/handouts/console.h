/* Follows a page as its reader would, in the copy that make_kit_copy made.
 *
 * Each "$ " line of a ```console block is run, and the lines below it must be
 * what it prints. "[...]" stands for any text in a line or, alone, for any
 * lines. A line "$ cd FOLDER" holds for the rest of the page.
 *
 * After the words "Save this as `NAME`:", the next block is written to that
 * file. A line "<!-- setup: COMMAND -->" is run too, and must succeed. */
#ifndef KIT_HANDOUTS_CONSOLE_H
#define KIT_HANDOUTS_CONSOLE_H

#include "kit/kit.h"

/* This page has a test program of its own. */
#define WITHOUT_PAGE "handouts/without.md"

bool output_matches(const char *wanted, const char *output);

/* Starts from the untouched stubs, and prints each example that is wrong. */
size_t count_wrong_examples(const char *document);

#endif

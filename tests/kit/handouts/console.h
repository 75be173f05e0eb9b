/* Types the commands of a page or a transcript, and checks what they print.
 *
 * A command is a "$ " line, with any "> " lines that continue it. The lines
 * below must be what it prints. "[...]" stands for any text in a line or,
 * alone, for any lines. A line that is just "$ cd FOLDER" holds for the
 * commands after it. In place of the output, or beside it, there may be claims:
 *
 *     [has] WORDS      it prints these; a space stands for any blanks
 *     [lacks] WORDS    it does not
 *     [line] TEXT      one whole line is this
 *     [status N]       it ends with this status
 *     [silent]         it prints nothing
 *     [fits]           it fits a screen of 24 by 80, with the next prompt */
#ifndef KIT_HANDOUTS_CONSOLE_H
#define KIT_HANDOUTS_CONSOLE_H

#include "kit/kit.h"

/* This page has a test program of its own. */
#define WITHOUT_PAGE "handouts/without.md"

typedef struct {
    const char *document;
    path folder;
    const char *prelude; /* shell code to run before each command */
    /* A command with nothing below it must succeed, and may print anything. */
    bool is_terse;
    int status; /* of the last command */
} console;

bool output_matches(const char *wanted, const char *output);

/* Runs the command at lines[0], whose part ends at the next command, a fence or
 * NULL. Adds to `complaints` if it does not do as the lines say. */
void console_run(console *self, char *const *lines, text *complaints);

/* Follows a page as its reader would, in the copy that make_kit_copy made and
 * from the untouched stubs. Prints each example that is wrong.
 *
 * It runs the ```console blocks. After the words "Save this as `NAME`:", the
 * next block is written to that file. A line "<!-- setup: COMMAND -->" is run
 * too, and must succeed. */
size_t count_wrong_examples(const char *document);

#endif

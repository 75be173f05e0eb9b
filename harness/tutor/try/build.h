/* A step's file with a main, made into a program by ordinary cc commands. */
#ifndef TUTOR_TRY_BUILD_H
#define TUTOR_TRY_BUILD_H

#include "judge/judge.h"

/* Links the parts with support/linked_in.c, as the file `output`. */
bool parts_link(judge *with, const program *parts, bool with_sanitizers,
                const char *output, finding *trouble);

/* Prints the commands that build and run the same program by hand, from the
 * folder where make was typed. */
void parts_show_by_hand(const judge *with, const program *parts,
                        bool with_valgrind);

#endif

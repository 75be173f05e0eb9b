/* The tutor's commands. Each returns whether make should call it a success. */
#ifndef TUTOR_COMMANDS_H
#define TUTOR_COMMANDS_H

#include "tutor/tutor.h"

#include <stdbool.h>

bool command_test(tutor *self);
bool command_watch(tutor *self);
bool command_hint(tutor *self);
bool command_solution(tutor *self);
bool command_reset(tutor *self);
bool command_restore(tutor *self);
bool command_debug(tutor *self);
bool command_my_tests(tutor *self);
bool command_mutants(tutor *self);

/* Fills build/mine/ with NN_name.c and NN_name.o for every step: the student's
 * where it is done, else a reference that the rubric hands out, else the stub.
 * Fails, saying which, if a step in `spellings`, or one that those call, would
 * be a stub. If ANYWAY is set, a failing step that compiles will do. PREVIEW
 * is a command that shows the same program on the references. */
bool command_assemble(tutor *self, char *const *spellings);

/* listing.c: how each test fares, where a verdict stops at the first that
 * fails. */

/* A line for each test of the step. Nothing, if its file cannot be run. */
void print_every_test(tutor *self, const course_step *step);

/* Counts and names the student's own tests that fail, on their code or on the
 * reference. */
void print_failing_own_tests(tutor *self, const course_step *step,
                             bool on_reference);

/* keyboard.c: single keys from the terminal, without Enter and without echo. */

/* Whether standard input is a terminal, and this program in its foreground. */
bool keyboard_is_ours(void);

/* Waits that long for a key, and returns it or 0. Unless the keyboard is ours,
 * it only waits. The terminal keeps its new modes until keyboard_release, or
 * until a signal stops or ends the program. */
int keyboard_await(int milliseconds);

/* Gives the terminal its modes back, and the signals their handlers. */
void keyboard_release(void);

#endif

/* The tutor's commands. Each returns whether make should call it a success. */
#ifndef TUTOR_COMMANDS_H
#define TUTOR_COMMANDS_H

#include "tutor/tutor.h"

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

#endif

/* The tutor's commands. Each returns whether make should call it a success. */
#ifndef TUTOR_COMMANDS_H
#define TUTOR_COMMANDS_H

#include "tutor/lesson.h"

bool command_test(lesson *today);
bool command_watch(lesson *today);
bool command_hint(lesson *today);
bool command_solution(lesson *today);
bool command_reset(lesson *today);
bool command_debug(lesson *today);
bool command_my_tests(lesson *today);

/* Fills build/mine/ with NN_name.c and NN_name.o for every step: the student's
 * where it is done, and otherwise the stub. Fails, saying which, unless the
 * steps named in `spellings` are done, with all that they call. If ANYWAY is
 * set, a failing step that compiles will do. */
bool command_assemble(lesson *today, char *const *spellings);

#endif

/* The program behind `make test` and the student's other commands. */
#include "tutor/tutor.h"

#include <string.h>

static const struct {
    const char *name;
    bool (*run)(tutor *self);
} commands[] = {
    {"test", command_test},         {"watch", command_watch},
    {"hint", command_hint},         {"solution", command_solution},
    {"reset", command_reset},       {"debug", command_debug},
    {"my-tests", command_my_tests}, {"mutants", command_mutants},
    {"restore", command_restore},   {"assemble", command_assemble},
};

/* With none it only starts, which writes any starter that is missing. */
static bool run_command(tutor *self) {
    const char *const name = self->argv[1];
    for (size_t i = 0; name != NULL && i < COUNT_OF(commands); i++) {
        if (strcmp(name, commands[i].name) == 0) {
            return commands[i].run(self);
        }
    }
    if (name != NULL) {
        give_up("There is no command \"%s\". Try: make help", name);
    }
    return true;
}

int main(int argc, char **argv) {
    (void)argc;
    return tutor_run(argv, run_command);
}

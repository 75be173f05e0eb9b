/* The program behind `make test` and the student's other commands. */
#include "tutor/tutor.h"

#include <stdlib.h>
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

/* With no command it only starts, which writes any starter that is missing. */
int main(int argc, char **argv) {
    static tutor self;
    bool ok = tutor_start(&self, argv);
    for (size_t i = 0; ok && argc > 1 && i < COUNT_OF(commands); i++) {
        if (strcmp(argv[1], commands[i].name) == 0) {
            ok = commands[i].run(&self);
            tutor_close_judge(&self);
            return ok ? EXIT_SUCCESS : EXIT_FAILURE;
        }
    }
    if (ok && argc > 1) {
        say("There is no command \"%s\". Try: make help", argv[1]);
    }
    return ok && argc == 1 ? EXIT_SUCCESS : EXIT_FAILURE;
}

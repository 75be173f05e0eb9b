/* The program behind `make test` and the student's other commands. */
#include "tutor/tutor.h"

#include <stdio.h>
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
    {"restore", command_restore},
};

static bool dispatch(tutor *self, const char *name, char *const *arguments) {
    if (strcmp(name, "assemble") == 0) {
        return command_assemble(self, arguments);
    }
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        if (strcmp(name, commands[i].name) == 0) {
            return commands[i].run(self);
        }
    }
    fprintf(stderr, "There is no command \"%s\". Try: make help\n", name);
    return false;
}

int main(int argc, char **argv) {
    static tutor self;
    const bool ok =
        tutor_start(&self, argv) &&
        (argc < 2 ? command_test(&self) : dispatch(&self, argv[1], argv + 2));
    tutor_close_judge(&self);
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}

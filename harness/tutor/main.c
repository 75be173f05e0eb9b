/* The program behind `make test` and the student's other commands. */
#include "tutor/commands.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const struct {
    const char *name;
    bool (*run)(lesson *today);
} commands[] = {
    {"test", command_test},         {"watch", command_watch},
    {"hint", command_hint},         {"solution", command_solution},
    {"reset", command_reset},       {"debug", command_debug},
    {"my-tests", command_my_tests},
};

static bool dispatch(lesson *today, const char *name, char *const *arguments) {
    if (strcmp(name, "assemble") == 0) {
        return command_assemble(today, arguments);
    }
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        if (strcmp(name, commands[i].name) == 0) {
            return commands[i].run(today);
        }
    }
    fprintf(stderr, "There is no command \"%s\". Try: make help\n", name);
    return false;
}

int main(int argc, char **argv) {
    static lesson today;
    const bool ok =
        lesson_start(&today, argv) &&
        (argc < 2 ? command_test(&today) : dispatch(&today, argv[1], argv + 2));
    lesson_close_judge(&today);
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}

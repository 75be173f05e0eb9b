#include "grader/author/author.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int main(int argc, char **argv) {
    static course all;
    text report = {0};
    const char *const goal = argc > 1 ? argv[1] : "";
    const bool ok =
        course_open(&all, &report) &&
        (strcmp(goal, "dist") == 0   ? author_dist
         : strcmp(goal, "stub") == 0 ? author_stub
                                     : author_new_step)(&all, argv, &report);
    const char *const said = text_string(&report);
    fprintf(ok ? stdout : stderr, "%s%s", said,
            ends_with(said, "\n") ? "" : "\n");
    text_free(&report);
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}

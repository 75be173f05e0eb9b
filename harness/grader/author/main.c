#include "grader/author/author.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int main(int argc, char **argv) {
    static course all;
    text report = {0};
    const bool is_dist = argc > 1 && strcmp(argv[1], "dist") == 0;
    const bool ok =
        course_open(&all, &report) &&
        (is_dist ? author_dist : author_new_step)(&all, argv, &report);
    const char *const said = text_string(&report);
    fprintf(ok ? stdout : stderr, "%s%s", said,
            ends_with(said, "\n") ? "" : "\n");
    text_free(&report);
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}

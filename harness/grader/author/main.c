#include "grader/author/author.h"

#include <string.h>

int main(int argc, char **argv) {
    static course all;
    const char *const goal = argc > 1 ? argv[1] : "";
    must(course_open(&all, &failure));
    (strcmp(goal, "dist") == 0   ? author_dist
     : strcmp(goal, "stub") == 0 ? author_stub
                                 : author_new_step)(&all, argv);
    return 0;
}

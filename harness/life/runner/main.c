/* The runner. It loads a pattern into a universe, and then prints one result
 * (print.c), plays on the terminal (terminal/), or prints plain frames. */
#include "life/runner/runner.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static bool run(universe *world, const options *chosen) {
    pattern_error error;
    if (!source_load(chosen->pattern, chosen->random, universe_add_run, world,
                     &error)) {
        pattern_report("life", chosen->pattern, &error);
        return false;
    }
    world_drop_repeats(&world->cells);
    return chosen->print == PRINT_NOTHING ? play(world, chosen)
                                          : print_result(world, chosen);
}

/* A reader that has seen enough, as `head` does, is no failure. */
static bool finish_output(void) {
    if ((fflush(stdout) == 0 && !ferror(stdout)) || errno == EPIPE) {
        return true;
    }
    fprintf(stderr, "life: cannot write the output: %s\n", strerror(errno));
    return false;
}

int main(int argc, char **argv) {
    /* With these ignored, the write fails and can be dealt with. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    rescue_install();

    options chosen;
    const bool has_work = options_parse(argc, argv, &chosen);
    /* Tiles have a limit of their own, which holds on any system. */
    const size_t memory = memory_size("");
    memory_limit(memory / 4 * 3);
    const size_t threads = chosen.threads > 0 ? chosen.threads : usable_cores();
    universe world = {.engine = chosen.engine,
                      .tiles = {threads, .most_bytes = memory / 2}};
    const bool ok = (!has_work || run(&world, &chosen)) && finish_output();
    universe_free(&world);
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}

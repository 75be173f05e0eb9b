/* The runner. It loads a pattern into a universe, and then prints one result
 * (print.c), plays on the terminal (terminal/), or prints plain frames. */
#include "runner/print.h"
#include "runner/rescue.h"
#include "runner/terminal/player.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

/* Linux promises memory that it does not have, and later kills the program
 * without a word. Under a limit malloc fails instead, which can be reported.
 * The bits engine keeps such a limit by itself. */
static void limit_memory(void) {
    const long pages = sysconf(_SC_PHYS_PAGES);
    const rlim_t most = (rlim_t)pages / 4 * 3 * (rlim_t)sysconf(_SC_PAGESIZE);
    struct rlimit limit;
    if (pages > 0 && getrlimit(RLIMIT_DATA, &limit) == 0 &&
        limit.rlim_cur > most) {
        setrlimit(RLIMIT_DATA, &(struct rlimit){most, limit.rlim_max});
        /* A sanitizer reserves terabytes, which leave nothing under a limit. */
        void *const probe =
            mmap(NULL, 1, PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
        if (probe == MAP_FAILED) {
            setrlimit(RLIMIT_DATA, &limit);
        } else {
            munmap(probe, 1);
        }
    }
}

static bool run(universe *world, const options *chosen) {
    if (chosen->engine != ENGINE_BITS) {
        limit_memory();
    }
    pattern_error error;
    if (!source_load(chosen->pattern, chosen->random, universe_add_run, world,
                     &error)) {
        pattern_report("life", chosen->pattern, &error);
        return false;
    }
    universe_loaded(world);
    if (chosen->print != PRINT_NOTHING) {
        return print_result(world, chosen);
    }
    const play_result played = play(world, chosen);
    return played == PLAY_NO_SCREEN ? print_frames(world, chosen)
                                    : played == PLAY_ENDED;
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
    const options_result parsed = options_parse(argc, argv, &chosen);
    if (parsed == OPTIONS_WRONG) {
        return EXIT_USAGE;
    }
    universe world = {.engine = chosen.engine, .threads = chosen.threads};
    const bool ok =
        (parsed == OPTIONS_ANSWERED || run(&world, &chosen)) && finish_output();
    universe_free(&world);
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}

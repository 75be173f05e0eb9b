/* This is linked into the student's program by make try. It keeps descriptor 2
 * for the sanitizers and for the notes below, which try/run.c reads. */
#include "this_course.h"
#include "tutor/try/support/marks.h"

#include COURSE_HEADER

#include <signal.h>
#include <stdio.h>
#include <unistd.h>

#ifdef WITH_SANITIZERS
#include <sanitizer/common_interface_defs.h>

static void show_place_and_end(int number) {
    static const char mark[] = MARK_STOPPED "\n";
    alarm(10); /* in case the signal came while the sanitizer held a lock */
    if (write(STDERR_FILENO, mark, sizeof mark - 1) > 0) {
        /* NOLINTNEXTLINE(bugprone-signal-handler) */
        __sanitizer_print_stack_trace();
    }
    signal(number, SIG_DFL);
    raise(number);
}
#endif

void kit_todo(const char *file, int line, const char *function, ...) {
    dprintf(STDERR_FILENO, MARK_TO_DO "%s\n    #0 %s at %s:%d\n", function,
            function, file, line);
    _exit(1);
}

__attribute__((constructor(101))) static void before_main(void) {
    /* The sanitizers are up, and none of the student's code has run. */
    const int channel = 3; /* A course may use the names of base/process.h. */
    dprintf(channel, "started\n");
    close(channel);
    /* A prompt must show at once, and a crash must lose nothing. */
    setvbuf(stdout, NULL, _IONBF, 0);
#if defined(__GLIBC__) || defined(__APPLE__)
    stderr = stdout;
#endif
#ifdef WITH_SANITIZERS
    signal(SIGXCPU, show_place_and_end);
    signal(SIGINT, show_place_and_end);
#endif
}

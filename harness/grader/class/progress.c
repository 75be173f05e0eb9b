#include "grader/class/class.h"

#include <stdio.h>
#include <unistd.h>

static void draw_bar(const progress *so_far) {
    enum { WIDTH = 30 };
    fputs("\r\033[K[", stderr);
    for (size_t i = 0; i < WIDTH; i++) {
        fputc(i < WIDTH * so_far->done / so_far->total ? '#' : '.', stderr);
    }
    fprintf(stderr, "] %zu of %zu", so_far->done, so_far->total);
    if (so_far->done == so_far->total) {
        fputs("\n", stderr);
    } else if (so_far->judged > 0) {
        const double each =
            (clock_seconds() - so_far->start) / (double)so_far->judged;
        const long left = (long)(each * (double)(so_far->total - so_far->done));
        fprintf(stderr, ", about %ld:%02ld to go", left / 60, left % 60);
    }
}

void progress_show(const progress *so_far) {
    const size_t done = so_far->done;
    const size_t total = so_far->total;
    if (total == 0) {
        return;
    }
    if (isatty(STDERR_FILENO)) {
        draw_bar(so_far);
    } else if (done > 0 && 10 * done / total != 10 * (done - 1) / total) {
        fprintf(stderr, "%zu of %zu\n", done, total);
    }
}

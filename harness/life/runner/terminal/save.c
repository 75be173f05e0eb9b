#include "life/runner/terminal/player.h"

#include <errno.h>
#include <string.h>

const char *save_world(const char *name, cell_list *world, bool replace) {
    const char *const ending = strrchr(name, '.') ? strrchr(name, '.') : "";
    const write_fn writer = is_same_word(ending, ".cells") ? write_plaintext
                            : is_same_word(ending, ".svg") ? write_svg
                            : FOR_ANY(is_same_word, ending, ".lif", ".life")
                                ? write_life106
                                : write_rle;
    errno = 0;
    if (FOR_ANY(is_same_word, ending, ".gz", ".mc")) {
        return "end the name in .rle, .cells, .lif or .svg";
    }
    if (writer == write_plaintext &&
        !is_small_enough_to_picture(world_bounds(world))) {
        return "too large for .cells; use .rle";
    }
    /* Ctrl-C waits for the save, so that it leaves no draft behind. */
    const sigset_t before = rescue_hold_signals();
    draft file;
    bool ok = draft_open(&file, name);
    if (ok) {
        file.keeps_existing = !replace;
        file.is_precious = true;
        writer(file.stream, world);
        ok = draft_publish(&file);
    }
    const int cause = errno;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    errno = cause;
    return ok ? NULL : strerror(cause);
}

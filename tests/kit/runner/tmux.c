#include "kit/runner/tmux.h"

#include "base/process.h"
#include "kit/kit.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { PATIENCE_SECONDS = 60 };

const char *tmux(const char *format, ...) {
    static char output[32768];
    char words[2048];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(words, sizeof words, format, arguments);
    va_end(arguments);
    const short_string line = string_of(
        "tmux -u -f /dev/null -S %s/.socket %s 2>&1", scratch_folder(), words);
    FILE *const pipe = popen(line.chars, "r");
    ck_assert_ptr_nonnull(pipe);
    output[fread(output, 1, sizeof output - 1, pipe)] = '\0';
    ck_assert_msg(pclose(pipe) == 0, "tmux %s: %.2000s", words, output);
    return output;
}

/* Unlike bash, dash neither changes the terminal's modes nor repairs them. */
static void open_terminal(void) {
    setenv("SHELL", "/bin/sh", 1);
    tmux("new-session -d -s test -x 80 -y 24 -c %s "
         "-e RUNNERS=\"$PWD/build/check/runner\" "
         "'ulimit -c 0; stty -g > modes; PATH=$RUNNERS:$PATH PS1=ready: ENV= "
         "TERM=screen LC_ALL=C.UTF-8 exec dash -i' "
         "\\; set status off \\; resize-window -x 80 -y 24",
         scratch_folder());
    /* However the test ends, the terminal goes with it. */
    tmux("new-session -d -s watchdog "
         "'while kill -0 %ld; do sleep 0.2; done; kill $PPID'",
         (long)getpid());
    await("ready:");
}

void press(const char *keys) {
    tmux("send-keys -t test %s", keys);
}

void type_command(const char *line) {
    static bool is_open;
    if (!is_open) {
        open_terminal();
    }
    is_open = true;
    press(STRING("'printf \"\\33[H\\33[J\"; %s' Enter", line));
}

static const char *await_whether(const char *words, bool wanted) {
    const double deadline = clock_seconds() + PATIENCE_SECONDS;
    for (;;) {
        const char *const screen = tmux("capture-pane -p -t test");
        if ((strstr(screen, words) != NULL) == wanted) {
            return screen;
        }
        if (clock_seconds() > deadline) {
            check_contains(__FILE__, __LINE__, screen, words, wanted);
        }
        usleep(20000);
    }
}

const char *await(const char *words) {
    return await_whether(words, true);
}

const char *await_gone(const char *words) {
    return await_whether(words, false);
}

void assert_restored(void) {
    await_gone("? help");
    await("ready:");
    ck_assert_str_eq(tmux("display -p -t test '#{alternate_on} #{cursor_flag} "
                          "#{keypad_cursor_flag}'"),
                     "0 1 0\n");
    press("'stty -g | cmp - modes; echo compared $?.' Enter");
    await("compared 0.");
}

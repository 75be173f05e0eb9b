/* make debug: gdb, stopped in the student's function on the failing call. With
 * PREPARE=1 it only fills DEBUG_FOLDER, for .vscode/launch.json. */
#include "tutor/tutor.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define DEBUG_FOLDER "build/debug"
#define START_SCRIPT DEBUG_FOLDER "/start.gdb"

/* The way to the failing call is nothing that a student need read. */
#define QUIETLY(order) "pipe " order " | cat > /dev/null"

/* After these orders, `run` stops once, which is what an editor expects. So the
 * mark before the failing call sets a flag, and does not stop. The model has a
 * function of the same name as the student's, so the file is named too. */
static void write_start_script(const tutor *self, const course_step *step,
                               const verdict *judged) {
    const bool has_focus = judged->replay.focus > 0;
    text script =
        text_of("set breakpoint pending on\n"
                /* The request comes by "<", whatever ~/.gdbinit says. */
                "set startup-with-shell on\n"
                "set debug-file-directory\n"
                "set print frame-arguments all\n"
                "set cwd " DEBUG_FOLDER "\n"
                "set solib-search-path " DEBUG_FOLDER "\n"
                "set substitute-path " EXERCISES_FOLDER " \"%s\"\n"
                "skip -gfile harness/runtime/*.c\n"
                "skip -gfile " COURSE_PROVIDED "/*.c\n"
                /* glibc then fills fresh blocks with the same byte as ASan,
                 * but for those from its cache. */
                "set environment GLIBC_TUNABLES glibc.malloc.tcache_count=0\n"
                "set environment MALLOC_PERTURB_ 65\n"
                "set $is_in_focus = %d\n"
                "break " MARK_FOCUS " if ($is_in_focus = 1) == 0\n"
                "tbreak %s.c:%s if $is_in_focus\n"
                "set breakpoint pending auto\n",
                self->folder.chars, !has_focus, step->stem,
                has_focus ? judged->function : step->functions[0]);
    if (!text_file_write(START_SCRIPT, &script)) {
        give_up(START_SCRIPT " could not be written: %s.", strerror(errno));
    }
    text_free(&script);
}

static _Noreturn void become_gdb(tutor *self) {
    static const char *const orders[] = {
        "set confirm off",
        "set pagination off",
        "set backtrace limit 6", /* Further out is the kit. */
        QUIETLY("source " START_SCRIPT),
        QUIETLY("file " DEBUG_FOLDER "/" RUNTIME_NAME),
        QUIETLY("run " FOR_DEBUGGER " < " REQUEST_NAME),
        "delete",
        "source harness/debugger/contents.gdb",
        "frame",
        "echo \\nnext: run one line   print NAME: show a value   "
        "info locals   continue   quit\\n",
    };
    string_list argv = split_words("gdb -q");
    for (size_t i = 0; i < COUNT_OF(orders); i++) {
        strings_add(&argv, "-ex");
        strings_add(&argv, orders[i]);
    }
    setenv("DEBUGINFOD_URLS", "", 1);
    /* gdb starts the program by this, and the user's own may not know "<". */
    setenv("SHELL", "/bin/sh", 1);
    tutor_close_judge(self);
    fflush(stdout);
    execvp(argv.items[0], argv.items);
    give_up("gdb could not be run: %s.", strerror(errno));
}

static void show_finding(const course_step *step, const finding *found) {
    enum { GDB_LINES = 8 };
    report brief = {0};
    report_set_fault(&brief, step->stem, found, &(evidence){0});
    report_print(&brief, SHOW_PLACES, GDB_LINES);
    report_free(&brief);
}

bool command_debug(tutor *self) {
    if (!has_gdb()) {
        give_up(NO_GDB("debug"));
    }
    const course_step *const step = tutor_step(self);
    const verdict judged = *judge_step_at_once(tutor_judge(self), step);
    finding trouble = judged.found;
    if (judged.state == STATE_WAITING ||
        !judge_build_for_debugger(self->opened, step, judged.replay, false,
                                  DEBUG_FOLDER, &trouble)) {
        show_finding(step, &trouble);
        give_up("There is nothing to debug until that is mended. See: make "
                "test%s",
                tutor_arguments(self, self->chosen).chars);
    }
    write_start_script(self, step, &judged);
    if (judged.state == STATE_FAILING) {
        show_finding(step, &judged.found);
    }
    if (judged.replay.focus == 0) {
        say("No one call of %s fails, so gdb stops at the first.", step->stem);
    }
    if (!tutor_switch(self, "PREPARE")) {
        become_gdb(self);
    }
    return true;
}

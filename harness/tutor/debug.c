/* make debug: gdb, stopped in the student's function on the failing call. */
#include "tutor/commands.h"
#include "tutor/report.h"
#include "tutor/screen.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define DEBUG_FOLDER "build/debug"

static void add_order(string_list *argv, const char *order) {
    strings_add(argv, "-ex");
    strings_add(argv, order);
}

/* The model has a function of the same name, so the file is named too. */
static string_list gdb_command(const tutor *self, const course_step *step,
                               const verdict *judged) {
    const bool has_focus = judged->replay.focus > 0;
    string_list argv = {0};
    strings_add_words(&argv, "gdb -q");
    add_order(&argv, "set confirm off");
    add_order(&argv, "set pagination off");
    add_order(&argv, "set print frame-arguments all");
    add_order(&argv, "set backtrace limit 6"); /* Further out is the kit. */
    /* The way to the failing call is nothing that a student need read. */
    add_order(&argv, "set logging file /dev/null");
    add_order(&argv, "set logging redirect on");
    add_order(&argv, "set logging enabled on");
    add_order(&argv, "skip -gfile harness/runtime/*.c");
    add_order(&argv, "set cwd " DEBUG_FOLDER);
    add_order(&argv, "set solib-search-path " DEBUG_FOLDER);
    add_order(&argv, path_of("set substitute-path " EXERCISES_FOLDER " \"%s\"",
                             self->folder.chars)
                         .chars);
    add_order(&argv, "skip -gfile harness/lists/*.c");
    add_order(&argv, has_focus ? "tbreak " MARK_FOCUS : "tbreak " MARK_LOADED);
    add_order(&argv, "run " FOR_DEBUGGER " < " REQUEST_NAME);
    add_order(&argv, path_of("tbreak %s.c:%s", step->stem,
                             has_focus ? judged->function : step->functions[0])
                         .chars);
    add_order(&argv, "continue");
    add_order(&argv, "set logging enabled off");
    add_order(&argv, "frame");
    add_order(&argv, "echo \\nnext: run one line   print NAME: show a value   "
                     "info locals   continue   quit\\n");
    strings_add(&argv, DEBUG_FOLDER "/" RUNTIME_NAME);
    return argv;
}

static void show_finding(const course_step *step, const finding *found) {
    string_list lines = {0};
    report_fault(step->stem, found, 9, &lines);
    print_lines(&lines, 0);
    strings_free(&lines);
}

bool command_debug(tutor *self) {
    path gdb;
    if (!program_find("gdb", &gdb)) {
        say("gdb is missing. To install it, or to see the command that does, "
            "type: make setup debug");
        return false;
    }
    const course_step *const step = tutor_step(self);
    if (step == NULL || tutor_judge(self) == NULL) {
        return false;
    }
    const verdict judged = *judge_step_at_once(self->opened, step);
    finding trouble = judged.found;
    if (judged.state == STATE_WAITING ||
        !judge_build_for_debugger(self->opened, step, judged.replay, false,
                                  DEBUG_FOLDER, &trouble)) {
        show_finding(step, &trouble);
        say("There is nothing to debug until that is mended. See: make test");
        return false;
    }
    if (judged.state == STATE_FAILING) {
        show_finding(step, &judged.found);
    }
    if (judged.replay.focus == 0) {
        say("No one call of %s fails, so gdb stops at the first.", step->stem);
    }
    string_list argv = gdb_command(self, step, &judged);
    tutor_close_judge(self);
    /* glibc then fills fresh blocks with the same byte as ASan does. */
    setenv("MALLOC_PERTURB_", "65", 1);
    setenv("DEBUGINFOD_URLS", "", 1);
    execv(gdb.chars, argv.items);
    say("gdb could not be run: %s.", strerror(errno));
    strings_free(&argv);
    return false;
}

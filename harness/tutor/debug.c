/* make debug: gdb, stopped in the student's function on the failing call. */
#include "judge/protocol.h"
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

static string_list gdb_command(const char *program, const string_list *settings,
                               const char *function, bool has_focus) {
    text run = {0};
    text_add(&run, "run");
    for (size_t i = 0; i < settings->length; i++) {
        text_addf(&run, " %s", settings->items[i]);
    }
    text_add(&run, " < /dev/null");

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
    add_order(&argv, "skip -gfile tests/support/*.c");
    add_order(&argv, "skip -gfile harness/lists/*.c");
    add_order(&argv,
              path_of("tbreak %s", has_focus ? MARK_FOCUS : function).chars);
    add_order(&argv, text_string(&run));
    if (has_focus) {
        add_order(&argv, path_of("tbreak %s", function).chars);
        add_order(&argv, "continue");
    }
    add_order(&argv, "set logging enabled off");
    add_order(&argv, "frame");
    add_order(&argv, "echo \\nnext: run one line   print NAME: show a value   "
                     "info locals   continue   quit\\n");
    strings_add(&argv, program);
    text_free(&run);
    return argv;
}

static void show(const course_step *step, const verdict *result) {
    string_list lines = {0};
    report_fault(step->stem, result, 9, &lines);
    print_lines(&lines, 0);
    strings_free(&lines);
}

bool command_debug(lesson *today) {
    path gdb;
    if (!program_find("gdb", &gdb)) {
        say("gdb is missing. To install it, or to see the command that does, "
            "type: make setup debug");
        return false;
    }
    const course_step *const step = lesson_step(today);
    if (step == NULL || lesson_judge(today) == NULL) {
        return false;
    }
    const verdict result = *judge_step_at_once(today->opened, step);
    const path program = path_of(DEBUG_FOLDER "/%s", step->stem);
    string_list settings = {0};
    verdict trouble = {0};
    if (result.state == STATE_WAITING ||
        !judge_build_for_debugger(today->opened, step, program.chars, &settings,
                                  &trouble)) {
        show(step, result.state == STATE_WAITING ? &result : &trouble);
        say("There is nothing to debug until that is mended. See: make test");
        strings_free(&settings);
        return false;
    }
    if (result.state == STATE_FAILING) {
        show(step, &result);
    }
    if (result.call == 0) {
        say("No one call of %s fails, so gdb stops at the first.", step->stem);
    }
    string_list argv =
        gdb_command(program.chars, &settings,
                    result.call > 0 ? result.function : step->functions[0],
                    result.call > 0);
    lesson_close_judge(today);
    /* glibc then fills fresh blocks with the same byte as ASan does. */
    setenv("MALLOC_PERTURB_", "65", 1);
    setenv("DEBUGINFOD_URLS", "", 1);
    setenv("CK_FORK", "no", 1);
    setenv("TEMP", DEBUG_FOLDER, 1);
    execv(gdb.chars, argv.items);
    say("gdb could not be run: %s.", strerror(errno));
    strings_free(&argv);
    strings_free(&settings);
    return false;
}

/* A student's commands: they ask the judge, and put what it finds on a screen.
 * try/, trace/, update/ and handouts/ are a program each. */
#ifndef TUTOR_TUTOR_H
#define TUTOR_TUTOR_H

#include "base/base.h"
#include "debugger/debugger.h"
#include "judge/judge.h"
#include "score/score.h"

/* What a command works on: the course, the student's folder, and the step. */
typedef struct {
    char *const *argv; /* holds the options */
    course all;
    rubric task;
    path folder;
    judge_options options;
    const course_step *chosen;    /* by STEP=, or NULL */
    judge *opened;                /* NULL until it is needed */
    bool has_keys;                /* in make watch, at a terminal */
    verdict overruled[MAX_STEPS]; /* for tutor_verdict */
} tutor;

/* The whole of a program's main. It reads the course, the rubric, and the
 * options STEP, FROM and SEED, keeps a copy of the student's work, and calls
 * `run`, which returns whether make should call it a success. */
int tutor_run(char *const *argv, bool (*run)(tutor *self));

/* These say why a command cannot go on, close the judge and end the program. */
PRINTF_LIKE(1) _Noreturn void give_up(const char *format, ...);
_Noreturn void give_up_on(const finding *trouble);

/* Whether a switch such as ALL=1 was given, as anything but 0. */
bool tutor_switch(const tutor *self, const char *name);

/* Opens the judge if need be. It gives up if a tool is missing. */
judge *tutor_judge(tutor *self);
void tutor_close_judge(tutor *self);

bool tutor_is_done(tutor *self, const course_step *step);

/* handout_parts. It gives up if they are where they are no longer read. */
string_list tutor_parts(const course_step *step, handout_part kind);

/* Gets ready to judge those of `steps` that have changed: compiles them on all
 * cores, while Valgrind starts. */
void tutor_prepare(tutor *self, step_set steps);

/* Whether the folder is exercises/, the only one whose files have a history. */
bool tutor_is_on_exercises(const tutor *self);

/* judge_step_at_once, but a step that breaks a rule of the rubric is failing.
 * The verdict lasts until the next call for that step. */
const verdict *tutor_verdict(tutor *self, const course_step *step);

/* The steps that count, and the earlier ones that they wait for. */
step_set tutor_required(tutor *self);

/* The step to work on: the chosen one; else the first that is failing, then the
 * first that is not done, the required before the optional; else the last. In a
 * part of the course, only the required are considered. */
const course_step *tutor_step(tutor *self);

/* What to add to a make command so that it means `step` again: " STEP=03". */
short_string tutor_arguments(const tutor *self, const course_step *step);

/* screen.c: text for an 80-column terminal. */

#define SCREEN_WIDTH 80

typedef enum { INK_PLAIN, INK_BOLD, INK_RED, INK_GREEN, INK_YELLOW } ink;

/* The escape sequence that selects `color`. It is "" unless standard output is
 * a terminal and NO_COLOR is unset or empty. */
const char *screen_ink(ink color);

/* `words` in that colour. */
short_string inked(ink color, const char *words);

/* The columns that the first `bytes` of a UTF-8 string take. */
size_t screen_columns(const char *string, size_t bytes);

/* The folder in which the command was typed, as a path from the top of the kit.
 * It is "" at the top itself. */
const char *screen_folder(void);

/* The path that leads from there to `name`, which is a path from the top. */
path screen_path(const char *name);

/* Breaks one line at blanks into lines of at most `width` columns. All but the
 * first are indented by `hang`. */
void wrap_line(const char *line, size_t width, size_t hang, string_list *lines);

/* Wraps each line of `words` to the screen, and adds at most `most` lines. The
 * last then ends in "..." if more was left out. */
void wrap_text(const char *words, size_t hang, size_t most, string_list *lines);

/* These print, with each path into a folder of the kit put through screen_path.
 * The last two wrap to the screen. */
void print_line(const char *line);
void print_lines(const string_list *lines);
void print_wrapped(const char *words, size_t hang);
PRINTF_LIKE(1) void say(const char *format, ...);

/* report.c: a verdict as lines for the screen. */

/* Values line up after labels such as "expected: ". */
#define LABEL_WIDTH 10

/* Adds the table of the steps that have a verdict, in two columns. The verdict
 * after the last step's is that of all steps together. */
void add_table(text *to, const course *all, const verdict *const *verdicts);

/* In the order in which they are shown. */
typedef enum {
    SHOW_TABLE,
    SHOW_HEADING,
    SHOW_TEST,
    SHOW_FACTS,
    SHOW_PICTURE,
    SHOW_PLACES,
    SHOW_VALUES,
    SHOW_ADVICE,
    SHOW_REPAIR,
    SHOW_TALLY,    /* of the cases that are right */
    SHOW_PROGRESS, /* in its place, if the count has changed */
    SHOW_WARNINGS,
    SHOW_PRINTS,
    SHOW_NOTES,
    SHOW_OTHER_WARNINGS,
    SHOW_DIRECTIONS,
    REPORT_PART_COUNT,
} report_part;

/* The first sentence of SHOW_REPAIR is never cut to fewer. */
#define LEAD_LINES 2

/* A report that fits the screen, though it is printed as its parts become
 * known. `{0}` is empty. */
typedef struct {
    text parts[REPORT_PART_COUNT];
    bool is_failure;
    bool has_one_call; /* the prints are those of the failing call alone */
    report_part next;  /* the first that has not been printed */
    size_t used;       /* lines */
} report;

/* Sets the parts from the heading to the advice. */
void report_set_fault(report *self, const char *title, const finding *found,
                      const evidence *seen);

/* Adds the compiler's warnings and ours, and the prints unless there are some.
 */
void report_add_remarks(report *self, const verdict *judged);

/* Puts one last line in place of the verdict's warnings that are not behind its
 * failure: the repaired code would have them too. */
void report_shorten_warnings(report *self, const verdict *judged,
                             const repair *found);

/* Prints the parts up to `last`. It cuts what matters least, so as to leave
 * room for the later parts as they stand, and for `reserve` lines more. */
void report_print(report *self, report_part last, size_t reserve);

void report_free(report *owned);

/* The tutor's commands, for tutor_run. */

bool command_test(tutor *self);
bool command_watch(tutor *self);
bool command_hint(tutor *self);
bool command_solution(tutor *self);
bool command_reset(tutor *self);
bool command_restore(tutor *self);
bool command_debug(tutor *self);
bool command_my_tests(tutor *self);
bool command_mutants(tutor *self);

/* Fills build/mine/ with NN_name.c and NN_name.o for every step: the student's
 * where it is done, else a reference that the rubric hands out, else the stub.
 * Fails, saying which, if a step named after the command, or one it calls,
 * would be a stub. If ANYWAY is set, a failing step that compiles will do.
 * PREVIEW is a command that shows the same program on the references. */
bool command_assemble(tutor *self);

/* listing.c: how each test fares, where a verdict stops at the first that
 * fails. */

/* A line for each test of the step. Nothing, if its file cannot be run. */
void print_every_test(tutor *self, const course_step *step);

/* Counts and names the student's own tests that fail, on their code or on the
 * reference. */
void print_failing_own_tests(tutor *self, const course_step *step,
                             bool on_reference);

/* keyboard.c: single keys from the terminal, without Enter and without echo. */

/* Whether standard input is a terminal, and this program in its foreground. */
bool keyboard_is_ours(void);

/* Waits that long for a key, and returns it or 0. Unless the keyboard is ours,
 * it only waits. The terminal keeps its new modes until keyboard_release, or
 * until a signal stops or ends the program. */
int keyboard_await(int milliseconds);

/* Gives the terminal its modes back, and the signals their handlers. */
void keyboard_release(void);

#endif

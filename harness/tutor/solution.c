/* make solution: the reference beside the student's version. */
#include "tutor/tutor.h"

#include <stdio.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

static bool student_insists(const course_step *step) {
    printf("%s is not done yet, and you cannot unsee the answer.\n"
           "make hint gives less away. Show it anyway? [y/N] ",
           step->stem);
    fflush(stdout);
    char reply[16] = "";
    const bool is_yes = fgets(reply, sizeof reply, stdin) != NULL &&
                        (reply[0] == 'y' || reply[0] == 'Y');
    fputs(isatty(STDIN_FILENO) ? "" : "\n", stdout);
    return is_yes;
}

static size_t column_width(void) {
    struct winsize size = {0};
    const bool is_known = ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 &&
                          size.ws_col > SCREEN_WIDTH;
    const size_t half =
        ((is_known ? size.ws_col : SCREEN_WIDTH) - strlen(" | ")) / 2;
    return half < SCREEN_WIDTH ? half : SCREEN_WIDTH;
}

static string_list column_of(const char *file, size_t width) {
    text raw = source_read(file);
    text clean = text_of("%s\n\n", file);
    string_list column = {0};
    text_add_printable(&clean, raw.chars, raw.length);
    string_list lines = split_lines(text_string(&clean));
    for (size_t i = 0; i < lines.length; i++) {
        const size_t hang = strspn(lines.items[i], " ") + 2;
        wrap_line(lines.items[i], width, hang < width / 2 ? hang : width / 2,
                  &column);
    }
    strings_free(&lines);
    text_free(&clean);
    text_free(&raw);
    return column;
}

static void print_side_by_side(const char *left_file, const char *right_file) {
    const size_t width = column_width();
    string_list left = column_of(left_file, width);
    string_list right = column_of(right_file, width);
    for (size_t i = 0; i < left.length || i < right.length; i++) {
        const char *const mine = i < left.length ? left.items[i] : "";
        const char *const theirs = i < right.length ? right.items[i] : "";
        printf("%s%*s |%s%s\n", mine,
               (int)(width - screen_columns(mine, strlen(mine))), "",
               *theirs == '\0' ? "" : " ", theirs);
    }
    if (width < SCREEN_WIDTH) {
        say("\nLong lines are folded to fit. A wider window shows them whole.");
    }
    strings_free(&left);
    strings_free(&right);
}

/* Only names the files, so that the reader chooses when to see more. */
static void offer_further_reading(const course_step *step) {
    string_list answers = {0};
    list_correct_answers(step, &answers);
    for (size_t i = 1; i < answers.length; i++) {
        printf("%s  %s\n", i == 1 ? "\nOther correct answers:\n" : "",
               answers.items[i]);
    }
    strings_free(&answers);

    const path walk = path_of(SOLUTIONS_FOLDER "/walks/%s.md", step->stem);
    if (file_exists(walk.chars)) {
        printf("\nA walk through the code, and the answer to the handout's "
               "closing question:\n  %s\n",
               walk.chars);
    }
}

bool command_solution(tutor *self) {
    const course_step *const step = tutor_step(self);
    const path reference = step_source(step, SOLUTIONS_FOLDER);
    if (!file_exists(reference.chars)) {
        give_up(is_folder(SOLUTIONS_FOLDER)
                    ? "solutions/ has no reference for %s. Try: make hint"
                    : "This copy of the kit has no solutions/, so there is no "
                      "reference for %s to show. Try: make hint",
                step->stem);
    }
    if (!tutor_is_done(self, step) && !student_insists(step)) {
        say("Not shown.");
        return true;
    }
    print_side_by_side(step_source(step, self->folder.chars).chars,
                       reference.chars);
    offer_further_reading(step);
    return true;
}

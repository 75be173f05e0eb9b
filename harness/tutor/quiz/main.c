/* make quiz: three questions on a step that the student has done. */
#include "quiz/quiz.h"
#include "tutor/tutor.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { QUESTIONS = 3, UNREAD = -1 };

/* By the answer that they stand for. */
static const char *const number_words[] = {
    "zero never none", "one once", "two twice", "three", "four", "five", "six",
    "seven",           "eight",    "nine",      "ten",   NULL};
static const char *const effect_words[] = {
    "wrong incorrect",        "leak leaks",
    "crash crashes segfault", "endless infinite loop loops forever hangs",
    "nothing none",           NULL};
static const char *const effect_letters[] = {"a 1", "b 2", "c 3",
                                             "d 4", "e 5", NULL};

static bool has_ended;

/* Returns "" if the student passes, or has gone. */
static short_string read_reply(const char *prompt) {
    char *line = NULL;
    printf("%s: ", prompt);
    fflush(stdout);
    has_ended = getline(&line, &(size_t){0}, stdin) < 0 ||
                FOR_ANY(is_same_word, trim(line), "q", "quit", "exit");
    const short_string reply =
        string_of("%s", has_ended || FOR_ANY(is_same_word, trim(line), "?",
                                             "skip", "pass")
                            ? ""
                            : trim(line));
    fputs(isatty(STDIN_FILENO) && !feof(stdin) ? "" : "\n", stdout);
    free(line);
    return reply;
}

/* The one row that has words of the reply. Without `rows`, its one number. */
static long find_meaning(short_string reply, const char *const *rows) {
    long meant = UNREAD;
    for (char *at = reply.chars; *at != '\0'; at++) {
        *at = (char)tolower((unsigned char)*at);
    }
    for (char *word, *rest = reply.chars;
         (word = strsep(&rest, " \t.,:;!?()[]'\"#=")) != NULL;) {
        long found = rows == NULL && isdigit((unsigned char)*word)
                         ? strtol(word, NULL, 10)
                         : UNREAD;
        for (long i = 0; rows != NULL && rows[i] != NULL && *word != '\0';
             i++) {
            found = has_part(STRING(" %s ", rows[i]), STRING(" %s ", word))
                        ? i
                        : found;
        }
        if (found != UNREAD && meant != UNREAD && found != meant) {
            return UNREAD;
        }
        meant = found == UNREAD ? meant : found;
    }
    return meant;
}

static bool is_answered(const question *asked) {
    const bool is_choice = asked->edit > 0;
    for (short_string reply;
         *(reply = read_reply("Your answer")).chars != '\0';) {
        long meant = find_meaning(reply, is_choice ? effect_words : NULL);
        if (meant == UNREAD &&
            !(is_choice && strlen(reply.chars) > sizeof "answer: (a)")) {
            meant =
                find_meaning(reply, is_choice ? effect_letters : number_words);
        }
        if (meant != UNREAD) {
            return meant == asked->answer;
        }
        say("Type one %s, or just Enter to see the answer.",
            is_choice ? "letter from a to e" : "number");
    }
    return false;
}

static bool is_shown(quiz *questions, const question *asked) {
    say("Yes. Now give an input that shows it. Fill in the blanks; a list may "
        "be of any length:\n    %s",
        asked->form.chars);
    for (short_string reply, said;
         *(reply = read_reply("Your input")).chars != '\0';) {
        const effect follows = quiz_try(questions, asked, reply.chars, &said);
        say("%s%s", said.chars,
            follows == EFFECT_UNTRIED
                ? " Keep to the form above, or press Enter to see one."
                : "");
        if (follows != EFFECT_UNTRIED) {
            return follows != EFFECT_NOTHING;
        }
    }
    return false;
}

static void run_quiz(tutor *self, const course_step *step) {
    const path file = step_source(step, self->folder.chars);
    quiz *const questions = quiz_open(self->opened, step, self->options.seed);
    unsigned count = 0;
    unsigned right = 0;
    for (question one;
         !has_ended && count < QUESTIONS && quiz_next(questions, &one);) {
        if (count++ == 0) {
            text code = {0};
            add_numbered_lines(&code, file.chars);
            printf("%s:\n%s", screen_path(file.chars).chars,
                   text_string(&code));
            text_free(&code);
        }
        say("\nQuestion %u. %s", count, one.asked.chars);
        const bool needs_input =
            *one.form.chars != '\0' && one.answer != EFFECT_NOTHING;
        if (is_answered(&one) && (!needs_input || is_shown(questions, &one))) {
            right++;
            say("Right.");
        } else if (!has_ended) {
            say("Not that. The answer is %s\n%s", one.solution.chars,
                one.run.chars);
        }
    }
    const finding trouble = quiz_close(questions);
    self->options.seed++;
    if (trouble.what != PROBLEM_NONE) {
        give_up_on(&trouble);
    } else if (count == 0) {
        say("%s has nothing that is worth a question. Try another step.",
            screen_path(file.chars).chars);
    } else {
        say("\n%u of %u right. For other questions: make quiz%s", right,
            count - has_ended, tutor_arguments(self, step).chars);
    }
}

/* The chosen step, or else the last that is done. */
static bool quiz_a_step(tutor *self) {
    const uint64_t seed = self->options.seed;
    /* SEED changes only the questions, so that the last verdict still holds. */
    self->options.seed = DEFAULT_SEED;
    tutor_judge(self);
    self->options.seed = seed;
    for (size_t i = self->all.length; i-- > 0;) {
        const course_step *const step = &self->all.steps[i];
        if ((self->chosen == NULL || self->chosen == step) &&
            tutor_is_done(self, step)) {
            run_quiz(self, step);
            return true;
        }
    }
    give_up("The quiz is for a step that is done, and %s yet. To see what is "
            "left: make test%s",
            self->chosen == NULL ? "none is"
                                 : STRING("%s is not", self->chosen->stem),
            tutor_arguments(self, self->chosen).chars);
}

int main(int argc, char **argv) {
    (void)argc;
    return tutor_run(argv, quiz_a_step);
}

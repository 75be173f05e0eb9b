/* A quiz's small cases, each as a test, and the watch that it keeps on marked
 * code (see quiz/parts.h). It is loaded ahead of the step's suite. */
#include "runtime/tests.h"

#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { CASES_OF_A_SIZE = 8, ENDLESS = 60000, DEEP_STACK_BYTES = 1 << 16 };

static struct {
    const char *test, *stack;
    unsigned line, statements;
    bool has_grown;
    const void *firsts[QUIZ_TRACED]; /* the first block of each line */
    unsigned freed; /* the line whose block has just gone, or 0 */
} now;

/* A block that comes straight after one has gone is that one, reallocated. */
static void hear_block(const void *block, bool is_new) {
    const unsigned line = now.freed > 0 ? now.freed : now.line;
    now.has_grown |= is_new && now.statements > ENDLESS / 3;
    if (is_new && line < QUIZ_TRACED && (now.freed > 0 || !now.firsts[line])) {
        now.firsts[line] = block;
        now.freed = 0;
    }
    for (unsigned i = 1; !is_new && settings->is_traced && i < QUIZ_TRACED;
         i++) {
        now.freed = now.firsts[i] == block ? i : now.freed;
    }
}

static int hear_statement(unsigned number) {
    const char *const stack = __builtin_frame_address(0);
    if (now.test != tcase_name()) {
        memset(&now, 0, sizeof now);
        now.test = tcase_name();
        now.stack = stack;
    }
    const unsigned before = now.line;
    if (now.freed > 0) {
        channel_send(RECORD_RELEASE, "%u|%u", now.freed, before);
        now.firsts[now.freed] = &now; /* which is never freed */
        now.freed = 0;
    }
    now.line = number % QUIZ_WITHIN;
    if (number < QUIZ_WITHIN && ++now.statements <= QUIZ_TRACED &&
        settings->is_traced) {
        channel_send(RECORD_STATEMENT, "%u", number);
    }
    if (now.statements == ENDLESS && settings->keeps_going) {
        const bool is_deep = now.stack - stack > DEEP_STACK_BYTES;
        channel_send(
            now.has_grown || is_deep ? RECORD_HOARDING : RECORD_ENDLESS, NULL);
        _exit(EXIT_FAILURE);
    }
    return (int)before;
}

static void run_case(int round CK_ATTRIBUTE_UNUSED) {
    const step_model *const step = dlsym(RTLD_DEFAULT, "the_model");
    const unsigned index = (unsigned)strtoul(tcase_name(), NULL, 10);
    if (step == NULL) {
        return;
    }
    const model_input *const given =
        step->random_input(1 + index / CASES_OF_A_SIZE, index);
    const model_answer due = answer_predicted(step, given, 0);
    const char *const words = text_string(due.words);
    channel_send(RECORD_RESULT, "%zu",
                 answer_items(step, due, QUIZ_TRACED).length +
                     strtoul(words, NULL, 10) + (strcmp(words, "true") == 0));
    trial_run(step, given);
}

__attribute__((constructor)) static void start(void) {
    static char names[QUIZ_CASES][4];
    static TTest tests[QUIZ_CASES];
    for (int i = 0; i < QUIZ_CASES; i++) {
        snprintf(names[i], sizeof *names, "%d", i);
        tests[i] = (TTest){names[i], run_case, __FILE__, i};
        spec_enroll(&tests[i], SPEC_EDGE);
    }
    watched_candidate = settings->quiz_edit;
    statement_listener = hear_statement;
    block_listener = hear_block;
}

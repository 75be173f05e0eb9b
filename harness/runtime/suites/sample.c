/* The seeded sample of a model's cases by which a failing answer is graded. It
 * is loaded after the step's suite, as one more test. Unlike the others it goes
 * on after a wrong answer, and marks each case. */
#include "runtime/attempt.h"

#include <string.h>
#include <sys/time.h>

/* The cases are small, so that an endless loop can be told early. */
#define LARGEST_CASE 12
#define CASE_MICROSECONDS 250000
/* Far more than the answer to any case has. */
#define MOST_ITEMS 1000

/* A step need not have one. */
#pragma weak the_model
static const step_model *const step = &the_model;

typedef struct {
    const model_input *given;
    unsigned function;
} sample_case;

static sample_case cases[SAMPLE_CASES];
static string_list functions;

/* How many distinct items of the one list are in the other. */
static size_t count_shared(string_list these, string_list those) {
    size_t shared = 0;
    for (size_t i = 0; i < these.length; i++) {
        const string_list earlier = {these.items, i};
        shared += !strings_contain(&earlier, these.items[i]) &&
                  strings_contain(&those, these.items[i]);
    }
    return shared;
}

/* An answer of several items is nearly right if it shares half of its distinct
 * items with the right one, and half of that one's. */
static case_mark mark_of(model_answer got, model_answer expected) {
    if (got.complaint != NULL) {
        return CASE_WRONG;
    }
    if (answers_are_alike(got, expected)) {
        return CASE_RIGHT;
    }
    const string_list wanted = answer_items(step, expected, MOST_ITEMS);
    const string_list given = answer_items(step, got, MOST_ITEMS);
    const size_t shared = count_shared(wanted, given);
    const bool is_near = shared > 0 &&
                         2 * shared >= count_shared(wanted, wanted) &&
                         2 * shared >= count_shared(given, given);
    return is_near ? CASE_NEARLY : CASE_WRONG;
}

/* Numbers the functions in the order in which the cases first call them. */
static unsigned function_called(const model_input *given) {
    char *const name = lend_string(call_described(step, given));
    name[strcspn(name, "(")] = '\0';
    if (!strings_contain(&functions, name)) {
        strings_add(&functions, name);
    }
    unsigned number = 0;
    while (strcmp(functions.items[number], name) != 0) {
        number++;
    }
    return number % SAMPLE_FUNCTIONS;
}

/* Each case has its own seed, so that a run can start from any of them. */
static sample_case draw_case(unsigned index) {
    uint64_t state = settings->seed + index;
    random_seed(random_next(&state));
    const size_t size = 1 + random_below(LARGEST_CASE);
    const model_input *const given = step->graded_input != NULL
                                         ? step->graded_input(size, index)
                                         : step->random_input(size, index);
    return (sample_case){given, function_called(given)};
}

static model_answer commonest_of(const model_answer *answers, size_t length) {
    size_t commonest = 0;
    size_t most = 0;
    for (size_t i = 0; i < length; i++) {
        size_t count = 0;
        for (size_t k = i; k < length; k++) {
            count += texts_match(answers[i].words, answers[k].words);
        }
        commonest = count > most ? i : commonest;
        most = count > most ? count : most;
    }
    return answers[commonest];
}

/* Those of the model's guess, or of a constant answer if that does better. */
static void send_trivial_marks(unsigned function) {
    model_answer due[SAMPLE_CASES] = {{0}};
    unsigned count = 0;
    unsigned by_guess = 0;
    for (size_t i = 0; i < SAMPLE_CASES; i++) {
        if (cases[i].function != function) {
            continue;
        }
        due[count++] = answer_predicted(step, cases[i].given, 0);
        if (step->guess != NULL) {
            model_answer guessed = {.words = arena_text()};
            step->guess(cases[i].given, &guessed);
            by_guess += mark_of(guessed, due[count - 1]);
        }
    }
    const model_answer constant = commonest_of(due, count);
    unsigned by_constant = 0;
    for (size_t i = 0; i < count; i++) {
        by_constant += mark_of(constant, due[i]);
    }
    channel_send(RECORD_SAMPLE, "%s|%u|%u", functions.items[function], count,
                 by_constant > by_guess ? by_constant : by_guess);
}

/* SIGVTALRM ends the program. Returns what was left of the time before. */
static long set_timer(long microseconds) {
    struct itimerval left;
    setitimer(ITIMER_VIRTUAL,
              &(struct itimerval){.it_value.tv_usec = microseconds}, &left);
    return left.it_value.tv_usec;
}

static void run_case(unsigned index) {
    const size_t arena = arena_mark();
    channel_send(RECORD_CASE, "%u|%u", cases[index].function, index + 1);
    set_timer(CASE_MICROSECONDS);
    const attempt made =
        attempt_make((trial_case){step, .given = cases[index].given});
    if (set_timer(0) < CASE_MICROSECONDS / 2) {
        channel_send(RECORD_SLOW, NULL);
    }
    /* After a broken promise, the model may not dare to free the answer. */
    const size_t leaked = made.got.complaint == NULL ? allocations->blocks : 0;
    channel_send(RECORD_MARK, "%u|%zu", mark_of(made.got, made.expected),
                 leaked);
    arena_release(arena);
}

/* Before the first case of all, it says what a trivial answer would get. */
SPEC(RANDOM, the_sample_from_its_first_case_on) {
    if (step == NULL) {
        return;
    }
    const bool is_restart = settings->first_case > 1;
    for (unsigned i = 0; !is_restart && i < SAMPLE_CASES; i++) {
        cases[i] = draw_case(i);
    }
    for (unsigned i = 0; i < functions.length && i < SAMPLE_FUNCTIONS; i++) {
        send_trivial_marks(i);
    }
    for (unsigned i = 0; i < SAMPLE_CASES; i++) {
        cases[i] = is_restart ? draw_case(i) : cases[i];
        if (i + 1 >= settings->first_case &&
            (settings->skipped_functions >> cases[i].function & 1) == 0) {
            run_case(i);
        }
    }
}

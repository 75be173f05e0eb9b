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

typedef struct {
    const model_input *given;
    model_answer expected;
    unsigned function;
} sample_case;

static sample_case cases[SAMPLE_CASES];
static string_list functions;

static string_list distinct_items(const step_model *step,
                                  const model_answer *of) {
    string_list all = answer_items(step, of, MOST_ITEMS);
    string_list items = {0};
    for (size_t i = 0; i < all.length; i++) {
        if (!strings_contain(&items, all.items[i])) {
            strings_add(&items, all.items[i]);
        }
    }
    strings_free(&all);
    return items;
}

/* An answer of several items is nearly right if it shares half of its distinct
 * items with the right one, and half of that one's. */
static case_mark likeness(const step_model *step, const model_answer *expected,
                          const model_answer *got) {
    if (got->complaint != NULL) {
        return CASE_WRONG;
    }
    if (answers_are_alike(got, expected)) {
        return CASE_RIGHT;
    }
    if (step->between_items == NULL) {
        return CASE_WRONG;
    }
    string_list wanted = distinct_items(step, expected);
    string_list given = distinct_items(step, got);
    size_t shared = 0;
    for (size_t i = 0; i < wanted.length; i++) {
        shared += strings_contain(&given, wanted.items[i]);
    }
    const bool is_near =
        shared > 0 && 2 * shared >= wanted.length && 2 * shared >= given.length;
    strings_free(&given);
    strings_free(&wanted);
    return is_near ? CASE_NEARLY : CASE_WRONG;
}

/* Numbers the functions in the order in which the cases first call them. */
static unsigned function_called(const step_model *step,
                                const model_input *given) {
    text call = {0};
    step->describe(given, &call);
    call.chars[strcspn(call.chars, "(")] = '\0';
    if (!strings_contain(&functions, call.chars)) {
        strings_add(&functions, call.chars);
    }
    unsigned number = 0;
    while (strcmp(functions.items[number], call.chars) != 0) {
        number++;
    }
    text_free(&call);
    return number % SAMPLE_FUNCTIONS;
}

/* Each case has its own seed, so that a run can start from any of them. */
static void draw_case(const step_model *step, unsigned index) {
    uint64_t state = settings->seed + index;
    random_seed(random_next(&state));
    const size_t size = 1 + random_below(LARGEST_CASE);
    sample_case *const drawn = &cases[index];
    drawn->given = step->graded_input != NULL ? step->graded_input(size, index)
                                              : step->random_input(size, index);
    drawn->function = function_called(step, drawn->given);
}

static const model_answer *commonest_answer(unsigned function) {
    const model_answer *commonest = NULL;
    unsigned most = 0;
    for (size_t i = 0; i < SAMPLE_CASES; i++) {
        const char *const words = text_string(cases[i].expected.words);
        unsigned count = 0;
        for (size_t k = i; k < SAMPLE_CASES; k++) {
            count += cases[i].function == function &&
                     cases[k].function == function &&
                     strcmp(words, text_string(cases[k].expected.words)) == 0;
        }
        if (count > most) {
            most = count;
            commonest = &cases[i].expected;
        }
    }
    return commonest;
}

static case_mark mark_of_guess(const step_model *step, const sample_case *one) {
    if (step->guess == NULL) {
        return CASE_WRONG;
    }
    model_answer guessed = answer_new();
    step->guess(one->given, &guessed);
    const case_mark mark = likeness(step, &one->expected, &guessed);
    answer_free(&guessed);
    return mark;
}

static void send_trivial_marks(const step_model *step, unsigned function) {
    const model_answer *const constant = commonest_answer(function);
    unsigned count = 0;
    unsigned by_constant = 0;
    unsigned by_guess = 0;
    for (size_t i = 0; i < SAMPLE_CASES; i++) {
        if (cases[i].function == function) {
            count++;
            by_constant += likeness(step, &cases[i].expected, constant);
            by_guess += mark_of_guess(step, &cases[i]);
        }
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

static void run_case(const step_model *step, unsigned index) {
    const size_t arena = arena_mark();
    channel_send(RECORD_CASE, "%u|%u", cases[index].function, index + 1);
    set_timer(CASE_MICROSECONDS);
    attempt made =
        attempt_make(step, (trial_case){.given = cases[index].given}, 0);
    if (set_timer(0) < CASE_MICROSECONDS / 2) {
        channel_send(RECORD_SLOW, NULL);
    }
    const case_mark mark = likeness(step, &made.expected, &made.got);
    /* After a broken promise, the model may not dare to free the answer. */
    const size_t leaked = made.got.complaint == NULL ? allocations->blocks : 0;
    channel_send(RECORD_MARK, "%u|%zu", mark, leaked);
    attempt_free(&made);
    arena_release(arena);
}

/* Before the first case of all, it says what a trivial answer would get. */
SPEC(RANDOM, the_sample_from_its_first_case_on) {
    const step_model *const step = &the_model;
    if (step == NULL || step->random_input == NULL) {
        return;
    }
    const bool is_first_run = settings->first_case == 1;
    for (unsigned i = 0; i < SAMPLE_CASES; i++) {
        draw_case(step, i);
        if (is_first_run) {
            cases[i].expected = answer_new();
            step->predict(cases[i].given, 0, &cases[i].expected);
        }
    }
    for (unsigned i = 0;
         is_first_run && i < functions.length && i < SAMPLE_FUNCTIONS; i++) {
        send_trivial_marks(step, i);
    }
    for (unsigned i = settings->first_case - 1; i < SAMPLE_CASES; i++) {
        if ((settings->skipped_functions >> cases[i].function & 1) == 0) {
            run_case(step, i);
        }
    }
}

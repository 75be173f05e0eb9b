/* A model tells the runtime how to call one step and what it should answer.
 * Each tests/models/NN_name_model.c includes spec.h and defines `the_model`.
 *
 * A model also includes its course's header, so every type that it gets from
 * here has "model" in its name. */
#ifndef RUNTIME_MODEL_H
#define RUNTIME_MODEL_H

#include <stdbool.h>
#include <stddef.h>

/* The arena is memory for inputs and answers, released when the test ends. This
 * is zeroed room for exactly `count` items, so that the checkers notice a step
 * that goes one past them. NULL if count is 0, as in an empty list. */
void *arena_new(size_t count, size_t size);
void *arena_copy(const void *items, size_t count, size_t size);

/* arena_release frees all that was made since arena_mark returned `mark`. */
size_t arena_mark(void);
void arena_release(size_t mark);

/* The arguments of one call, or of a sequence of calls. Each model defines
 * this struct for itself, and the runtime never looks inside. What it points at
 * lies in the arena, or lasts as long. */
typedef struct model_input model_input;

/* An input in the arena, as in NEW_INPUT(.count = 3). */
#define NEW_INPUT(...)                                                         \
    ((model_input *)arena_copy(&(model_input){__VA_ARGS__}, 1,                 \
                               sizeof(model_input)))

/* A string that grows. The writers in parts.h add to it. */
typedef struct growing_text model_text;

/* What is wrong with an answer. Advice, tests and stored results know it by its
 * id, such as "skips-first", so the sentence may be reworded at any time. */
typedef struct {
    const char *id, *sentence;
} model_diagnosis;

typedef struct {
    /* The answer written out, in an order of the model's own if the contract
     * leaves that free. Two answers are the same if these are. */
    model_text *words;
    bool gave_up; /* it reported failure, as it may if memory has run out */
    /* A promise that it broke, whatever the words say; or NULL. */
    const model_diagnosis *complaint;
    const void *drawn; /* whatever `draw` needs, in the arena */
} model_answer;

/* All that the runtime learns of an input. */
typedef struct {
    size_t size;      /* as random_input and the growth tests count it */
    size_t items;     /* in all of its lists */
    size_t cost;      /* of a call: see cost_of_items */
    unsigned variant; /* see random_input */
} model_measures;

typedef struct step_model step_model;
struct step_model {
    /* Writes the call as a student would read it, starting with "name(". */
    void (*describe)(const model_input *given, model_text *call);

    /* Calls the step on copies of the input, between call_begin and call_end,
     * and frees what it returns. */
    void (*run)(const model_input *given, model_answer *got);

    /* With `misconception` 0, the right answer. Otherwise what a student would
     * get who believed misconceptions[misconception]. */
    void (*predict)(const model_input *given, size_t misconception,
                    model_answer *expected);

    /* An input of about `size` items. A misconception is named only if it
     * explains every answer to dozens of these, so they must be varied.
     * `variant` is that of the failing input then, and otherwise any number. */
    model_input *(*random_input)(size_t size, unsigned variant);

    /* The rest is optional. */

    /* Set by SHRINKER. It hands each part of a failing input to a shrinker of
     * parts.h, and is called again for as long as that gains anything. */
    void (*shrink_round)(model_input *failing);
    size_t input_size;

    /* Whether the input keeps the contract. Shrinking tries no other. */
    bool (*is_allowed)(const model_input *given);

    /* Set by MISCONCEPTIONS, from an array of at most 63. */
    const model_diagnosis *misconceptions;
    size_t misconception_count; /* the unused first entry included */

    /* If no misconception fits: what the shrunken input shows to be the cause,
     * or NULL. It may try others with is_right_on. */
    const model_diagnosis *(*find_cause)(const step_model *step,
                                         const model_input *smallest);

    /* A picture of the two answers. */
    void (*draw)(const model_input *given, const model_answer *expected,
                 const model_answer *got, model_text *picture);

    /* Growth tests need this. Without it, the size of an input is estimated
     * from the length of its description. */
    model_measures (*measure)(const model_input *given);

    bool sees_calls; /* see ANSWER below */

    /* The rest serves to grade a failing answer. */

    /* The faults that miss what the step is there to teach, and so cost more:
     * ids of misconceptions, with blanks between, and one complaint. */
    const char *ideas;
    const model_diagnosis *idea_complaint;

    /* Like random_input, for a step whose random inputs would hide an answer
     * that has part of the idea, or flatter one that has none. */
    model_input *(*graded_input)(size_t size, unsigned variant);

    /* What an answer gives that does no work, and yet is not constant. */
    void (*guess)(const model_input *given, model_answer *guessed);

    /* What divides an answer's words into items, if it can be partly right. */
    const char *between_items;
};

#define SHRINKER(function)                                                     \
    .shrink_round = (function), .input_size = sizeof(model_input)
#define MISCONCEPTIONS(array)                                                  \
    .misconceptions = (array),                                                 \
    .misconception_count = sizeof(array) / sizeof *(array)

extern const step_model the_model;

/* A model may define the step's functions itself, so that the suite's calls
 * come to it first. Each hands its arguments to trial_see, and then goes on to
 * the real one, as in `return ANSWER(count_words)(sentence);`. */
#define ANSWER(function) ((__typeof__(&(function)))answer_function(#function))

typedef void (*model_function)(void);
model_function answer_function(const char *name);

#endif

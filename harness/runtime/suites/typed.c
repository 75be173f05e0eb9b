/* Tries the step on the call in QUIZ_TYPED_FILE. No model can read a call, but
 * each can write one. So this shrinks random inputs until one is written in the
 * same form, and then changes its values in memory until it is written alike.
 */
#include "runtime/attempt.h"

#include <ctype.h>
#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    MOST_TERMS = 400,
    MOST_SLOTS = 8000,
    MOST_DRAWN = 4000,
    MOST_SHRUNK = 40,
    MOST_LINKS = 40
};

/* Of a call. A word is known by a hash, and most punctuation plays no part. */
typedef struct {
    enum { WORD, NUMBER, LETTER } kinds[MOST_TERMS];
    int64_t values[MOST_TERMS];
    size_t length, words;
} terms;

static const step_model *model;
static terms typed;
static struct {
    void *at;
    size_t width;
} slots[MOST_SLOTS]; /* where a value might lie */
static size_t slot_count;

static terms terms_of(char *at) {
    terms made = {0};
    for (bool is_quoted = false; *at != '\0' && made.length < MOST_TERMS;) {
        const size_t n = made.length;
        is_quoted ^= *at == '"';
        if (is_quoted && *at != '"') {
            made.kinds[n] = LETTER;
            made.values[n] = (unsigned char)*at++;
        } else if (isdigit((unsigned char)at[*at == '-'])) {
            made.kinds[n] = NUMBER;
            made.values[n] = strtoll(at, &at, 10);
        } else if (isalpha((unsigned char)*at)) {
            while (isalnum((unsigned char)*at) || *at == '_') {
                made.values[n] =
                    (made.values[n] * 131 + tolower((unsigned char)*at++)) %
                    INT32_MAX;
            }
        } else if (strchr("[](\"", *at++) != NULL) {
            made.values[n] = (unsigned char)at[-1];
        } else {
            continue;
        }
        made.words += made.kinds[made.length++] == WORD;
    }
    return made;
}

static terms terms_for(const model_input *given) {
    text call = {0};
    model->describe(given, &call);
    const terms made = terms_of(call.chars);
    text_free(&call);
    return made;
}

/* How many of the values are not yet those typed, or SIZE_MAX unless the call
 * has a place for each term that was typed. */
static size_t distance(const terms *call) {
    size_t found = 0;
    size_t unlike = 0;
    bool is_in_list = false;
    for (size_t i = 0; i < call->length && found < typed.length; i++) {
        const bool is_same = call->values[i] == typed.values[found];
        if (call->kinds[i] == typed.kinds[found] &&
            (is_same || call->kinds[i] != WORD)) {
            found++;
            unlike += !is_same;
            is_in_list ^= call->kinds[i] == WORD &&
                          (call->values[i] == '[' || call->values[i] == ']');
        } else if (is_in_list && call->kinds[i] == WORD &&
                   call->values[i] == ']') {
            return SIZE_MAX;
        }
    }
    return found == typed.length ? unlike : SIZE_MAX;
}

/* In place of a call: the shrinker keeps whatever gets a wrong answer. */
static void fail_if_roomy(const model_input *given, model_answer *got) {
    const terms call = terms_for(given);
    got->complaint = distance(&call) < SIZE_MAX ? &model_changed_input : NULL;
}

static void predict_nothing(const model_input *given, size_t nth,
                            model_answer *due) {
    (void)given, (void)nth, (void)due;
}

static void ignore(record_kind kind, const char *fields) {
    (void)kind, (void)fields;
}

/* Of the inputs with just as many values, one with the fewest words left out.
 */
static model_input *find_form(void) {
    step_model fitting = *model;
    fitting.run = fail_if_roomy;
    fitting.predict = predict_nothing;
    const size_t values = typed.length - typed.words;
    model_input *best = NULL;
    size_t fewest = SIZE_MAX;
    for (unsigned i = 0, shrunk = 0; i < MOST_DRAWN && shrunk < MOST_SHRUNK;
         i++) {
        trial_case one = {&fitting, .given = model->random_input(
                                        1 + random_below(values + 2), i)};
        terms call = terms_for(one.given);
        if (distance(&call) < SIZE_MAX) {
            shrunk++;
            one = shrink_case(one);
            call = terms_for(one.given);
            if (call.length - call.words == values && call.words < fewest) {
                fewest = call.words;
                best = arena_copy(one.given, 1, arena_size(one.given));
            }
        }
    }
    return best;
}

/* Those in the block, and in all that it leads to. */
static void add_slots(char *block, size_t width, unsigned depth) {
    const size_t size = depth > 0 ? arena_size(block) : 0;
    for (size_t at = 0; at + width <= size && slot_count < MOST_SLOTS;
         at += width) {
        slots[slot_count].at = block + at;
        slots[slot_count++].width = width;
        if (at % sizeof block == 0 && at + sizeof block <= size) {
            add_slots(*(char **)(block + at), width, depth - 1);
        }
    }
}

/* Sets the slot if that brings the call nearer. It may be a length, and make
 * the model crash, so a child tries it first. The low bytes come first. */
static bool try_slot(const model_input *given, size_t index, int64_t from,
                     int64_t to) {
    void *const at = slots[index].at;
    const size_t width = slots[index].width;
    if (memcmp(at, &from, width) != 0) {
        return false;
    }
    const terms before = terms_for(given);
    const pid_t child = fork();
    if (child == 0) {
        memcpy(at, &to, width);
        const terms after = terms_for(given);
        _exit(after.length != before.length ||
              distance(&after) + 1 != distance(&before));
    }
    int status = 1;
    return child > 0 && waitpid(child, &status, 0) == child && status == 0 &&
           memcpy(at, &to, width);
}

static bool set_values(model_input *given) {
    slot_count = 0;
    for (size_t width = sizeof(int64_t); width > 0; width /= 2) {
        add_slots((char *)given, width, MOST_LINKS);
    }
    const terms call = terms_for(given);
    size_t slot = 0;
    for (size_t i = 0, k = 0; i < call.length; i++) {
        while (call.kinds[i] != WORD && typed.kinds[k] == WORD) {
            k++;
        }
        const int64_t from = call.values[i];
        const int64_t to = call.kinds[i] == WORD ? from : typed.values[k++];
        for (size_t left = slot_count;
             from != to && !try_slot(given, slot, from, to) &&
             !(call.kinds[i] == LETTER &&
               try_slot(given, slot, from - '0', to - '0'));
             slot = (slot + 1) % slot_count) {
            if (--left == 0) {
                return false;
            }
        }
    }
    return true;
}

static model_input *read_call(const char *quote, const char *call) {
    short_string line = string_of("%s%s%s", quote, call, quote);
    typed = terms_of(line.chars);
    model_input *const given = typed.length == 0 ? NULL : find_form();
    return given != NULL && set_values(given) ? given : NULL;
}

SPEC(EDGE, the_input_that_was_typed) {
    char call[MOST_TERMS] = "";
    FILE *const file = fopen(QUIZ_TYPED_FILE, "r");
    ck_assert(file != NULL && fgets(call, sizeof call, file) != NULL);
    fclose(file);
    model = dlsym(RTLD_DEFAULT, "the_model");
    channel_listener = ignore;
    const model_input *given = read_call("", call);
    given = given != NULL ? given : read_call("\"", call);
    channel_listener = NULL;
    ck_assert_msg(given != NULL, "The quiz cannot make that into an input.");
    ck_assert_msg(model->is_allowed == NULL || model->is_allowed(given),
                  "The contract does not allow that input.");
    trial_run(model, given);
}

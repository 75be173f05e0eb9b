/* How near a wrong answer is to the right one. */
#include "runtime/attempt.h"

#include <stdlib.h>
#include <string.h>

enum { BINS = 1021, MOST_ITEMS = 200 };

/* The items of one side are counted up, and those of the other down. */
typedef struct {
    int surplus[BINS];
    size_t count;
} item_tally;

static void count_item(item_tally *to, const char *item, size_t length,
                       int side) {
    uint64_t hash = 0;
    for (size_t i = 0; i < length; i++) {
        hash += (unsigned char)item[i];
        hash = random_next(&hash);
    }
    to->surplus[hash % BINS] += side;
    to->count++;
}

static unsigned percent_of(size_t part, size_t whole) {
    return whole == 0 ? 100 : (unsigned)(100 * part / whole);
}

static unsigned percent_shared(const item_tally *of) {
    size_t unshared = 0;
    for (size_t i = 0; i < BINS; i++) {
        unshared += (size_t)abs(of->surplus[i]);
    }
    return percent_of(of->count - unshared, of->count);
}

static unsigned percent_at_ends(const char *a, const char *b) {
    const size_t a_length = strlen(a);
    const size_t b_length = strlen(b);
    const size_t most = a_length < b_length ? a_length : b_length;
    size_t start = 0;
    size_t end = 0;
    while (start < most && a[start] == b[start]) {
        start++;
    }
    while (start + end < most &&
           a[a_length - 1 - end] == b[b_length - 1 - end]) {
        end++;
    }
    return percent_of(2 * (start + end), a_length + b_length);
}

static bool is_count(const char *string) {
    return strlen(string) < 10 && string[strspn(string, DIGITS)] == '\0';
}

unsigned string_likeness(const char *a, const char *b) {
    if (is_count(a) && is_count(b)) {
        const size_t one = strtoul(a, NULL, 10) + 1;
        const size_t other = strtoul(b, NULL, 10) + 1;
        return one < other ? percent_of(one, other) : percent_of(other, one);
    }
    /* Each character is counted with the one after it. */
    item_tally pairs = {0};
    for (const char *at = a; *at != '\0'; at++) {
        count_item(&pairs, at, 2, 1);
    }
    for (const char *at = b; *at != '\0'; at++) {
        count_item(&pairs, at, 2, -1);
    }
    return (percent_shared(&pairs) + percent_at_ends(a, b)) / 2;
}

static void count_items(item_tally *to, string_list items, int side) {
    for (size_t i = 0; i < items.length; i++) {
        count_item(to, items.items[i], strlen(items.items[i]), side);
    }
}

unsigned answer_likeness(const step_model *step, model_answer a,
                         model_answer b) {
    const unsigned as_strings =
        string_likeness(text_string(a.words), text_string(b.words));
    if (step->between_items == NULL) {
        return as_strings;
    }
    item_tally items = {0};
    count_items(&items, answer_items(step, a, MOST_ITEMS), 1);
    count_items(&items, answer_items(step, b, MOST_ITEMS), -1);
    return (2 * percent_shared(&items) + as_strings) / 3;
}

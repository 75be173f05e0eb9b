#include "grader/similar/similar.h"

#include <stdlib.h>

/* No two of a group are more than LEEWAY points less alike than its first. */
enum { LEEWAY = 10, FEW_TOKENS = 100 };

pair pair_of(const likeness *measured, size_t a, size_t b) {
    const unsigned of_a = measured->shares[a * measured->count + b];
    const unsigned of_b = measured->shares[b * measured->count + a];
    return (pair){a, b, (of_a + of_b) / 2,
                  (of_a * measured->tokens[a] + of_b * measured->tokens[b]) /
                      200};
}

static int compare_sizes(size_t x, size_t y) {
    return (x > y) - (x < y);
}

/* A few lines in common say little, however large a share they are. */
static int closest_first(const void *first, const void *second) {
    const pair *const x = first;
    const pair *const y = second;
    const int by_length = (x->tokens < FEW_TOKENS) - (y->tokens < FEW_TOKENS);
    return by_length != 0           ? by_length
           : x->share != y->share   ? compare_sizes(y->share, x->share)
           : x->tokens != y->tokens ? compare_sizes(y->tokens, x->tokens)
           : x->a != y->a           ? compare_sizes(x->a, y->a)
                                    : compare_sizes(x->b, y->b);
}

/* Returns how many it has put in `found`, which the caller frees. */
static size_t find_pairs(const likeness *measured, size_t students,
                         pair **found) {
    size_t length = 0;
    *found = must_realloc(NULL, students * measured->count + 1, sizeof(pair));
    for (size_t a = 0; a < students; a++) {
        for (size_t b = a + 1; b < measured->count; b++) {
            const pair one = pair_of(measured, a, b);
            if (one.share >= LEAST_SHARE) {
                (*found)[length++] = one;
            }
        }
    }
    qsort(*found, length, sizeof(pair), closest_first);
    return length;
}

static void admit_if_alike(const likeness *measured, group *to, size_t who) {
    unsigned least = to->least_share;
    for (size_t i = 0; i < to->length; i++) {
        const unsigned share = pair_of(measured, to->members[i], who).share;
        if (to->members[i] == who || share < LEAST_SHARE ||
            share + LEEWAY < to->first.share) {
            return;
        }
        least = share < least ? share : least;
    }
    APPEND(to->members, to->length, who);
    to->least_share = least;
}

group *find_groups(const likeness *measured, size_t students, size_t *found) {
    const size_t count = measured->count;
    pair *pairs = NULL;
    const size_t length = find_pairs(measured, students, &pairs);
    group *groups = NULL;
    bool *const is_shown = must_calloc(count * count, sizeof *is_shown);
    for (const pair *one = pairs; one < pairs + length; one++) {
        if (is_shown[one->a * count + one->b]) {
            continue;
        }
        group alike = {*one, .least_share = one->share};
        APPEND(alike.members, alike.length, one->a);
        APPEND(alike.members, alike.length, one->b);
        for (size_t who = 0; who < count; who++) {
            admit_if_alike(measured, &alike, who);
        }
        for (size_t i = 0; i < alike.length; i++) {
            for (size_t j = 0; j < alike.length; j++) {
                is_shown[alike.members[i] * count + alike.members[j]] = true;
            }
        }
        APPEND(groups, *found, alike);
    }
    free(is_shown);
    free(pairs);
    return groups;
}

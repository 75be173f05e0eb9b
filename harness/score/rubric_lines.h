/* What each line of a rubric file says, before rubric.c makes points of it. */
#ifndef SCORE_RUBRIC_LINES_H
#define SCORE_RUBRIC_LINES_H

#include "score/rubric.h"

/* The parts come first. */
enum {
    KEY_POINTS = PART_COUNT,
    KEY_COUNTS,
    KEY_REQUIRE,
    KEY_FORBID,
    KEY_BROKEN_RULE,
    KEY_PRICE, /* the first of the fault_prices */
    KEY_TITLE =
        KEY_PRICE +
        PRICE_COUNT, /* from here on, they hold for the whole assignment */
    KEY_STEPS,
    KEY_REFERENCES,
    KEY_POLICY, /* the first of the policy_keys */
    KEY_COUNT = KEY_POLICY + POLICY_KEY_COUNT,
};

typedef struct {
    size_t line; /* 0 if the file does not set it */
    long hundredths;
    bool is_share;
    char words[400]; /* of a list of rules, each after a blank */
} setting;

typedef struct {
    const course *all;
    setting general[KEY_COUNT];
    setting of_step[MAX_STEPS][KEY_COUNT];
    setting *section;
    char policy_values[POLICY_KEY_COUNT][128]; /* read last, in their order */
    policy policy;
    assignment task; /* only its title and references */
    step_set listed; /* by KEY_STEPS */
    size_t line;
    text cause; /* empty while all is well */
} rubric_lines;

/* Fills `in`, which starts with only `all` set. It stops at the first mistake,
 * and leaves that in `line` and `cause`. */
void rubric_lines_read(rubric_lines *in, const text *contents);

#endif

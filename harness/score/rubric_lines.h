/* What each line of a rubric file says, before rubric.c makes points of it. */
#ifndef SCORE_RUBRIC_LINES_H
#define SCORE_RUBRIC_LINES_H

#include "score/rubric.h"

/* The parts come first. Those from KEY_TITLE on are of the whole assignment. */
enum {
    KEY_POINTS = PART_COUNT,
    KEY_COUNTS,
    KEY_REQUIRE,
    KEY_FORBID,
    KEY_BROKEN_RULE,
    KEY_PRICE, /* the first of the fault_prices */
    KEY_TITLE = KEY_PRICE + PRICE_COUNT,
    KEY_STEPS,
    KEY_REFERENCES,
    KEY_POLICY, /* the first of the policy_keys */
    KEY_COUNT = KEY_POLICY + POLICY_KEY_COUNT,
};

typedef struct {
    size_t line; /* 0 if the file does not set it */
    long hundredths;
    bool is_share;
    step_set steps;
    char words[400]; /* a title, a value of the policy, or rules after blanks */
} setting;

typedef struct {
    const course *all;
    setting general[KEY_COUNT];
    setting of_step[MAX_STEPS][KEY_COUNT];
    setting *section;
    policy policy;
    size_t line;
    text cause; /* empty while all is well */
} rubric_lines;

/* Fills `in`, which starts with only `all` set. It stops at the first mistake,
 * and leaves that in `line` and `cause`. */
void rubric_lines_read(rubric_lines *in, const string_list *lines);

#endif

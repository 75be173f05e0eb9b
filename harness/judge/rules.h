/* An instructor's rules on code, as handouts/instructor.md has them. */
#ifndef JUDGE_RULES_H
#define JUDGE_RULES_H

#include "judge/judging.h"

/* The one thing that can be required. Any other word is of what is forbidden:
 * "loops", "goto", "globals" or a function. */
#define RULE_RECURSION "recursion"

/* Those of one step, with blanks between; "" if it has none. */
typedef struct {
    char words[512];
} code_rules;

/* The first few rules that are broken, each with the first line that does. */
typedef struct {
    struct {
        char rule[NAME_SIZE];
        source_line place;
    } items[8];
    unsigned count;
} broken_rules;

/* Judges the student's file, even if it fails or does not compile. A fault of
 * the machine goes in `trouble`. */
broken_rules judge_rules(judge *self, const course_step *step,
                         const code_rules *rules, finding *trouble);

/* Adds to `error` each rule, among those of all steps, that names no function.
 * If it `tries_answers`, also each that every right answer breaks. It checks
 * nothing in a student edition, which was checked when it was packed. */
bool rules_are_sound(const course *all, const code_rules rules[MAX_STEPS],
                     bool tries_answers, text *error);

#endif

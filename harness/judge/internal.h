/* The judge itself, for the files that implement judge.h and study.h. */
#ifndef JUDGE_INTERNAL_H
#define JUDGE_INTERNAL_H

#include "judge/assembly.h"

typedef struct {
    verdict result;
    digest key; /* where it is remembered, or 0 */
} ruling;

struct judge {
    workshop shop;
    ruling *rulings[MAX_STEPS]; /* NULL until the step is judged */
};

/* Judges any assembly of the student's files, or recalls having done so. Its
 * log is written as build/logs/LOG_NAME.log. */
ruling judge_assembly(judge *self, const assembly *plan, bool thorough,
                      const char *log_name);

#endif

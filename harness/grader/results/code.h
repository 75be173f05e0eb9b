/* The `code` member of a step in a student's JSON. */
#ifndef GRADER_CODE_H
#define GRADER_CODE_H

#include "grader/results/document.h"
#include "score/score.h"

json_t *json_of_code(const code_assessment *code, digest fingerprint);
void read_code(const json_t *from, code_assessment *code);

#endif

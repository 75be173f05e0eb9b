/* From a step's source to its verdict, as data, with every test's result. */
#ifndef JUDGE_H
#define JUDGE_H

#include "judge/finding.h"
#include "judge/judging.h"
#include "judge/marks.h"
#include "judge/rules.h"
#include "judge/verdict.h"

#endif

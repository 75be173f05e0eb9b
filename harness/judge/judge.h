/* From a step's source to its verdict, as data, with every test's result. */
#ifndef JUDGE_H
#define JUDGE_H

#include "judge/compile.h"
#include "judge/each_test.h"
#include "judge/examine.h"
#include "judge/inspect.h"
#include "judge/marks.h"
#include "judge/own_tests.h"
#include "judge/proxies.h"
#include "judge/study.h"
#include "judge/variants.h"

#endif

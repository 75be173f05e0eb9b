/* From a step's source to its verdict, as data, with every test's result. */
#ifndef JUDGE_H
#define JUDGE_H

#include "judge/compile.h"
#include "judge/context.h"
#include "judge/each_test.h"
#include "judge/examine.h"
#include "judge/finding.h"
#include "judge/inspect.h"
#include "judge/judging.h"
#include "judge/marks.h"
#include "judge/object.h"
#include "judge/own_tests.h"
#include "judge/program.h"
#include "judge/proxies.h"
#include "judge/server.h"
#include "judge/study.h"
#include "judge/transcript.h"
#include "judge/variants.h"
#include "judge/verdict.h"

#endif

/* Reads a rubric, and turns verdicts into points. */
#ifndef SCORE_H
#define SCORE_H

#include "score/assessment.h"
#include "score/assignment.h"
#include "score/dates.h"
#include "score/feedback.h"
#include "score/handin.h"
#include "score/rubric.h"
#include "score/scorecard.h"
#include "score/tarball.h"

#endif

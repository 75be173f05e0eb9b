/* Reads the course: its steps, their files, and what an edition lists. */
#ifndef COURSE_H
#define COURSE_H

#include "course/handout.h"
#include "course/history.h"
#include "course/manifest.h"
#include "course/mistakes.h"
#include "course/steps.h"
#include "course/stubs.h"

#endif

/* What the kit knows of the course that it runs. Nothing in harness/ names the
 * course but through these. make reads them too, so each is one plain string,
 * on the line of its #define. */
#ifndef THIS_COURSE_H
#define THIS_COURSE_H

#define COURSE_TITLE "Life in C"

/* One word, for names: life-kit-student.tar.gz, and the formats of results. */
#define COURSE_NAME "life"

/* What an exercise includes, from include/. It defines TODO as a call of
 * kit_todo, as life/todo.h does. */
#define COURSE_HEADER "life.h"

/* The header that has the @step lines. */
#define COURSE_FILE "include/life/steps.h"

/* The folder whose .c files define the provided functions, or "". Their malloc
 * and printf are watched like an answer's. A todo.c there defines kit_todo for
 * programs that are built by hand. */
#define COURSE_PROVIDED "harness/lists"

/* The folder of the course's own programs, or "". make reads its .mk files,
 * and a printers.c there is as harness/debugger/printer.h describes. */
#define COURSE_PROGRAMS "harness/life"

/* What a report calls a step's input, and the things in it. Without these two,
 * it says "input" and "items". */
#define COURSE_INPUT "world"
#define COURSE_ITEMS "cells"

/* What make test adds to "The course is done.", or "". */
#define COURSE_FINALE " Watch your own code run a glider: make run"

#endif

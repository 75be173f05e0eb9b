/* Linking objects with the test support into a program, and running it. */
#ifndef JUDGE_PROGRAM_H
#define JUDGE_PROGRAM_H

#include "judge/objects.h"
#include "judge/transcript.h"

#define PROGRAM_NAME "suite"

typedef struct {
    object *items;
    size_t length;
} object_list;

/* Builds an object at the end of the list. Returns it, until the list next
 * grows; or NULL, with the reason in `result`, if that could not be done or a
 * file of the kit's own has errors. */
const object *objects_add(workshop *shop, object_list *list, recipe wanted,
                          verdict *result);
void objects_free(object_list *list);

/* Adds what every program needs: tests/support/ and the provided lists. */
bool objects_add_support(workshop *shop, object_list *list, flavor style,
                         verdict *result);

typedef struct {
    path folder; /* holds PROGRAM_NAME and nothing else */
    flavor style;
    bool is_trusted;
    string_list student_sources;
} program;

/* Links `parts` with the support. Remove the program either way. */
bool program_link(workshop *shop, const object_list *parts, flavor style,
                  program *linked, verdict *result);
void program_remove(program *linked);

typedef enum { CHECKER_NONE, CHECKER_MEMCHECK, CHECKER_CALLGRIND } checker;

#define CALLGRIND_FILE "callgrind.out"

typedef struct {
    checker under;
    bool is_brief; /* nobody will read the stacks, so do not look up lines */
    uint64_t
        settings[SETTING_COUNT]; /* the seed and time limit are filled in */
} run_plan;

/* Free the transcript. */
transcript program_run(workshop *shop, const program *linked, run_plan plan);

/* Whether a program with no student code in it builds and runs this way. That
 * tells a fault of the machine from a fault of the student. */
bool program_control(workshop *shop, flavor style, checker under,
                     verdict *result);

#endif

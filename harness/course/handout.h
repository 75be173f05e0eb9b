/* The parts of a step's handout that the commands use. Each is folded away, so
 * that a reader of the page is not shown a hint unasked:
 *
 *     <details class="hint"><summary>Hint 1</summary>
 *
 *     What does the first line of the contract promise?
 *
 *     </details>
 */
#ifndef COURSE_HANDOUT_H
#define COURSE_HANDOUT_H

#include "course/steps.h"

typedef enum { PART_HINT, PART_MAIN, PART_STARTER } handout_part;

/* "handouts/NN_name.md". */
path step_handout(const course_step *step);

/* The text of each such part, in order, without its summary and its fences. */
string_list handout_parts(const course_step *step, handout_part kind);

/* False, with the remedy in `error`, if the step has such a part only in a file
 * of its own, where it is no longer read. */
bool check_part_is_marked(const course_step *step, handout_part kind,
                          text *error);

#endif

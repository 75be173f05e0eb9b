/* make mutants: which small edits of an answer the kit's checks let pass. */
#include "explain/explain.h"
#include "tutor/tutor.h"

#include <stdio.h>
#include <stdlib.h>

static bool try_step(tutor *self, const course_step *step) {
    if (judge_step_at_once(self->opened, step)->state != STATE_DONE) {
        say("%s is not done in %s/, so there is nothing to break.", step->stem,
            self->folder.chars);
        return false;
    }
    const mutant_count count = judge_suite_on_mutants(self->opened, step);
    text escaped = {0};
    for (unsigned i = 0; i < count.tried - count.caught; i++) {
        text_addf(&escaped, "%s/%s:%u:\n", self->folder.chars,
                  count.escaped[i].place.file, count.escaped[i].place.number);
        add_edit(&escaped, &count.escaped[i]);
    }
    printf("%s%s: %u of %u edits are caught.\n\n", text_string(&escaped),
           step->stem, count.caught, count.tried);
    fflush(stdout);
    text_free(&escaped);
    free(count.escaped);
    if (count.trouble.what != PROBLEM_NONE) {
        say_trouble(&count.trouble);
    }
    return count.trouble.what == PROBLEM_NONE;
}

bool command_mutants(tutor *self) {
    bool ok = tutor_judge(self) != NULL;
    for (size_t i = 0; ok && i < self->all.length; i++) {
        const course_step *const step = &self->all.steps[i];
        ok = (self->chosen != NULL && self->chosen != step) ||
             try_step(self, step);
    }
    if (ok) {
        say("Each edit shown either keeps the contract, or calls for a new "
            "test.");
    }
    return ok;
}

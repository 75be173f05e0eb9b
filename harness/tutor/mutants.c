/* make mutants: which small edits of an answer the kit's checks let pass. */
#include "explain/explain.h"
#include "tutor/tutor.h"

#include <stdio.h>
#include <stdlib.h>

static void try_mutants(tutor *self, const course_step *step) {
    if (!tutor_is_done(self, step)) {
        give_up("%s is not done in %s/, so there is nothing to break.",
                step->stem, self->folder.chars);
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
        give_up_on(&count.trouble);
    }
}

bool command_mutants(tutor *self) {
    for (size_t i = 0; i < self->all.length; i++) {
        if (self->chosen == NULL || self->chosen->index == i) {
            try_mutants(self, &self->all.steps[i]);
        }
    }
    say("Each edit shown either keeps the contract, or calls for a new test.");
    return true;
}

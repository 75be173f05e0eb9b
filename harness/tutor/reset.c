/* make reset: the stub again, and a copy of what it replaces. */
#include "tutor/commands.h"
#include "tutor/screen.h"

#include <errno.h>
#include <string.h>

/* Outside build/, so that make clean leaves it alone. */
#define BACKUP_FOLDER ".backups"

static path unused_backup_name(const course_step *step) {
    for (unsigned number = 1;; number++) {
        const path name = path_of(BACKUP_FOLDER "/%s.%u.c", step->stem, number);
        if (!file_exists(name.chars)) {
            return name;
        }
    }
}

static bool copy_or_explain(const char *from, const char *to) {
    if (!file_copy(from, to)) {
        say("Cannot copy %s to %s: %s. Your file is as it was.", from, to,
            strerror(errno));
        return false;
    }
    return true;
}

static bool restore_stub(const course_step *step) {
    const path work = step_source(step, EXERCISES_FOLDER);
    const path stub = step_source(step, STUBS_FOLDER);
    if (files_match(work.chars, stub.chars)) {
        say("%s is already the stub.", work.chars);
        return true;
    }
    const path backup = unused_backup_name(step);
    const bool has_work = file_exists(work.chars);
    if ((has_work && !copy_or_explain(work.chars, backup.chars)) ||
        !copy_or_explain(stub.chars, work.chars)) {
        return false;
    }
    say("%s is the stub again.", work.chars);
    if (has_work) {
        say("Your work is kept. To bring it back:\n  cp %s %s", backup.chars,
            work.chars);
    }
    return true;
}

bool command_reset(tutor *self) {
    if (strcmp(self->folder.chars, EXERCISES_FOLDER) != 0) {
        say("make reset works only on " EXERCISES_FOLDER "/. Leave out FROM.");
        return false;
    }
    const course_step *const step = tutor_step(self);
    if (step == NULL || !restore_stub(step)) {
        return false;
    }
    /* The student's tests are never replaced, only brought back if lost. */
    const path tests = step_own_tests(step, EXERCISES_FOLDER);
    const path starter = step_own_tests(step, STUBS_FOLDER);
    return file_exists(tests.chars) || !file_exists(starter.chars) ||
           copy_or_explain(starter.chars, tests.chars);
}

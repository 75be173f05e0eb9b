/* make reset: the stub again, and a copy of what it replaces. And make restore,
 * which brings back work that has been lost in any other way. */
#include "tutor/tutor.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>

static void must_copy(const char *from, const char *to) {
    if (!file_copy(from, to)) {
        give_up("Cannot copy %s to %s: %s. Your file is as it was.", from, to,
                strerror(errno));
    }
}

static void must_be_on_exercises(const tutor *self, const char *goal) {
    if (!tutor_is_on_exercises(self)) {
        give_up("make %s works only on " EXERCISES_FOLDER "/. Leave out FROM.",
                goal);
    }
}

static void replace_with_stub(const course_step *step, const char *work,
                              const char *stub) {
    path backup;
    unsigned number = 0;
    do {
        backup = path_of(BACKUP_FOLDER "/%s.%u.c", step->stem, ++number);
    } while (file_exists(backup.chars));
    if (file_exists(work)) {
        must_copy(work, backup.chars);
    }
    must_copy(stub, work);
    say("%s is the stub again.", work);
    if (file_exists(backup.chars)) {
        say("Your work is kept. To bring it back:\n  cp %s %s", backup.chars,
            work);
    }
}

bool command_reset(tutor *self) {
    must_be_on_exercises(self, "reset");
    const course_step *const step = tutor_step(self);
    const path work = step_source(step, EXERCISES_FOLDER);
    const path stub = step_source(step, STUBS_FOLDER);
    if (!file_exists(stub.chars)) {
        give_up("No stub of %s is on record, so nothing was changed. Its "
                "author records one with: make stub STEP=%.2s",
                step->stem, step->stem);
    } else if (files_match(work.chars, stub.chars)) {
        say("%s is already the stub.", work.chars);
    } else {
        replace_with_stub(step, work.chars, stub.chars);
    }
    history_accept_stub(work.chars);

    /* The student's tests are never replaced, only brought back if lost. */
    const path tests = step_own_tests(step, EXERCISES_FOLDER);
    const path starter = step_own_tests(step, STUBS_FOLDER);
    history_accept_stub(tests.chars);
    if (!file_exists(tests.chars) && file_exists(starter.chars)) {
        must_copy(starter.chars, tests.chars);
    }
    return true;
}

static void show_version(const char *version, const char *remark) {
    struct stat facts;
    char when[32];
    if (stat(version, &facts) == 0 &&
        strftime(when, sizeof when, "%d %b %H:%M", localtime(&facts.st_mtime)) >
            0) {
        say("  %s  %s%s", when, version, remark);
    }
}

static void show_versions(const char *file) {
    string_list versions = history_versions(file);
    if (versions.length == 0) {
        say("No version of %s has been kept.", file);
        return;
    }
    say("The versions of %s, oldest first:", file);
    for (size_t i = 0; i < versions.length; i++) {
        show_version(versions.items[i], "");
    }
    show_version(history_last_done(file).chars, ", the last to pass");
    say("To go back to one, copy it over your file, as in:\n  cp %s \\\n    %s",
        versions.items[versions.length - 1], file);
    strings_free(&versions);
}

bool command_restore(tutor *self) {
    must_be_on_exercises(self, "restore");
    const course_step *const step = self->chosen;
    string_list lost = history_lost(&self->all);
    bool has_found = false;
    for (size_t i = 0; i < lost.length; i++) {
        string_list versions = history_versions(lost.items[i]);
        if (versions.length > 0 &&
            (step == NULL ||
             starts_with(base_name(lost.items[i]), step->stem))) {
            must_copy(versions.items[versions.length - 1], lost.items[i]);
            say("Brought back %s", lost.items[i]);
            has_found = true;
        }
        strings_free(&versions);
    }
    strings_free(&lost);
    if (has_found) {
        say("Each is as the kit last saw it. Go on with: make test");
    } else if (step == NULL) {
        say("No work has turned back into a stub, so nothing was changed.\nTo "
            "list the older versions of a step: make restore STEP=00");
    } else {
        show_versions(step_source(step, EXERCISES_FOLDER).chars);
        show_versions(step_own_tests(step, EXERCISES_FOLDER).chars);
    }
    return true;
}

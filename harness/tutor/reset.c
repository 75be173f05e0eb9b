/* make reset: the stub again, and a copy of what it replaces. And make restore,
 * which brings back work that has been lost in any other way. */
#include "tutor/tutor.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>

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
    if (!file_exists(stub.chars)) {
        say("No stub of %s is on record, so nothing was changed. Its author "
            "records one with: make stub STEP=%s",
            step->stem, step_number(step).chars);
        return false;
    }
    if (files_match(work.chars, stub.chars)) {
        say("%s is already the stub.", work.chars);
        return true;
    }
    path backup;
    unsigned number = 0;
    do {
        backup = path_of(BACKUP_FOLDER "/%s.%u.c", step->stem, ++number);
    } while (file_exists(backup.chars));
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

static bool refuses_folder(const tutor *self, const char *goal) {
    if (!tutor_is_on_exercises(self)) {
        say("make %s works only on " EXERCISES_FOLDER "/. Leave out FROM.",
            goal);
    }
    return !tutor_is_on_exercises(self);
}

bool command_reset(tutor *self) {
    const course_step *const step =
        refuses_folder(self, "reset") ? NULL : tutor_step(self);
    if (step == NULL || !restore_stub(step)) {
        return false;
    }
    history_accept_stub(step_source(step, EXERCISES_FOLDER).chars);

    /* The student's tests are never replaced, only brought back if lost. */
    const path tests = step_own_tests(step, EXERCISES_FOLDER);
    const path starter = step_own_tests(step, STUBS_FOLDER);
    history_accept_stub(tests.chars);
    return file_exists(tests.chars) || !file_exists(starter.chars) ||
           copy_or_explain(starter.chars, tests.chars);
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
    string_list versions = {0};
    history_list(file, &versions);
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

static bool bring_back(const char *file) {
    string_list versions = {0};
    history_list(file, &versions);
    const bool ok = versions.length > 0 &&
                    copy_or_explain(versions.items[versions.length - 1], file);
    if (ok) {
        say("Brought back %s", file);
    }
    strings_free(&versions);
    return ok;
}

bool command_restore(tutor *self) {
    if (refuses_folder(self, "restore")) {
        return false;
    }
    const course_step *const step = self->chosen;
    string_list lost = {0};
    history_list_lost(&self->all, &lost);
    size_t found = 0;
    bool ok = true;
    for (size_t i = 0; i < lost.length; i++) {
        if (step == NULL || starts_with(base_name(lost.items[i]), step->stem)) {
            ok &= bring_back(lost.items[i]);
            found++;
        }
    }
    strings_free(&lost);
    if (found > 0) {
        say("Each is as the kit last saw it. Go on with: make test");
    } else if (step == NULL) {
        say("No work has turned back into a stub, so nothing was changed.\nTo "
            "list the older versions of a step: make restore STEP=00");
    } else {
        show_versions(step_source(step, EXERCISES_FOLDER).chars);
        show_versions(step_own_tests(step, EXERCISES_FOLDER).chars);
    }
    return ok;
}

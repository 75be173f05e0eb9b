#include "grader/class/class.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

static bool lies_within(const char *inner, const char *outer) {
    path full_inner;
    path full_outer;
    return realpath(inner, full_inner.chars) != NULL &&
           realpath(outer, full_outer.chars) != NULL &&
           starts_with(PATH("%s/", full_inner.chars),
                       PATH("%s/", full_outer.chars));
}

/* The lock lasts as long as this process and its workers. A file system that
 * has no locks is no reason to stop. */
static bool wait_for_turn(const char *out) {
    const int fd = open(out, O_RDONLY | O_CLOEXEC);
    if (flock(fd, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK) {
        return true;
    }
    fprintf(stderr, "Waiting for another run that is grading into %s.\n", out);
    return flock(fd, LOCK_EX) == 0;
}

bool claim_out(const char *out, const char *submissions, text *error) {
    const bool is_new = !file_exists(out);
    if (!folder_make(out) || (is_new && chmod(out, 0700) != 0)) {
        fail_to(error, "make", out);
    } else if (submissions != NULL && lies_within(out, submissions)) {
        rmdir(out);
        text_addf(error,
                  "OUT=%s lies inside SUBMISSIONS, where it would be taken "
                  "for a student. Choose another.",
                  out);
    } else if (!wait_for_turn(out)) {
        text_add(error, "Stopped.");
    }
    return error->length == 0;
}

bool open_finished(const course *all, const char *out, char *const *argv,
                   run_record *run, cohort *class, text *error) {
    *run = (run_record){0};
    *class = (cohort){0};
    if (is_folder(out) && !claim_out(out, NULL, error)) {
        return false;
    }
    if (!run_load(out, run)) {
        return fail_with(
            error,
            "%s holds no finished run. Name the OUT of one, or grade "
            "into it with: make grade SUBMISSIONS=...",
            out);
    }
    return cohort_open(class, all, out, argv, error);
}

bool apply_removals(char *const *argv, run_record *run, text *error) {
    string_list removed = {0};
    string_list staying = {0};
    read_removals(argv, run->out.chars, &removed, error);
    for (size_t i = 0; i < run->slugs.length; i++) {
        if (!strings_contain(&removed, run->slugs.items[i])) {
            strings_add(&staying, run->slugs.items[i]);
        }
    }
    strings_free(&run->slugs);
    strings_free(&removed);
    run->slugs = staying;
    return error->length == 0;
}

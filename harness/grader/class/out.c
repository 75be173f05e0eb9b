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

void claim_out(const char *out, const char *submissions) {
    const bool is_new = !file_exists(out);
    must_be_able(folder_make(out) && (!is_new || chmod(out, 0700) == 0), "make",
                 out);
    if (submissions != NULL && lies_within(out, submissions)) {
        rmdir(out);
        die("OUT=%s lies inside SUBMISSIONS, where it would be taken "
            "for a student. Choose another.",
            out);
    }
    if (!wait_for_turn(out)) {
        die("Stopped.");
    }
}

run_record open_finished(const char *out) {
    run_record run;
    if (is_folder(out)) {
        claim_out(out, NULL);
    }
    if (!run_load(out, &run)) {
        die("%s holds no finished run. Name the OUT of one, or grade "
            "into it with: make grade SUBMISSIONS=...",
            out);
    }
    return run;
}

cohort *open_cohort(const course *all, const char *out, char *const *argv) {
    run_record run = open_finished(out);
    cohort *const class = cohort_of_run(all, &run, argv);
    run_free(&run);
    return class;
}

void apply_removals(char *const *argv, run_record *run) {
    string_list removed = read_removals(argv, run->out.chars);
    string_list staying = {0};
    for (size_t i = 0; i < run->slugs.length; i++) {
        if (!strings_contain(&removed, run->slugs.items[i])) {
            strings_add(&staying, run->slugs.items[i]);
        }
    }
    strings_free(&run->slugs);
    strings_free(&removed);
    run->slugs = staying;
}

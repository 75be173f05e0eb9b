#include "grader/sandbox/parts.h"

#include <sys/mman.h>
#include <unistd.h>

static void add_mount(string_list *argv, const char *how, const char *name) {
    strings_add(argv, how);
    strings_add(argv, name);
    strings_add(argv, name);
}

void enter_namespaces(const sandbox *box, const command *job,
                      const char *here) {
    const text *const filter = filter_of(job->is_tool);
    const int filter_fd = memfd_create("filter", 0);
    if (filter_fd < 0 ||
        pwrite(filter_fd, filter->chars, filter->length, 0) <= 0) {
        return;
    }
    string_list argv =
        split_words("bwrap --unshare-all --unshare-user --new-session "
                    "--die-with-parent --proc /proc --seccomp");
    strings_addf(&argv, "%d", filter_fd);
    for (size_t i = 0; i < box->visible.length; i++) {
        add_mount(&argv, "--ro-bind", box->visible.items[i]);
    }
    add_mount(&argv, "--dev-bind", "/dev/null");
    add_mount(&argv, "--bind", box->temporary.chars);
    add_mount(&argv, job->makes_files ? "--bind" : "--ro-bind", here);
    strings_add_words(&argv, "--remount-ro / --chdir");
    strings_add(&argv, here);
    /* Set from inside, the limit leaves the user's other processes uncounted.
     */
    strings_add(&argv, "prlimit");
    strings_addf(&argv, "--nproc=%d", MAX_JOB_PROCESSES);
    strings_add(&argv, "--");
    for (char *const *word = job->argv; *word != NULL; word++) {
        strings_add(&argv, *word);
    }
    execvp(argv.items[0], argv.items);
    strings_free(&argv);
}

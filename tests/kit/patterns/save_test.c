#include "kit/kit.h"

#include "life/patterns/pattern.h"

#include <errno.h>
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

static posn cell = {3, -4};
static cell_list one_cell = {&cell, 1, 1};

/* Each file in the scratch folder, as its name and then its contents. */
static const char *everything(void) {
    return shell("cd %s && for f in *; do echo $f; cat $f; done",
                 scratch_folder())
        .output;
}

KIT_TEST(a_file_is_replaced_only_when_that_is_asked_for) {
    const path file = scratch_file("a", "precious\n");
    ck_assert(!save_pattern(file.chars, write_life106, &one_cell, false));
    ck_assert_int_eq(errno, EEXIST);
    ck_assert_str_eq(everything(), "a\nprecious\n");
    ck_assert(save_pattern(file.chars, write_life106, &one_cell, true));
    ck_assert_str_eq(everything(), "a\n#Life 1.06\n3 -4\n");
}

KIT_TEST(a_full_disk_leaves_the_old_file_and_no_draft) {
    const path file = scratch_file("a", "precious\n");
    struct rlimit limit;
    getrlimit(RLIMIT_FSIZE, &limit);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){5, limit.rlim_max});
    const bool saved = save_pattern(file.chars, write_rle, &one_cell, true);
    const int cause = errno;
    setrlimit(RLIMIT_FSIZE, &limit);
    ck_assert(!saved);
    ck_assert_int_eq(cause, EFBIG);
    ck_assert_str_eq(everything(), "a\nprecious\n");
}

static void write_interrupted(FILE *to, cell_list *world) {
    raise(SIGINT);
    write_life106(to, world);
}

static volatile sig_atomic_t was_whole;
static path saved_file;

static void on_interrupt(int number) {
    (void)number;
    was_whole = access(saved_file.chars, F_OK) == 0;
}

KIT_TEST(an_interrupt_waits_for_the_save) {
    saved_file = path_of("%s/a", scratch_folder());
    sigaction(SIGINT, &(struct sigaction){.sa_handler = on_interrupt}, NULL);
    ck_assert(
        save_pattern(saved_file.chars, write_interrupted, &one_cell, false));
    ck_assert(was_whole);
    ck_assert_str_eq(everything(), "a\n#Life 1.06\n3 -4\n");
}

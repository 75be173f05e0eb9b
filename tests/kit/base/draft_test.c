#include "kit/kit.h"

#include "base/draft.h"

#include <errno.h>

/* Each file in the scratch folder, as its name and then its contents. */
static const char *everything(void) {
    return shell("cd %s && for f in *; do echo $f; cat $f; done",
                 scratch_folder())
        .output;
}

static draft draft_of(const char *name, const char *contents) {
    draft started;
    ck_assert(draft_open(&started, PATH("%s/%s", scratch_folder(), name)));
    fputs(contents, started.stream);
    fflush(started.stream);
    return started;
}

KIT_TEST(the_old_file_stands_until_a_new_one_is_published) {
    scratch_file("a", "old\n");
    draft next = draft_of("a", "discarded\n");
    draft_discard(&next);
    ck_assert_str_eq(everything(), "a\nold\n");
    next = draft_of("a", "new\n");
    assert_contains(everything(), "a\nold\n");
    ck_assert(draft_publish(&next));
    ck_assert_str_eq(everything(), "a\nnew\n");
}

KIT_TEST(of_two_drafts_that_keep_what_exists_the_first_wins) {
    draft first = draft_of("a", "first\n");
    draft second = draft_of("a", "second\n");
    first.keeps_existing = second.keeps_existing = true;
    ck_assert(draft_publish(&first));
    ck_assert(!draft_publish(&second));
    ck_assert_int_eq(errno, EEXIST);
    ck_assert_str_eq(everything(), "a\nfirst\n");
}

KIT_TEST(a_name_that_cannot_be_had_gives_its_cause_and_leaves_no_draft) {
    scratch_file("folder/a", "");
    const path folder = path_of("%s/folder", scratch_folder());
    ck_assert(!file_write(folder.chars, "x", 1));
    ck_assert_int_eq(errno, EISDIR);
    ck_assert_str_eq(shell("ls %s", scratch_folder()).output, "folder\n");
}

/* "Without the kit", and the way that a page hands its reader a file. */
#include "console.h"

KIT_TEST(the_page_holds_in_a_kit_with_no_solutions) {
    assert_status(in_kit("rm -r solutions"), 0);
    const size_t wrong = count_wrong_examples(WITHOUT_PAGE);
    ck_assert_msg(wrong == 0, "%zu examples are wrong; see above", wrong);
}

KIT_TEST(a_block_is_saved_as_shown_in_the_folder_of_the_moment) {
    const path page = scratch_file("page.md", "```console\n"
                                              "$ mkdir mine\n"
                                              "$ cd mine\n"
                                              "```\n"
                                              "Save this\nas `note`:\n\n"
                                              "```text\n\tone\n\ntwo\n```\n"
                                              "```text\nanother block\n```\n");
    ck_assert_uint_eq(count_wrong_examples(page.chars), 0);
    ck_assert_str_eq(in_kit("cat mine/note").output, "\tone\n\ntwo\n");
}

KIT_FIXTURE(make_kit_copy, NULL)

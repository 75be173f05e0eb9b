/* The student edition reads as the student's own. */
#include "kit/editions/edition.h"

#define PAGES "README.md handouts/*.md"

static const char *const editions[] = {"", "RUBRIC=lab2"};

KIT_LOOP_TEST(its_pages_and_help_hold_nothing_for_others, COUNT_OF(editions)) {
    make_kit_copy();
    hand_out(editions[_i]);
    assert_status(in_edition("make help > handouts/help.md"), 0);
    ck_assert_str_eq(
        in_edition("grep -niE 'instructors|maintain|full "
                   "kit|^Teach|SUBMISSIONS=|RUBRIC=|gradescope|"
                   "build/life|solutions/(mistakes|walks|credit)|<!-- "
                   "(only|end|setup)' " PAGES)
            .output,
        "");

    /* Each command that is named is in the help, and so is none that refuses.
     */
    ck_assert_str_eq(
        in_edition(
            "grep -ohE '(`|^\\$ |^ *)make [a-z-]+( [A-Z]|`|$)' README.md $(ls "
            "handouts/*.md | grep -v without) | "
            "sed 's/.*make \\([a-z-]*\\).*/\\1/' | sort -u | grep -vxE "
            "'help|debug-build|solution' | "
            "while read -r goal; do "
            "grep -q \"^  make $goal \" handouts/help.md || echo $goal; done")
            .output,
        "");
    ck_assert_str_eq(in_edition("grep -oE '^  make "
                                "(check|dist|install|life|lint|mutants|new-"
                                "step|solution) ' handouts/help.md")
                         .output,
                     _i == 0 ? "" : "  make solution \n");

    /* The renderer warns of each link that leads nowhere, and each lost page.
     */
    const shell_result site =
        in_edition("rm handouts/help.md; \"$OLDPWD/build/render-handouts\" "
                   "build/handouts");
    assert_status(site, 0);
    assert_lacks(site.output, "warning");
}

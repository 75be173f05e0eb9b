/* The site that `make handouts` renders, and the links of the real pages. */
#include "kit/kit.h"

/* Renders the pages that the test has put in its scratch folder. */
static shell_result render(const char *runner) {
    scratch_file("README.md", "# Kit\n");
    scratch_file("harness/tutor/handouts/style.css", "");
    return shell("kit=$PWD; cd %s && \"$kit\"/build/render-handouts site %s",
                 scratch_folder(), runner);
}

static const char *site_file(const char *name) {
    const shell_result shown = shell("cat %s/site/%s", scratch_folder(), name);
    assert_status(shown, 0);
    return shown.output;
}

KIT_TEST(every_link_anchor_and_figure_of_the_real_pages_works) {
    const shell_result ran =
        shell("build/render-handouts %s/site build/life", scratch_folder());
    assert_status(ran, 0);
    assert_lacks(ran.output, "warning");
    assert_contains(site_file("introduction.html"), "<figure>");
    assert_status(shell("xmllint --noout %s/site/*.svg", scratch_folder()), 0);
}

KIT_TEST(links_lead_to_pages_and_their_headings) {
    scratch_file("handouts/README.md",
                 "# Index\n[a](../README.md) [b](more/deep.md#make-x-y--z-1)\n"
                 "[c](../include/a.h) [d](https://example.org/a.md)\n"
                 "[e](../harness/tutor/handouts/style.css)\n");
    scratch_file("handouts/more/deep.md", "# `make x-y` & Z?\r\n"
                                          "## `make x-y` & Z?\r\n"
                                          "[up](../README.md#index)\r\n");
    scratch_file("include/a.h", "#include <a&b>\n");
    const shell_result ran = render("");
    assert_status(ran, 0);
    assert_lacks(ran.output, "warning");

    const char *const index = site_file("index.html");
    assert_contains(index, "<a href=\"README.html\">a</a>");
    assert_contains(index, "<a href=\"more-deep.html#make-x-y--z-1\">b</a>");
    assert_contains(index, "<a href=\"include-a.h.html\">c</a>");
    assert_contains(index, "<a href=\"https://example.org/a.md\">d</a>");
    assert_contains(index, "<a>e</a>");
    const char *const deep = site_file("more-deep.html");
    assert_contains(deep, "<h2 id=\"make-x-y--z-1\">");
    assert_contains(deep, "<a href=\"index.html#index\">up</a>");
    assert_contains(deep, "aria-current=\"page\">make x-y &amp; Z?</a>");
    assert_contains(site_file("include-a.h.html"), "&#60;a&#38;b&#62;");
}

KIT_TEST(broken_links_and_lost_pages_are_named) {
    scratch_file("handouts/README.md",
                 "# Index\n[a](gone.md) [b](#nowhere) [c](../README.md)\n");
    scratch_file("handouts/lost.md", "# Lost\n[itself](#lost)\n");
    const char *const said = render("").output;
    assert_contains(said, "links to handouts/gone.md, which is not there");
    assert_contains(said, "which has no heading #nowhere");
    assert_contains(said, "no page links to handouts/lost.md");
    assert_contains(site_file("index.html"), "<a>a</a> <a>b</a>");
}

KIT_TEST(a_figure_is_what_the_runner_prints) {
    scratch_file("handouts/README.md", "<!-- figure: <svg/> | Fine. -->\n\n"
                                       "<!-- figure: words | Wrong. -->\n\n"
                                       "<!-- figure: <svg/> -->\n");
    const char *const said = render("echo").output;
    assert_contains(said, "`echo words` drew no SVG");
    assert_contains(said, "a figure is one line");
    ck_assert_str_eq(site_file("index.html.1.svg"), "<svg/>\n");
    assert_contains(site_file("index.html"), "<figcaption>Fine.</figcaption>");
    assert_lacks(site_file("index.html"), "Wrong.");
}

KIT_TEST(without_the_runner_it_says_that_figures_are_left_out) {
    scratch_file("handouts/README.md", "<!-- figure: glider | A. -->\n");
    const shell_result ran = render("");
    assert_status(ran, 0);
    assert_contains(ran.output, "figures are left out");
    assert_lacks(site_file("index.html"), "<img");
}

KIT_TEST(a_missing_markdown_tool_is_named_with_its_remedy) {
    const shell_result ran = shell("PATH=%s build/render-handouts %s/site",
                                   scratch_folder(), scratch_folder());
    assert_status(ran, 1);
    assert_contains(ran.output, "cmark-gfm is missing");
    assert_contains(ran.output, "make setup handouts");
}

/* Small files that ask for too much, given to build/life. Each run has 100 MB
 * of address space, so a reader that stored first would say "out of memory". */
#include "kit/kit.h"

#include "kit/patterns/sample.h"

#define CAPPED "ulimit -v 100000; ulimit -t 20; build/life -p population"

static path save(const text *contents) {
    const path file = path_of("%s/pattern", scratch_folder());
    ck_assert(file_write(file.chars, contents->chars, contents->length));
    return file;
}

static void check_refused(text *contents, const char *cause) {
    static const char *const ways[] = {"", "--engine list", "- <"};
    for (size_t i = 0; i < COUNT_OF(ways); i++) {
        const shell_result ran =
            shell(CAPPED " %s %s", ways[i], save(contents).chars);
        assert_status(ran, 1);
        assert_contains(ran.output, cause);
    }
    text_free(contents);
}

KIT_TEST(many_long_runs_are_refused_before_any_is_stored) {
    text file = {0};
    for (int i = 0; i < 30; i++) {
        text_add(&file, "1000000o100$\n");
    }
    check_refused(&file, "line 26: more live cells than the limit");
}

static text macrocell(int top_level, int quarters) {
    text file = {0};
    text_add(&file, "[M2]\n*$\n");
    for (int level = 4; level <= top_level; level++) {
        text_addf(&file, "%d", level);
        for (int place = 0; place < 4; place++) {
            text_addf(&file, " %d", place < quarters ? level - 3 : 0);
        }
        text_add(&file, "\n");
    }
    return file;
}

KIT_TEST(a_deep_macrocell_is_counted_and_not_expanded) {
    text file = macrocell(62, 4);
    check_refused(&file, "line 61: more live cells than the limit");
    file = macrocell(500, 1);
    check_refused(&file, "line 62: the pattern reaches past the limit");
}

/* The start of a file, what it repeats, and why that is refused. */
static const char *const bombs[][3] = {
    {"#C ", "a", "limit for gzip"},
    {"x = 0, y = 0\n", "b", "limit for gzip"},
    {"x = 0, y = 0\n", "bo", "more live cells"},
    {"x = 0, y = 0\no!", "o", "limit for gzip"},
    {"!\n", ".", "limit for gzip"},
    {"#Life 1.06\n", "0 0\n", "limit for gzip"},
    {"", "#\n", "more comments than the limit"},
    {"[M2]\n", "*$\n", "more nodes than the limit"},
};

KIT_LOOP_TEST(a_gzip_that_expands_and_expands_is_refused, COUNT_OF(bombs)) {
    text file = {0};
    text megabyte = {0};
    text_add(&file, bombs[_i][0]);
    while (megabyte.length < 1000000) {
        text_add(&megabyte, bombs[_i][1]);
    }
    gzip_text(&file);
    gzip_text(&megabyte);
    for (int i = 0; i < 900; i++) {
        text_add_bytes(&file, megabyte.chars, megabyte.length);
    }
    const shell_result ran = shell(CAPPED " %s", save(&file).chars);
    assert_status(ran, 1);
    assert_contains(ran.output, bombs[_i][2]);
    text_free(&file);
    text_free(&megabyte);
}

KIT_TEST(a_file_that_a_download_gzipped_again_is_named_as_such) {
    assert_contains(shell("echo 3o! | gzip | gzip | build/life -").output,
                    "gzipped twice");
}

KIT_TEST(a_pattern_at_the_limit_loads) {
    const shell_result ran =
        shell("yes '5000o$' | head -n 5000 | (" CAPPED " -)");
    ck_assert_str_eq(ran.output, "25000000\n");
}

KIT_TEST(cost_follows_the_cells_and_not_the_bounding_box) {
    const path far = scratch_file(
        "far.rle", "3o3000000000000000000$3000000000000000000b3o!");
    ck_assert_str_eq(shell(CAPPED " -g 2 %s", far.chars).output, "6\n");
    ck_assert_str_eq(shell(CAPPED " -g 2 -e hash %s", far.chars).output, "6\n");
    text deep = macrocell(62, 1);
    ck_assert_str_eq(shell(CAPPED " %s", save(&deep).chars).output, "1\n");
    text_free(&deep);
}

KIT_TEST(a_device_with_no_end_is_not_a_pattern) {
    assert_contains(shell(CAPPED " /dev/zero").output, "not a pattern");
}

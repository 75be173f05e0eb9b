/* Each folder of harness/ uses only those before it, by one header each. */
#include "kit/kit.h"

static const char *const layers[] = {"base",  "c",      "course",   "runtime",
                                     "judge", "repair", "debugger", "explain",
                                     "score", "tutor",  "grader",   "life"};

static bool may_include(size_t layer, const char *header) {
    bool is_allowed = starts_with(header, path_of("%s/", layers[layer]).chars);
    /* Life's runner stands on base alone, and its printers on the debugger. */
    const size_t below = strcmp(layers[layer], "life") == 0 ? 1 : layer;
    for (size_t i = 0; i < below; i++) {
        is_allowed |=
            strcmp(header, path_of("%s/%s.h", layers[i], layers[i]).chars) == 0;
    }
    return is_allowed || !file_exists(path_of("harness/%s", header).chars) ||
           (below == 1 && (strcmp(header, "debugger/debugger.h") == 0 ||
                           starts_with(header, "lists/") ||
                           starts_with(header, "base/bench/")));
}

START_TEST(a_folder_includes_only_the_public_headers_of_those_before_it) {
    string_list headers = {0};
    strings_add_lines(
        &headers,
        shell("grep -rhoP '^#include \"\\K[^\"]+' harness/%s | sort -u",
              layers[_i])
            .output);
    ck_assert_uint_gt(headers.length, 0);
    for (size_t i = 0; i < headers.length; i++) {
        ck_assert_msg(may_include((size_t)_i, headers.items[i]),
                      "harness/%s includes %s", layers[_i], headers.items[i]);
    }
    strings_free(&headers);
}
END_TEST

START_TEST(the_harness_has_no_other_folder) {
    ck_assert_str_eq(shell("ls -d harness/*/ | cut -d / -f 2 | xargs").output,
                     "base c course debugger explain grader judge life lists "
                     "make repair runtime score tutor\n");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(
        tests, a_folder_includes_only_the_public_headers_of_those_before_it, 0,
        COUNT_OF(layers));
    tcase_add_test(tests, the_harness_has_no_other_folder);
}

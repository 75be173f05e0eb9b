/* Each folder of harness/ uses only those before it, by one header each. */
#include "kit/kit.h"

static const char *const layers[] = {"base",  "c",      "course",   "runtime",
                                     "judge", "repair", "debugger", "explain",
                                     "score", "tutor",  "grader",   "life"};

static bool may_include(size_t layer, const char *header) {
    bool is_allowed = starts_with(header, PATH("%s/", layers[layer]));
    /* Life's runner stands on base alone, and its printers on the debugger. */
    const size_t below = strcmp(layers[layer], "life") == 0 ? 1 : layer;
    for (size_t i = 0; i < below; i++) {
        is_allowed |=
            strcmp(header, PATH("%s/%s.h", layers[i], layers[i])) == 0;
    }
    /* These build and run programs of their own. */
    is_allowed |= strcmp(header, "judge/parts.h") == 0 &&
                  strstr("repair debugger tutor", layers[layer]) != NULL;
    return is_allowed || !file_exists(PATH("harness/%s", header)) ||
           (below == 1 && (strcmp(header, "debugger/debugger.h") == 0 ||
                           starts_with(header, "lists/") ||
                           starts_with(header, "base/bench/")));
}

KIT_LOOP_TEST(a_folder_includes_only_the_public_headers_of_those_before_it,
              COUNT_OF(layers)) {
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

KIT_TEST(the_harness_has_no_other_folder) {
    ck_assert_str_eq(shell("ls -d harness/*/ | cut -d / -f 2 | xargs").output,
                     "base c course debugger explain grader judge life lists "
                     "make repair runtime score tutor\n");
}

/* What the course's headers declare, but for names that are plain English. */
#define DECLARED_NAMES                                                         \
    "grep -ohP '\\b\\w+_\\w+(?=\\(|\\)\\(|\\)?;$)' include/life/[csw]*.h | "   \
    "grep -vxE 'INT64_C|__attribute__|vector_size|item_size|(north|south)_.*'"
#define OTHER_WORDS                                                            \
    "life|life_.*|conway|glider|blinker|posn|slice(?![(])|harness/lists|"      \
    "steps? [0-9]{2}|[0-9]{2}_(%s)"

/* The labs and the stubs are the course's, at paths that the manuals give. The
 * name of the sandbox's lock must be that of every release. */
KIT_TEST(the_engine_does_not_name_the_course) {
    const char *const names =
        shell(DECLARED_NAMES " | paste -sd '|' | tr -d '\\n'").output;
    const char *const titles =
        shell("grep -oP '@step \\d+_\\K\\w+' include/life/steps.h | paste -sd "
              "'|' | tr -d '\\n'")
            .output;
    assert_contains(names, "|pair_list|");
    assert_contains(titles, "|frequencies|");
    const shell_result found = shell(
        "grep -rniwP '%s|" OTHER_WORDS "' Makefile harness --exclude-dir=life "
        "--exclude-dir=lists --exclude-dir=stubs --exclude-dir=labs | "
        "grep -v '\"life-grader-user-'",
        names, titles);
    ck_assert_msg(*found.output == '\0', "%.3000s", found.output);
}

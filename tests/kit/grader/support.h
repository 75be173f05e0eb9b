/* What the grader's tests share. Every submission in them is synthetic. */
#ifndef KIT_GRADER_SUPPORT_H
#define KIT_GRADER_SUPPORT_H

#include "grader/results/results.h"
#include "grader/sandbox/sandbox.h"
#include "kit/kit.h"

/* Most tests grade this step alone, as it is the quickest. */
#define STEP_FILE "02_count_pair_less.c"
#define STEP_TESTS "02_count_pair_less_test.c"
#define STEP_START "bool count_pair_less(count_pair a, count_pair b) {\n"
#define RIGHT_ANSWER "posn_less(pair_cell(a), pair_cell(b))"
#define STEP_RETURNING(answer)                                                 \
    "#include \"life.h\"\n" STEP_START "    (void)a, (void)b;\n"               \
    "    return " answer ";\n}\n"
#define RIGHT_STEP STEP_RETURNING(RIGHT_ANSWER)

/* Hidden tests of it, on two cells that no other test has. */
#define HIDDEN_TEST(answer)                                                    \
    "#include \"life/testing.h\"\nSTART_TEST(a_secret_cell) {"                 \
    "posn a = {777123, 0}, b = {777124, 0}; ck_assert(count_pair_less("        \
    "(count_pair){&a, 1}, (count_pair){&b, 1}) == " answer "); } END_TEST\n"   \
    "void add_my_tests(TCase *all) { tcase_add_test(all, a_secret_cell); }\n"

const course *the_course(void);

/* A name inside scratch_folder(). */
path in_scratch(const char *name);

/* The contents of a file in scratch_folder(), good until the test ends. */
const char *scratch_text(const char *name);

/* Writes a zip, or a gzipped tarball if the name says so, from pairs of name
 * and contents that end with NULL. Contents of "@FILE" stand for that file of
 * scratch_folder(), and "->TARGET" for a link. */
path scratch_archive(const char *name, const char *const *entries);
#define ARCHIVE(name, ...)                                                     \
    scratch_archive(name, (const char *const[]){__VA_ARGS__, NULL})

/* Whether this machine and this user can have the mode. If not, says so,
 * and the test counts as skipped. */
bool sandbox_is_offered(sandbox_mode mode);

/* "SANDBOX=none" on a machine that offers no sandbox, else "". */
const char *sandbox_if_need_be(void);

/* Grades step 02 of the scratch folder "class" into the scratch folder "out".
 * `more` comes first, so it can override any of that. */
shell_result grade_class_with(const char *more);

/* "RUBRIC=" and a scratch copy of the kit's rubric, with this `slip`. */
path rubric_with_slip(const char *slip);

/* The same with no points for own tests, which spares the check of solutions/
 * its run against every known mistake. */
path rubric_for_code(const char *slip);

/* Lends what is already built to the kit inside a bundle. */
void share_build(const char *kit);

/* A result in the scratch folder "out", good until the next call. */
const result *result_of(const char *slug);
points total_of(const char *slug);

#endif

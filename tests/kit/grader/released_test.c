/* What a release has stored must open whole for ever. The files in released/
 * are from commit a3425cd, for a synthetic class, and are never made again: a
 * new format gets new samples beside them. */
#include "kit/grader/support.h"

#include <jansson.h>

#define RELEASED "tests/kit/grader/released"
#define SEED_LINE "10362496170099643919\n"

/* Later releases may add members, so `now` may have more. */
static bool keeps_all_of(json_t *old, json_t *now) {
    if (!json_is_object(old) && !json_is_array(old)) {
        return json_equal(old, now);
    }
    bool kept = json_typeof(old) == (now ? json_typeof(now) : JSON_NULL) &&
                json_array_size(old) == json_array_size(now);
    for (size_t i = 0; i < json_array_size(old); i++) {
        kept &= keeps_all_of(json_array_get(old, i), json_array_get(now, i));
    }
    for (void *at = json_object_iter(old); at != NULL;
         at = json_object_iter_next(old, at)) {
        kept &= keeps_all_of(json_object_iter_value(at),
                             json_object_get(now, json_object_iter_key(at)));
    }
    return kept;
}

/* Merging reads each stored result, and writes it again from what it read. */
static void merge_the_released_run(void) {
    assert_status(shell("out=%s; mkdir $out && "
                        "cp -R " RELEASED "/out $out/shard-1-of-1 && "
                        "build/grader grade-merge OUT=$out",
                        in_scratch("out").chars),
                  0);
}

static const char *const documents[] = {"out/run.json", "out/students/ada.json",
                                        "out/students/cy.json",
                                        "out/students/zo-o-neil+356f085a.json"};

KIT_LOOP_TEST(no_member_of_a_stored_document_is_lost, COUNT_OF(documents)) {
    merge_the_released_run();
    json_t *const old =
        json_load_file(PATH(RELEASED "/%s", documents[_i]), 0, NULL);
    json_t *const now =
        json_load_file(in_scratch(documents[_i]).chars, 0, NULL);
    ck_assert_ptr_nonnull(old);
    ck_assert_msg(keeps_all_of(old, now), "%.3000s",
                  scratch_text(documents[_i]));
    json_decref(now);
    json_decref(old);
}

KIT_TEST(grades_keep_their_columns_and_new_ones_go_last) {
    merge_the_released_run();
    string_list old = {0};
    ck_assert(file_read_lines(RELEASED "/out/grades.csv", &old));
    string_list now = split_lines(scratch_text("out/grades.csv"));
    ck_assert_uint_eq(old.length, 4);
    ck_assert_uint_eq(now.length, old.length);
    for (size_t i = 0; i < old.length; i++) {
        ck_assert_msg(
            starts_with(STRING("%s,", now.items[i]), PATH("%s,", old.items[i])),
            "%s", now.items[i]);
    }
    strings_free(&now);
    strings_free(&old);
}

KIT_TEST(the_rubric_means_what_it_meant) {
    static const points step_02[] = {200, 500, 700, 400, 250};
    rubric rules;
    text error = {0};
    ck_assert(rubric_load(RELEASED "/rubric.ini", the_course(), NULL, &rules,
                          &error));
    ck_assert_mem_eq(rules.worth[2], step_02, sizeof step_02);
    ck_assert(!rules.counts[0] && rules.counts[9] && !rules.counts[10]);
    ck_assert_int_eq(rubric_total(&rules), 11550);
    ck_assert_int_eq(rules.slip[2], 360);
}

/* With the kit's stored seed into a new folder, then into the stored folder. */
static const char *const stored_seeds[] = {"cp " RELEASED
                                           "/grading-seed .grading-seed",
                                           "cp -R " RELEASED "/out ../out"};

KIT_LOOP_TEST(the_submission_is_graded_with_the_stored_seed,
              COUNT_OF(stored_seeds)) {
    make_kit_copy();
    assert_status(in_kit("%s && mkdir ../class && "
                         "cp " RELEASED
                         "/submission.tar.gz ../class/ada.tar.gz && "
                         "make grade SUBMISSIONS=../class OUT=../out STEP=02 "
                         "RUBRIC=" RELEASED "/rubric.ini %s",
                         stored_seeds[_i], sandbox_if_need_be()),
                  0);
    ck_assert_str_eq(scratch_text("out/seed"), SEED_LINE);
    const result *const ada = result_of("ada");
    ck_assert_uint_eq(ada->files.taken.length, 22);
    ck_assert_uint_eq(ada->files.flags.length + ada->files.ignored.length, 0);
    assert_contains(scratch_text("out/students/ada.json"),
                    "\"state\": \"failing\"");
    assert_contains(scratch_text("out/feedback/ada.txt"), "count_pair_less({");
}

KIT_TEST(a_regrade_lists_the_stored_total_beside_the_new) {
    assert_status(shell("top=%s; cp -R " RELEASED
                        "/out $top && mkdir $top/class"
                        " && cp " RELEASED "/submission.tar.gz "
                        "$top/class/ada.tar.gz",
                        scratch_folder()),
                  0);
    const scorecard *const card = &result_of("ada")->card;
    const short_string old =
        string_of("ada: was %s of %s", points_numeral(total_earned(card)).chars,
                  points_numeral(total_worth(card)).chars);
    const shell_result ran = grade_class_with("RUBRIC=" DEFAULT_RUBRIC);
    const short_string line = string_of("%s, now %s of 5", old.chars,
                                        points_numeral(total_of("ada")).chars);
    assert_contains(ran.output, line.chars);
    assert_contains(scratch_text("out/changes.txt"), line.chars);
}

KIT_TEST(a_backup_is_kept_and_can_be_brought_back) {
    make_kit_copy();
    assert_contains(
        in_kit("cp -R " RELEASED "/.backups . && "
               "cp .backups/02_count_pair_less.1.c exercises/" STEP_FILE " && "
               "make test STEP=02")
            .output,
        "count_pair_less({");
    assert_contains(
        in_kit("echo >> exercises/" STEP_FILE " && make reset STEP=02").output,
        ".backups/02_count_pair_less.2.c");
    assert_status(in_kit("cmp .backups/*.1.c " RELEASED
                         "/.backups/02_count_pair_less.1.c"),
                  0);
}

/* It is the glider of generation 1000, which has moved 250 cells each way. */
KIT_TEST(a_saved_pattern_keeps_its_cells_and_its_place) {
    const shell_result ran =
        shell("build/life " RELEASED "/glider.rle -p life106");
    ck_assert_str_eq(ran.output, "#Life 1.06\n250 252\n251 250\n251 252\n"
                                 "252 251\n252 252\n");
}

/* The proof that the suites and the reports are right. Each stub, right answer,
 * known mistake and sample is judged once, and held to all that it claims. */
#include "base/random.h"
#include "explain/explain.h"
#include "kit/course/judging.h"
#include "kit/course/sample.h"
#include "tutor/tutor.h"

#include <stdlib.h>

#ifdef __clang__
#define IS_GCC false
#else
#define IS_GCC true
#endif

static string_list sample_files;

/* The first claim about its words that the report breaks, or "". */
static path wrong_words(const sample *one, const verdict *judged) {
    text said = {0};
    path wrong = {0};
    add_unwrapped(&said, report_on(&judged->found).chars);
    for (size_t i = 0; i < one->never.length; i++) {
        if (strstr(text_string(&said), one->never.items[i]) != NULL) {
            wrong = string_of("says \"%s\"", one->never.items[i]);
        }
    }
    if (strstr(text_string(&said), "harness/runtime") != NULL ||
        (strstr(text_string(&said), " 0x") != NULL &&
         strstr(one->code.chars, "0x") == NULL)) {
        wrong = string_of("shows an address, or the kit's own code");
    }
    report shown = {0};
    report_set_fault(&shown, "", &judged->found, &(evidence){0});
    add_unwrapped(&said, text_string(&shown.parts[SHOW_TEST]));
    add_unwrapped(&said, judged->prints);
    for (size_t i = 0; i < one->says.length; i++) {
        if (strcasestr(text_string(&said), one->says.items[i]) == NULL &&
            (IS_GCC || !one->words_need_gcc)) {
            wrong = string_of("does not say \"%s\"", one->says.items[i]);
        }
    }
    report_free(&shown);
    text_free(&said);
    return wrong;
}

/* Likewise, about its ids. */
static short_string wrong_ids(const sample *one, const verdict *judged,
                              const evidence *seen) {
    finding found = judged->found;
    if (one->is_hidden) {
        found.is_hidden = true;
        found.call[0] = '\0';
    }
    const explanation words = explain_seen(&found, seen);
    for (size_t i = 0; i < one->gets.length; i++) {
        if (!explanation_has(&words, one->gets.items[i])) {
            return string_of("gets %s, not %s", words.ids, one->gets.items[i]);
        }
    }
    for (size_t i = 0; i < one->lacks.length; i++) {
        if (explanation_has(&words, one->lacks.items[i])) {
            return string_of("gets %s", one->lacks.items[i]);
        }
    }
    return wrong_words(one, judged);
}

/* It waits for Valgrind and gdb only if the claims need them. */
static const verdict *check_report(const sample *one, text *misses) {
    judge *const opened = judge_with_code(one->step, one->code.chars);
    const verdict *judged = judge_step_at_once(opened, one->step);
    evidence seen = {0};
    if (one->never.length + one->lacks.length > 0 ||
        *wrong_ids(one, judged, &seen).chars != '\0') {
        judged = judge_step(opened, one->step);
    }
    if (*wrong_ids(one, judged, &seen).chars != '\0') {
        seen = evidence_gather(opened, one->step, judged);
    }
    const path wrong = judged->state == one->state
                           ? wrong_ids(one, judged, &seen)
                           : string_of("is in another state");
    if (*wrong.chars != '\0') {
        text_addf(misses, "\n%s %s: %.300s", one->place, wrong.chars,
                  report_on(&judged->found).chars);
    }
    return judged;
}

static void check_grade(const sample *one, judge *grader, text *misses) {
    static rubric rules;
    ck_assert(rubric_read(DEFAULT_RUBRIC, the_course(), NULL, &rules, misses));
    const sample_grade grade =
        sample_grade_by(grader, scratch_folder(), &rules, one);
    if (grade.state != one->state || !grade.is_in_band ||
        (one->faults[0] != '\0' &&
         (grade.edits == 0 || grade.edits_at_faults < grade.edits))) {
        text_addf(
            misses,
            "\n%s earns %.0f%% in state %d, with %u of %u edits at a fault",
            one->place, 100 * grade.share, (int)grade.state,
            grade.edits_at_faults, grade.edits);
    }
}

START_TEST(each_sample_of_a_file_gets_what_it_claims) {
    sample_list all = {0};
    text misses = {0};
    samples_read(sample_files.items[_i], the_course(), &all);
    ck_assert_uint_gt(all.length, 0);
    const judge_options options = {scratch_folder(), DEFAULT_SEED,
                                   .grading = true};
    judge *const grader = judge_open(the_course(), &options, &(finding){0});
    ck_assert_ptr_nonnull(grader);
    for (const sample *one = all.items; one < all.items + all.length; one++) {
        const bool is_graded = one->band != NULL || one->faults[0] != '\0';
        if (is_graded) {
            check_grade(one, grader, &misses);
        }
        if (!is_graded ||
            one->says.length + one->never.length + one->gets.length > 0) {
            check_report(one, &misses);
        }
    }
    judge_close(grader);
    ck_assert_msg(misses.length == 0, "%.3500s", text_string(&misses));
    samples_free(&all);
}
END_TEST

/* Makes in `to` the slip of `from`, if both are one line changed in one answer.
 */
static bool add_slip(sample *to, const sample *from) {
    string_list lines = split_lines(to->code.chars);
    string_list its = split_lines(from->code.chars);
    const size_t line = strtoul(from->faults + 1, NULL, 10);
    const bool fits =
        to->step == from->step && strcmp(to->from, from->from) == 0 &&
        lines.length == its.length && !is_faulty_line(to, (unsigned)line) &&
        strchr(from->faults, '+') == NULL;
    if (fits) {
        text_free(&to->code);
        for (size_t i = 0; i < lines.length; i++) {
            text_addf(&to->code, "%s\n",
                      (i + 1 == line ? its : lines).items[i]);
        }
        SET_STRING(to->faults, STRING("%s%zu,", to->faults, line));
    }
    strings_free(&lines);
    strings_free(&its);
    return fits;
}

static sample *draw(const sample_list *from, uint64_t *seed) {
    return &from->items[random_next(seed) % from->length];
}

START_TEST(one_more_slip_never_earns_more_nor_costs_over_35_points) {
    static rubric rules;
    sample_list all = {0};
    uint64_t seed = (uint64_t)_i;
    samples_read(SAMPLES_FOLDER "/slips_held_out.txt", the_course(), &all);
    ck_assert(
        rubric_read(DEFAULT_RUBRIC, the_course(), NULL, &rules, &(text){0}));
    const judge_options options = {scratch_folder(), DEFAULT_SEED,
                                   .grading = true};
    judge *const grader = judge_open(the_course(), &options, &(finding){0});
    sample *piled = draw(&all, &seed);
    while (strchr(piled->faults, '+') != NULL) {
        piled = draw(&all, &seed);
    }
    double before = 1;
    for (int slips = 1, tries = 0; slips <= 3; slips++) {
        while (slips > 1 && !add_slip(piled, draw(&all, &seed))) {
            tries++;
            ck_assert_int_lt(tries, 1000);
        }
        const double share =
            sample_grade_by(grader, scratch_folder(), &rules, piled).share;
        ck_assert_msg(share <= before && before - share < 0.351,
                      "%s, with lines %s: %.2f after %.2f", piled->place,
                      piled->faults, share, before);
        before = share;
    }
    judge_close(grader);
    samples_free(&all);
}
END_TEST

static sample *add_file(sample_list *to, const course_step *step,
                        const char *file, step_state state) {
    sample *const added = samples_add(to, step, file);
    added->state = state;
    ck_assert(file_read(file, &added->code));
    text_add(&added->code, "\n"); /* so that a stub is run, not recognised */
    return added;
}

static sample_list answers_to(const course_step *step) {
    sample_list all = {0};
    string_list files = {0};
    add_file(&all, step, step_source(step, STUBS_FOLDER).chars, STATE_TO_DO);
    list_correct_answers(step, &files);
    const size_t right = files.length;
    list_mistakes(step, &files);
    for (size_t i = 0; i < files.length; i++) {
        sample *const one = add_file(&all, step, files.items[i],
                                     i < right ? STATE_DONE : STATE_FAILING);
        text wanted = {0};
        if (i >= right) {
            ck_assert_msg(mistake_field(files.items[i], "Expect", &wanted),
                          "%s has no Expect line", files.items[i]);
            strings_add_words(&one->gets, wanted.chars);
        }
        text_free(&wanted);
    }
    strings_free(&files);
    return all;
}

START_TEST(the_stub_the_right_answers_and_the_mistakes_are_told_apart) {
    sample_list all = answers_to(&the_course()->steps[_i]);
    text misses = {0};
    for (const sample *one = all.items; one < all.items + all.length; one++) {
        const verdict *const judged = check_report(one, &misses);
        if (one->state != STATE_FAILING) {
            ck_assert_str_eq(judged->warnings, "");
            ck_assert_uint_eq(judged->unregistered.count, 0);
        }
        ck_assert(judged->state != STATE_DONE ||
                  (judged->checkers.sanitizers && judged->used_valgrind));
    }
    ck_assert_msg(misses.length == 0, "%.3500s", text_string(&misses));
    samples_free(&all);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, NULL, judge_close_shared);
    const int steps = (int)the_course()->length;
    for (int i = 0; i < steps; i++) {
        add_named_test(
            tests, the_stub_the_right_answers_and_the_mistakes_are_told_apart,
            the_course()->steps[i].stem, i);
    }
    tcase_add_loop_test(
        tests, one_more_slip_never_earns_more_nor_costs_over_35_points, 0, 2);
    folder_list(SAMPLES_FOLDER, ".txt", &sample_files);
    for (size_t i = 0; i < sample_files.length; i++) {
        const char *const name = base_name(sample_files.items[i]);
        /* A share of the slips may miss, so the benchmark measures them. */
        if (!starts_with(name, "slips_") && !starts_with(name, "attempts_")) {
            add_named_test(tests, each_sample_of_a_file_gets_what_it_claims,
                           name, (int)i);
        }
    }
}

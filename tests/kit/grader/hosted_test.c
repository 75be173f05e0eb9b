/* Each entry point runs in a rebuilt copy of its platform's folders. */
#include "kit/grader/support.h"

#include "grader/results/results.h"

static json_t *load(const char *name) {
    static json_t *loaded;
    json_decref(loaded);
    loaded = json_loads(scratch_text(name), JSON_REJECT_DUPLICATES, NULL);
    ck_assert_msg(loaded != NULL, "%s is not JSON", name);
    return loaded;
}

/* Fails unless `document` has just the members of `format`, of those types. */
#define assert_fields(document, format, ...)                                   \
    do {                                                                       \
        json_error_t why;                                                      \
        ck_assert_msg(json_unpack_ex(document, &why, JSON_STRICT, format,      \
                                     __VA_ARGS__) == 0,                        \
                      "%s in %s", why.text, json_dumps(document, 0));          \
    } while (0)

static json_t *run_entry_point(const char *variable, const char *script) {
    assert_status(shell("cd %s/top && %s=$PWD %s %s", scratch_folder(),
                        variable, sandbox_if_need_be(), script),
                  0);
    return load("top/results/results.json");
}

static void check_gradescope(double score, double less_penalty) {
    double total = -1;
    double earned = -1;
    double worth = -1;
    const char *name = NULL;
    const char *any = NULL;
    const char *format = NULL;
    assert_fields(run_entry_point("AUTOGRADER", "source/run_autograder"),
                  "{sF ss ss ss s{ss} s[{ss sF sF ss}]}", "score", &total,
                  "output", &any, "output_format", &format,
                  "test_output_format", &any, "extra_data", "sandbox", &any,
                  "tests", "name", &name, "score", &earned, "max_score", &worth,
                  "output", &any);
    ck_assert(total == less_penalty && earned == score && worth == 5);
    ck_assert_str_eq(name, "02_count_pair_less");
    ck_assert_str_eq(format, "text");
}

KIT_TEST(the_gradescope_bundle_always_writes_a_result) {
    const char *const top = scratch_folder();
    const path rules =
        scratch_file("r.ini", "edges = 90%\nown-tests = 10%\ndue = 2027-02-05\n"
                              "time-zone = Europe/Paris\nlate-per-day = 10%\n");
    assert_status(
        shell("make gradescope RUBRIC=%s STEP=02 SEED=5 OUT=%s && cd %s && "
              "mkdir -p top/submission && "
              "unzip -q autograder.zip -d top/source",
              rules.chars, top, top),
        0);
    share_build(in_scratch("top/source/kit").chars);
    assert_status(
        shell("AUTOGRADER=%s/top bash %s/top/source/setup.sh", top, top), 0);
    check_gradescope(0, 0);
    ck_assert_str_eq(scratch_text("top/results/seed"), "5\n");
    scratch_file("top/submission/life/mine.h", "#define MINE " RIGHT_ANSWER);
    scratch_file("top/submission/life/" STEP_FILE,
                 "#include \"mine.h\"\n" STEP_RETURNING("MINE"));
    check_gradescope(4.5, 4.5);
    scratch_file("top/submission_metadata.json",
                 "{\"created_at\": \"2027-02-05T16:00:00.365935-08:00\"}");
    scratch_file("top/submission/life/" STEP_FILE,
                 STEP_RETURNING("!" RIGHT_ANSWER));
    check_gradescope(3.6, 3.24);

    /* First the grader meets a fault, and then it cannot even be built. */
    const char *const breakages[] = {"top/source/kit/solutions/" STEP_FILE,
                                     "top/source/kit/Makefile"};
    for (size_t i = 0; i < COUNT_OF(breakages); i++) {
        scratch_file(breakages[i], "broken");
        const json_t *const failed =
            run_entry_point("AUTOGRADER", "source/run_autograder");
        assert_contains(string_member(failed, "output"), "not your code");
        ck_assert(!json_object_get(failed, "score") &&
                  !json_object_get(failed, "tests"));
    }
}

KIT_TEST(gradescope_shows_an_open_fault_behind_a_hidden_one) {
    make_kit_copy();
    scratch_file("kit/tests/hidden/" STEP_TESTS,
                 "#include \"life/testing.h\"\nSTART_TEST(far) {\n"
                 "const posn a = {-777, 9}, b = {-776, 0};\n"
                 "ck_assert(count_pair_less((count_pair){&a, 1}, "
                 "(count_pair){&b, 1})); } END_TEST\n"
                 "void add_my_tests(TCase *to) { tcase_add_test(to, far); }\n");
    scratch_file("kit/r.ini", "edges = 1\nslip = off\ndue = 2027-02-05\n"
                              "time-zone = UTC\nhidden-results = after-due\n");
    scratch_file("top/submission/" STEP_FILE,
                 "#include \"life.h\"\n" STEP_START
                 "const posn p = pair_cell(a), q = pair_cell(b); bool less;\n"
                 "if (p.x == -777) return false;\n"
                 "if (p.x != q.x) less = p.x < q.x;\n"
                 "else if (p.y != q.y) less = p.y < q.y;\nreturn less; }\n");
    assert_status(
        in_kit("make gradescope RUBRIC=r.ini STEP=02 SEED=5 OUT=.. && "
               "unzip -q ../autograder.zip -d ../top/source"),
        0);
    share_build(in_scratch("top/source/kit").chars);
    const json_t *const open = json_array_get(
        json_object_get(run_entry_point("AUTOGRADER", "source/run_autograder"),
                        "tests"),
        0);
    ck_assert_str_eq(string_member(open, "status"), "failed");
    assert_contains(string_member(open, "output"), "uninitialised value");
}

KIT_TEST(the_prairielearn_question_always_writes_a_result) {
    const char *const top = scratch_folder();
    const short_string make =
        string_of("make prairielearn STEP=02 SEED=5 IMAGE=a/b OUT=%s", top);
    assert_status(shell("%s", make.chars), 0);
    const char *const first = scratch_text("life/info.json");
    assert_status(
        shell("%s && cd %s && mkdir top && mv life/tests top", make.chars, top),
        0);
    ck_assert_str_eq(scratch_text("life/info.json"), first);
    const json_t *const info = load("life/info.json");
    const json_t *const options =
        json_object_get(info, "externalGradingOptions");
    ck_assert_uint_eq(strlen(string_member(info, "uuid")), 36);
    ck_assert_str_eq(string_member(options, "image"), "a/b");
    ck_assert_str_eq(string_member(options, "entrypoint"),
                     "/grade/tests/entrypoint.sh");
    ck_assert_uint_le(count_member(options, "timeout"), 600);
    assert_contains(scratch_text("life/question.html"),
                    "<pl-external-grader-results>");
    share_build(in_scratch("top/tests/kit").chars);

    const json_t *const empty = run_entry_point("GRADE", "tests/entrypoint.sh");
    ck_assert(json_is_false(json_object_get(empty, "gradable")));
    assert_contains(scratch_text("top/results/results.json"),
                    "No exercise file");

    ARCHIVE("top/student/submission.tar.gz", "exercises/" STEP_FILE,
            "#include \"mine.h\"\n" STEP_RETURNING("MINE"), "exercises/mine.h",
            "#define MINE " RIGHT_ANSWER);
    int gradable = 0;
    double score = -1;
    double earned = -1;
    double worth = -1;
    const char *any = NULL;
    assert_fields(run_entry_point("GRADE", "tests/entrypoint.sh"),
                  "{sb sF ss ss s[{ss sF sF ss}]}", "gradable", &gradable,
                  "score", &score, "output", &any, "sandbox", &any, "tests",
                  "name", &any, "points", &earned, "max_points", &worth,
                  "output", &any);
    ck_assert(gradable && score == 0.9 && earned == 4.5 && worth == 5);
}

/* As the command grader runs it: a bare environment, and all or nothing. */
static bool earns_points(const char *line) {
    return in_kit("env -i PATH=\"$PATH\" HOME=. FORCE_COLOR=true sh -c '%s'",
                  line)
               .status == 0;
}

KIT_TEST(the_github_commands_work_without_solutions) {
    const char *const top = scratch_folder();
    assert_status(shell("make github STEP=02,03 OUT=%s/public", top), 0);
    ck_assert_str_eq(shell("cd %s/public && find . -type f | sort", top).output,
                     "./.github/workflows/grade.yml\n"
                     "./classroom50-runtime.json\n"
                     "./classroom50-tests.json\n");
    const char *const workflow =
        scratch_text("public/.github/workflows/grade.yml");
    assert_contains(workflow, "runs-on: ubuntu-24.04\n");
    ck_assert_str_eq(
        shell("sed -n '/points=0/,$p' %s/public/.github/workflows/grade.yml | "
              "sed 's/${{ steps.step02.outcome }}/success/; "
              "s/${{ steps.step03.outcome }}/failure/' | sh -e",
              top)
            .output,
        "::notice title=Autograding complete::Points 5/25\n"
        "::notice title=Autograding report::"
        "{\"totalPoints\":5,\"maxPoints\":25}\n");
    assert_contains(shell("sed -n '/cat > /,/_SUMMARY/s/^ *//p' "
                          "%s/public/.github/workflows/grade.yml | "
                          "sed 's|build/rubric|%s/rubric|' | "
                          "GITHUB_STEP_SUMMARY=%s/summary sh; cat %s/summary",
                          top, top, top, top)
                        .output,
                    " of 25\n");

    make_kit_copy();
    remove_tree(in_scratch("kit/solutions").chars);
    scratch_file("kit/exercises/" STEP_FILE, RIGHT_STEP);
    const json_t *const tests = load("public/classroom50-tests.json");
    ck_assert_uint_eq(json_array_size(tests), 2);
    for (size_t i = 0; i < 2; i++) {
        const char *name = NULL;
        const char *type = NULL;
        const char *line = NULL;
        int worth = 0;
        int seconds = 0;
        assert_fields(json_array_get(tests, i), "{ss ss ss si si}", "name",
                      &name, "type", &type, "run", &line, "points", &worth,
                      "timeout", &seconds);
        ck_assert(strcmp(type, "run") == 0 && seconds >= 1 && seconds <= 600);
        ck_assert_int_eq(worth, i == 0 ? 5 : 20);
        assert_contains(workflow,
                        STRING("timeout-minutes: 3\n        run: %s\n", line));
        ck_assert(earns_points(line) == (i == 0));
    }
}

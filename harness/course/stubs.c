#include "course/course.h"

#include <string.h>

#define BLANKS " \t\n"
#define TEST_START "START_TEST("

bool is_unwritten(const char *file) {
    text contents = file_contents(file);
    const bool is_marked = has_part(text_string(&contents), UNWRITTEN_MARK);
    text_free(&contents);
    return is_marked;
}

/* It reads comments too, where an answer may have been put by. */
bool is_bare_stub(const char *file) {
    text code = {0};
    text_file_read(file, &code);
    const char *at = strchr(text_string(&code), '{');
    bool is_bare = at != NULL;
    for (; is_bare && at != NULL; at = strchr(at, '{')) {
        at += 1 + strspn(at + 1, BLANKS);
        const char *const end = strchr(at, ';');
        is_bare = starts_with(at, "TODO(") && end != NULL &&
                  end[1 + strspn(end + 1, BLANKS)] == '}';
    }
    text_free(&code);
    return is_bare;
}

static text starter_around(const course_step *step, const char *tests) {
    const short_string number = step_number(step);
    text starter = text_of(
        "/* Your own tests of step %s. Run them with `make my-tests STEP=%s`.\n"
        " * %s suggests what to add. */\n%s\n"
        "/* A test runs only if it has a line here. */\n"
        "void add_my_tests(TCase *tests) {\n",
        number.chars, number.chars, step_handout(step).chars, tests);
    for (const char *at = tests; (at = strstr(at, TEST_START)) != NULL;) {
        at += strlen(TEST_START);
        text_addf(&starter, "    tcase_add_test(tests, %.*s);\n",
                  (int)strcspn(at, ")"), at);
    }
    text_add(&starter, "}\n");
    return starter;
}

/* The first copy that is replaced may have been written by hand. */
static bool is_backed_up(const char *copy) {
    const path backup = path_of(BACKUP_FOLDER "/stubs/%s", base_name(copy));
    return !file_exists(copy) || file_exists(backup.chars) ||
           file_copy(copy, backup.chars);
}

static bool refresh_starter(const course_step *step, const char *tests,
                            text *error) {
    const path copy = step_own_tests(step, STUBS_FOLDER);
    const path in_use = step_own_tests(step, EXERCISES_FOLDER);
    text starter = starter_around(step, tests);
    if (!same_as_file(&starter, copy.chars) && is_backed_up(copy.chars)) {
        if (!file_exists(in_use.chars) ||
            files_match(in_use.chars, copy.chars)) {
            text_file_write(in_use.chars, &starter);
        }
        text_file_write(copy.chars, &starter);
    }
    const bool ok =
        file_exists(copy.chars) || fail_to(error, "write", copy.chars);
    text_free(&starter);
    return ok;
}

bool stubs_refresh(const course_step *step, text *error) {
    if (!is_full_kit() &&
        file_exists(step_own_tests(step, STUBS_FOLDER).chars)) {
        return true;
    }
    const path stub = step_source(step, EXERCISES_FOLDER);
    const path copy = step_source(step, STUBS_FOLDER);
    string_list tests = handout_parts(step, PART_STARTER, error);
    /* Where the handout marks no starter, the copies may be the originals. */
    const bool is_draft = tests.length > 0 && is_unwritten(copy.chars);
    if (is_full_kit() && (is_draft || !file_exists(copy.chars)) &&
        !files_match(stub.chars, copy.chars) && is_bare_stub(stub.chars) &&
        is_backed_up(copy.chars)) {
        file_copy(stub.chars, copy.chars);
    }
    const bool ok =
        tests.length == 0 || refresh_starter(step, tests.items[0], error);
    strings_free(&tests);
    return ok;
}

#include "grader/author/author.h"

#include "c/c.h"

#include <fnmatch.h>
#include <string.h>

/* In these, a * matches no slash, and a folder stands for all that it holds. */
static const char *const for_instructors[] = {
    ".ci",
    "handouts/architecture.md",
    "handouts/authoring.md",
    "handouts/benchmarks.md",
    "handouts/grading.md",
    "handouts/instructor.md",
    START_PAGE,
    "handouts/upgrading.md",
    "harness/grader",
    "harness/make/grader.mk",
    "harness/score/*.ini", /* The one in force is written afresh. */
    "harness/score/labs/*.ini",
    "solutions",
    "tests/hidden",
    "tests/kit",
    "tests/models/released.txt",
    NULL};

static const char *const of_a_step[] = {"handouts/STEM.md",
                                        STUBS_FOLDER "/STEM.c",
                                        STUBS_FOLDER "/tests/STEM_test.c",
                                        "tests/STEM_test.c",
                                        "tests/models/STEM_model.[ch]",
                                        "tests/models/STEM.advice",
                                        NULL};

static const char *const for_everyone[] = {
    ".clang-format",
    ".clang-tidy",
    ".clangd",
    ".devcontainer/Dockerfile",
    ".devcontainer/devcontainer.json",
    ".gitattributes",
    ".gitignore",
    ".vscode/c_cpp_properties.json",
    ".vscode/launch.json",
    ".vscode/tasks.json",
    "Makefile",
    "README.md",
    "handouts/README.md",
    "harness/*/*.[ch]",
    "harness/*/*.mk",
    "harness/debugger/contents.gdb",
    "harness/base/bench/*.[ch]",
    "harness/debugger/*/*.[ch]",
    "harness/tutor/*/*.[ch]",
    "harness/explain/compiler/[0-9][0-9]_*.txt",
    "harness/explain/faults.txt",
    "harness/tutor/handouts/style.css",
    "harness/make/*.sh",
    "harness/make/packages.txt",
    "harness/make/typing/s*",
    "harness/runtime/shim/check.h",
    "harness/runtime/suites/*.c",
    "harness/debugger/trace/page/*.js",
    "harness/debugger/trace/page/page.html",
    "harness/debugger/trace/page/page.css",
    "harness/tutor/try/support/*.[ch]",
    (STUBS_FOLDER "/Makefile"),
    (STUBS_FOLDER "/tests/Makefile"),
    "tests/models/course.advice",
    "tests/models/shared/*.[ch]",
    (COURSE_PROVIDED "/*.[ch]"),
    (COURSE_PROGRAMS "/*.[ch]"),
    (COURSE_PROGRAMS "/*.mk"),
    (COURSE_PROGRAMS "/*.awk"),
    (COURSE_PROGRAMS "/*/*.[ch1]"),
    (COURSE_PROGRAMS "/*/*/*.[ch]"),
    NULL};

static bool fits_any(const char *const *patterns, const char *name) {
    while (*patterns != NULL &&
           fnmatch(*patterns, name, FNM_PATHNAME | FNM_LEADING_DIR) != 0) {
        patterns++;
    }
    return *patterns != NULL;
}

string_list list_kit(void) {
    static const char *const tops[] = {
        ".ci",           ".clang-format",  ".clang-tidy", ".clangd",
        ".devcontainer", ".gitattributes", ".gitignore",  ".vscode",
        "Makefile",      "README.md",      "handouts",    "harness",
        "include",       "solutions",      "tests"};
    static const char *const litter[] = {"*~",  ".*.sw?", "#*#",       "*.orig",
                                         "*.o", "*.tmp",  ".DS_Store", NULL};
    string_list found = {0};
    string_list names = {0};
    for (size_t i = 0; i < COUNT_OF(tops); i++) {
        list_tree(".", tops[i], &found);
    }
    for (size_t i = 0; i < found.length; i++) {
        const char *const name = found.items[i];
        if (!fits_any(litter, base_name(name)) &&
            !starts_with(name, "harness/edition") && !has_part(name, "\n")) {
            strings_add(&names, name);
        }
    }
    strings_free(&found);
    return names;
}

static const course_step *owner_of(const course *all, const char *name) {
    for (size_t i = 0; i < all->length; i++) {
        const char *const stem = all->steps[i].stem;
        const char *const base = base_name(name);
        if (starts_with(base, stem) &&
            fits_any(of_a_step, PATH("%.*sSTEM%s", (int)(base - name), name,
                                     base + strlen(stem)))) {
            return &all->steps[i];
        }
    }
    return NULL;
}

/* An answer that lies among the kit's sources includes the course's header, and
 * defines a step's function. The kit may have one of the same name. */
static bool is_an_answer(const course *all, const char *name) {
    text code = source_read(name);
    bool found = false;
    if (FOR_ANY(ends_with, name, ".c", ".h") &&
        FOR_ANY(has_part, text_string(&code), COURSE_HEADER,
                base_name(COURSE_FILE))) {
        outline declared = outline_read(&code);
        for (size_t i = 0; i < all->length; i++) {
            for (size_t k = 0; k < all->steps[i].function_count; k++) {
                found |=
                    outline_find(&declared, all->steps[i].functions[k]) != NULL;
            }
        }
        outline_free(&declared);
    }
    text_free(&code);
    return found;
}

bool is_withheld(const edition *self, const char *name) {
    const course_step *const owner = owner_of(self->all, name);
    return owner != NULL ? (self->steps & STEP_BIT(owner->index)) == 0
                         : self->is_students && fits_any(for_instructors, name);
}

static void add_if_given(const edition *self, path file, string_list *names) {
    /* Only the course's folders: exercises/ holds somebody's work. */
    const char *const name = file.chars;
    if (FOR_ANY(starts_with, name, "handouts/", "include/", "tests/") &&
        !has_part(name, "../") && file_exists(name) && !is_folder(name) &&
        !is_withheld(self, name) && !strings_contain(names, name)) {
        strings_add(names, name);
    }
}

/* Those that the file includes or links to. */
static void add_named_files(const edition *self, const char *name,
                            string_list *names) {
    const bool is_page = ends_with(name, ".md");
    const char *const mark = is_page ? "](" : "#include \"";
    text contents = contents_in(self, name);
    for (const char *at = text_string(&contents);
         (at = strstr(at, mark)) != NULL;) {
        at += strlen(mark);
        const path target = path_of("%.*s", (int)strcspn(at, "\"#)\n"), at);
        add_if_given(self, path_beside(name, target.chars), names);
        if (!is_page) {
            add_if_given(self, path_beside("include/", target.chars), names);
            add_if_given(self, path_beside("tests/", target.chars), names);
        }
    }
    text_free(&contents);
}

string_list edition_files(const edition *self, const string_list *kit) {
    string_list given = {0};
    for (size_t i = 0; i < kit->length; i++) {
        const char *const name = kit->items[i];
        if (!is_withheld(self, name) && (owner_of(self->all, name) != NULL ||
                                         fits_any(for_instructors, name) ||
                                         (fits_any(for_everyone, name) &&
                                          !is_an_answer(self->all, name)))) {
            strings_add(&given, name);
        }
    }
    for (size_t i = 0; i < given.length; i++) {
        add_named_files(self, given.items[i], &given);
    }
    return given;
}

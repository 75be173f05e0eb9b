#include "grader/author/author.h"

#include "c/c.h"

#include <fnmatch.h>
#include <string.h>

/* In these, a * matches no slash, a folder stands for all that it holds, and a
 * % for the name of a step. */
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

static const char *const of_a_step[] = {"handouts/%.md",
                                        STUBS_FOLDER "/%.c",
                                        STUBS_FOLDER "/tests/%_test.c",
                                        "tests/%_test.c",
                                        "tests/models/%_model.[ch]",
                                        "tests/models/%.advice",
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
    NULL};

/* Wherever the course keeps them. */
static const char *const courses_own[] = {COURSE_PROVIDED "/*.[ch]",
                                          COURSE_PROGRAMS "/*.[ch]",
                                          COURSE_PROGRAMS "/*.mk",
                                          COURSE_PROGRAMS "/*.awk",
                                          COURSE_PROGRAMS "/*/*.[ch1]",
                                          COURSE_PROGRAMS "/*/*/*.[ch]",
                                          NULL};

static bool fits_any(const char *const *patterns, const char *stem,
                     const char *name) {
    bool fits = false;
    for (; !fits && *patterns != NULL; patterns++) {
        const size_t before = strcspn(*patterns, "%");
        const bool has_stem = (*patterns)[before] == '%';
        const short_string pattern =
            string_of("%.*s%s%s", (int)before, *patterns, has_stem ? stem : "",
                      *patterns + before + has_stem);
        fits =
            fnmatch(pattern.chars, name, FNM_PATHNAME | FNM_LEADING_DIR) == 0;
    }
    return fits;
}

void list_kit(string_list *names) {
    static const char *const tops[] = {
        ".ci",           ".clang-format",  ".clang-tidy", ".clangd",
        ".devcontainer", ".gitattributes", ".gitignore",  ".vscode",
        "Makefile",      "README.md",      "handouts",    "harness",
        "include",       "solutions",      "tests"};
    static const char *const litter[] = {"*~",  ".*.sw?", "#*#",       "*.orig",
                                         "*.o", "*.tmp",  ".DS_Store", NULL};
    string_list found = {0};
    for (size_t i = 0; i < COUNT_OF(tops); i++) {
        list_tree(".", tops[i], &found);
    }
    for (size_t i = 0; i < found.length; i++) {
        const char *const name = found.items[i];
        if (!fits_any(litter, "", base_name(name)) &&
            !starts_with(name, "harness/edition") &&
            strchr(name, '\n') == NULL) {
            strings_add(names, name);
        }
    }
    strings_free(&found);
}

static const course_step *owner_of(const course *all, const char *name) {
    for (size_t i = 0; i < all->length; i++) {
        if (fits_any(of_a_step, all->steps[i].stem, name)) {
            return &all->steps[i];
        }
    }
    return NULL;
}

/* An answer that lies among the kit's sources is told by what it defines. */
static bool is_an_answer(const course *all, const char *name) {
    text code = {0};
    bool found = false;
    if (fnmatch("*.[ch]", name, 0) == 0 && file_read(name, &code)) {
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

static bool is_instructors(const char *name) {
    return fits_any(for_instructors, "", name);
}

bool is_withheld(const readership *readers, const char *name) {
    const course_step *const owner = owner_of(readers->all, name);
    return owner != NULL ? (readers->steps & STEP_BIT(owner->index)) == 0
                         : readers->is_students && is_instructors(name);
}

bool is_always_given(const readership *readers, const char *name) {
    return !is_withheld(readers, name) &&
           (owner_of(readers->all, name) != NULL || is_instructors(name) ||
            ((fits_any(for_everyone, "", name) ||
              fits_any(courses_own, "", name)) &&
             !is_an_answer(readers->all, name)));
}

static void add_if_given(const readership *readers, const char *name,
                         string_list *names) {
    /* Only the course's folders: exercises/ holds somebody's work. */
    static const char *const places[] = {"handouts", "include", "tests", NULL};
    if (fits_any(places, "", name) && strstr(name, "../") == NULL &&
        file_exists(name) && !is_folder(name) && !is_withheld(readers, name) &&
        !strings_contain(names, name)) {
        strings_add(names, name);
    }
}

void add_named_files(const readership *readers, const char *name,
                     const char *contents, string_list *names) {
    const bool is_page = ends_with(name, ".md");
    const char *const mark = is_page ? "](" : "#include \"";
    for (const char *at = contents; (at = strstr(at, mark)) != NULL;) {
        at += strlen(mark);
        const short_string target =
            string_of("%.*s", (int)strcspn(at, "\"#)\n"), at);
        add_if_given(readers, path_beside(name, target.chars).chars, names);
        if (!is_page) {
            add_if_given(readers, path_beside("include/", target.chars).chars,
                         names);
            add_if_given(readers, path_beside("tests/", target.chars).chars,
                         names);
        }
    }
}

/* Reading the course from include/life/steps.h, as an instructor might write
 * it. */
#include "kit/kit.h"

#include "course/steps.h"

#include <unistd.h>

#define STEP "/* @step 00_a points=1 */\n"

/* Each step as "stem: function function;", or else the error. */
static path spell_course(const char *header) {
    scratch_file(COURSE_FILE, header);
    ck_assert_int_eq(chdir(scratch_folder()), 0);
    course all;
    text spelled = {0};
    const bool ok = course_load(&all, &spelled);
    for (size_t i = 0; ok && i < all.length; i++) {
        text_addf(&spelled, "%s:", all.steps[i].stem);
        for (size_t f = 0; f < all.steps[i].function_count; f++) {
            text_addf(&spelled, " %s", all.steps[i].functions[f]);
        }
        text_add(&spelled, ";");
    }
    const short_string whole = string_of("%s", text_string(&spelled));
    text_free(&spelled);
    return whole;
}

/* Each declares the functions f and g, and no other. */
static const char *const layouts[] = {
    "const cell_list *\nf(void);\nint\ng\n(void);",
    "_Bool f(void);\n  extern _Noreturn void g (int a,\nint (*b)(int));",
    "int f(void); int g(void); int f(void);",
    "int f(void), *g(int a[static 2]);",
    "extern int (*hook)(int);\nint f(void);\nposn (*const row[2])(int), "
    "g(int);",
    "extern int (*const hook)(int);\nint f(void), g(void);",
    "int (*f(int which))(int);\nint (g)(void);",
    "/* See\nalive(), and\nit's (not) this. */\nint f(/* ) */);\n// x y(z);\n"
    "int g(void); /* no(); */",
    "typedef\nint kind(void);\ntypedef struct {\nint (*in)(void);\n} s;\n"
    "s f(void);\nstruct t { int a; };\nenum { A = sizeof(int) } g(void);",
    "static inline int h(int a) {\nreturn abs('}');\n}\nint f(void), g(void);",
    "#define M(a) \\\nint no(a);\n#if A /* b\nc d(e); */\nint f(void), "
    "g(void);\n"
    "#endif",
    "PRINTF_LIKE(1) int f(const char *, ...);\n"
    "int __attribute__((pure)) g(void) __attribute__((cold)) ONCE(1);",
    "_Static_assert(sizeof(int) > 1, \"a; b c(\");\nconst int n = "
    "sizeof(int);\n"
    "int f(void), g(void);",
};

KIT_LOOP_TEST(functions_are_found_however_they_are_laid_out,
              COUNT_OF(layouts)) {
    const path got = spell_course(STRING(STEP "%s", layouts[_i]));
    ck_assert_str_eq(got.chars, "00_a: f g;");
}

static const char *const headers[][2] = {
    {"int given(void);\n/* The @step lines. */\n" STEP "int f(void);\n"
     "  /*@step 01_b optional*/ int g(void);\n// @step 02_c\nint h(void);\n"
     "/** @step 03_d\n * Notes. */\nint i(void); /* @steps end here */",
     "00_a: f;01_b: g;02_c: h;03_d: i;"},
    {"\xef\xbb\xbf/* @step 00_a */\rint f(void);\r", "00_a: f;"},
    {"", COURSE_FILE ":1: no @step comment declares a step."},
    {"\n/* @step */",
     COURSE_FILE ":2: a step's name must look like NN_name, with two digits."},
    {"\n" STEP "/* f */\nint (*f)(void);\n/* @step 01_b */\nint g(void);",
     COURSE_FILE ":2: no function's prototype follows this step."},
};

KIT_LOOP_TEST(a_header_gives_its_steps_or_its_fault, COUNT_OF(headers)) {
    const path got = spell_course(headers[_i][0]);
    ck_assert_str_eq(got.chars, headers[_i][1]);
}

KIT_TEST(each_limit_is_named_and_nothing_is_cut) {
    short_string header = string_of(STEP "int f%062d(void);\n", 7);
    for (int i = 1; i < MAX_STEP_FUNCTIONS; i++) {
        header = string_of("%sint f%d(void);\n", header.chars, i);
    }
    assert_contains(spell_course(header.chars).chars, "07 f1 f2 ");
    assert_contains(spell_course(header.chars).chars, " f30 f31;");
    assert_contains(
        spell_course(STRING("%sint more(void);", header.chars)).chars,
        "steps.h:34: a step can have at most 32 functions.");
    assert_contains(
        spell_course(STRING(STEP "int f%063d(void);", 7)).chars,
        "steps.h:2: a function's name must be under 64 characters.");
    assert_contains(spell_course(STRING("/* @step 00_%061d */", 7)).chars,
                    "steps.h:1: a step's name must be under 64 characters.");
}

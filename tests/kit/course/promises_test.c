/* Answers that get every small case right, and yet would let a caller down. */
#include "judge/context.h"
#include "kit/course/judging.h"

#include <string.h>

/* Each is the reference, renamed `right`, and a function that wraps it. */
static const struct {
    const char *function, *parameters;
} steps[] = {
    [0] = {"all_neighbors", "const cell_list *in, cell_list *out"},
    [3] = {"frequencies", "slice in, pair_list *out"},
    [4] = {"alive", "const cell_list *in, count_pair pair"},
    [5] = {"live_pairs",
           "const cell_list *w, const pair_list *in, pair_list *out"},
    [6] = {"next_generation", "const cell_list *in, cell_list *out"},
    [7] = {"draw_world", "const cell_list *in, viewport view, char *canvas"},
    [8] = {"run_life", "cell_list *in, step_fn step, frame_fn show, void *c"},
    [9] = {"hashed_generation", "const cell_list *in, cell_list *out"},
};

#define FILL "if (!right(in, out)) return false;\n"
#define COPY(list, size)                                                       \
    "__typeof__(*" list "->items) copy[" size "];\n"                           \
    "for (size_t i = 0; i < " list "->length; i++) copy[i] = " list            \
    "->items[i];\n"                                                            \
    "(void)copy;\n"
#define DONE "return true;"

static const struct {
    size_t step;
    const char *body;
    problem what;
    const char *words; /* of the report */
} cases[] = {
    {0, FILL "out->capacity += 1;\n" DONE, PROBLEM_FALSE_CAPACITY, "room for"},
    {3, FILL "if (!out->items) out->capacity = 4;\n" DONE,
     PROBLEM_FALSE_CAPACITY,
     "Its capacity is 4, but its items have room for 0."},
    {9, FILL "out->capacity *= sizeof(posn);\n" DONE, PROBLEM_FALSE_CAPACITY,
     "allocated:"},
    {5, "bool ok = right(w, in, out); out->capacity = 0; return ok;",
     PROBLEM_FALSE_LENGTH, "and its capacity 0."},
    {8, "bool ok = right(in, step, show, c); in->capacity++; return ok;",
     PROBLEM_FALSE_CAPACITY, "run_life("},
    {6,
     FILL "static posn kept[3]; memcpy(kept, out->items, sizeof "
          "kept);\nfree(out->items); out->items = kept;\n" DONE,
     PROBLEM_STATIC_ITEMS, "`kept`"},
    {6,
     "cell_list_push(out, (posn){0, 0});\n" FILL
     "out->items++; out->length--; out->capacity--;\n" DONE,
     PROBLEM_INNER_ITEMS, "cell_list_push(out"},
    {6, "if (in->length != 4) return right(in, out);\n*out = *in;\n" DONE,
     PROBLEM_WRONG_ANSWER, "shares its items"},
    {0, COPY("in", "1024") "return right(in, out);", PROBLEM_ARRAY_BOUNDS,
     "copy[i]"},
    {3, FILL "static " COPY("out", "1 << 11") DONE, PROBLEM_ARRAY_BOUNDS,
     "copy[i]"},
    {4, COPY("in", "4096") "return right(in, pair);", PROBLEM_ARRAY_BOUNDS,
     "copy[i]"},
    {5, COPY("w", "4096") "return right(w, in, out);", PROBLEM_ARRAY_BOUNDS,
     "copy[i]"},
    {6, FILL "enum { SIDE = 32 };\n" COPY("out", "SIDE * SIDE") DONE,
     PROBLEM_ARRAY_BOUNDS, "copy[i]"},
    {5, "return in->length <= 65536 && right(w, in, out);",
     PROBLEM_WRONG_ANSWER, "only on long lists"},
    {6, "return in->length <= 500 && right(in, out);", PROBLEM_WRONG_ANSWER,
     "only on long lists"},
    {9, FILL "static " COPY("out", "4096") DONE, PROBLEM_ARRAY_BOUNDS,
     "copy[i]"},
    {7, COPY("in", "4096") "right(in, view, canvas);", PROBLEM_ARRAY_BOUNDS,
     "copy[i]"},
    {7, "if (canvas[0] != '#') right(in, view, canvas);", PROBLEM_WRONG_ANSWER,
     "full of '#'"},
    {8,
     "void *kept = NULL; bool ok = true;\n"
     "for (uint64_t n = 0; ok && show(in, n, c); n++) {\n"
     "void **link = malloc(sizeof *link); cell_list next = {0};\n"
     "if (link) { *link = kept; kept = link; }\n"
     "ok = step(in, &next); cell_list_free(ok ? in : &next);\n"
     "if (ok) *in = next; }\n"
     "while (kept) { void *rest = *(void **)kept; free(kept); kept = rest; }\n"
     "return ok;",
     PROBLEM_HEAP_GROWS, "grows with every round"},
    /* A number is no fault in itself. */
    {6, FILL "if (out->length <= 512) {\n" COPY("out", "512") "}\n" DONE,
     PROBLEM_NONE, ""},
};

KIT_LOOP_TEST(each_broken_promise_has_its_own_words, COUNT_OF(cases)) {
    const course_step *const step = &the_course()->steps[cases[_i].step];
    const char *const function = steps[cases[_i].step].function;
    text code = text_of("#include \"life.h\"\n#include <stdlib.h>\n#include "
                        "<string.h>\n#define %s right\n",
                        function);
    ck_assert(file_read(step_source(step, SOLUTIONS_FOLDER).chars, &code));
    text_addf(&code, "#undef %s\n%s %s(%s) {\n%s\n}\n", function,
              strcmp(function, "draw_world") == 0 ? "void" : "bool", function,
              steps[cases[_i].step].parameters, cases[_i].body);
    judge *const opened = judge_with_code(step, code.chars);
    opened->tools.checkers.valgrind = false; /* It would find none of these. */
    const finding *const found = &judge_step_at_once(opened, step)->found;
    ck_assert_msg(found->what == cases[_i].what, "%s", report_on(found).chars);
    assert_contains(report_on(found).chars, cases[_i].words);
    text_free(&code);
}

KIT_FIXTURE(NULL, judge_close_shared)

#include "kit/kit.h"

#include "c/tokens.h"
#include "explain/explanation.h"
#include "kit/edits/samples.h"
#include "repair/proposals.h"

#include <stdlib.h>

/* In `code`, the % stands for `wrong`, which an edit must turn into `right`. */
typedef struct {
    edit_kind kind;
    const char *code, *wrong, *right;
} slip;

#define SUM(start, test, step)                                                 \
    "int f(const basket *b) {\n int sum" start ";\n for (size_t i = 0; " test  \
    "; i++)" step "\n return sum;\n}"
#define ADD " sum += b->prices[i];"
#define FILL(middle, end)                                                      \
    "bool f(int n) {\n basket b = {0};\n " middle "\n " end "\n}"

// clang-format off
static const slip slips[] = {
    {EDIT_OPERATOR, SUM(" = 0", "i % b->count", ADD), "<=", "<"},
    {EDIT_OPERATOR, SUM(" = 0", "i < b->count", " sum % b->prices[i];"),
     "=+", "+="},
    {EDIT_OPERATOR, "int f(int a) { if (a % 3) return 1; return a; }",
     "=", "=="},
    {EDIT_OPERATOR, "bool f(int a, int b) { return %; }",
     "a > 9 || b > 9", "a >= 9 || b >= 9"},
    {EDIT_KEYWORD, SUM(" = 0", "i < b->count", " { if (i == 2) %;" ADD " }"),
     "break", "continue"},
    {EDIT_KEYWORD, "int f(int a) { % n = 0; n += a; return n; }",
     "static int", "int"},
    {EDIT_KEYWORD, "int f(int a) { int n = 0; if (a) { % = a; } return n; }",
     "int n", "n"},
    {EDIT_NUMBER, SUM(" = %", "i < b->count", ADD), "1", "0"},
    {EDIT_CHARACTER, "void label(char *to) { to[0] = %; }", "'S'", "'$'"},
    {EDIT_CHARACTER, "#define UNIT %\nchar f(void) { return UNIT; }",
     "'k'", "'K'"},
    {EDIT_TYPE, "int64_t f(spot s) { % far = s.x; return far; }",
     "int", "int64_t"},
    {EDIT_CAST, "bool f(int a, size_t n) { return a < %; }", "n", "(int64_t)n"},
    {EDIT_SIZE, "spot *f(void) { spot *s = malloc(sizeof(%)); return s; }",
     "s", "*s"},
    {EDIT_SIZE, "void f(basket *b) { b->prices = malloc(%); }",
     "b->room", "b->room * sizeof *b->prices"},
    {EDIT_VARIABLE, "int f(int a, int b) { return a * %; }", "a", "b"},
    {EDIT_MEMBER, SUM(" = 0", "i < b->%", ADD), "room", "count"},
    {EDIT_FUNCTION, "int f(basket *b) { return %(b); }",
     "basket_least", "basket_most"},
    {EDIT_NAMES, "spot f(spot s, int dx, int dy) { return (spot){%}; }",
     "s.x + dx, s.x + dx", "s.x + dx, s.y + dy"},
    {EDIT_NAMES, "void f(int *a, int i) { for (int j = 0; %) a[j] = i; }",
     "i < 9; i++", "j < 9; j++"},
    {EDIT_ORDER, "int f(int a) { return scale(%); }", "9, a", "a, 9"},
    {EDIT_NEGATION, "bool f(basket *b) { if (%) return false; return true; }",
     "basket_add(b, 1)", "!basket_add(b, 1)"},
    {EDIT_POINTER, "void f(spot *to, spot s) { %; }", "to = &s", "*to = s"},
    {EDIT_OFF_BY_ONE, "int f(basket *b) { return b->prices[%]; }",
     "b->count", "b->count - 1"},
    {EDIT_ADD_OPERAND, "int f(int net, int tax) { return %; }",
     "net", "net + tax"},
    {EDIT_ADD_OPERAND, "int f(int a) { if (a & 1) return %; return f(a / 2); }",
     "1", "1 + f(a / 2)"},
    {EDIT_ADD_CONDITION, "void f(int *a) { % { a++; } while (*a); }",
     "do", "if (*a) do"},
    {EDIT_DROP_OPERAND, "int f(int a) { return %; }", "a * 7 + a", "a * 7"},
    {EDIT_ADD_CONDITION, "bool f(spot a, spot b) { return %; }",
     "a.x == b.x", "a.x == b.x && a.y == b.y"},
    {EDIT_ADD_CONDITION, "bool f(int a) { return %; }",
     "a == 5 || 7", "a == 5 || a == 7"},
    {EDIT_ADD_CONDITION, "int f(spot a, spot b) { if (a.x < b.x) return 1;"
     " if (%) return 1; return 0; }", "a.y < b.y", "a.x == b.x && a.y < b.y"},
    {EDIT_ADD_UPDATE, "typedef struct link { struct link *next; } link;\n"
     "void f(link *all) { for (link *at = all% free(at); } }",
     "; at; at = at->next) {", ", *rest; at; at = rest) { rest = at->next;"},
    {EDIT_ADD_UPDATE, "void f(basket *to, basket b) { *to = b; % }",
     "", "b = (basket){0};"},
    {EDIT_DROP_CONDITION, "bool f(int a) { return %; }",
     "a > 5 && a != 9", "a > 5"},
    {EDIT_BRACKETS, "int f(int a, int b) { return % / 2; }",
     "a + b", "(a + b)"},
    {EDIT_BRACES, "void f(int *a) {\n if (*a)%\n}",
     "\n  a[1] = 0;\n  a[2] = 0;", "{ a[1] = 0; a[2] = 0; }"},
    {EDIT_PUNCTUATION, "void f(int *a) { if (*a)% { a[1] = 0; } }", ";", ""},
    {EDIT_INITIALIZER, SUM("%", "i < b->count", ADD), "", " = 0"},
    {EDIT_DELETE, "int f(int a) { % return a; }", "a = 7;", ""},
    {EDIT_MOVE, SUM(" = 0", "i < b->count", "%"),
     "{ sum++; sum *= 2; }", "{ sum++; } sum *= 2;"},
    {EDIT_MOVE, FILL("%", "return ok;"),
     "basket_free(&b); bool ok = basket_add(&b, n);",
     "bool ok = basket_add(&b, n); basket_free(&b);"},
    {EDIT_ADD_JUMP, "void f(int *a) { while (*a) { if (*a > 7) {%} a++; } }",
     "*a = 7;", "*a = 7; break;"},
    {EDIT_ADD_FREE, FILL("if (!basket_add(&b, n)) %", "return true;"),
     "return false;", "{ basket_free(&b); return false; }"},
    {EDIT_ADD_UPDATE, "void f(int *a) { int i = 0; while (i < 9) { % } }",
     "a[i] = 7;", "a[i] = 7; i++;"},
    {EDIT_ADD_TERMINATOR, "void label(char *to) { int n = 0; % }",
     "to[n++] = '$';", "to[n++] = '$'; to[n] = '\\0';"},
    {EDIT_ADD_CHECK, "bool f(basket *b) { % return true; }",
     "basket_add(b, 1);", "if (!basket_add(b, 1)) return false;"},
    {EDIT_ADD_CHECK, "int *f(void) { int *p = malloc(4); % *p = 7; return p; }",
     "", "if (p == NULL) return NULL;"},
};

/* These do not compile. */
static const slip errors[] = {
    {EDIT_FIX_IT, "int f(int a) {\n a++%\n return a;\n}", "", ";"},
    {EDIT_FIX_IT, "int64_t f(spot *s) { return s%x; }", ".", "->"},
    {EDIT_SPELLING, "int f(int a) {\n % a;\n}", "retrun", "return"},
    {EDIT_INCLUDE, "%\nint f(void) { assert(1); return INT_MAX; }",
     "#include <assert.h>", "#include <limits.h>\n#include <assert.h>"},
    {EDIT_POINTER, "void f(basket b) { basket_free(%); }", "b", "&b"},
    {EDIT_OPERATOR, "bool f(int a) { return a > 1 % a < 7; }", "and", "&&"},
    {EDIT_PUNCTUATION, "void f(int *a) { for (%) a[*a] = 1; }",
     "*a = 1, *a < 7, ++*a", "*a = 1; *a < 7; ++*a"},
    {EDIT_PUNCTUATION, "void label(char *to) {\n *to = %;\n}", "'$", "'$'"},
    {EDIT_BRACES, "int f(int a) {\n if (a) {\n  a++;\n %\n return a;\n}", "", "}"},
    {EDIT_ADD_JUMP, "bool f(int a) {\n if (a) return false;\n %\n}",
     "", "return true;"},
};
// clang-format on

static const text *filled(const char *code, const char *filling) {
    const char *const gap = strchr(code, '%');
    return kept_text(
        STRING("%.*s%s%s\n%s", (int)(gap - code), code, filling, gap + 1,
               has_part(code, "malloc") ? "#include <stdlib.h>\n" : ""));
}

static uint64_t hash_of(const text *source) {
    const token_list tokens = tokens_read(text_string(source), source->length);
    const uint64_t hash = hash_tokens(0, text_string(source), tokens.items,
                                      tokens.items + tokens.length);
    free(tokens.items);
    return hash;
}

/* The edit that gives the tokens of `wanted`, or NULL. */
static const edit *edit_giving(const edit_list *found, const text *source,
                               const text *wanted) {
    for (size_t i = 0; i < found->length; i++) {
        text changed = edit_apply(source, &found->items[i]);
        const bool is_it = hash_of(&changed) == hash_of(wanted);
        text_free(&changed);
        if (is_it) {
            return &found->items[i];
        }
    }
    return NULL;
}

static shell_result compile(const char *compiler, const text *source) {
    scratch_file("shop.h", shop_header);
    scratch_file("a.c", source->chars);
    return shell("cd %s && %s -include shop.h -S -Werror=return-type "
                 "-Werror=implicit-function-declaration -Werror=int-conversion "
                 "-Werror=incompatible-pointer-types "
                 "-fdiagnostics-parseable-fixits a.c",
                 scratch_folder(), compiler);
}

/* `compiler` is NULL for code that compiles. */
static void assert_repaired(const slip *row, const char *compiler,
                            size_t within) {
    const text *const wrong = filled(row->code, row->wrong);
    edit_list found =
        edits_find(wrong, shop_header,
                   compiler == NULL ? "" : compile(compiler, wrong).output);
    const edit *const fix =
        edit_giving(&found, wrong, filled(row->code, row->right));
    ck_assert_msg(fix != NULL, "no edit mends:\n%s", wrong->chars);
    ck_assert_msg(fix->kind == row->kind || fix->kind == EDIT_FIX_IT,
                  "needs %s:\n%s", edit_kind_words(fix->kind), wrong->chars);
    ck_assert_uint_lt((size_t)(fix - found.items), within);
    edits_free(&found);
}

KIT_LOOP_TEST(each_slip_is_repaired_by_an_early_edit_of_its_kind,
              COUNT_OF(slips)) {
    assert_repaired(&slips[_i], NULL, 40);
}

KIT_LOOP_TEST(each_error_is_repaired_from_the_messages_of_either_compiler,
              COUNT_OF(errors)) {
    assert_repaired(&errors[_i], "gcc", 5);
    assert_repaired(&errors[_i], "clang", 5);
}

KIT_TEST(every_kind_has_a_row_and_words) {
    /* No rule makes these two: they are borrowed from right answers. */
    bool has_row[EDIT_KIND_COUNT] = {
        [EDIT_REWRITE] = true, [EDIT_ADD_CODE] = true};
    for (size_t i = 0; i < COUNT_OF(slips); i++) {
        has_row[slips[i].kind] = true;
    }
    for (size_t i = 0; i < COUNT_OF(errors); i++) {
        has_row[errors[i].kind] = true;
    }
    for (edit_kind kind = 0; kind < EDIT_KIND_COUNT; kind++) {
        ck_assert_ptr_nonnull(edit_kind_words(kind));
        ck_assert_msg(has_row[kind], "no row for %s", edit_kind_words(kind));
    }
}

KIT_TEST(edits_are_distinct_and_in_order_and_the_same_each_time) {
    const text *const source = kept_text(SUM(" = 0", "i < b->count", ADD));
    edit_list found = edits_find(source, shop_header, "");
    edit_list again = edits_find(source, shop_header, "");
    ck_assert_uint_gt(found.length, 50);
    ck_assert_uint_eq(found.length, again.length);
    ck_assert_ptr_null(edit_giving(&found, source, source));
    for (size_t i = 0; i < found.length; i++) {
        const text *const changed = kept(edit_apply(source, &again.items[i]));
        ck_assert_ptr_eq(edit_giving(&found, source, changed), &found.items[i]);
        ck_assert(i == 0 || found.items[i - 1].cost <= found.items[i].cost);
    }
    edits_free(&found);
    edits_free(&again);
}

KIT_TEST(no_edit_gives_a_constant_answer_a_call_or_a_loop) {
    edit_list found = edits_find(
        kept_text("int f(const basket *b) { return 0; }"), shop_header, "");
    ck_assert_uint_gt(found.length, 0);
    for (size_t i = 0; i < found.length; i++) {
        assert_lacks(found.items[i].splices[0].replacement, "basket_");
        assert_lacks(found.items[i].splices[0].replacement, "for");
    }
    edits_free(&found);
}

#define STEPS(lines) "void f(int *a) {\n    *a += 7;\n" lines "}\n"

static const struct {
    const char *from, *to;
    unsigned line;
    bool is_slip;
} placed[] = {
    {STEPS("    *a *= 3; /* why */\n"), STEPS("    *a *= 2; /* why */\n"), 3,
     true},
    {STEPS("    *a *= 3;\n"), STEPS(""), 3, true},
    {STEPS("    free(a);\n    a[1] = 3;\n") "#include <stdlib.h>",
     STEPS("    a[1] = 3;\n    free(a);\n") "#include <stdlib.h>", 3, false},
    {STEPS("") "#include <stdlib.h>",
     STEPS("    free(a);\n") "#include <stdlib.h>", 2, false},
};

KIT_LOOP_TEST(an_edit_has_its_line_and_keeps_the_layout, COUNT_OF(placed)) {
    const text *const source = kept_text(placed[_i].from);
    edit_list found = edits_find(source, shop_header, "");
    const edit *const made =
        edit_giving(&found, source, kept_text(placed[_i].to));
    ck_assert_ptr_nonnull(made);
    ck_assert_str_eq(kept(edit_apply(source, made))->chars, placed[_i].to);
    ck_assert_uint_eq(made->line, placed[_i].line);
    ck_assert(made->is_plausible_slip == placed[_i].is_slip);
    edits_free(&found);
}

/* What there is to say beside a finding. */
#include "explain/explanation.h"

#include <string.h>

const char *explain_unchecked(working_checkers checkers) {
    if (!checkers.sanitizers) {
        return checkers.valgrind
                   ? "The sanitizers do not work here, so Valgrind judged "
                     "alone: overruns of local arrays were not checked. Try: "
                     "make setup"
                   : "Neither the sanitizers nor Valgrind work here, so only "
                     "answers and leaks were checked. Try: make setup";
    }
    if (!checkers.valgrind_is_installed) {
#ifdef __APPLE__
        return "There is no Valgrind for this Mac, so uninitialised values and "
               "growth were not checked. The dev container checks them.";
#else
        return "Valgrind is not installed, so uninitialised values and growth "
               "were not checked. To get it, type: make setup";
#endif
    }
    return checkers.valgrind ? ""
                             : "Valgrind cannot start here, so uninitialised "
                               "values and growth were not checked. Try "
                               "`valgrind true`: it may need libc6-dbg, or on "
                               "Arch DEBUGINFOD_URLS.";
}

void add_unregistered(text *to, const unregistered_tests *tests) {
    for (unsigned i = 0; i < tests->count && i < MOST_UNREGISTERED; i++) {
        text_addf(to,
                  "%s: the test %s never runs. It needs a tcase_add_test line, "
                  "in a test case that the suite has.\n",
                  tests->items[i].file, tests->items[i].name);
    }
    if (tests->count > MOST_UNREGISTERED) {
        text_addf(to, "Nor do %u more.\n", tests->count - MOST_UNREGISTERED);
    }
}

void add_stray_file(text *to, const char *name) {
    text_addf(to,
              "%s belongs to no step, so it is never used. Name it for its "
              "step, as handouts/authoring.md shows.\n",
              name);
}

void add_own_tests_remarks(text *to, const own_tests_verdict *score) {
    const explanation words = explain(&score->found);
    if (words.test[0] != '\0') {
        text_addf(to, "test:     %s\n", words.test);
    }
    if (score->found.what != PROBLEM_NONE) {
        text_addf(to, "%s\n%s%s", words.headline, words.facts, words.places);
    }
    if (score->state == OWN_TESTS_WRONG) {
        text_add(to, score->pass_reference
                         ? "They pass on the reference but not on another "
                           "correct answer. Do they expect something that the "
                           "contract leaves open, such as an order?\n"
                         : "Check what the test expects against the contract, "
                           "and that it frees its lists.\n");
    } else if (score->nudge[0] != '\0') {
        text_addf(to, "%s\n", score->nudge);
    }
}

void add_broken_rules(text *to, const broken_rules *broken) {
    for (size_t i = 0; i < broken->count; i++) {
        const char *const rule = broken->items[i].rule;
        const source_line *const where = &broken->items[i].place;
        text_addf(to, "The rubric %s.\n  %s:%u: %s\n",
                  strcmp(rule, RULE_RECURSION) == 0
                      ? "requires recursion, but no function here calls itself "
                        "in any test"
                  : strcmp(rule, "globals") == 0
                      ? "forbids globals: any global or static variable that "
                        "is not const"
                      : STRING("forbids %s", rule),
                  where->file, where->number, where->code);
    }
}

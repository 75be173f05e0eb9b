#include "explain/explain.h"

#include "explain/tables.h"

#include <string.h>

static void add_filled(text *to, const char *pattern, const finding *found) {
    while (*pattern != '\0') {
        const bool is_name = starts_with(pattern, "{name}");
        if (is_name || starts_with(pattern, "{message}")) {
            text_add(to, is_name ? found->name : found->message);
            pattern = strchr(pattern, '}') + 1;
        } else {
            text_add_bytes(to, pattern++, 1);
        }
    }
}

static void end_line(text *to) {
    text_add(to, to->length == 0 || ends_with(to->chars, "\n") ? "" : "\n");
}

static void add_facts(text *to, const finding *found) {
    if (found->call[0] != '\0') {
        text_addf(to, "call:     %s", found->call);
        if (found->failing_allocation > 0) {
            text_addf(to, ", with allocation number %u made to fail",
                      found->failing_allocation);
        }
        end_line(to);
    }
    if (found->what == PROBLEM_WRONG_ANSWER) {
        text_addf(to, "expected: %s%s\ngot:      %s%s\n%s",
                  found->allocation_failed ? "false, or " : "", found->expected,
                  found->allocation_failed && !found->gave_up ? "true, and "
                                                              : "",
                  found->got, found->picture);
    } else if (found->what == PROBLEM_CONTRADICTION) {
        text_addf(to, "suite:    %s\nmodel:    %s\n", found->expected,
                  found->got);
    } else if (found->what == PROBLEM_QUADRATIC ||
               found->what == PROBLEM_COLLAPSE) {
        for (size_t i = 0; i < COUNT_OF(found->cells); i++) {
            text_addf(to, "%6zu cells: %10.0f instructions\n", found->cells[i],
                      found->instructions[i]);
        }
        text_addf(to,
                  "%d times the cells took %.1f times the work; the most "
                  "allowed is %.0f.\n",
                  GROWTH_FACTOR,
                  found->instructions[1] / found->instructions[0], MOST_GROWTH);
    } else if (problem_table[found->what].facts != NULL) {
        add_filled(to, problem_table[found->what].facts, found);
        end_line(to);
    }
}

static void add_line(text *to, const char *label, const source_line *line) {
    if (line->number > 0) {
        text_addf(to, "%-9s %s:%u: %s\n", label, line->file, line->number,
                  line->code);
    }
}

/* If the line is in a helper or an earlier step, the call that led there
 * follows.
 */
static void add_place(text *to, const char *label, const stack_place *where) {
    add_line(to, label, &where->inner);
    if (where->outer.number != where->inner.number ||
        strcmp(where->outer.file, where->inner.file) != 0) {
        add_line(to, "  from:", &where->outer);
    }
}

static void add_note(text *to, problem what, const finding *found) {
    const char *const name = found->name;
    if (what == PROBLEM_ARRAY_BOUNDS && *name != '\0') {
        text_addf(to, "cause:    it ran off the local variable `%s`.", name);
        if (found->access.block_size == sizeof(void *)) {
            text_addf(
                to, " If that is a pointer, pass or store %s itself, not &%s.",
                name, name);
        }
    } else if ((what == PROBLEM_OVERFLOW || what == PROBLEM_UNDEFINED) &&
               found->message[0] != '\0') {
        text_addf(to, "cause:    %s", found->message);
    }
    end_line(to);
}

static void add_places(text *to, const finding *found) {
    const problem what =
        found->underlying != PROBLEM_NONE ? found->underlying : found->what;
    const stack_place *const places = found->places;
    const bool was_freed =
        what == PROBLEM_AFTER_FREE || what == PROBLEM_DOUBLE_FREE;
    add_place(to, "failed:", &places[PLACE_REFUSED]);
    if (what == PROBLEM_LEAK) {
        add_place(to, "allocated:", &places[PLACE_ALLOCATED]);
        text_add(to, places[PLACE_ALLOCATED].inner.number > 0
                         ? ""
                         : "allocated: before the call, and handed to your "
                           "function to free\n");
        return;
    }
    if (!was_freed) {
        add_line(to, "allocated:", &places[PLACE_ALLOCATED].inner);
    }
    add_line(to, "local of:", &places[PLACE_DECLARED].inner);
    add_line(to, "freed:", &places[PLACE_FREED].inner);
    add_place(to,
              what == PROBLEM_DOUBLE_FREE                  ? "again:"
              : was_freed || what == PROBLEM_UNINITIALIZED ? "used:"
                                                           : "at:",
              &places[PLACE_USED]);
    if (is_about_memory(what) && what != PROBLEM_SIGNAL &&
        places[PLACE_USED].inner.number == 0) {
        text_addf(to,
                  "%-9s in the caller, using what your function handed back\n",
                  what == PROBLEM_DOUBLE_FREE ? "again:" : "used:");
    }
    add_note(to, what, found);
}

static void explain_wrong_answer(const finding *found, explanation *words) {
    if (found->what == PROBLEM_WRONG_ANSWER &&
        (found->allocation_failed || found->looks_right)) {
        SET_STRING(words->headline,
                   found->allocation_failed
                       ? "Wrong answer when an allocation fails."
                       : "It broke its contract.");
    }
    path advice = path_of("%s", cause_table[found->cause] != NULL
                                    ? cause_table[found->cause]
                                    : found->sentence);
    if (found->underlying != PROBLEM_NONE) {
        const problem_words *const cause = &problem_table[found->underlying];
        advice = path_of(
            "%s %s",
            found->underlying == PROBLEM_UNINITIALIZED
                ? "The answer is wrong because of an uninitialised value."
                : cause->headline,
            cause->advice);
    }
    SET_STRING(words->advice, advice.chars);
    const char *const stop = strstr(advice.chars, ". ");
    if (stop != NULL) {
        advice.chars[stop + 1 - advice.chars] = '\0';
    }
    SET_STRING(words->mistake,
               advice.chars[0] != '\0' ? advice.chars : words->headline);
}

explanation explain(const finding *found) {
    const problem_words *const entry = &problem_table[found->what];
    explanation words = {0};
    text headline = {0};
    text facts = {0};
    text places = {0};
    add_filled(&headline, entry->headline, found);
    if (!found->is_hidden) {
        add_facts(&facts, found);
    }
    add_places(&places, found);
    SET_STRING(words.headline, text_string(&headline));
    SET_STRING(words.facts, text_string(&facts));
    SET_STRING(words.places, text_string(&places));
    text_free(&headline);
    text_free(&facts);
    text_free(&places);

    SET_STRING(words.test, found->is_hidden
                               ? "one of the instructor's hidden tests"
                               : found->test);
    for (char *at = words.test; (at = strchr(at, '_')) != NULL;) {
        *at = ' ';
    }
    text advice = {0};
    text_add(&advice, entry->advice);
    if (found->what == PROBLEM_COMPILE) {
        add_compiler_advice(&advice, found);
    }
    SET_STRING(words.advice, text_string(&advice));
    text_free(&advice);
    SET_STRING(words.mistake, found->what == PROBLEM_QUADRATIC
                                  ? "The work is quadratic."
                              : found->what == PROBLEM_COLLAPSE
                                  ? "The hash collapses on some shapes."
                                  : words.headline);
    if (is_wrong_answer(found->what)) {
        explain_wrong_answer(found, &words);
    }
    return words;
}

void add_explanation(text *to, const finding *found) {
    const explanation words = explain(found);
    text_addf(to, "%s\n%s%s%s", words.headline, words.facts, words.places,
              words.advice);
    end_line(to);
}

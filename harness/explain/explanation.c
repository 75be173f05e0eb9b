#include "explain/explanation.h"

#include "explain/tables.h"

#include <string.h>

static short_string filled(const char *pattern, const finding *found) {
    const char *const hole = strchr(pattern, '{');
    if (hole == NULL) {
        return string_of("%s", pattern);
    }
    return string_of("%.*s%s%s", (int)(hole - pattern), pattern,
                     starts_with(hole, "{name}") ? found->name : found->message,
                     filled(strchr(hole, '}') + 1, found).chars);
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
    if (found->what == PROBLEM_WRONG_ANSWER && !found->looks_right) {
        text_addf(to, "expected: %s%s\ngot:      %s%s\n",
                  found->allocation_failed ? "false, or " : "", found->expected,
                  found->allocation_failed && !found->gave_up ? "true, and "
                                                              : "",
                  found->got);
    } else if (found->what == PROBLEM_COLLAPSE && found->instructions[0] == 0) {
        text_addf(to,
                  "On %zu %s it ran out of time, though another shape of that "
                  "size was quick.\n",
                  found->sizes[1], COURSE_ITEMS);
    } else if (found->what == PROBLEM_QUADRATIC ||
               found->what == PROBLEM_COLLAPSE) {
        for (size_t i = 0; i < COUNT_OF(found->sizes); i++) {
            text_addf(to, "%6zu " COURSE_ITEMS ": %10.0f instructions\n",
                      found->sizes[i], found->instructions[i]);
        }
        text_addf(to,
                  "%d times the %s took %.1f times the work; the most allowed "
                  "is %.0f.\n",
                  GROWTH_FACTOR, COURSE_ITEMS,
                  found->instructions[1] / found->instructions[0], MOST_GROWTH);
    } else if (problem_table[found->what].facts != NULL) {
        text_add(to, filled(problem_table[found->what].facts, found).chars);
        end_line(to);
    }
}

/* SET_STRING from a text, which is left empty. */
#define MOVE_TEXT(array, from) move_text(array, sizeof(array), from)
static void move_text(char *to, size_t size, text *from) {
    copy_string(to, size, text_string(from));
    text_free(from);
}

/* An explanation, as it is put together. */
typedef struct {
    const finding *found;
    const evidence *seen;
    bool is_in_test;
    explanation words;
    text advice, ids;
} explainer;

static void add_sentence(text *to, const char *sentence) {
    text_add_item(to, " ", sentence == NULL ? "" : sentence);
}

static void name_mistake(explanation *words, const char *id, const char *line) {
    SET_STRING(words->mistake_id, id);
    SET_STRING(words->mistake, line);
}

/* Adds the words of the row that fits, and what the same row says of each other
 * line with the fault. Returns whether there is such a row. */
static bool add_row(explainer *self, problem what, advice_table table) {
    const finding *const found = self->found;
    row_list rows = rows_read(table, ADVICE_FOLDER, found->step);
    const row_advice first = advise(
        &rows, table == TABLE_COMPILER ? compiler_facts(&found->clues)
                                       : fault_facts(found, self->seen, what));
    add_sentence(&self->ids, first.id);
    add_sentence(&self->advice, first.words);
    finding other = *found;
    for (size_t i = 0;
         i < MOST_OTHER_PLACES && found->others[i].inner.number > 0; i++) {
        other.places[found->others_role] = found->others[i];
        const row_advice its =
            advise(&rows, fault_facts(&other, self->seen, what));
        if (strcmp(its.id, first.id) == 0 &&
            !has_part(text_string(&self->advice), its.words)) {
            add_sentence(&self->advice, its.words);
        }
    }
    rows_free(&rows);
    return first.words[0] != '\0';
}

/* The row that fits the evidence, or else perhaps the problem's own advice. */
static void add_fitting(explainer *self, problem what, bool falls_back) {
    const bool has_clues = what == PROBLEM_COMPILE ||
                           what == PROBLEM_MISSING_FUNCTION ||
                           what == PROBLEM_UNDEFINED_NAME;
    const bool has_run = what > PROBLEM_WAITING && !prevents_running(what) &&
                         !is_our_fault(what);
    const bool fits =
        (has_clues || has_run) &&
        add_row(self, what, has_clues ? TABLE_COMPILER : TABLE_FAULTS);
    if (!fits && falls_back) {
        const problem_words *const entry = &problem_table[what];
        add_sentence(&self->advice, entry->advice);
        add_sentence(&self->advice, self->is_in_test ? entry->in_tests : NULL);
    }
}

/* The answers show a cause of their own, so Valgrind's may be another. */
static bool has_two_faults(const finding *found) {
    return found->underlying == PROBLEM_UNINITIALIZED &&
           !may_be_garbage(found->cause);
}

/* What the answers show of the cause, unless garbage would explain them. */
static const char *shown_cause(const finding *found) {
    const char *const ours = cause_table[found->cause].sentence;
    if (found->underlying != PROBLEM_NONE && may_be_garbage(found->cause)) {
        return "";
    }
    return ours != NULL ? ours : found->sentence;
}

/* What the answers show comes first, and then what Valgrind and the code do.
 * None is called the cause of another, since no run has shown that. */
static void explain_wrong_answer(explainer *self) {
    const finding *const found = self->found;
    const evidence *const seen = self->seen;
    explanation *const words = &self->words;
    text *const advice = &self->advice;
    if (found->what == PROBLEM_WRONG_ANSWER && found->allocation_failed) {
        SET_STRING(words->headline, "Wrong answer when an allocation fails.");
        name_mistake(words, "wrong-without-memory", words->headline);
    } else if (found->what == PROBLEM_WRONG_ANSWER && found->looks_right) {
        SET_STRING(words->headline, "It broke its contract.");
        name_mistake(words, "broken-contract", words->headline);
    }
    const problem also = found->underlying;
    const char *const shown = shown_cause(found);
    words->is_unexplained = *shown == '\0' && also == PROBLEM_NONE;
    if (*shown != '\0') {
        const char *const stop = strstr(shown, ". ");
        const int length = stop == NULL ? -1 : (int)(stop + 1 - shown);
        name_mistake(words, cause_id(found), STRING("%.*s", length, shown));
        add_sentence(&self->ids, cause_id(found));
        text_add(advice,
                 found->cause == CAUSE_IN_THIS_CALL ? "In this call:" : "");
        add_sentence(advice, shown);
    } else if (also != PROBLEM_NONE) {
        name_mistake(words, problem_table[also].id,
                     problem_table[also].headline);
    }
    add_sentence(&self->ids, problem_table[also].id);
    if (words->is_unexplained) {
        add_difference(advice, found);
    } else if (also != PROBLEM_NONE && !has_two_faults(found)) {
        add_sentence(advice, also == PROBLEM_UNINITIALIZED
                                 ? "It uses an uninitialised value."
                                 : problem_table[also].headline);
        add_fitting(self, also, true);
    }
    add_fitting(self, found->what, words->is_unexplained);
    const unsigned line = found->places[PLACE_USED].inner.number;
    if (has_two_faults(found) && seen->unset.count > 0) {
        text_addf(advice, " Also, `%s` on line %u was never set.",
                  seen->unset.values[0].expression, seen->unset.line.number);
    } else if (has_two_faults(found)) {
        text_addf(advice, " Also, %s uses an uninitialised value.",
                  line == 0 ? "it" : STRING("line %u", line));
    }
}

static explanation explain_finding(explainer *self) {
    const finding *const found = self->found;
    const problem_words *const entry = &problem_table[found->what];
    explanation *const words = &self->words;
    text part = {0};
    SET_STRING(words->headline, filled(entry->headline, found).chars);
    name_mistake(words, entry->id,
                 entry->mistake != NULL ? entry->mistake : words->headline);
    text_add(&self->ids, entry->id);
    SET_STRING(words->test, found->is_hidden
                                ? "one of the instructor's hidden tests"
                                : found->test);
    for (char *at = words->test; (at = strchr(at, '_')) != NULL;) {
        *at = ' ';
    }
    if (!found->is_hidden) {
        add_facts(&part, found);
        MOVE_TEXT(words->facts, &part);
    }
    if (!has_two_faults(found)) {
        add_places(&part, found, self->seen);
        MOVE_TEXT(words->places, &part);
        add_values(&part, self->seen);
        MOVE_TEXT(words->values, &part);
    }
    if (is_wrong_answer(found->what)) {
        explain_wrong_answer(self);
    } else {
        add_fitting(self, found->what, true);
    }
    if (is_wrong_answer(found->what) || is_about_memory(found->what)) {
        add_sentence(&self->advice, unreachable_code(found->source).chars);
    }
    SET_STRING(words->picture, found->picture);
    MOVE_TEXT(words->advice, &self->advice);
    MOVE_TEXT(words->ids, &self->ids);
    return *words;
}

explanation explain_seen(const finding *found, const evidence *seen) {
    return explain_finding(&(explainer){found, seen, .is_in_test = true});
}

explanation explain_in_main(const finding *found) {
    const evidence none = {0};
    return explain_finding(&(explainer){found, &none, .is_in_test = false});
}

explanation explain(const finding *found) {
    return explain_seen(found, &(evidence){0});
}

bool explanation_has(const explanation *words, const char *id) {
    return has_part(STRING(" %s ", words->ids), STRING(" %s ", id));
}

void add_explanation(text *to, const finding *found) {
    const explanation words = explain(found);
    text_addf(to, "%s\n%s%s%s%s", words.headline, words.facts, words.picture,
              words.places, words.advice);
    end_line(to);
}

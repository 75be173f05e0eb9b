#include "explain/explanation.h"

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
    if (found->what == PROBLEM_WRONG_ANSWER && !found->looks_right) {
        text_addf(to, "expected: %s%s\ngot:      %s%s\n",
                  found->allocation_failed ? "false, or " : "", found->expected,
                  found->allocation_failed && !found->gave_up ? "true, and "
                                                              : "",
                  found->got);
    } else if (found->what == PROBLEM_COLLAPSE && found->instructions[0] == 0) {
        text_addf(to,
                  "On %zu " COURSE_ITEMS
                  " it ran out of time, though another shape of "
                  "that size was quick.\n",
                  found->sizes[1]);
    } else if (found->what == PROBLEM_QUADRATIC ||
               found->what == PROBLEM_COLLAPSE) {
        for (size_t i = 0; i < COUNT_OF(found->sizes); i++) {
            text_addf(to, "%6zu " COURSE_ITEMS ": %10.0f instructions\n",
                      found->sizes[i], found->instructions[i]);
        }
        text_addf(to,
                  "%d times the " COURSE_ITEMS
                  " took %.1f times the work; the most "
                  "allowed is %.0f.\n",
                  GROWTH_FACTOR,
                  found->instructions[1] / found->instructions[0], MOST_GROWTH);
    } else if (problem_table[found->what].facts != NULL) {
        add_filled(to, problem_table[found->what].facts, found);
        end_line(to);
    }
}

static void add_sentence(text *to, const char *sentence) {
    text_addf(to, "%s%s", to->length > 0 && *sentence != '\0' ? " " : "",
              sentence);
}

/* An explanation's advice, as it is put together. */
typedef struct {
    const finding *found;
    const evidence *seen;
    bool is_in_test;
    text sentences, ids;
} advice_draft;

/* What the same row says of each other line with the fault, if that differs. */
static void add_others(const advice_draft *from, const row_list *rows,
                       problem what, const char *id, text *to) {
    const finding *const found = from->found;
    finding other = *found;
    for (size_t i = 0;
         i < MOST_OTHER_PLACES && found->others[i].inner.number > 0; i++) {
        text words = {0};
        other.places[found->others_role] = found->others[i];
        if (strcmp(
                add_fault_advice(&words, rows, &other, from->seen, what).chars,
                id) == 0 &&
            strstr(text_string(to), text_string(&words)) == NULL) {
            add_sentence(to, words.chars);
        }
        text_free(&words);
    }
}

/* The row that fits the evidence, or else perhaps the problem's own advice. */
static void add_fitting(advice_draft *to, problem what, bool falls_back) {
    const bool has_clues = what == PROBLEM_COMPILE ||
                           what == PROBLEM_MISSING_FUNCTION ||
                           what == PROBLEM_UNDEFINED_NAME;
    const bool has_run = what > PROBLEM_WAITING && !prevents_running(what) &&
                         !is_our_fault(what);
    text row = {0};
    if (has_clues || has_run) {
        row_list rows = rows_read(has_clues ? TABLE_COMPILER : TABLE_FAULTS,
                                  ADVICE_FOLDER, to->found->step);
        fact facts[CLUE_COUNT + 1];
        const short_string id =
            has_clues
                ? add_advice(&row, &rows,
                             compiler_facts(&to->found->clues, facts))
                : add_fault_advice(&row, &rows, to->found, to->seen, what);
        add_sentence(&to->ids, id.chars);
        add_others(to, &rows, what, id.chars, &row);
        rows_free(&rows);
    }
    add_sentence(&to->sentences, text_string(&row));
    const problem_words *const entry = &problem_table[what];
    if (row.length == 0 && falls_back) {
        add_sentence(&to->sentences, entry->advice);
        add_sentence(&to->sentences, to->is_in_test && entry->in_tests != NULL
                                         ? entry->in_tests
                                         : "");
    }
    text_free(&row);
}

/* The answers show a cause of their own, so Valgrind's may be another matter.
 */
static bool has_two_faults(const finding *found) {
    return found->underlying == PROBLEM_UNINITIALIZED &&
           !may_be_garbage(found->cause);
}

/* What the answers show comes first, and then what the code and Valgrind do.
 * None is called the cause of another, since no run has shown that. */
static void explain_wrong_answer(advice_draft *so_far, explanation *words) {
    const finding *const found = so_far->found;
    const evidence *const seen = so_far->seen;
    text *const advice = &so_far->sentences;
    if (found->what == PROBLEM_WRONG_ANSWER &&
        (found->allocation_failed || found->looks_right)) {
        SET_STRING(words->headline,
                   found->allocation_failed
                       ? "Wrong answer when an allocation fails."
                       : "It broke its contract.");
        SET_STRING(words->mistake, words->headline);
        SET_STRING(words->mistake_id, found->allocation_failed
                                          ? "wrong-without-memory"
                                          : "broken-contract");
    }
    const char *const ours = cause_table[found->cause].sentence;
    const problem also = found->underlying;
    const char *const shown =
        also != PROBLEM_NONE && may_be_garbage(found->cause) ? ""
        : ours != NULL                                       ? ours
                                                             : found->sentence;
    words->is_unexplained = *shown == '\0' && also == PROBLEM_NONE;
    if (*shown != '\0') {
        const char *const stop = strstr(shown, ". ");
        SET_STRING(words->mistake,
                   string_of("%.*s",
                             stop == NULL ? -1 : (int)(stop + 1 - shown), shown)
                       .chars);
        SET_STRING(words->mistake_id, cause_id(found));
        add_sentence(&so_far->ids, cause_id(found));
    } else if (also != PROBLEM_NONE) {
        SET_STRING(words->mistake, problem_table[also].headline);
        SET_STRING(words->mistake_id, problem_table[also].id);
    }
    add_sentence(&so_far->ids, problem_table[also].id);

    text_addf(advice, "%s%s",
              found->cause == CAUSE_IN_THIS_CALL && *shown != '\0'
                  ? "In this call: "
                  : "",
              shown);
    if (words->is_unexplained) {
        add_difference(advice, found);
    }
    add_fitting(so_far, found->what, words->is_unexplained);
    const unsigned line = found->places[PLACE_USED].inner.number;
    if (has_two_faults(found) && seen->unset.count > 0) {
        text_addf(advice, " Also, `%s` on line %u was never set.",
                  seen->unset.values[0].expression, seen->unset.line.number);
    } else if (has_two_faults(found)) {
        text_addf(advice, " Also, %s uses an uninitialised value.",
                  line == 0 ? "it" : STRING("line %u", line));
    } else if (also != PROBLEM_NONE) {
        add_sentence(advice, also == PROBLEM_UNINITIALIZED
                                 ? "It uses an uninitialised value."
                                 : problem_table[also].headline);
        add_fitting(so_far, also, true);
    }
}

static explanation explain_finding(const finding *found, const evidence *seen,
                                   bool is_in_test) {
    const problem_words *const entry = &problem_table[found->what];
    explanation words = {0};
    text headline = {0};
    text facts = {0};
    text places = {0};
    text values = {0};
    advice_draft advice = {found, seen, .is_in_test = is_in_test};
    add_filled(&headline, entry->headline, found);
    SET_STRING(words.headline, text_string(&headline));
    SET_STRING(words.mistake,
               entry->mistake != NULL ? entry->mistake : words.headline);
    SET_STRING(words.mistake_id, entry->id);
    text_add(&advice.ids, entry->id);
    SET_STRING(words.test, found->is_hidden
                               ? "one of the instructor's hidden tests"
                               : found->test);
    for (char *at = words.test; (at = strchr(at, '_')) != NULL;) {
        *at = ' ';
    }
    if (!found->is_hidden) {
        add_facts(&facts, found);
    }
    if (!has_two_faults(found)) {
        add_places(&places,
                   found->underlying != PROBLEM_NONE ? found->underlying
                                                     : found->what,
                   found, seen);
        add_values(&values, seen->loop.count > 0    ? &seen->loop
                            : seen->fault.count > 0 ? &seen->fault
                                                    : &seen->unset);
    }
    if (is_wrong_answer(found->what)) {
        explain_wrong_answer(&advice, &words);
    } else {
        add_fitting(&advice, found->what, true);
    }
    if (is_wrong_answer(found->what) || is_about_memory(found->what)) {
        add_sentence(&advice.sentences, unreachable_code(found->source).chars);
    }
    SET_STRING(words.facts, text_string(&facts));
    SET_STRING(words.picture, found->picture);
    SET_STRING(words.places, text_string(&places));
    SET_STRING(words.values, text_string(&values));
    SET_STRING(words.advice, text_string(&advice.sentences));
    SET_STRING(words.ids, text_string(&advice.ids));
    text_free(&headline);
    text_free(&facts);
    text_free(&places);
    text_free(&values);
    text_free(&advice.sentences);
    text_free(&advice.ids);
    return words;
}

explanation explain_seen(const finding *found, const evidence *seen) {
    return explain_finding(found, seen, true);
}

explanation explain_in_main(const finding *found) {
    return explain_finding(found, &(evidence){0}, false);
}

bool explanation_has(const explanation *words, const char *id) {
    return strstr(string_of(" %s ", words->ids).chars,
                  string_of(" %s ", id).chars) != NULL;
}

explanation explain(const finding *found) {
    return explain_seen(found, &(evidence){0});
}

void add_explanation(text *to, const finding *found) {
    const explanation words = explain(found);
    text_addf(to, "%s\n%s%s%s%s", words.headline, words.facts, words.picture,
              words.places, words.advice);
    end_line(to);
}

#include "life/patterns/reader.h"

#include <inttypes.h>
#include <string.h>

/* Passes a list of neighbour counts, and returns them as a set of bits. */
static unsigned take_counts(const char **at) {
    unsigned counts = 0;
    for (; **at >= '0' && **at <= '9'; ++*at) {
        counts |= 1U << (**at - '0');
    }
    return counts;
}

static bool take(const char **at, const char *tag) {
    const char *const rest = after_tag(*at, tag);
    *at = rest == NULL ? *at : rest;
    return rest != NULL;
}

/* Passes B3/S23, if that is what comes next in any spelling. */
static bool take_conways_counts(const char **at) {
    /* Without letters, survival comes first. */
    const bool birth_first = take(at, "b");
    if (!birth_first) {
        take(at, "s");
    }
    const unsigned first = take_counts(at);
    const bool has_separator = take(at, "/") || take(at, "_");
    const bool has_letter = take(at, birth_first ? "s" : "b");
    const unsigned second = take_counts(at);
    /* A Generations rule with two states is an ordinary rule. */
    if (!take(at, "/2")) {
        take(at, "/c2");
    }
    return (has_separator || has_letter) &&
           (birth_first ? first : second) == 1U << 3 &&
           (birth_first ? second : first) == (1U << 2 | 1U << 3);
}

/* Passes a name for Conway's rule. */
static bool take_conways_rule(const char **at) {
    if (take(at, "conway")) {
        take(at, "'");
        take(at, "s");
        take(at, "gameof");
        take(at, "life");
        return true;
    }
    return take(at, "life") || take_conways_counts(at);
}

/* A size of 0 is no bound at all. */
static bool is_open_plane(const char *suffix) {
    return *suffix == '\0' ||
           ((take(&suffix, ":t") || take(&suffix, ":p")) &&
            (strcmp(suffix, "0") == 0 || strcmp(suffix, "0,0") == 0));
}

bool rule_accept(reader *from, uint64_t line, const char *rule,
                 rule_kind *kind) {
    char tight[INPUT_LINE_SIZE] = "";
    /* A remark may follow, as in "B3/S23 (Conway's Life)". */
    for (size_t i = 0, length = 0; rule[i] != '\0' && rule[i] != '('; i++) {
        if (rule[i] != ' ') {
            tight[length++] = rule[i];
        }
    }
    const char *rest = tight;
    const bool is_conways = take_conways_rule(&rest);
    *kind = take(&rest, "history") ? RULE_LIFE_HISTORY : RULE_LIFE;
    if (!is_conways || (*rest != '\0' && *rest != ':')) {
        return pattern_fail(from->error, line,
                            "the rule %.100s is not Conway's Life (B3/S23), "
                            "which is the only rule that this program runs",
                            rule);
    }
    return is_open_plane(rest) ||
           pattern_fail(from->error, line,
                        "the rule %.100s asks for the bounded grid %.40s, and "
                        "this program runs only the open plane",
                        rule, rest);
}

const char *rule_in_comment(const char *comment) {
    const char *rule = comment + 1;
    if (take(&rule, "rule")) {
        if (!take(&rule, ":") && !take(&rule, "=") && comment[0] != '#') {
            return NULL;
        }
    } else if (comment[0] != '#' || !take(&rule, "r")) {
        return NULL;
    }
    /* One word on its own is a rule. Anything else must start like one. */
    const char *const counts = rule + strspn(rule, "BbSs");
    const char *const after = counts + strspn(counts, "0123456789 ");
    const bool has_counts =
        *after == '/' || (counts == rule + 1 && is_digit(*counts));
    const bool is_word = *rule != '\0' && strchr(" :=", rule[-1]) != NULL &&
                         strchr(rule, ' ') == NULL;
    return has_counts || is_word ? rule : NULL;
}

bool rule_check_comment(reader *from, char line[INPUT_LINE_SIZE],
                        rule_kind *kind) {
    reader_comment(from, line);
    const char *const rule = rule_in_comment(line);
    return rule == NULL || rule_accept(from, from->in.line, rule, kind);
}

bool rule_state(reader *from, rule_kind kind, int64_t state, bool *live) {
    enum { BOUNDARY = 6 };
    *live = state % 2 == 1;
    if (kind == RULE_LIFE_HISTORY && state == BOUNDARY) {
        return reader_fail(from, "LifeHistory's state F (6) marks a cell that "
                                 "can never be born, which Life does not have");
    }
    return (state >= 0 && state < (kind == RULE_LIFE ? 2 : BOUNDARY)) ||
           reader_fail(from, "a cell is in state %" PRId64 ", but %s", state,
                       kind == RULE_LIFE ? "Life has only two states"
                                         : "LifeHistory has no such state");
}

#include "life/patterns/reader.h"

#include <inttypes.h>
#include <regex.h>
#include <string.h>

/* Without letters, survival comes first. A Generations rule with two states,
 * such as 23/3/2, is an ordinary rule. */
#define IN_WORDS "life|conway'?s?(gameof)?(life)?"
#define TWO_AND_THREE "(2+3|3+2)[23]*"
#define BIRTH_FIRST "b3+([/_]s?|s)" TWO_AND_THREE
#define SURVIVAL_FIRST "s?" TWO_AND_THREE "([/_]b?|b)3+"
#define CONWAYS_RULE                                                           \
    "^(" IN_WORDS "|(" BIRTH_FIRST "|" SURVIVAL_FIRST ")(/c?2)?)(history)?$"

static bool is_conways(const char *rule) {
    /* Compiled once, since a file may have a million rules. */
    static regex_t spellings;
    static bool is_compiled;
    is_compiled = is_compiled || regcomp(&spellings, CONWAYS_RULE,
                                         REG_EXTENDED | REG_ICASE) == 0;
    return is_compiled && regexec(&spellings, rule, 0, NULL, 0) == 0;
}

void rule_check(reader *from, uint64_t line, const char *rule) {
    /* A remark may follow, as in "B3/S23 (Conway's Life)". */
    char tight[128] = "";
    for (size_t i = 0, kept = 0;
         kept + 1 < sizeof tight && rule[i] != '\0' && rule[i] != '('; i++) {
        if (rule[i] != ' ') {
            tight[kept++] = rule[i];
        }
    }
    char *grid = tight;
    const char *const name = strsep(&grid, ":");
    from->is_history = strcasestr(name, "history") != NULL;
    if (!is_conways(name)) {
        pattern_fail(from->in.error, line,
                     "the rule %.100s is not Conway's Life (B3/S23), which is "
                     "the only rule that this program runs",
                     rule);
    } else if (grid != NULL && /* A size of 0 is no bound at all. */
               !FOR_ANY(is_same_word, grid, "t0", "t0,0", "p0", "p0,0")) {
        pattern_fail(from->in.error, line,
                     "the rule %.100s asks for the bounded grid :%.39s, and "
                     "this program runs only the open plane",
                     rule, grid);
    }
}

const char *rule_in_comment(const char *comment) {
    const char *rule = after_tag(comment + 1, "rule");
    if (rule != NULL && (*rule == ':' || *rule == '=')) {
        rule += 1 + strspn(rule + 1, " ");
    } else if (rule == NULL || comment[0] != '#') {
        rule = after_tag(comment, "#r");
    }
    if (rule == NULL) {
        return NULL;
    }
    /* One word on its own is a rule. Anything else must start like one. */
    const char *const counts = rule + strspn(rule, "BbSs");
    const char *const after = counts + strspn(counts, DIGITS " ");
    const bool has_counts =
        *after == '/' || (counts == rule + 1 && strspn(counts, DIGITS) > 0);
    const bool is_word = *rule != '\0' && strchr(" :=", rule[-1]) != NULL &&
                         strchr(rule, ' ') == NULL;
    return has_counts || is_word ? rule : NULL;
}

void rule_check_comment(reader *from) {
    const char *const rule = rule_in_comment(from->at);
    if (rule != NULL) {
        rule_check(from, from->in.number, rule);
    }
}

bool rule_is_live(reader *from, int64_t state) {
    enum { BOUNDARY = 6 };
    if (from->is_history && state == BOUNDARY) {
        reader_fail(from, "LifeHistory's state F (6) marks a cell that can "
                          "never be born, which Life does not have");
    } else if (state < 0 || state >= (from->is_history ? BOUNDARY : 2)) {
        reader_fail(from, "a cell is in state %" PRId64 ", but %s", state,
                    from->is_history ? "LifeHistory has no such state"
                                     : "Life has only two states");
    }
    return state % 2 == 1;
}

#include "score/rubric.h"

#include <string.h>
#include <time.h>

/* With no time zone, it cannot be told whether the deadline has passed. */
void assignment_add_heading(text *to, const rubric *rules) {
    const policy *const timing = &rules->policy;
    text_add(to, rules->title);
    if (timing->due != 0) {
        const bool is_past =
            zone_exists(timing->zone) && time(NULL) > timing->due;
        text_add(to, *rules->title == '\0'          ? ""
                     : ends_with(rules->title, ".") ? " "
                                                    : ". ");
        text_addf(to, "%s %s.", is_past ? "Was due" : "Due", rules->deadline);
    }
    text_add(to, *rules->title != '\0' || timing->due != 0 ? "\n" : "");
}

step_set steps_handed_out(const course *all, const rubric *rules) {
    const step_set reached = rules->graded | rules->references;
    step_set steps = 0;
    for (size_t i = 0; i < all->length; i++) {
        if (all->steps[i].is_public || reached >= STEP_BIT(i)) {
            steps |= STEP_BIT(i) | all->steps[i].builds_on;
        }
    }
    return steps;
}

short_string rules_listed(const code_rules *rules, bool are_required) {
    const bool has =
        starts_with(STRING("%s ", rules->words), RULE_RECURSION " ");
    const char *const rest = rules->words + (has ? strlen(RULE_RECURSION) : 0);
    return string_of("%s", !are_required ? rest + (*rest == ' ')
                           : has         ? RULE_RECURSION
                                         : "");
}

void rubric_write(text *to, const course *all, const rubric *rules) {
    const step_set references = rules->references & ~rules->graded;
    if (rules->title[0] != '\0') {
        text_addf(to, "title = %s\n", rules->title);
    }
    if (references != 0) {
        text_addf(to, "references = %s\n",
                  step_list_words(all, references).chars);
    }
    text_addf(to, "steps = %s\n", step_list_words(all, rules->graded).chars);
    policy_write(to, &rules->policy);
    const step_set steps = steps_handed_out(all, rules);
    for (size_t i = 0; i < all->length; i++) {
        if ((steps & STEP_BIT(i)) == 0) {
            continue;
        }
        text_addf(to, "\n[%s]\n", all->steps[i].stem);
        for (step_part part = 0; part < PART_COUNT; part++) {
            text_addf(to, "%s = %s\n", part_names[part],
                      POINTS(rules->worth[i][part]));
        }
        const points *const prices = rules->prices[i];
        for (size_t k = 0; k < PRICE_COUNT && prices[PRICE_SLIP] > 0; k++) {
            text_addf(to, "%s = %s\n", price_names[k], POINTS(prices[k]));
        }
        text_add(to, prices[PRICE_SLIP] > 0 ? "" : "slip = off\n");
        const code_rules *const on_code = &rules->on_code[i];
        if (on_code->words[0] != '\0') {
            text_addf(to, "require = %s\nforbid = %s\nbroken-rule = %s%%\n",
                      rules_listed(on_code, true).chars,
                      rules_listed(on_code, false).chars,
                      POINTS(rules->rule_share[i]));
        }
    }
}

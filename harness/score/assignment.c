#include "score/rubric.h"

#include <string.h>

bool assignment_load(char *const *argv, const course *all, assignment *loaded,
                     text *error) {
    rubric rules;
    return rubric_read(option_path(argv, "RUBRIC", DEFAULT_RUBRIC).chars, all,
                       NULL, &rules, loaded, error);
}

void assignment_add_heading(text *to, const assignment *task) {
    const bool has_title = task->title[0] != '\0';
    const bool has_deadline = task->deadline[0] != '\0';
    text_add(to, task->title);
    if (has_deadline) {
        text_add(to, !has_title                    ? ""
                     : ends_with(task->title, ".") ? " "
                                                   : ". ");
        text_addf(to, "%s %s.", task->is_overdue ? "Was due" : "Due",
                  task->deadline);
    }
    text_add(to, has_title || has_deadline ? "\n" : "");
}

bool rubric_given(char *const *argv, const course *all, rubric *loaded,
                  assignment *task, text *error) {
    return rubric_read(option_path(argv, "RUBRIC", DEFAULT_RUBRIC).chars, all,
                       option(argv, "STEP", NULL), loaded, task, error);
}

step_set steps_that_count(const rubric *rules) {
    step_set counted = 0;
    for (size_t i = 0; i < MAX_STEPS; i++) {
        counted |= rules->counts[i] ? STEP_BIT(i) : 0;
    }
    return counted;
}

step_set steps_handed_out(const course *all, const rubric *rules,
                          const assignment *task) {
    const step_set reached = steps_that_count(rules) | task->references;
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

void rubric_write(text *to, const course *all, const rubric *rules,
                  const assignment *task) {
    const step_set references = task->references & ~task->graded;
    if (task->title[0] != '\0') {
        text_addf(to, "title = %s\n", task->title);
    }
    if (references != 0) {
        text_addf(to, "references = %s\n",
                  step_list_words(all, references).chars);
    }
    text_addf(to, "steps = %s\n",
              step_list_words(all, steps_that_count(rules)).chars);
    policy_write(to, &rules->policy);
    const step_set steps = steps_handed_out(all, rules, task);
    for (size_t i = 0; i < all->length; i++) {
        if ((steps & STEP_BIT(i)) == 0) {
            continue;
        }
        text_addf(to, "\n[%s]\n", all->steps[i].stem);
        for (step_part part = 0; part < PART_COUNT; part++) {
            text_addf(to, "%s = %s\n", part_names[part],
                      points_numeral(rules->worth[i][part]).chars);
        }
        const points *const prices = rules->prices[i];
        for (size_t k = 0; k < PRICE_COUNT && prices[PRICE_SLIP] > 0; k++) {
            text_addf(to, "%s = %s\n", price_names[k],
                      points_numeral(prices[k]).chars);
        }
        text_add(to, prices[PRICE_SLIP] > 0 ? "" : "slip = off\n");
        const code_rules *const on_code = &rules->on_code[i];
        if (on_code->words[0] != '\0') {
            text_addf(to, "require = %s\nforbid = %s\nbroken-rule = %s%%\n",
                      rules_listed(on_code, true).chars,
                      rules_listed(on_code, false).chars,
                      points_numeral(rules->rule_share[i]).chars);
        }
    }
}

#include "score/scorecard.h"

#include "explain/explain.h"

static points fault_cost(const step_score *step, fault_kind kind) {
    return kind == FAULT_MEMORY && step->worth[PART_MEMORY] == 0
               ? 0
               : step->prices[kind == FAULT_SYNTAX ? PRICE_SYNTAX
                              : kind == FAULT_IDEA ? PRICE_IDEA
                                                   : PRICE_SLIP];
}

/* Code that is like none of the right answers may still show that it partly
 * works. With no repair at all, it must show more. */
static bool is_real_attempt(const code_assessment *code) {
    const unsigned least_share =
        code->repair.extent == REPAIR_REWRITE ? 20 : 50;
    return code->repair.extent >= REPAIR_LARGE ||
           (code->state == STATE_FAILING && step_share(code) >= least_share);
}

fault_sum sum_by_faults(const step_score *step) {
    const repair *const found = &step->code.repair;
    const points functions = found->functions > 0 ? found->functions : 1;
    const points written = functions - found->unwritten;
    fault_sum sum = {.worth = sum_of_code_parts(step->worth)};
    sum.unwritten = sum.worth - sum.worth * written / functions;
    if (found->extent == REPAIR_BY_FAULTS) {
        sum.left = sum.worth - sum.unwritten;
        for (size_t i = 0; i < found->fault_count; i++) {
            sum.left -= fault_cost(step, found->faults[i]);
        }
    }
    if (is_real_attempt(&step->code) && step->code.is_tallied) {
        const points most = sum.worth - step->prices[PRICE_SLIP];
        const points attempt = step->prices[PRICE_ATTEMPT];
        sum.estimate = (attempt < most ? attempt
                        : most > 0     ? most
                                       : 0) *
                       written / functions;
    }
    sum.earned = sum.left > sum.estimate ? sum.left : sum.estimate;
    return sum;
}

bool is_estimated(const step_score *step) {
    const fault_sum sum = sum_by_faults(step);
    return is_by_faults(step) && step->code.state != STATE_DONE &&
           sum.estimate > sum.left && sum.estimate > 0 &&
           sum.estimate == earned_by_code(step);
}

bool needs_marker(const step_score *step) {
    const bool is_begun =
        step->code.state == STATE_FAILING ||
        (step->code.state == STATE_TO_DO && step->code.repair.could_borrow);
    return was_judged(step) && sum_of_code_parts(step->worth) > 0 &&
           (is_estimated(step) || (is_begun && earned_by_code(step) == 0));
}

path repaired_file(const repair *found, size_t index, const char *stem) {
    const char *const file = found->edits[index].file;
    return file[0] != '\0' ? path_of("%s", file) : path_of("%s.c", stem);
}

/* No part of an answer of ours is ever printed for a student. */
static void add_one_edit(text *to, const step_score *step, size_t index) {
    const shown_edit shown = repair_edit(&step->code.repair, index);
    text_addf(to, "  %s:%u needs ",
              repaired_file(&step->code.repair, index, step->stem).chars,
              shown.place.number);
    if (step->withholds_edits) {
        text_add(to, "a change.\n");
        return;
    }
    text_addf(to, "%s%s\n", edit_kind_words(shown.kind),
              shown.is_borrowed ? "." : ":");
    text change = {0};
    if (!shown.is_borrowed) {
        add_edit(&change, &shown);
    }
    string_list lines = split_lines(text_string(&change));
    for (size_t i = 0; i < lines.length; i++) {
        text_addf(to, "    %s\n", lines.items[i]);
    }
    strings_free(&lines);
    text_free(&change);
}

static void add_counted_faults(text *to, const step_score *step,
                               const fault_sum *sum) {
    static const char *const names[FAULT_KIND_COUNT] = {
        [FAULT_SYNTAX] = "A slip of syntax",
        [FAULT_MEMORY] = "A fault in handling memory",
        [FAULT_IDEA] = "A fault that misses the step's idea",
        [FAULT_SLIP] = "A slip"};
    const repair *const found = &step->code.repair;
    text terms = {0};
    text_add(to, found->unwritten > 0
                     ? "\nApart from what follows, every test passes.\n"
                     : "\nWith these changes, every test passes.\n");
    if (found->unwritten > 0) {
        text_addf(to,
                  "%u of the %u functions %s not written, which costs %s.\n",
                  found->unwritten, found->functions,
                  found->unwritten == 1 ? "is" : "are", POINTS(sum->unwritten));
        text_addf(&terms, " - %s", POINTS(sum->unwritten));
    }
    for (unsigned fault = 0; fault < found->fault_count; fault++) {
        const numeral cost =
            points_numeral(fault_cost(step, found->faults[fault]));
        text_addf(to, "%s, which costs %s:\n", names[found->faults[fault]],
                  cost.chars);
        text_addf(&terms, " - %s", cost.chars);
        for (size_t i = 0; i < found->edit_count; i++) {
            if (found->edits[i].fault == fault) {
                add_one_edit(to, step, i);
            }
        }
    }
    text_addf(to, "The code earns %s%s = %s.\n", POINTS(sum->worth),
              text_string(&terms), POINTS(sum->left));
    if (step->withholds_edits && found->edit_count > 0) {
        text_addf(to, "For help with a change: make hint STEP=%.2s\n",
                  step->stem);
    }
    text_free(&terms);
}

void add_faults(text *to, const step_score *step) {
    const fault_sum sum = sum_by_faults(step);
    const bool is_counted = step->code.repair.extent == REPAIR_BY_FAULTS;
    if (is_counted) {
        add_counted_faults(to, step, &sum);
    } else if (sum.estimate > 0 || needs_marker(step)) {
        text_add(
            to,
            "\nNo few small changes were found that make every test pass.\n");
    }
    if (is_estimated(step)) {
        text_addf(to,
                  "But it is a real attempt, and earns the share for one: %s.\n"
                  "That is an estimate, which your instructor may change.\n",
                  POINTS(sum.estimate));
    } else if (!is_counted && needs_marker(step)) {
        text_add(to, "Nor was a repair found that needs much of this code, so "
                     "it earns nothing.\n");
    }
}

#include "grader/report/summary.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    class_summary *made;
    points *totals;
    text flags;
} counter;

static void count_mistake(class_summary *made, size_t step, const char *words) {
    size_t i = 0;
    while (i < made->mistake_count &&
           (made->mistakes[i].step != step ||
            strcmp(made->mistakes[i].words, words) != 0)) {
        i++;
    }
    if (i == MAX_MISTAKES) {
        return;
    }
    made->mistake_count += i == made->mistake_count;
    made->mistakes[i].step = step;
    made->mistakes[i].students++;
    SET_STRING(made->mistakes[i].words, words);
}

static void count_steps(class_summary *made, const result *one) {
    made->step_count = one->card.length;
    for (size_t i = 0; i < one->card.length; i++) {
        const step_score *const step = &one->card.steps[i];
        step_summary *const sum = &made->steps[i];
        SET_STRING(sum->stem, step->stem);
        sum->worth = sum_of_parts(step->worth);
        if (is_graded(one)) {
            sum->earned += sum_of_parts(step->earned);
            sum->done += step->code.state == STATE_DONE;
            sum->failing += step->code.state == STATE_FAILING;
        }
        if (is_graded(one) && mistake_of(step)[0] != '\0') {
            count_mistake(made, i, mistake_of(step));
        }
    }
}

static void count_student(const result *one, void *context) {
    counter *const count = context;
    class_summary *const made = count->made;
    made->worth = total_worth(&one->card);
    count_steps(made, one);
    if (!strings_contain(&made->sandboxes, one->sandbox)) {
        strings_add(&made->sandboxes, one->sandbox);
    }
    if (!is_graded(one)) {
        made->faults++;
        text_addf(&made->attention, "%s: NOT GRADED, through our fault: %s\n",
                  one->who.name, one->fault);
        return;
    }
    const points total = total_earned(&one->card);
    count->totals[made->graded++] = total;
    made->mean += total;
    made->bands[total >= made->worth ? SCORE_BANDS - 1
                                     : total * SCORE_BANDS / made->worth]++;
    for (size_t i = 0; i < one->files.flags.length; i++) {
        text_addf(&count->flags, "%s: %s\n", one->who.name,
                  one->files.flags.items[i]);
    }
}

static int compare_points(const void *a, const void *b) {
    const points left = *(const points *)a;
    const points right = *(const points *)b;
    return (left > right) - (left < right);
}

static int compare_mistakes(const void *a, const void *b) {
    const common_mistake *const left = a;
    const common_mistake *const right = b;
    if (left->students != right->students) {
        return left->students > right->students ? -1 : 1;
    }
    return left->step != right->step ? (int)left->step - (int)right->step
                                     : strcmp(left->words, right->words);
}

bool summary_make(const run_record *run, class_summary *made, text *error) {
    *made = (class_summary){.run = run};
    counter count = {
        made, .totals = must_realloc(NULL, run->slugs.length, sizeof(points))};
    const bool ok = each_result(run, count_student, &count, error);
    for (size_t i = 0; i < run->strays.length; i++) {
        text_addf(&made->attention, "Not understood: %s\n",
                  run->strays.items[i]);
    }
    text_add(&made->attention, text_string(&count.flags));
    const size_t graded = made->graded;
    if (graded > 0) {
        qsort(count.totals, graded, sizeof(points), compare_points);
        made->median =
            (count.totals[(graded - 1) / 2] + count.totals[graded / 2]) / 2;
        made->mean /= (points)graded;
    }
    qsort(made->mistakes, made->mistake_count, sizeof(common_mistake),
          compare_mistakes);
    text_free(&count.flags);
    free(count.totals);
    return ok;
}

void summary_free(class_summary *owned) {
    strings_free(&owned->sandboxes);
    text_free(&owned->attention);
}

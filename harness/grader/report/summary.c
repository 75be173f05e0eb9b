#include "grader/report/report.h"

#include <stdlib.h>
#include <string.h>

/* One that has no id, such as a stored one of an added step, goes by its words.
 */
static void count_mistake(class_summary *made, size_t step,
                          const step_score *score) {
    const char *const words = mistake_of(score).chars;
    const short_string named = mistake_id_of(score);
    const digest id =
        digest_string(0, named.chars[0] != '\0' ? named.chars : words);
    size_t i = 0;
    while (i < made->mistake_count &&
           (made->mistakes[i].step != step || made->mistakes[i].id != id)) {
        i++;
    }
    if (i == made->mistake_count) {
        APPEND(made->mistakes, made->mistake_count,
               (common_mistake){step, .id = id});
    }
    made->mistakes[i].students++;
    SET_STRING(made->mistakes[i].words, words);
}

static void count_steps(class_summary *made, const grade *one) {
    const scorecard *const card = &one->work->card;

    for (size_t i = 0; i < card->length; i++) {
        const step_score *const step = &card->steps[i];
        step_summary *const sum = &made->steps[i];

        if (one->is_graded) {
            sum->earned += one->steps[i];
            sum->done += step->code.state == STATE_DONE;
            sum->failing += step->code.state == STATE_FAILING;
        }
        if (is_graded(one->work) && mistake_of(step).chars[0] != '\0') {
            count_mistake(made, i, step);
        }
    }
}

static group_summary *section_named(class_summary *made, const char *name) {
    for (size_t i = 0; i < made->section_count; i++) {
        if (strcmp(made->sections[i].name, name) == 0) {
            return &made->sections[i];
        }
    }
    APPEND(made->sections, made->section_count, (group_summary){0});
    group_summary *const added = &made->sections[made->section_count - 1];
    SET_STRING(added->name, name);
    return added;
}

static void note_flags(class_summary *made, const grade *one) {
    const char *const name = one->of->who.name;
    const flag_list *const flags = &one->work->files.flags;
    for (size_t i = 0; i < flags->length; i++) {
        text_addf(&made->flags, "%s: %s\n", name, flags->items[i].words);
    }
    if (one->warning.length > 0) {
        text_addf(&made->flags, "%s: %s\n", name, one->warning.chars);
    } else if (one->late.due != 0 && one->late.mark == LATE_UNKNOWN) {
        made->untimed++;
    }
    if (one->late.is_cut_off && one->penalty > 0) {
        text_addf(&made->flags,
                  "%s: handed in after the cut-off, and so loses "
                  "all %s points\n",
                  name, POINTS(one->penalty));
    }
    if (one->total > one->worth) {
        text_addf(&made->flags, "%s: has %s, which is over the %s possible\n",
                  name, POINTS(one->total), POINTS(one->worth));
    }
}

void summary_add(class_summary *made, const grade *one) {
    group_summary *const section = section_named(made, one->of->section);
    const char *const sandbox = one->work->sandbox;

    count_steps(made, one);
    if (sandbox[0] != '\0' && !strings_contain(&made->sandboxes, sandbox)) {
        strings_add(&made->sandboxes, sandbox);
    }
    if (!one->is_graded) {
        made->faults++;
        text_addf(&made->attention, "%s: NOT GRADED, through our fault: %s\n",
                  one->of->who.name, one->work->fault);
        return;
    }
    APPEND(made->whole.totals, made->whole.students, one->total);
    APPEND(section->totals, section->students, one->total);
    made->bands[one->total >= one->worth
                    ? SCORE_BANDS - 1
                    : one->total * SCORE_BANDS / one->worth]++;
    note_flags(made, one);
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
    return left->step != right->step
               ? (int)left->step - (int)right->step
               : (left->id > right->id) - (left->id < right->id);
}

static int compare_groups(const void *a, const void *b) {
    return strverscmp(((const group_summary *)a)->name,
                      ((const group_summary *)b)->name);
}

static void find_averages(group_summary *group) {
    const size_t count = group->students;
    if (count == 0) {
        return;
    }
    qsort(group->totals, count, sizeof(points), compare_points);
    group->median =
        (group->totals[(count - 1) / 2] + group->totals[count / 2]) / 2;
    for (size_t i = 0; i < count; i++) {
        group->mean += group->totals[i];
    }
    group->mean /= (points)count;
}

void summary_finish(class_summary *made, const string_list *strays) {
    for (size_t i = 0; i < strays->length; i++) {
        text_addf(&made->attention, "Not understood: %s\n", strays->items[i]);
    }
    if (made->untimed > 0) {
        text_addf(&made->attention,
                  "Nothing says when %zu of them handed in, so `late` is empty "
                  "and nothing is taken off. Give Moodle's worksheet, or "
                  "`submitted` in the adjustments\n",
                  made->untimed);
    }
    text_add(&made->attention, text_string(&made->class->attention));
    text_add(&made->attention, text_string(&made->flags));
    find_averages(&made->whole);
    for (size_t i = 0; i < made->section_count; i++) {
        find_averages(&made->sections[i]);
    }
    if (made->section_count > 0) {
        qsort(made->sections, made->section_count, sizeof(group_summary),
              compare_groups);
    }
    if (made->mistake_count > 0) {
        qsort(made->mistakes, made->mistake_count, sizeof(common_mistake),
              compare_mistakes);
    }
}

void summary_free(class_summary *owned) {
    for (size_t i = 0; i < owned->section_count; i++) {
        free(owned->sections[i].totals);
    }
    free(owned->sections);
    free(owned->whole.totals);
    free(owned->mistakes);
    text_free(&owned->flags);
    strings_free(&owned->sandboxes);
    text_free(&owned->attention);
}

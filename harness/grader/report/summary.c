#include "grader/report/report.h"

#include "explain/explain.h"

#include <stdlib.h>
#include <string.h>

enum { MISTAKES_SHOWN = 12, BANDS = 10, TALLEST_BAND_PIXELS = 130 };

#define NUMBER " class=\"number\""

typedef struct graded_total {
    points total;
    const char *section;
} graded_total;

typedef struct common_mistake {
    size_t step, students;
    digest id;
    char words[sizeof(code_assessment){0}.mistake];
} common_mistake;

/* A wrong answer that no misconception fits goes by the edits that repair it.
 * One with no id, such as a stored one of an added step, goes by its words. */
static void count_mistake(class_summary *made, size_t step,
                          const step_score *score) {
    const code_assessment *const code = &score->code;
    const bool by_repair = code->is_unexplained && is_by_faults(score) &&
                           code->repair.extent == REPAIR_BY_FAULTS;
    const short_string words = by_repair ? repair_summary(&code->repair)
                                         : string_of("%s", code->mistake);
    const short_string named = by_repair ? repair_id(&code->repair)
                                         : string_of("%s", code->mistake_id);
    const digest id =
        digest_string(0, *named.chars ? named.chars : words.chars);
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
    SET_STRING(made->mistakes[i].words, words.chars);
}

void summary_add(class_summary *made, const grade *one) {
    const result *const work = &one->work;
    if (!strings_contain(&made->sections, one->of->section)) {
        strings_add(&made->sections, one->of->section);
    }
    if (*work->sandbox && !strings_contain(&made->sandboxes, work->sandbox)) {
        strings_add(&made->sandboxes, work->sandbox);
    }
    if (!one->is_graded) {
        made->faults++;
        return;
    }
    APPEND(made->totals, made->students,
           (graded_total){one->total, one->of->section});
    for (size_t i = 0; i < work->card.length; i++) {
        const step_score *const step = &work->card.steps[i];
        made->steps[i].earned += one->steps[i];
        made->steps[i].done += step->code.state == STATE_DONE;
        made->steps[i].failing += step->code.state == STATE_FAILING;
        if (is_graded(work) && step->code.mistake[0] != '\0') {
            count_mistake(made, i, step);
        }
    }
}

void summary_free(class_summary *owned) {
    free(owned->totals);
    free(owned->mistakes);
    strings_free(&owned->sections);
    strings_free(&owned->sandboxes);
}

static int compare_points(const void *a, const void *b) {
    const points lead = *(const points *)a - *(const points *)b;
    return (lead > 0) - (lead < 0);
}

averages averages_of(const class_summary *summary, const char *section) {
    points *const totals = must_calloc(summary->students + 1, sizeof *totals);
    size_t count = 0;
    points sum = 0;
    for (size_t i = 0; i < summary->students; i++) {
        if (section == NULL ||
            strcmp(summary->totals[i].section, section) == 0) {
            sum += totals[count++] = summary->totals[i].total;
        }
    }
    qsort(totals, count, sizeof *totals, compare_points);
    const points mean = count == 0 ? 0 : sum / (points)count;
    const points median =
        count == 0 ? 0 : (totals[(count - 1) / 2] + totals[count / 2]) / 2;
    free(totals);
    return (averages){count, points_numeral(mean), points_numeral(median)};
}

static void put_figures(FILE *to, const class_summary *summary) {
    const averages whole = averages_of(summary, NULL);
    const numeral worth = points_numeral(total_worth(&summary->class->blank));
    fputs("<div class=\"soft\">Sandbox:", to);
    for (size_t i = 0; i < summary->sandboxes.length; i++) {
        fprintf(to, "%s %s", i == 0 ? "" : ",",
                MARKUP(summary->sandboxes.items[i]));
    }
    fprintf(to,
            ". This page shows every student's results.</div>\n"
            "<div class=\"figures\"><p><b>%zu</b>graded</p>"
            "<p><b>%s</b>mean, of %s</p><p><b>%s</b>median, of %s</p>"
            "<p%s><b>%zu</b>not graded</p></div>\n"
            "<p><a id=\"by:marking\" href=\"#to:mark\" hidden></a></p>\n",
            whole.students, whole.mean.chars, worth.chars, whole.median.chars,
            worth.chars, summary->faults > 0 ? " class=\"alert\"" : "",
            summary->faults);
}

static void put_distribution(FILE *to, const class_summary *summary) {
    const points worth = total_worth(&summary->class->blank);
    size_t bands[BANDS] = {0};
    size_t tallest = 1;
    for (size_t i = 0; i < summary->students; i++) {
        const points total = summary->totals[i].total;
        const size_t count =
            ++bands[total >= worth ? BANDS - 1 : total * BANDS / worth];
        tallest = count > tallest ? count : tallest;
    }
    fputs("<h2>Score distribution <span class=\"soft\">students, by per cent "
          "of the points</span></h2>\n<div class=\"bands\">\n",
          to);
    for (size_t i = 0; i < BANDS; i++) {
        fprintf(to,
                "<div>%zu<i style=\"height:%zupx\"></i>"
                "<small>%zu&ndash;<wbr>%zu</small></div>\n",
                bands[i], TALLEST_BAND_PIXELS * bands[i] / tallest,
                100 * i / BANDS, 100 * (i + 1) / BANDS - (i + 1 < BANDS));
    }
    fputs("</div>\n", to);
}

static void put_steps(FILE *to, const class_summary *summary) {
    const scorecard *const card = &summary->class->blank;
    const points students =
        summary->students > 0 ? (points)summary->students : 1;
    fputs("<h2>Pass rate per step</h2>\n<table>\n<tr><th>Step"
          "<th><i class=\"key done\"></i>done <i class=\"key failing\"></i>"
          "failing <i class=\"key\"></i>to do<th" NUMBER ">Done<th" NUMBER
          ">Mean points\n",
          to);
    for (size_t i = 0; i < card->length; i++) {
        const size_t done = summary->steps[i].done;
        const size_t failing = summary->steps[i].failing;
        const double percent = 100.0 * (double)done / (double)students;
        fprintf(to,
                "<tr><td>%s<td class=\"wide\"><div class=\"bar\" "
                "title=\"%zu done, %zu failing\">"
                "<i class=\"done\" style=\"width:%.1f%%\"></i>"
                "<i class=\"failing\" style=\"width:%.1f%%\"></i></div>"
                "<td" NUMBER ">%.0f%%<td" NUMBER ">%s of %s\n",
                card->steps[i].stem, done, failing, percent,
                100.0 * (double)failing / (double)students, percent,
                POINTS(summary->steps[i].earned / students),
                POINTS(sum_of_parts(card->steps[i].worth)));
    }
    fputs("</table>\n", to);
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

static void put_mistakes(FILE *to, class_summary *summary) {
    common_mistake *const all = summary->mistakes;
    fputs("<h2>Commonest mistakes</h2>\n", to);
    if (all == NULL) {
        fputs("<p>No step that was begun is failing.</p>\n", to);
        return;
    }
    qsort(all, summary->mistake_count, sizeof *all, compare_mistakes);
    fputs("<table>\n<tr><th" NUMBER ">Students<th>Step<th>Mistake\n", to);
    for (size_t i = 0; i < summary->mistake_count && i < MISTAKES_SHOWN; i++) {
        fprintf(to, "<tr><td" NUMBER ">%zu<td>%s<td>%s\n", all[i].students,
                summary->class->blank.steps[all[i].step].stem,
                MARKUP(all[i].words));
    }
    fputs("</table>\n", to);
}

static int compare_sections(const void *a, const void *b) {
    return strverscmp(*(char *const *)a, *(char *const *)b);
}

static void put_sections(FILE *to, class_summary *summary) {
    char **const names = summary->sections.items;
    qsort(names, summary->sections.length, sizeof *names, compare_sections);
    fputs("<h2>Sections</h2>\n<div class=\"long\"><table>\n<tr><th>Section"
          "<th" NUMBER ">Graded<th" NUMBER ">Mean<th" NUMBER ">Median\n",
          to);
    for (size_t i = 0; i < summary->sections.length; i++) {
        const averages its = averages_of(summary, names[i]);
        fprintf(to,
                "<tr><td>%s<td" NUMBER ">%zu<td" NUMBER ">%s<td" NUMBER ">%s\n",
                MARKUP(*names[i] ? names[i] : "No section"), its.students,
                its.mean.chars, its.median.chars);
    }
    fputs("</table></div>\n", to);
}

void put_summary(FILE *to, class_summary *summary, const char *attention) {
    put_figures(to, summary);
    if (*attention != '\0') {
        fputs("<h2>Needs a look</h2>\n<pre class=\"attention\">", to);
        put_markup(to, attention);
        fputs("</pre>\n", to);
    }
    put_distribution(to, summary);
    put_steps(to, summary);
    put_mistakes(to, summary);
    if (summary->sections.length > 1) {
        put_sections(to, summary);
    }
}

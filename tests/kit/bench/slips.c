/* `make bench ONLY=slips`: the search and the marks, on the sample answers. */
#include "explain/explain.h"
#include "kit/bench/bench.h"
#include "kit/course/sample.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>

enum { MOST_SAMPLES = 512, TIMED_ONE_IN = 10, REAL_ATTEMPT = 30 };

typedef struct {
    sample_grade grade;
    /* Of the first report in a student edition. */
    bool repair_names_fault, report_names_fault, asks_for_sound_line;
} measurement;

typedef struct {
    const course *all;
    rubric rules;
    sample_list samples;
    measurement of[MOST_SAMPLES];
} sample_set;

static bool is_slip(const sample *one) {
    return !one->is_marked && one->faults[0] != '\0';
}

static double markers_share(const sample *one) {
    return (one->marks[0] + one->marks[1]) / 2.0;
}

/* Whether the words name a line that is faulty, or with false one that is not.
 */
static bool names_line(const sample *one, const char *words, bool is_faulty) {
    for (const char *at = words; *at != '\0'; at++) {
        const size_t before = starts_with(at, ".c:")    ? 3
                              : starts_with(at, "ine ") ? 4
                                                        : 0;
        const unsigned line = (unsigned)strtoul(at + before, NULL, 10);
        if (before > 0 && line > 0 && is_faulty_line(one, line) == is_faulty) {
            return true;
        }
    }
    return false;
}

static void report_on_sample(judge *with, const sample *one, measurement *to) {
    judge_refresh(with);
    const verdict *const judged = judge_step(with, one->step);
    const evidence seen = one->is_marked
                              ? evidence_gather(with, one->step, judged)
                              : (evidence){0};
    const explanation words = explain_seen(&judged->found, &seen);
    const repair found = judge_repair(with, one->step, &(finding){0});
    text places = {0};
    add_repair_places(&places, &found, "");
    to->repair_names_fault = names_line(one, text_string(&places), true);
    to->report_names_fault = to->repair_names_fault ||
                             names_line(one, words.facts, true) ||
                             names_line(one, words.places, true) ||
                             names_line(one, words.advice, true);
    to->asks_for_sound_line = names_line(one, text_string(&places), false);
    text_free(&places);
}

/* The slips were made in answers that a repair could borrow from, so theirs may
 * not. */
static int measure_share(size_t worker, void *context) {
    sample_set *const set = context;
    const path folder = path_of(WORK "/%zu", worker);
    enum { GRADER, BARE_GRADER, TUTOR, JUDGE_COUNT };
    judge *judges[JUDGE_COUNT];
    for (int i = 0; i < JUDGE_COUNT; i++) {
        const judge_options options = {folder.chars, DEFAULT_SEED,
                                       .grading = i != TUTOR,
                                       .borrows_nothing = i != GRADER};
        judges[i] = judge_open(set->all, &options, &(finding){0});
        insist(judges[i] != NULL, "The judge lacks a tool. Try make test.");
    }
    for (size_t i = worker; i < set->samples.length; i += usable_cores()) {
        const sample *const one = &set->samples.items[i];
        measurement *const made = &set->of[i];
        made->grade =
            sample_grade_by(judges[is_slip(one) ? BARE_GRADER : GRADER],
                            folder.chars, &set->rules, one);
        /* The grader names one place for a slip, and the tutor may name two. */
        if (is_slip(one) ? made->grade.edits_at_faults == 0
                         : one->faults[0] != '\0') {
            report_on_sample(judges[TUTOR], one, made);
        }
    }
    for (int i = 0; i < JUDGE_COUNT; i++) {
        judge_close(judges[i]);
    }
    return EXIT_SUCCESS;
}

/* The comment makes each a file that the judge has never seen. */
static void time_slips(const sample_set *set) {
    double waits[MOST_SAMPLES];
    double units[MOST_SAMPLES];
    size_t timed = 0;
    for (size_t i = 0; i < set->samples.length; i += TIMED_ONE_IN) {
        sample *const slip = &set->samples.items[i];
        if (is_slip(slip)) {
            text_addf(&slip->code, "/* %f */\n", clock_seconds());
            file_write(step_source(slip->step, WORK "/student").chars,
                       slip->code.chars, slip->code.length);
            waits[timed] = must_run(
                shell_argv(STRING("! make test STEP=%s FROM=" WORK "/student",
                                  slip->step->stem)));
            units[timed++] = time_unit();
        }
    }
    if (timed > 0) {
        print_units("Save to the line on screen, median",
                    median_of(waits, timed), median_of(units, timed), 4);
    }
}

typedef struct {
    const char *label;
    double target;
    bool is_limit; /* the target is the most, and not the least */
    unsigned part, whole;
} count_row;

static void count(count_row *row, unsigned part, unsigned whole) {
    row->part += part;
    row->whole += whole;
}

enum {
    NAMED,
    PAID,
    UNDERPAID,
    REPAIRED,
    AT_FAULTS,
    ONLY_FAULTS,
    REPORTED,
    MISLED,
    OVERPAID
};

static void count_sample(const sample *one, const measurement *its,
                         count_row *rows) {
    const sample_grade *const grade = &its->grade;
    const bool is_named = grade->edits_at_faults > 0 || its->repair_names_fault;
    if (is_slip(one)) {
        count(&rows[NAMED], is_named, 1);
        count(&rows[PAID], grade->is_in_band, 1);
    } else if (one->band != NULL) {
        count(&rows[OVERPAID], !grade->is_in_band, 1);
    } else if (markers_share(one) >= REAL_ATTEMPT) {
        count(&rows[UNDERPAID], grade->share < 0.15, 1);
        count(&rows[REPAIRED], grade->edits > 0, 1);
        count(&rows[AT_FAULTS], grade->edits_at_faults, grade->edits);
        count(&rows[ONLY_FAULTS],
              grade->edits > 0 && grade->edits_at_faults == grade->edits, 1);
        count(&rows[REPORTED], its->report_names_fault, 1);
        count(&rows[MISLED], its->asks_for_sound_line, 1);
    }
    if (one->is_marked || !grade->is_in_band || (is_slip(one) && !is_named)) {
        printf("    %3.0f%%%c %2u of %2u edits at a fault  %.70s\n",
               100 * grade->share, grade->is_estimated ? '?' : ' ',
               grade->edits_at_faults, grade->edits, one->place);
    }
}

static void print_results(const sample_set *set) {
    count_row rows[] = {
        [NAMED] = {"One-line slips whose line is named", .target = 0.925},
        [PAID] = {"Those that earn 65% to 90%", .target = 0.9},
        [UNDERPAID] = {"Marked 30% or more, but paid under 15%", .target = 0.04,
                       .is_limit = true},
        [REPAIRED] = {"Of those so marked: repaired", .target = 0.8},
        [AT_FAULTS] = {"  edits that lie at a fault", .target = 0.8},
        [ONLY_FAULTS] = {"  repaired only at faults", .target = 0.6},
        [REPORTED] = {"  a student's first report names a fault",
                      .target = 0.85},
        [MISLED] = {"  it asks to change a sound line", .is_limit = true},
        [OVERPAID] = {"Non-attempts over 5%, or 10% if busy",
                      .is_limit = true}};
    double distance = 0;
    double between_markers = 0;
    unsigned marked = 0;
    for (size_t i = 0; i < set->samples.length; i++) {
        const sample *const one = &set->samples.items[i];
        count_sample(one, &set->of[i], rows);
        marked += one->is_marked;
        distance +=
            one->is_marked
                ? fabs(100 * set->of[i].grade.share - markers_share(one))
                : 0;
        between_markers += fabs((double)one->marks[0] - one->marks[1]);
    }
    for (const count_row *row = rows; row < rows + COUNT_OF(rows); row++) {
        if (row->whole > 0) {
            const double share = (double)row->part / row->whole;
            printf("  %-42s %3u of %3u, or %s\n", row->label, row->part,
                   row->whole,
                   (row->is_limit ? ratio_at_most : ratio_at_least)(share,
                                                                    row->target)
                       .chars);
        }
    }
    if (marked > 0) {
        printf(
            "  Mean distance from the markers, who differ by %.1f points: %s\n",
            between_markers / marked,
            ratio_at_most(distance / marked, 10).chars);
    }
}

void bench_slips(const course *all, char *const *argv) {
    static const char *const usual[] = {"slips_held_out", "attempts_held_out",
                                        "no_attempt"};
    /* Shared, so that the workers can leave their results in it. */
    sample_set *const set = mmap(NULL, sizeof *set, PROT_READ | PROT_WRITE,
                                 MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    text error = {0};
    insist(set != MAP_FAILED, "Out of memory.");
    set->all = all;
    const bool has_rules =
        rubric_read(DEFAULT_RUBRIC, all, NULL, &set->rules, &error);
    insist(has_rules, text_string(&error));
    const path chosen = option_path(argv, "FROM", "");
    for (size_t i = 0; i < (chosen.chars[0] != '\0' ? 1 : COUNT_OF(usual));
         i++) {
        samples_read(chosen.chars[0] != '\0'
                         ? chosen.chars
                         : PATH(SAMPLES_FOLDER "/%s.txt", usual[i]),
                     all, &set->samples);
    }
    insist(set->samples.length <= MOST_SAMPLES,
           "That file has too many samples.");
    for (size_t i = 0; i < set->samples.length; i++) {
        set->samples.items[i].skips_search = false;
    }
    printf("The search and the marks, on %zu answers; ? is an estimate\n",
           set->samples.length);
    fflush(stdout);
    pool_run(
        &(pool){usable_cores(), usable_cores(), measure_share, .context = set});
    time_slips(set);
    print_results(set);
}

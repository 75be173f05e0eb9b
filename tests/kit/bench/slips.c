/* `make bench ONLY=slips`: the search and the credit, on the sample answers. */
#include "judge/judging.h"
#include "kit/bench/bench.h"
#include "kit/course/sample.h"

#include <stdio.h>
#include <string.h>
#include <sys/mman.h>

enum { MOST_SAMPLES = 512, TIMED_ONE_IN = 5 };

typedef struct {
    const course *all;
    rubric rules;
    sample_list samples; /* first the slips, which each have a line */
    sample_grade grades[MOST_SAMPLES];
} sample_set;

static int grade_share(size_t worker, void *context) {
    sample_set *const set = context;
    const path folder = path_of(WORK "/%zu", worker);
    const judge_options options = {folder.chars, DEFAULT_SEED, .grading = true};
    judge *const with = judge_open(set->all, &options, &(finding){0});
    for (size_t i = worker; with != NULL && i < set->samples.length;
         i += usable_cores()) {
        set->grades[i] = sample_grade_by(with, folder.chars, &set->rules,
                                         &set->samples.items[i]);
    }
    if (with != NULL) {
        judge_close(with);
    }
    return with == NULL;
}

/* Runs make test as a student would, until the place has been shown. The
 * comment makes it a file that the judge has never seen. */
static double show_to_student(sample *slip, sample_grade *grade) {
    text_addf(&slip->code, "/* %f */\n", clock_seconds());
    file_write(step_source(slip->step, WORK "/student").chars, slip->code.chars,
               slip->code.length);
    string_list argv = shell_argv(
        string_of("make test STEP=%s FROM=" WORK "/student", slip->step->stem)
            .chars);
    process_result ran = process_run(&(command){.argv = argv.items});
    for (unsigned line = slip->line - 1; line <= slip->line; line++) {
        const char *const report = text_string(&ran.output);
        grade->names_the_line |=
            is_the_line(slip, line) &&
            (strstr(report, STRING(".c:%u alone", line)) != NULL ||
             strstr(report, STRING("So does a change to line %u:", line)) !=
                 NULL);
    }
    process_result_free(&ran);
    strings_free(&argv);
    return ran.seconds;
}

/* The grader names one place, and the tutor may name a second. */
static void show_slips(sample_set *set) {
    double waits[MOST_SAMPLES];
    double units[MOST_SAMPLES];
    size_t timed = 0;
    for (size_t i = 0;
         i < set->samples.length && set->samples.items[i].line > 0; i++) {
        sample *const slip = &set->samples.items[i];
        sample_grade *const grade = &set->grades[i];
        if (i % TIMED_ONE_IN == i / TIMED_ONE_IN % TIMED_ONE_IN) {
            waits[timed] = show_to_student(slip, grade);
            units[timed++] = time_unit();
        } else if (!grade->names_the_line && grade->share >= 0.6) {
            show_to_student(slip, grade);
        }
    }
    print_units("Save to the line on screen, median", median_of(waits, timed),
                median_of(units, timed), 4);
}

static void print_results(const sample_set *set) {
    size_t slips = 0;
    size_t named = 0;
    size_t in_band = 0;
    double highest = 0;
    for (size_t i = 0; i < set->samples.length; i++) {
        const sample *const one = &set->samples.items[i];
        const sample_grade *const grade = &set->grades[i];
        const bool is_slip = one->line > 0;
        slips += is_slip;
        named += grade->names_the_line;
        in_band += is_slip && grade->is_in_band;
        highest = !is_slip && grade->share > highest ? grade->share : highest;
        if (!grade->is_in_band || (is_slip && !grade->names_the_line)) {
            printf("    %3.0f%% %-9s %s\n", 100 * grade->share,
                   is_slip && !grade->names_the_line ? "not named" : "",
                   one->place);
        }
    }
    printf("  Slips whose line is named: %zu of %zu, or %s\n", named, slips,
           ratio_at_least((double)named / (double)slips, 0.9).chars);
    printf("  Slips that earn 65%% to 90%%: %zu of %zu, or %s\n", in_band,
           slips, ratio_at_least((double)in_band / (double)slips, 0.9).chars);
    printf("  The highest share among %zu non-attempts: %s\n",
           set->samples.length - slips, ratio_at_most(highest, 0.05).chars);
}

void bench_slips(const course *all, char *const *argv) {
    /* Shared, so that the workers can leave their results in it. */
    sample_set *const set = mmap(NULL, sizeof *set, PROT_READ | PROT_WRITE,
                                 MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    text error = {0};
    insist(set != MAP_FAILED, "Out of memory.");
    set->all = all;
    const bool has_rules =
        rubric_load(DEFAULT_RUBRIC, all, NULL, &set->rules, &error);
    insist(has_rules, text_string(&error));
    const path slips =
        option_path(argv, "FROM", SAMPLES_FOLDER "/slips_held_out.txt");
    samples_read(slips.chars, all, &set->samples);
    samples_read(SAMPLES_FOLDER "/no_attempt.txt", all, &set->samples);
    insist(set->samples.items[0].line > 0 &&
               set->samples.length <= MOST_SAMPLES,
           "That file has no slips, or too many.");
    for (size_t i = 0; i < set->samples.length; i++) {
        set->samples.items[i].skips_search = false;
    }
    printf("The search and the credit, on %zu synthetic answers\n",
           set->samples.length);
    pool_run(
        &(pool){usable_cores(), usable_cores(), grade_share, .context = set});
    show_slips(set);
    print_results(set);
}

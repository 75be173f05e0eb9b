/* `make bench ONLY=slips`: the search and the credit, on solutions/slips/. */
#include "base/bench/measure.h"
#include "base/options.h"
#include "base/pool.h"
#include "judge/study.h"
#include "score/scorecard.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

#define SLIPS "solutions/slips"
#define WORK "build/bench/slips.work"

enum { MOST_SAMPLES = 512, TIMED_ONE_IN = 5 };

typedef struct {
    char file[128], what[128];
    const course_step *step;
    text code;
    unsigned line; /* 0 for an answer that is no attempt */
    bool is_deletion;

    double share; /* of the points for code */
    bool is_named;
} sample;

typedef struct {
    course all;
    rubric rules;
    sample items[MOST_SAMPLES];
    size_t length;
} sample_set;

static sample *add_sample(sample_set *set, const char *file) {
    sample *const added = &set->items[set->length++];
    SET_STRING(added->file, file);
    added->step = course_find(&set->all, path_of("%.2s", file).chars);
    return added;
}

static void add_slip(sample_set *set, char *row) {
    sample *const slip = add_sample(set, strsep(&row, "\t"));
    slip->line = (unsigned)strtoul(strsep(&row, "\t"), NULL, 10);
    const char *const replacement = strsep(&row, "\t");
    slip->is_deletion = *replacement == '\0';
    SET_STRING(slip->what, row);
    string_list lines = {0};
    file_read_lines(path_of(SLIPS "/%s", slip->file).chars, &lines);
    for (size_t i = 0; i < lines.length; i++) {
        const char *const line = lines.items[i];
        if (i + 1 != slip->line) {
            text_addf(&slip->code, "%s\n", line);
        } else if (!slip->is_deletion) {
            text_addf(&slip->code, "%.*s%s\n", (int)strspn(line, " "), line,
                      replacement);
        }
    }
    strings_free(&lines);
}

static void read_samples(sample_set *set, const char *table) {
    string_list rows = {0};
    string_list files = {0};
    file_read_lines(table, &rows);
    for (size_t i = 1; i < rows.length && set->length < MOST_SAMPLES; i++) {
        add_slip(set, rows.items[i]);
    }
    for (size_t i = 0; i < set->all.length; i++) {
        folder_list(
            path_of(SLIPS "/%s/no_attempt", set->all.steps[i].stem).chars, ".c",
            &files);
    }
    for (size_t i = 0; i < files.length && set->length < MOST_SAMPLES; i++) {
        file_read(files.items[i],
                  &add_sample(set, files.items[i] + strlen(SLIPS "/"))->code);
    }
    strings_free(&rows);
    strings_free(&files);
}

static void set_down(const sample *one, const char *folder) {
    file_write(step_source(one->step, folder).chars, one->code.chars,
               one->code.length);
}

/* A line that is gone can be pointed at only by one of its two neighbours. */
static bool is_the_line(const sample *slip, unsigned line) {
    return line == slip->line || (slip->is_deletion && line + 1 == slip->line);
}

static void grade_sample(sample_set *set, judge *with, const char *folder,
                         sample *one) {
    static scorecard card;
    card.length = 0;
    set_down(one, folder);
    judge_refresh(with);
    step_score *const score = scorecard_add(&card, &set->rules, one->step);
    score->worth[PART_OWN_TESTS] = 0;
    score->code = assess_code(with, one->step);
    if (needs_search(score)) {
        assess_repair(with, one->step, &score->code);
    }
    award_points(score);
    one->share = (double)sum_of_parts(score->earned) /
                 (double)sum_of_parts(score->worth);
    for (unsigned i = 0; i < score->code.repair.edit_count; i++) {
        one->is_named |= is_the_line(one, score->code.repair.edits[i].line);
    }
}

static int grade_share(size_t worker, void *context) {
    sample_set *const set = context;
    const path folder = path_of(WORK "/%zu", worker);
    const judge_options options = {folder.chars, DEFAULT_SEED, .grading = true};
    judge *const with = judge_open(&set->all, &options, &(finding){0});
    for (size_t i = worker; with != NULL && i < set->length;
         i += usable_cores()) {
        grade_sample(set, with, folder.chars, &set->items[i]);
    }
    if (with != NULL) {
        judge_close(with);
    }
    return with == NULL;
}

/* Runs make test as a student would, until the place has been shown. The
 * comment makes it a file that the judge has never seen. */
static double show_to_student(sample *slip) {
    text_addf(&slip->code, "/* %f */\n", clock_seconds());
    set_down(slip, WORK "/student");
    string_list argv = shell_argv(
        path_of("make test STEP=%s FROM=" WORK "/student", slip->step->stem)
            .chars);
    process_result ran = process_run(&(command){.argv = argv.items});
    for (unsigned line = slip->line - 1; line <= slip->line; line++) {
        const char *const report = text_string(&ran.output);
        slip->is_named |=
            is_the_line(slip, line) &&
            (strstr(report, path_of(".c:%u alone", line).chars) != NULL ||
             strstr(report,
                    path_of("So does a change to line %u:", line).chars) !=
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
    for (size_t i = 0; i < set->length && set->items[i].line > 0; i++) {
        sample *const slip = &set->items[i];
        if (i % TIMED_ONE_IN == i / TIMED_ONE_IN % TIMED_ONE_IN) {
            waits[timed] = show_to_student(slip);
            units[timed++] = time_unit();
        } else if (!slip->is_named && slip->share >= 0.6) {
            show_to_student(slip);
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
    for (size_t i = 0; i < set->length; i++) {
        const sample *const one = &set->items[i];
        const bool is_slip = one->line > 0;
        const bool is_fair = is_slip ? one->share >= 0.65 && one->share <= 0.9
                                     : one->share <= 0.05;
        slips += is_slip;
        named += one->is_named;
        in_band += is_slip && is_fair;
        highest = !is_slip && one->share > highest ? one->share : highest;
        if (!is_fair || (is_slip && !one->is_named)) {
            printf("    %3.0f%% %-9s %s:%u %s\n", 100 * one->share,
                   is_slip && !one->is_named ? "not named" : "", one->file,
                   one->line, one->what);
        }
    }
    printf("  Slips whose line is named: %zu of %zu, or %s\n", named, slips,
           ratio_at_least((double)named / (double)slips, 0.9).chars);
    printf("  Slips that earn 65%% to 90%%: %zu of %zu, or %s\n", in_band,
           slips, ratio_at_least((double)in_band / (double)slips, 0.9).chars);
    printf("  The highest share among %zu non-attempts: %s\n",
           set->length - slips, ratio_at_most(highest, 0.05).chars);
}

int main(int argc, char **argv) {
    (void)argc;
    /* Shared, so that the workers can leave their results in it. */
    sample_set *const set = mmap(NULL, sizeof *set, PROT_READ | PROT_WRITE,
                                 MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    text error = {0};
    if (set == MAP_FAILED || !course_load(&set->all, &error) ||
        !rubric_load(DEFAULT_RUBRIC, &set->all, NULL, &set->rules, &error)) {
        fprintf(stderr, "%s\n", text_string(&error));
        return EXIT_FAILURE;
    }
    unsetenv("MAKEFLAGS");
    const path table = option_path(argv, "FROM", SLIPS "/held_out.tsv");
    read_samples(set, table.chars);
    if (set->length == 0 || set->items[0].line == 0) {
        fprintf(stderr, "There are no slips in %s.\n", table.chars);
        return EXIT_FAILURE;
    }
    printf("The search and the credit, on %zu synthetic answers\n",
           set->length);
    pool_run(
        &(pool){usable_cores(), usable_cores(), grade_share, .context = set});
    show_slips(set);
    print_results(set);
    return remove_tree(WORK) ? EXIT_SUCCESS : EXIT_FAILURE;
}

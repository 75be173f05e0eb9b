/* The three engines on one chart, and the bits engine against Golly.
 *
 *   bench-engines RUNNER FOLDER
 *
 * RUNNER is build/life or a student's build of it. The patterns are written to
 * FOLDER, so that both programs read the same files. */
#include "base/bench/measure.h"

#include <ctype.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define PEER "bgolly"
#define HASH_OVER_LIST_TARGET 750
#define LIMIT_SECONDS 180
#define HASHLIFE_LIMIT_SECONDS 30
#define BAR_WIDTH_PER_DECADE 7

typedef struct {
    const char *title;
    const char *name;    /* of its file */
    const char *pattern; /* the runner's arguments that make it */
    unsigned generations, rounds;
    double time_target, memory_target; /* over QuickLife's; 0 for none */
} workload;

static const workload r_pentomino = {
    "R-pentomino", "r-pentomino", "r-pentomino", 1103, 31, 0, 0};

static const workload table[] = {
    {"1024x1024 random at 37.5%", "random-1024",
     "random --size 1024 --density 0.375 --seed 1", 2000, 11, 0.33, 0},
    {"4096x4096 random at 37.5%", "random-4096",
     "random --size 4096 --density 0.375 --seed 1", 1000, 3, 0.25, 2},
    {"Lidka", "lidka", "lidka", 30000, 15, 0.5, 0},
    {"Gosper gun", "gosper-gun", "gosper-gun", 30000, 7, 0.5, 0},
};

/* The chart has those up to QUICKLIFE, and the table those from there on. The
 * referee is the peer, made to say the population. */
enum { LIST, HASH, BITS, QUICKLIFE, ONE_THREAD, TWO_THREADS, HASHLIFE };
enum { REFEREE = HASHLIFE + 1, COUNT };

static const struct {
    const char *label, *options;
} entrants[COUNT] = {
    [LIST] = {"list (step 06)", "--engine list"},
    [HASH] = {"hash (step 09)", "--engine hash"},
    [BITS] = {"bits (step 10)", "--engine bits --threads 1"},
    [QUICKLIFE] = {"bgolly (QuickLife)", "-q -q"},
    [ONE_THREAD] = {"bits, one thread", "--engine bits --threads 1"},
    [TWO_THREADS] = {"bits, two threads", "--engine bits --threads 2"},
    [HASHLIFE] = {"bgolly -h (HashLife)", "-q -q -h"},
    [REFEREE] = {"", ""},
};

/* One workload at a time, with all that might run it. */
typedef struct {
    const char *runner, *folder;
    bool has_peer;
    contender all[COUNT];
} race;

/* Writes the pattern's file. A shell does it, so that this process stays small:
 * its size would count towards the peak memory of every child. */
static void race_open(race *event, const workload *work) {
    const path file = path_of("%s/%s.rle", event->folder, work->name);
    string_list argv =
        shell_argv(STRING("\"$0\" %s --print rle > \"$1\"", work->pattern));
    strings_add(&argv, event->runner);
    strings_add(&argv, file.chars);
    must_run(argv);
    for (size_t i = 0; i < COUNT; i++) {
        const bool is_peer = i == QUICKLIFE || i >= HASHLIFE;
        argv = (string_list){0};
        strings_add(&argv, is_peer ? PEER : event->runner);
        strings_add_words(&argv, entrants[i].options);
        strings_add_words(&argv,
                          is_peer ? "-m" : "--print population --generations");
        strings_addf(&argv, "%u", work->generations);
        strings_add(&argv, file.chars);
        /* measure() leaves out one that has failed. */
        event->all[i] = (contender){argv, LIMIT_SECONDS,
                                    .failed = is_peer && !event->has_peer};
    }
    printf("\n%s, %u generations\n", work->title, work->generations);
    fflush(stdout);
}

/* The last number printed: ours is "1623", and bgolly's "30,000: 1,623". */
static unsigned long population_of(const contender *runner) {
    const char *output = text_string(&runner->last.output);
    const char *colon = strrchr(output, ':');
    unsigned long population = 0;
    for (const char *at = colon == NULL ? output : colon; *at != '\0'; at++) {
        if (isdigit((unsigned char)*at)) {
            population = 10 * population + (unsigned long)(*at - '0');
        }
    }
    return population;
}

/* In a student's runner, a step that is not done yet is its stub. */
static bool reached_a_stub(const contender *ours) {
    return ours->failed &&
           strstr(text_string(&ours->last.errors), "is still to do") != NULL;
}

/* Ends the race. Returns whether ours from `first` to `last`, stubs apart, all
 * ran, and counted as many cells as the peer or, without that, as each other.
 */
static bool race_close(race *event, size_t first, size_t last) {
    const bool asked = measure(&event->all[REFEREE], 1, 1);
    const unsigned long wanted =
        population_of(&event->all[asked ? REFEREE : first]);
    bool right = asked || !event->has_peer;
    if (!right) {
        print_failure(&event->all[REFEREE]);
    }
    for (const contender *ours = &event->all[first]; ours <= &event->all[last];
         ours++) {
        if (ours->failed && !reached_a_stub(ours)) {
            print_failure(ours);
            right = false;
        } else if (!ours->failed && population_of(ours) != wanted) {
            printf("  WRONG: %lu cells at the end, not %lu\n",
                   population_of(ours), wanted);
            right = false;
        }
    }
    if (right) {
        printf("  %-21s %9lu   %s\n", "population", wanted,
               asked ? "the same as bgolly's" : "");
    }
    contenders_free(event->all, COUNT);
    return right;
}

static void print_time(const race *event, size_t index, const char *comment) {
    const char *const label = entrants[index].label;
    const contender *const runner = &event->all[index];
    if (runner->last.ending == ENDED_OVER_CLOCK) {
        printf("  %-21s over %u s\n", label, runner->limit_seconds);
    } else if (reached_a_stub(runner)) {
        printf("  %-21s waits until `make test` calls that step done\n", label);
    } else if (!runner->failed) {
        printf("  %-21s %9s   %s\n", label, time_figure(runner->seconds).chars,
               comment);
    }
}

static bool run_chart(race *event) {
    contender *const all = event->all;
    race_open(event, &r_pentomino);
    /* The list engine is too slow to repeat. A machine's speed drifts
     * meanwhile, so the others get the mean of their medians before it and
     * after it. */
    measure(&all[HASH], QUICKLIFE - LIST, r_pentomino.rounds);
    const double before[] = {0, all[HASH].seconds, all[BITS].seconds,
                             all[QUICKLIFE].seconds};
    measure(&all[LIST], 1, 1);
    measure(&all[HASH], QUICKLIFE - LIST, r_pentomino.rounds);
    for (size_t i = LIST; i <= QUICKLIFE; i++) {
        all[i].seconds =
            i == LIST ? all[i].seconds : (before[i] + all[i].seconds) / 2;
        /* Bars start from a tenth of a millisecond. */
        const double decades = log10(fmax(all[i].seconds * 1e4, 1.2));
        print_time(event, i,
                   STRING("%.*s", (int)lround(decades * BAR_WIDTH_PER_DECADE),
                          "###########################################"));
    }
    printf("%36sEvery %d marks are ten times as long.\n", "",
           BAR_WIDTH_PER_DECADE);
    if (!all[LIST].failed && !all[HASH].failed) {
        const double ratio = all[LIST].seconds / all[HASH].seconds;
        printf("  %-34s%s\n", "list over hash",
               ratio_at_least(ratio, HASH_OVER_LIST_TARGET).chars);
    }
    return race_close(event, LIST, BITS);
}

/* Nothing, if QuickLife has no figure to divide by. */
static short_string over_quicklife(const race *event, double ratio,
                                   double target) {
    return event->all[QUICKLIFE].failed ? (short_string){""}
           : target > 0                 ? ratio_at_most(ratio, target)
                                        : ratio_alone(ratio);
}

static bool run_row(race *event, const workload *work) {
    static const size_t order[] = {ONE_THREAD, TWO_THREADS, QUICKLIFE,
                                   HASHLIFE};
    contender *const all = event->all;
    race_open(event, work);
    measure(&all[QUICKLIFE], HASHLIFE - QUICKLIFE, work->rounds);
    all[HASHLIFE].limit_seconds = HASHLIFE_LIMIT_SECONDS;
    measure(&all[HASHLIFE], 1, 1); /* Once, since soups take it very long. */
    for (size_t i = 0; i < COUNT_OF(order); i++) {
        const double ratio = all[order[i]].seconds / all[QUICKLIFE].seconds;
        const double target = order[i] == ONE_THREAD ? work->time_target : 0;
        print_time(event, order[i], over_quicklife(event, ratio, target).chars);
    }
    if (!all[ONE_THREAD].failed) {
        const double peak = (double)all[ONE_THREAD].peak_kilobytes;
        const double ratio = peak / (double)all[QUICKLIFE].peak_kilobytes;
        printf("  %-21s %6.1f MB   %s\n", "peak memory", peak / 1024,
               over_quicklife(event, ratio, work->memory_target).chars);
    }
    return race_close(event, ONE_THREAD, TWO_THREADS);
}

int main(int argc, char **argv) {
    if (argc != 3 || !folder_make(argv[2])) {
        fputs("usage: bench-engines RUNNER FOLDER (which must be writable)\n",
              stderr);
        return 2;
    }
    path peer;
    race event = {argv[1], argv[2], .has_peer = program_find(PEER, &peer)};
    printf(
        "The engines of %s, timed as whole processes. This takes a minute or "
        "two.\n%s\n",
        event.runner,
        event.has_peer
            ? "Ratios are over bgolly's QuickLife, unless they say otherwise."
            : "There is no bgolly to compare with. `make setup bench` installs "
              "it.");

    bool right = run_chart(&event);
    const bool has_bits = !event.all[BITS].failed;
    for (size_t i = 0; has_bits && i < COUNT_OF(table); i++) {
        right = run_row(&event, &table[i]) && right;
    }
    return right ? EXIT_SUCCESS : EXIT_FAILURE;
}

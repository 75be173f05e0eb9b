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
#define MOST_CONTENDERS 4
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

typedef struct {
    const char *runner, *folder;
    bool has_peer;
} engine_setting;

/* One workload, ready to run. */
typedef struct {
    const engine_setting *with;
    const workload *work;
    path file;
} race;

static contender enter(const race *event, const char *program,
                       const char *options) {
    contender entered = {.limit_seconds = LIMIT_SECONDS};
    strings_add(&entered.argv, program);
    strings_add_words(&entered.argv, options);
    strings_add(&entered.argv, event->file.chars);
    return entered;
}

static contender enter_ours(const race *event, const char *engine,
                            unsigned threads) {
    const short_string options = string_of(
        "--print population --generations %u --engine %s --threads %u",
        event->work->generations, engine, threads);
    return enter(event, event->with->runner, options.chars);
}

/* Without the peer this is a contender that measure() leaves out. */
static contender enter_peer(const race *event, const char *flags) {
    contender peer =
        enter(event, PEER, STRING("%s -m %u", flags, event->work->generations));
    peer.failed = !event->with->has_peer;
    return peer;
}

/* Writes the pattern's file. A shell does it, so that this process stays small:
 * its size would count towards the peak memory of every child. */
static race race_open(const engine_setting *with, const workload *work) {
    const race event = {with, work,
                        path_of("%s/%s.rle", with->folder, work->name)};
    string_list argv = split_words("sh -c");
    strings_addf(&argv, "\"$0\" %s --print rle > \"$1\"", work->pattern);
    strings_add(&argv, with->runner);
    strings_add(&argv, event.file.chars);
    must_run(argv);
    printf("\n%s, %u generations\n", work->title, work->generations);
    fflush(stdout);
    return event;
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

/* Whether the `count` contenders in `ours`, stubs apart, all ran, and counted
 * as many cells as an untimed run of the peer or, without that, as each other.
 */
static bool check_populations(const race *event, const contender *ours,
                              size_t count) {
    contender peer = enter_peer(event, "");
    const bool asked = measure(&peer, 1, 1);
    const unsigned long wanted = population_of(asked ? &peer : &ours[0]);
    bool right = asked || !event->with->has_peer;
    if (!right) {
        print_failure(&peer);
    }
    for (size_t i = 0; i < count; i++) {
        if (reached_a_stub(&ours[i])) {
            continue;
        }
        if (ours[i].failed) {
            print_failure(&ours[i]);
            right = false;
        } else if (population_of(&ours[i]) != wanted) {
            printf("  WRONG: %lu cells at the end, not %lu\n",
                   population_of(&ours[i]), wanted);
            right = false;
        }
    }
    if (right) {
        printf("  %-21s %9lu   %s\n", "population", wanted,
               asked ? "the same as bgolly's" : "");
    }
    contenders_free(&peer, 1);
    return right;
}

static void print_time(const char *label, const contender *runner,
                       const char *comment) {
    if (runner->last.ending == ENDED_OVER_CLOCK) {
        printf("  %-21s over %u s\n", label, runner->limit_seconds);
    } else if (reached_a_stub(runner)) {
        printf("  %-21s waits until `make test` calls that step done\n", label);
    } else if (!runner->failed) {
        printf("  %-21s %9s   %s\n", label, time_figure(runner->seconds).chars,
               comment);
    }
}

/* Bars start from a tenth of a millisecond. */
static void print_bar(const char *label, const contender *runner) {
    static const char full[] = "###########################################";
    const double decades = log10(fmax(runner->seconds * 1e4, 1.2));
    print_time(
        label, runner,
        STRING("%.*s", (int)lround(decades * BAR_WIDTH_PER_DECADE), full));
}

/* The list engine is too slow to repeat. A machine's speed drifts meanwhile, so
 * the others get the mean of their medians before it and after it. */
static void measure_around(contender *slow, contender *others, size_t count) {
    double before[MOST_CONTENDERS];
    measure(others, count, r_pentomino.rounds);
    for (size_t i = 0; i < count; i++) {
        before[i] = others[i].seconds;
    }
    measure(slow, 1, 1);
    measure(others, count, r_pentomino.rounds);
    for (size_t i = 0; i < count; i++) {
        others[i].seconds = (before[i] + others[i].seconds) / 2;
    }
}

/* Returns whether all was right, and says in `*has_bits` if that engine ran. */
static bool run_chart(const engine_setting *with, bool *has_bits) {
    enum { LIST, HASH, BITS, QUICKLIFE, COUNT };
    const race event = race_open(with, &r_pentomino);
    contender all[] = {
        enter_ours(&event, "list", 1), enter_ours(&event, "hash", 1),
        enter_ours(&event, "bits", 1), enter_peer(&event, "-q -q")};
    measure_around(&all[LIST], &all[HASH], COUNT - HASH);

    print_bar("list (step 06)", &all[LIST]);
    print_bar("hash (step 09)", &all[HASH]);
    print_bar("bits (step 10)", &all[BITS]);
    print_bar("bgolly (QuickLife)", &all[QUICKLIFE]);
    printf("%36sEvery %d marks are ten times as long.\n", "",
           BAR_WIDTH_PER_DECADE);
    if (!all[LIST].failed && !all[HASH].failed) {
        printf("  %-34s%s\n", "list over hash",
               ratio_at_least(all[LIST].seconds / all[HASH].seconds,
                              HASH_OVER_LIST_TARGET)
                   .chars);
    }
    const bool right = check_populations(&event, all, QUICKLIFE);
    *has_bits = !all[BITS].failed;
    contenders_free(all, COUNT);
    return right;
}

static void print_memory(const contender *ours, const contender *peer,
                         double target) {
    printf("  %-21s %6.1f MB", "peak memory",
           (double)ours->peak_kilobytes / 1024);
    if (!peer->failed) {
        const double ratio =
            (double)ours->peak_kilobytes / (double)peer->peak_kilobytes;
        printf("   %s", target > 0 ? ratio_at_most(ratio, target).chars
                                   : ratio_alone(ratio).chars);
    }
    printf("\n");
}

static bool run_row(const engine_setting *with, const workload *work) {
    enum { ONE, TWO, QUICKLIFE, HASHLIFE, COUNT };
    const race event = race_open(with, work);
    contender all[] = {
        enter_ours(&event, "bits", 1), enter_ours(&event, "bits", 2),
        enter_peer(&event, "-q -q"), enter_peer(&event, "-q -q -h")};
    all[HASHLIFE].limit_seconds = HASHLIFE_LIMIT_SECONDS;
    measure(all, HASHLIFE, work->rounds);
    measure(&all[HASHLIFE], 1, 1); /* Once, since soups take it very long. */

    short_string ratios[COUNT] = {0};
    for (size_t i = 0; i < COUNT && !all[QUICKLIFE].failed; i++) {
        const double ratio = all[i].seconds / all[QUICKLIFE].seconds;
        ratios[i] = i == ONE ? ratio_at_most(ratio, work->time_target)
                             : ratio_alone(ratio);
    }
    print_time("bits, one thread", &all[ONE], ratios[ONE].chars);
    print_time("bits, two threads", &all[TWO], ratios[TWO].chars);
    print_time("bgolly (QuickLife)", &all[QUICKLIFE], ratios[QUICKLIFE].chars);
    print_time("bgolly -h (HashLife)", &all[HASHLIFE], ratios[HASHLIFE].chars);
    if (!all[ONE].failed) {
        print_memory(&all[ONE], &all[QUICKLIFE], work->memory_target);
    }
    const bool right = check_populations(&event, all, QUICKLIFE);
    contenders_free(all, COUNT);
    return right;
}

int main(int argc, char **argv) {
    if (argc != 3 || !folder_make(argv[2])) {
        fputs("usage: bench-engines RUNNER FOLDER (which must be writable)\n",
              stderr);
        return 2;
    }
    path peer;
    const engine_setting with = {argv[1], argv[2], program_find(PEER, &peer)};
    printf(
        "The engines of %s, timed as whole processes. This takes a minute or "
        "two.\n%s\n",
        with.runner,
        with.has_peer
            ? "Ratios are over bgolly's QuickLife, unless they say otherwise."
            : "There is no bgolly to compare with. `make setup bench` installs "
              "it.");

    bool has_bits = false;
    bool right = run_chart(&with, &has_bits);
    for (size_t i = 0; has_bits && i < COUNT_OF(table); i++) {
        right = run_row(&with, &table[i]) && right;
    }
    return right ? EXIT_SUCCESS : EXIT_FAILURE;
}

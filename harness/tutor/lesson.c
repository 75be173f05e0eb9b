#include "tutor/lesson.h"

#include "base/options.h"
#include "base/pool.h"
#include "tutor/screen.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static bool read_step(lesson *today) {
    const char *const spelling = option(today->argv, "STEP", NULL);
    today->chosen =
        spelling == NULL ? NULL : course_find(&today->all, spelling);
    if (spelling == NULL || today->chosen != NULL) {
        return true;
    }
    say("There is no step \"%s\". STEP takes the number or the name of one of "
        "these:",
        spelling);
    for (size_t i = 0; i < today->all.length; i++) {
        printf("  %s\n", today->all.steps[i].stem);
    }
    return false;
}

static bool read_seed(lesson *today) {
    const char *const digits = option(today->argv, "SEED", NULL);
    if (digits == NULL) {
        return true;
    }
    errno = 0;
    today->options.seed = strtoull(digits, NULL, 10);
    if (digits[strspn(digits, "0123456789")] != '\0' || errno != 0) {
        say("SEED takes a whole number of up to 19 digits, such as SEED=7, not "
            "\"%s\".",
            digits);
        return false;
    }
    return true;
}

static bool read_folder(lesson *today) {
    const path name = option_path(today->argv, "FROM", EXERCISES_FOLDER);
    /* The compiler would take a leading dash for an option. */
    today->folder =
        path_of("%s%s", name.chars[0] == '-' ? "./" : "", name.chars);
    char *const folder = today->folder.chars;
    while (strlen(folder) > 1 && ends_with(folder, "/")) {
        folder[strlen(folder) - 1] = '\0';
    }
    today->options.folder = folder;
    if (option(today->argv, "FROM", NULL) != NULL && !is_folder(folder)) {
        say("FROM names a folder of exercise files, but there is no folder "
            "\"%s\".",
            folder);
        return false;
    }
    return true;
}

bool lesson_start(lesson *today, char *const *argv) {
    *today = (lesson){.argv = argv, .options.seed = DEFAULT_SEED};
    text error = {0};
    const bool loaded = course_load(&today->all, &error);
    if (!loaded) {
        say("%s", text_string(&error));
    }
    text_free(&error);
    return loaded && read_step(today) && read_seed(today) && read_folder(today);
}

judge *lesson_judge(lesson *today) {
    text error = {0};
    if (today->opened == NULL) {
        today->opened = judge_open(&today->all, &today->options, &error);
    }
    if (today->opened == NULL) {
        say("%s", text_string(&error));
    }
    text_free(&error);
    return today->opened;
}

void lesson_close_judge(lesson *today) {
    if (today->opened != NULL) {
        judge_close(today->opened);
        today->opened = NULL;
    }
}

typedef struct {
    lesson *today;
    const unsigned char *indexes;
} step_queue;

/* A worker's verdict reaches its parent through the judge's memory on disk. */
static int judge_in_worker(size_t task, void *context) {
    const step_queue *const queue = context;
    lesson *const today = queue->today;
    today->opened = NULL;
    if (lesson_judge(today) != NULL) {
        judge_step_at_once(today->opened,
                           &today->all.steps[queue->indexes[task]]);
    }
    lesson_close_judge(today);
    return EXIT_SUCCESS;
}

void lesson_judge_ahead(lesson *today, step_set steps) {
    unsigned char indexes[MAX_STEPS];
    size_t count = 0;
    for (size_t i = 0; i < today->all.length; i++) {
        if ((steps & STEP_BIT(i)) != 0 &&
            !judge_remembers(today->opened, &today->all.steps[i])) {
            indexes[count++] = (unsigned char)i;
        }
    }
    if (count < 3) {
        return;
    }
    const bool is_watched = isatty(STDOUT_FILENO);
    if (is_watched) {
        printf("Judging %zu steps afresh. This takes a few seconds...\r",
               count);
        fflush(stdout);
    }
    /* One alone first, so that what they all share is compiled only once. */
    judge_step_at_once(today->opened, &today->all.steps[indexes[0]]);
    pool_run(&(pool){.tasks = count - 1,
                     .workers = usable_cores(),
                     .work = judge_in_worker,
                     .context = &(step_queue){today, indexes + 1}});
    if (is_watched) {
        printf("%*s\r", SCREEN_WIDTH - 1, "");
    }
}

/* Lower is more pressing. */
static int urgency(const course_step *step, step_state state) {
    static const int ranks[] = {[STATE_UNJUDGED] = 0,
                                [STATE_FAILING] = 1,
                                [STATE_TO_DO] = 2,
                                [STATE_WAITING] = 3,
                                [STATE_DONE] = 10};
    return ranks[state] + (step->optional && state != STATE_DONE ? 4 : 0);
}

const course_step *lesson_step(lesson *today) {
    if (today->chosen != NULL || lesson_judge(today) == NULL) {
        return today->chosen;
    }
    lesson_judge_ahead(today, ~(step_set)0);
    const course_step *best = &today->all.steps[today->all.length - 1];
    int most_pressing = urgency(best, STATE_DONE);
    for (size_t i = 0; i < today->all.length; i++) {
        const course_step *const step = &today->all.steps[i];
        const int rank =
            urgency(step, judge_step_at_once(today->opened, step)->state);
        if (rank < most_pressing) {
            most_pressing = rank;
            best = step;
        }
    }
    return best;
}

path lesson_arguments(const lesson *today, const course_step *step) {
    const char *const folder = today->folder.chars;
    return path_of(
        "%s%s%s",
        step == NULL ? "" : path_of(" STEP=%s", step_number(step).chars).chars,
        strcmp(folder, EXERCISES_FOLDER) == 0
            ? ""
            : path_of(" FROM=%s", shell_quoted(folder).chars).chars,
        today->options.seed == DEFAULT_SEED
            ? ""
            : path_of(" SEED=%" PRIu64, today->options.seed).chars);
}

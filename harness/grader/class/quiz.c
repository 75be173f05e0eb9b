/* `make quiz OUT=...`: a sheet of questions for each student, and a key. */
#include "grader/class/class.h"

#include "explain/explain.h"
#include "quiz/quiz.h"

#include <stdlib.h>

enum { QUESTIONS = 5, SHORT_SHEET = 10 /* as an exit status */ };

typedef struct {
    const cohort *class;
    const marker *marker;
    const course_step *chosen; /* by STEP, or NULL */
    size_t short_sheets;
} quiz_job;

typedef struct {
    uint64_t seed;
    int count; /* of its questions */
    text paper, key;
} quiz_sheet;

static bool gets_sheet(const person *one) {
    return one->is_listed && one->work != NO_ONE;
}

static path key_part(const quiz_job *job, size_t task) {
    return path_of("%s/key-%zu", job->marker->work.chars, task);
}

static void add_step(quiz_sheet *to, assessor *now, const course_step *step) {
    quiz *const questions = quiz_open(judge_of(now), step, to->seed);
    const int before = to->count;
    for (question one; to->count < QUESTIONS && quiz_next(questions, &one);) {
        if (to->count++ == before) {
            text_addf(&to->paper, "\n%s.c\n", step->stem);
            add_numbered_lines(&to->paper,
                               step_source(step, now->folder).chars);
        }
        text_addf(&to->paper, "\nQuestion %d. %s%s%s\n\nAnswer:\n\n", to->count,
                  one.asked.chars,
                  *one.form.chars == '\0' ? ""
                                          : "If anything follows, give an "
                                            "input that shows it, in the form ",
                  one.form.chars);
        text_addf(&to->key, "%d. [%.2s] %s\n", to->count, step->stem,
                  LINE(one.solution.chars));
    }
    const finding trouble = quiz_close(questions);
    if (trouble.what != PROBLEM_NONE) {
        add_explanation(&failure, &trouble);
        must(false);
    }
}

/* Goes round the steps that are done, from one that the seed picks. */
static void add_questions(quiz_sheet *to, const quiz_job *job,
                          const char *slug) {
    const path folder = code_folder(job->marker->out.chars, slug);
    assessor now = {.owner = job->marker, .folder = folder.chars};
    result work;
    result_require(job->marker->out.chars, slug, &work);
    const size_t first = random_next(&to->seed) % UINT32_MAX;
    for (size_t i = 0; i < work.card.length && to->count < QUESTIONS; i++) {
        const step_score *const score =
            &work.card.steps[(first + i) % work.card.length];
        const course_step *const step =
            course_find(job->class->all, score->stem);
        if (score->code.state == STATE_DONE && step != NULL &&
            (job->chosen == NULL || job->chosen == step)) {
            add_step(to, &now, step);
        }
    }
    assessor_close(&now);
    result_free(&work);
}

static int write_sheet(size_t task, void *context) {
    const quiz_job *const job = context;
    const person *const one = job->class->order[task];
    if (!gets_sheet(one)) {
        return EXIT_SUCCESS;
    }
    quiz_sheet made = {.seed = digest_string(job->marker->seed, one->who.slug)};
    text_addf(&made.paper, "%s (%s)\n", one->who.name, one->who.slug);
    text_add(&made.key, made.paper.chars);
    add_questions(&made, job, job->class->people[one->work].who.slug);
    const char *const remark =
        made.count == QUESTIONS ? ""
        : made.count == 0       ? "No step is done that gives a question.\n"
                          : "The steps that are done give no more questions.\n";
    text page =
        text_of("<!DOCTYPE html>\n<html lang=\"en\">"
                "<meta charset=\"utf-8\"><title>Quiz</title>\n<style>pre { "
                "white-space: pre-wrap; font-size: 9pt }</style>\n<pre>\n");
    text_add_markup(&page, made.paper.chars);
    text_addf(&page, "%s</pre></html>\n", remark);
    output_text(PATH("%s/quiz/%s.html", job->marker->out.chars, one->who.slug),
                &page);
    text_addf(&made.key, "%s\n", remark);
    output_text(key_part(job, task).chars, &made.key);
    text_free(&made.paper);
    return made.count == QUESTIONS ? EXIT_SUCCESS : SHORT_SHEET;
}

static void sheet_finished(size_t task, int status, void *context) {
    (void)task;
    ((quiz_job *)context)->short_sheets += status == SHORT_SHEET;
}

void write_quizzes(const course *all, char *const *argv) {
    pool_catch_interrupts();
    const path out = option_path(argv, "OUT", DEFAULT_OUT);
    const char *const step = option(argv, "STEP", NULL);
    const course_step *const chosen = step ? course_find(all, step) : NULL;
    if (step != NULL && chosen == NULL) {
        die("There is no step \"%s\".", step);
    }
    cohort *const class = open_cohort(all, out.chars, argv);
    marker *const marking = marker_open(all, argv, NULL, out.chars);
    quiz_job job = {class, marking, chosen, 0};
    if (!pool_run(&(pool){class->length, read_jobs(argv), write_sheet,
                          sheet_finished, &job})) {
        die("\nStopped.");
    }
    text key = {0};
    size_t written = 0;
    for (size_t i = 0; i < class->length; i++) {
        if (file_read(key_part(&job, i).chars, &key)) {
            written++;
        } else if (gets_sheet(class->order[i])) {
            fail_with(&failure, "No sheet could be made for %s.\n",
                      class->order[i]->who.name);
        }
    }
    output_text(PATH("%s/quiz/key.txt", out.chars), &key);
    printf("Sheets in %s/quiz/: %zu, of which %zu have under %d "
           "questions.\nThe answers are in key.txt there.\n",
           out.chars, written, job.short_sheets, QUESTIONS);
    marker_close(marking);
    cohort_close(class);
    if (failure.length > 0) {
        die("Some sheets are missing. Run the same command again.");
    }
}

/* `make quiz OUT=...`: a sheet of questions for each student, and a key. */
#include "grader/class/class.h"

#include "explain/explain.h"
#include "quiz/quiz.h"

#include <stdlib.h>

enum { QUESTIONS = 5, SHORT_SHEET = 10 /* as an exit status */ };

#define SHEET                                                                  \
    "<!DOCTYPE html>\n<html lang=\"en\"><meta "                                \
    "charset=\"utf-8\"><title>Quiz</title>\n"                                  \
    "<style>pre { white-space: pre-wrap; font-size: 9pt }</style>\n<pre>\n"

typedef struct {
    const cohort *class;
    const marker *marker;
    const course_step *chosen; /* by STEP, or NULL */
    text key;
    size_t written, short_sheets, failed;
} quiz_job;

static bool gets_sheet(const person *one) {
    return one->is_listed && one->work != NO_ONE;
}

static path key_part(const quiz_job *job, size_t task) {
    return path_of("%s/key-%zu", job->marker->work.chars, task);
}

/* Returns the number of questions, with those that this step has added. */
static int add_step(assessor *now, const course_step *step, uint64_t seed,
                    int count, text *paper, text *key) {
    must(has_judge(now) || fail_with(&failure, "%s", text_string(&now->fault)));
    quiz *const questions = quiz_open(now->judge, step, seed);
    const int before = count;
    for (question one; count < QUESTIONS && quiz_next(questions, &one);) {
        if (count++ == before) {
            text_addf(paper, "\n%s.c\n", step->stem);
            add_numbered_lines(paper, step_source(step, now->folder).chars);
        }
        text_addf(paper, "\nQuestion %d. %s%s%s\n\nAnswer:\n\n", count,
                  one.asked.chars,
                  *one.form.chars == '\0' ? ""
                                          : "If anything follows, give an "
                                            "input that shows it, in the form ",
                  one.form.chars);
        text_addf(key, "%d. [%.2s] %s\n", count, step->stem,
                  LINE(one.solution.chars));
    }
    const finding trouble = quiz_close(questions);
    if (trouble.what != PROBLEM_NONE) {
        add_explanation(&failure, &trouble);
        must(false);
    }
    return count;
}

/* Goes round the steps that are done, from one that the seed picks. */
static int write_sheet(size_t task, void *context) {
    const quiz_job *const job = context;
    const person *const one = job->class->order[task];
    if (!gets_sheet(one)) {
        return EXIT_SUCCESS;
    }
    const char *const out = job->marker->out.chars;
    const char *const slug = job->class->people[one->work].who.slug;
    const path folder = code_folder(out, slug);
    uint64_t seed = digest_string(job->marker->seed, one->who.slug);
    result work;
    must(result_require(out, slug, &work, &failure));
    assessor now = {job->marker, folder.chars, .is_open = false};
    text paper = {0};
    text key = {0};
    text page = {0};
    text_addf(&paper, "%s (%s)\n", one->who.name, one->who.slug);
    text_add(&key, paper.chars);
    int count = 0;
    for (size_t i = 0, first = random_next(&seed) % UINT32_MAX;
         i < work.card.length && count < QUESTIONS; i++) {
        const step_score *const score =
            &work.card.steps[(first + i) % work.card.length];
        const course_step *const step =
            course_find(job->class->all, score->stem);
        if (score->code.state == STATE_DONE && step != NULL &&
            (job->chosen == NULL || job->chosen == step)) {
            count = add_step(&now, step, seed, count, &paper, &key);
        }
    }
    assessor_close(&now);
    const char *const remark =
        count == QUESTIONS ? ""
        : count == 0       ? "No step is done that gives a question.\n"
                     : "The steps that are done give no more questions.\n";
    text_add(&paper, remark);
    text_addf(&key, "%s\n", remark);
    text_add(&page, SHEET);
    text_add_markup(&page, paper.chars);
    text_add(&page, "</pre></html>\n");
    output_text(PATH("%s/quiz/%s.html", out, one->who.slug), &page);
    output_text(key_part(job, task).chars, &key);
    text_free(&paper);
    result_free(&work);
    return count == QUESTIONS ? EXIT_SUCCESS : SHORT_SHEET;
}

static void sheet_finished(size_t task, int status, void *context) {
    ((quiz_job *)context)->short_sheets += status == SHORT_SHEET;
    (void)task;
}

void write_quizzes(const course *all, char *const *argv) {
    pool_catch_interrupts();
    const path out = option_path(argv, "OUT", DEFAULT_OUT);
    const char *const step = option(argv, "STEP", NULL);
    uint64_t workers = usable_cores();
    must(option_number("JOBS",
                       option(argv, "JOBS", STRING("%zu", usable_cores())),
                       &workers, &failure));
    cohort *const class = open_cohort(all, out.chars, argv);
    quiz_job job = {class,
                    .chosen = step == NULL ? NULL : course_find(all, step)};
    must(step == NULL || job.chosen != NULL ||
         fail_with(&failure, "There is no step \"%s\".", step));
    marker *const marking = marker_open(all, argv, NULL, out.chars);
    job.marker = marking;
    if (!pool_run(&(pool){class->length, workers > 0 ? workers : 1, write_sheet,
                          sheet_finished, &job})) {
        die("\nStopped.");
    }
    for (size_t i = 0; i < class->length; i++) {
        if (file_read(key_part(&job, i).chars, &job.key)) {
            job.written++;
        } else if (gets_sheet(class->order[i])) {
            job.failed++;
            fprintf(stderr, "No sheet could be made for %s.\n",
                    class->order[i]->who.name);
        }
    }
    output_text(PATH("%s/quiz/key.txt", out.chars), &job.key);
    printf("Sheets in %s/quiz/: %zu, of which %zu have under %d "
           "questions.\nThe answers are in key.txt there.\n",
           out.chars, job.written, job.short_sheets, QUESTIONS);
    marker_close(marking);

    cohort_close(class);
    if (job.failed > 0) {
        die("Some sheets are missing. Run the same command again.");
    }
}

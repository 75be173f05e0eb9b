/* An instructor's commands: from a class's download to grades that can be
 * defended. harness/make/grader.mk runs this program, and each folder has one
 * public header:
 *
 *     intake/    from a download to each student's files
 *     sandbox/   where those are compiled and run
 *     results/   what is kept of each student and each run
 *     sheets/    CSV files, and the platforms' gradebooks
 *     staff/     who the students are, lateness and the staff's adjustments
 *     report/    what is made from all that
 *     class/     the commands, which put these together
 *     hosted/    the same for Gradescope, PrairieLearn and GitHub
 *     similar/   which submissions are alike
 *     author/    make dist and make new-step, a program of their own */
#include "grader/class/class.h"
#include "grader/hosted/hosted.h"

#include <locale.h>
#include <stdlib.h>
#include <string.h>

static const struct {
    const char *goal;
    void (*run)(const course *all, char *const *argv);
} goals[] = {
    {"grade-class", grade_class},
    {"grade-merge", merge_shards},
    {"grade-reports", remake_reports},
    {"term", add_up_term},
    {"similar", list_similar},
    {"quiz-class", write_quizzes},
    {"gradescope", bundle_gradescope},
    {"prairielearn", bundle_prairielearn},
    {"github", bundle_github},
    {"grade-for-gradescope", grade_for_gradescope},
    {"grade-for-prairielearn", grade_for_prairielearn},
};

int main(int argc, char **argv) {
    /* libarchive gives names in the locale's encoding, whatever LANG says. */
    setlocale(LC_CTYPE, "C.UTF-8");
    course all;
    must(course_open(&all, &failure));
    for (size_t i = 0; argc > 1 && i < COUNT_OF(goals); i++) {
        if (strcmp(argv[1], goals[i].goal) == 0) {
            goals[i].run(&all, argv + 2);
            return EXIT_SUCCESS;
        }
    }
    die("Run the grader through make: see handouts/grading.md.");
}

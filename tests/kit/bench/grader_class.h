/* Synthetic classes for the grader's benchmark. No two files are alike. */
#ifndef KIT_BENCH_GRADER_CLASS_H
#define KIT_BENCH_GRADER_CLASS_H

#include "course/steps.h"

typedef enum {
    /* Of every ten answers, seven are right, two are known mistakes and one is
     * the stub. Every test file is the reference's. */
    CLASS_MIXED,
    CLASS_RIGHT,        /* the reference and its tests */
    CLASS_UNCOMPILABLE, /* as many files, but judged in an instant */
} class_kind;

/* Makes FOLDER/student_N/ for N from `first` to before `end`, with the steps
 * that are not optional.
 */
bool make_class(const course *all, class_kind kind, size_t first, size_t end,
                const char *folder);

path student_folder(const char *class_folder, size_t student);

#endif

/* Sample answers, and what each claims. tests/kit/samples/README.md has the
 * form. */
#ifndef KIT_COURSE_SAMPLE_H
#define KIT_COURSE_SAMPLE_H

#include "score/score.h"

#define SAMPLES_FOLDER "tests/kit/samples"

typedef struct {
    const char *name;
    points least, most; /* per cent of the points for code */
} credit_band;

typedef struct {
    char place[256]; /* where it is written, and its heading */
    char name[64], from[64];
    const course_step *step;
    text code;
    step_state state;
    string_list says, never; /* words */
    string_list gets, lacks; /* ids */
    const credit_band *band; /* or NULL */
    char faults[128];        /* its faulty lines, as in ",7,9+,"; or "" */
    unsigned marks[2];       /* per cent, from two markers */
    bool is_marked;
    bool is_hidden; /* its report is taken as that of a hidden test */
    bool skips_search;
    bool words_need_gcc;
} sample;

/* `{0}` is empty. */
typedef struct {
    sample *items;
    size_t length;
} sample_list;

/* Adds one that claims only to fail. It is good until the next is added. */
sample *samples_add(sample_list *to, const course_step *step,
                    const char *place);

/* Appends those of a file. Ends the program at a line that it cannot read. */
void samples_read(const char *file, const course *all, sample_list *to);
void samples_free(sample_list *owned);

/* A line that is missing can be pointed at only by one of its neighbours. */
bool is_faulty_line(const sample *one, unsigned line);

typedef struct {
    step_state state;
    double share; /* of the points for code */
    bool is_in_band, is_estimated;
    unsigned edits, edits_at_faults; /* of its repair */
} sample_grade;

/* `with` is a grading judge that is open on `folder`. */
sample_grade sample_grade_by(judge *with, const char *folder,
                             const rubric *rules, const sample *one);

#endif

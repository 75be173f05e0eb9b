#include "kit/course/judging.h"

#include "explain/explanation.h"

#include <stdio.h>
#include <stdlib.h>

static judge *shared;

const course *the_course(void) {
    static course all;
    text error = {0};
    if (all.length == 0 && !course_open(&all, &error)) {
        fprintf(stderr, "%s\n", text_string(&error));
        exit(EXIT_FAILURE);
    }
    return &all;
}

judge *judge_open_on(const char *folder) {
    finding trouble;
    judge *const opened = judge_open(
        the_course(), &(judge_options){.folder = folder, .seed = DEFAULT_SEED},
        &trouble);
    ck_assert_msg(opened != NULL, "%s", report_on(&trouble).chars);
    return opened;
}

judge *judge_with_code(const course_step *step, const char *code) {
    ck_assert(file_write(step_source(step, scratch_folder()).chars, code,
                         strlen(code)));
    shared = shared == NULL ? judge_open_on(scratch_folder()) : shared;
    ck_assert(judge_refresh(shared));
    return shared;
}

void judge_close_shared(void) {
    if (shared != NULL) {
        judge_close(shared);
        shared = NULL;
    }
}

path report_on(const finding *found) {
    text words = {0};
    add_explanation(&words, found);
    const short_string report = string_of("%.4000s", text_string(&words));
    text_free(&words);
    return report;
}

#include "kit/grader/support.h"

const course *the_course(void) {
    static course all;
    text error = {0};
    ck_assert_msg(course_load(&all, &error), "%s", text_string(&error));
    /* Steps that an instructor has added would change the totals. */
    all.length = course_find(&all, "11")->index + 1;
    return &all;
}

path in_scratch(const char *name) {
    return path_of("%s/%s", scratch_folder(), name);
}

const char *scratch_text(const char *name) {
    static string_list kept;
    text contents = {0};
    ck_assert_msg(file_read(in_scratch(name).chars, &contents), "no %s", name);
    strings_add(&kept, text_string(&contents));
    text_free(&contents);
    return kept.items[kept.length - 1];
}

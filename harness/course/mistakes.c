#include "course/course.h"

#include <string.h>

void list_mistakes(const course_step *step, string_list *files) {
    folder_list(PATH(SOLUTIONS_FOLDER "/mistakes/%s", step->stem), ".c", files);
}

void list_correct_answers(const course_step *step, string_list *files) {
    strings_add(files, step_source(step, SOLUTIONS_FOLDER).chars);
    folder_list(PATH(SOLUTIONS_FOLDER "/alternatives/%s", step->stem), ".c",
                files);
}

void list_every_right_answer(const course_step *step, string_list *files) {
    list_correct_answers(step, files);
    folder_list(PATH(SOLUTIONS_FOLDER "/styles/%s", step->stem), ".c", files);
}

bool mistake_field(const char *file, const char *field, text *value) {
    text source = file_contents(file);
    string_list words = split_words(text_string(&source));
    bool is_inside = false;
    for (size_t i = 0; i < words.length && strcmp(words.items[i], "*/") != 0;
         i++) {
        const char *const word = words.items[i];
        if (FOR_ANY(starts_with, word, "Mistake:", "Expect:", "Nudge:") ||
            is_same_word(word, "nudge:")) {
            is_inside = strncasecmp(word, field, strlen(field)) == 0;
        } else if (is_inside && strcmp(word, "*") != 0) {
            text_add_item(value, " ", word);
        }
    }
    strings_free(&words);
    text_free(&source);
    return value->length > 0;
}

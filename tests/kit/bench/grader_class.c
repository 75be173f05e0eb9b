#include "kit/bench/grader_class.h"

#include "course/mistakes.h"

path student_folder(const char *class_folder, size_t student) {
    return path_of("%s/student_%04zu", class_folder, student);
}

/* Neighbouring students take turns, so any ten of them are a fair sample. */
static path answer_of(const course_step *step, size_t student) {
    const size_t turn = (3 * student + step->index) % 10;
    string_list answers = {0};
    if (turn < 7) {
        list_correct_answers(step, &answers);
    } else if (turn < 9) {
        list_mistakes(step, &answers);
    }
    const path chosen =
        answers.length == 0
            ? step_source(step, STUBS_FOLDER)
            : path_of("%s",
                      answers.items[(student + student / 10) % answers.length]);
    strings_free(&answers);
    return chosen;
}

/* The variable makes the object code differ as well as the text. */
static bool copy_marked(class_kind kind, path from, path to, size_t student) {
    text contents = {0};
    file_read(from.chars, &contents);
    text_addf(&contents,
              "\n__attribute__((used)) static const int synthetic = %zu;\n%s",
              student, kind == CLASS_UNCOMPILABLE ? "#error on purpose\n" : "");
    const bool ok = file_write(to.chars, contents.chars, contents.length);
    text_free(&contents);
    return ok;
}

bool make_class(const course *all, class_kind kind, size_t first, size_t end,
                const char *folder) {
    bool ok = remove_tree(folder);
    for (size_t student = first; ok && student < end; student++) {
        const path own = student_folder(folder, student);
        for (size_t i = 0; ok && i < all->length; i++) {
            const course_step *const step = &all->steps[i];
            ok = step->optional ||
                 (copy_marked(kind,
                              kind == CLASS_RIGHT
                                  ? step_source(step, SOLUTIONS_FOLDER)
                                  : answer_of(step, student),
                              step_source(step, own.chars), student) &&
                  copy_marked(kind, step_own_tests(step, "solutions"),
                              step_own_tests(step, own.chars), student));
        }
    }
    return ok;
}

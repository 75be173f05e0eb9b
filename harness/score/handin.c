#include "score/score.h"

#include <errno.h>
#include <string.h>

size_t handin_count(const course *all) {
    return 2 * all->length;
}

size_t handin_number(const course_step *step, bool is_tests) {
    return 2 * step->index + is_tests;
}

path handin_file(const course *all, size_t number, const char *folder) {
    const course_step *const step = &all->steps[number / 2];
    return number % 2 == 0 ? step_source(step, folder)
                           : step_own_tests(step, folder);
}

static bool is_begun(const course *all, size_t number) {
    return is_edited(handin_file(all, number, EXERCISES_FOLDER).chars,
                     handin_file(all, number, STUBS_FOLDER).chars);
}

/* Returns false if the file is there but cannot be handed in. */
static bool add_file(const char *file, const char *note, string_list *packed,
                     text *report) {
    text contents = {0};
    bool ok = true;
    if (!file_read(file, &contents)) {
        ok = errno == ENOENT;
        note = ok ? "missing" : strerror(errno);
    } else if (contents.length > MAX_HANDIN_BYTES) {
        ok = false;
        note = "over the limit of 1 MB";
    } else {
        strings_add(packed, file);
    }
    text_addf(report, "  %-48s %s\n", file, note);
    text_free(&contents);
    return ok;
}

static void mention_files_left_out(const string_list *known, text *report) {
    string_list present = files_in(EXERCISES_FOLDER, ".c");
    folder_list(EXERCISES_FOLDER "/tests", ".c", &present);
    folder_list(EXERCISES_FOLDER "/tests", ".h", &present);
    for (size_t i = 0; i < present.length; i++) {
        if (!strings_contain(known, present.items[i])) {
            text_addf(report, "  %-48s LEFT OUT: no step's file\n",
                      present.items[i]);
        }
    }
    strings_free(&present);
}

/* Work on other weeks' steps goes in too, so that a student who has moved on to
 * the next edition can still hand in the last one's. */
static bool add_steps(const course *all, const assignment *task,
                      string_list *packed, string_list *known, text *report) {
    bool ok = true;
    for (size_t number = 0; number < handin_count(all); number++) {
        const path file = handin_file(all, number, EXERCISES_FOLDER);
        const bool is_asked =
            !task->is_part || (task->graded & STEP_BIT(number / 2)) != 0;
        strings_add(known, file.chars);
        if (is_begun(all, number)) {
            ok &= add_file(file.chars,
                           is_asked ? "edited" : "edited; not graded this time",
                           packed, report);
        } else if (is_asked) {
            ok &= add_file(file.chars, "untouched", packed, report);
        }
    }
    return ok;
}

static void mention_steps_not_begun(const course *all, const assignment *task,
                                    text *report) {
    step_set idle = 0;
    for (size_t i = 0; i < all->length; i++) {
        idle |= is_begun(all, handin_number(&all->steps[i], false))
                    ? 0
                    : STEP_BIT(i);
    }
    if (task->is_part && (idle & task->graded) != 0) {
        text_addf(report, "Graded, but not begun: %s.\n",
                  step_list_words(all, idle & task->graded).chars);
    }
}

bool handin_pack(const course *all, const assignment *task, const char *archive,
                 text *report) {
    string_list packed = {0};
    string_list known = {0};
    bool ok = add_steps(all, task, &packed, &known, report);
    string_list headers = files_in(EXERCISES_FOLDER, ".h");
    for (size_t i = 0; i < headers.length; i++) {
        ok &= add_file(headers.items[i], "your own header", &packed, report);
    }
    strings_free(&headers);
    mention_files_left_out(&known, report);
    strings_free(&known);
    if (!ok || packed.length == 0) {
        text_add(report, "\nNothing was packed: see the list above.\n");
        ok = false;
    } else if ((ok = tarball_write(archive, NULL, &packed, report))) {
        text_addf(report, "\nPacked %zu files. Hand in %s as it is.\n",
                  packed.length, archive);
        mention_steps_not_begun(all, task, report);
    }
    strings_free(&packed);
    return ok;
}

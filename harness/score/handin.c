#include "score/score.h"

#include <errno.h>
#include <string.h>

typedef struct {
    string_list packed, known;
    bool has_failed; /* a file is there but cannot be handed in */
    text *report;
} packer;

static void add_file(packer *to, const char *file, const char *note) {
    text contents = {0};
    if (!file_read(file, &contents)) {
        to->has_failed |= errno != ENOENT;
        note = errno == ENOENT ? "missing" : strerror(errno);
    } else if (contents.length > MAX_HANDIN_BYTES) {
        to->has_failed = true;
        note = "over the limit of 1 MB";
    } else {
        strings_add(&to->packed, file);
    }
    text_addf(to->report, "  %-48s %s\n", file, note);
    text_free(&contents);
}

static void add_other_files(packer *to) {
    string_list present = files_in(EXERCISES_FOLDER, ".h");
    const size_t headers = present.length;
    folder_list(EXERCISES_FOLDER, ".c", &present);
    folder_list(EXERCISES_FOLDER "/tests", ".c", &present);
    folder_list(EXERCISES_FOLDER "/tests", ".h", &present);
    for (size_t i = 0; i < present.length; i++) {
        if (i < headers) {
            add_file(to, present.items[i], "your own header");
        } else if (!strings_contain(&to->known, present.items[i])) {
            text_addf(to->report, "  %-48s LEFT OUT: no step's file\n",
                      present.items[i]);
        }
    }
    strings_free(&present);
}

/* Adds a step's code or its tests. Work on other weeks' steps goes in too, so
 * that a student who has moved on to the next edition can still hand in the
 * last one's. Returns whether it is begun. */
static bool add_work(packer *to, path file, path stub, bool is_asked) {
    const bool is_begun = is_edited(file.chars, stub.chars);
    strings_add(&to->known, file.chars);
    if (is_begun || is_asked) {
        add_file(to, file.chars,
                 !is_begun  ? "untouched"
                 : is_asked ? "edited"
                            : "edited; not graded this time");
    }
    return is_begun;
}

bool handin_pack(const course *all, const rubric *rules, const char *archive,
                 text *report) {
    packer to = {.report = report};
    step_set idle = rules->is_part ? rules->graded : 0;
    for (size_t i = 0; i < all->length; i++) {
        const course_step *const step = &all->steps[i];
        const bool is_asked = !rules->is_part || (rules->graded & STEP_BIT(i));
        if (add_work(&to, step_source(step, EXERCISES_FOLDER),
                     step_source(step, STUBS_FOLDER), is_asked)) {
            idle &= ~STEP_BIT(i);
        }
        add_work(&to, step_own_tests(step, EXERCISES_FOLDER),
                 step_own_tests(step, STUBS_FOLDER), is_asked);
    }
    add_other_files(&to);
    const bool ok =
        !to.has_failed && to.packed.length > 0
            ? tarball_write(archive, NULL, &to.packed, report)
            : fail_with(report, "\nNothing was packed: see the list above.\n");
    if (ok) {
        text_addf(report, "\nPacked %zu files. Hand in %s as it is.\n",
                  to.packed.length, archive);
    }
    if (ok && idle != 0) {
        text_addf(report, "Graded, but not begun: %s.\n",
                  step_list_words(all, idle).chars);
    }
    strings_free(&to.known);
    strings_free(&to.packed);
    return ok;
}

/* make hint: one more hint at each call. If an edit would repair the step, its
 * kind and then the edit itself come before the step's own hints. With
 * ALL=1 it gives nothing new, but shows again all that it has given. */
#include "explain/explain.h"
#include "tutor/tutor.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* A memo that is damaged counts as none, so that it gives no hint away. */
static size_t hints_seen(const char *memo, size_t most) {
    text count = file_contents(memo);
    const size_t seen = strtoul(text_string(&count), NULL, 10);
    const bool is_sound =
        seen <= most && strcmp(text_string(&count), STRING("%zu\n", seen)) == 0;
    text_free(&count);
    return is_sound ? seen : 0;
}

static void note_seen(const char *memo, size_t seen) {
    const short_string count = string_of("%zu\n", seen);
    file_write(memo, count.chars, strlen(count.chars));
}

static bool wants_all(const tutor *self) {
    return tutor_switch(self, "ALL") && !self->has_keys;
}

static short_string way_to_next_hint(const tutor *self) {
    return self->has_keys
               ? string_of("press h")
               : string_of("make hint%s",
                           tutor_arguments(self, self->chosen).chars);
}

/* Returns false if there is no edit, or it has been shown. */
static bool hint_at_edit(tutor *self, const course_step *step) {
    enum { KIND, EDIT, LEVELS };
    const repair repaired =
        judge_repair(tutor_judge(self), step, &(finding){0});
    const digest which =
        digest_bytes(0, repaired.packed, repaired.packed_length);
    const path memo = path_of("build/hints/%s.%016" PRIx64, step->stem, which);
    const size_t seen = hints_seen(memo.chars, LEVELS);
    const bool is_review = seen > 0 && wants_all(self);
    const size_t level = is_review ? seen - 1 : seen;
    if (repaired.extent != REPAIR_BY_FAULTS || level == LEVELS) {
        return false;
    }
    for (unsigned i = 0; i < repaired.edit_count; i++) {
        const shown_edit shown = repair_edit(&repaired, i);
        text change = {0};
        say("%s/%s:%u can be mended with %s:", self->folder.chars,
            shown.place.file, shown.place.number, edit_kind_words(shown.kind));
        if (level == KIND) {
            text_addf(&change, "%6u | %s\n", shown.place.number,
                      shown.place.code);
        } else {
            add_edit(&change, &shown);
        }
        fputs(text_string(&change), stdout);
        text_free(&change);
    }
    note_seen(memo.chars, level + 1);
    if (level == KIND) {
        say("Try that first. To see the change itself: %s",
            way_to_next_hint(self).chars);
    } else {
        say("With that %s. Work out why before you type it in.",
            repaired.unwritten > 0 ? "all that you have written passes"
                                   : "every test passes");
    }
    return true;
}

static void print_hint(const course_step *step, const string_list *hints,
                       size_t index) {
    string_list lines = split_lines(hints->items[index]);
    printf("%sHint %zu of %zu for %s%s\n", screen_ink(INK_BOLD), index + 1,
           hints->length, step->stem, screen_ink(INK_PLAIN));
    for (size_t i = 0; i < lines.length; i++) {
        printf("  %s\n", lines.items[i]);
    }
    putchar('\n');
    strings_free(&lines);
}

static void say_what_follows(const tutor *self, const course_step *step,
                             size_t seen, size_t count) {
    const short_string again = tutor_arguments(self, self->chosen);
    if (seen < count) {
        say("Try that first. For the next hint: %s",
            way_to_next_hint(self).chars);
    } else {
        say("There are no more hints. The usual traps are in handouts/%s.md.\n"
            "To see what your code does, line by line: make trace%s",
            step->stem, again.chars);
    }
    if (seen > 1 && !wants_all(self)) {
        say("To read the earlier hints again: make hint%s ALL=1", again.chars);
    }
}

bool command_hint(tutor *self) {
    const course_step *const step = tutor_step(self);
    string_list hints = tutor_parts(step, PART_HINT);
    const path memo = path_of("build/hints/%s", step->stem);
    size_t seen = hints_seen(memo.chars, hints.length);
    const bool is_review = seen > 0 && wants_all(self);
    const bool has_shown_edit = hint_at_edit(self, step);
    if (is_review || !has_shown_edit) {
        seen += !is_review && seen < hints.length;
        fputs(has_shown_edit ? "\n" : "", stdout);
        for (size_t i = is_review || seen == 0 ? 0 : seen - 1; i < seen; i++) {
            print_hint(step, &hints, i);
        }
        note_seen(memo.chars, seen);
        say_what_follows(self, step, seen, hints.length);
    }
    strings_free(&hints);
    return true;
}

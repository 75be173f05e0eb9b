/* make hint: one more of the step's hints at each call. */
#include "tutor/commands.h"
#include "tutor/screen.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* A memo that is damaged counts as none, so that it gives no hint away. */
static size_t hints_seen(const char *memo, size_t most) {
    text count = {0};
    file_read(memo, &count);
    const size_t seen = strtoul(text_string(&count), NULL, 10);
    const bool is_sound =
        seen <= most &&
        strcmp(text_string(&count), path_of("%zu\n", seen).chars) == 0;
    text_free(&count);
    return is_sound ? seen : 0;
}

/* A blank line ends a hint. */
static string_list read_hints(const course_step *step) {
    string_list lines = {0};
    string_list hints = {0};
    text hint = {0};
    file_read_lines(path_of("harness/course/hints/%s.txt", step->stem).chars,
                    &lines);
    strings_add(&lines, "");
    for (size_t i = 0; i < lines.length; i++) {
        if (lines.items[i][0] != '\0') {
            text_addf(&hint, "  %s\n", lines.items[i]);
        } else if (hint.length > 0) {
            strings_add(&hints, text_string(&hint));
            text_free(&hint);
        }
    }
    strings_free(&lines);
    return hints;
}

bool command_hint(tutor *self) {
    const course_step *const step = tutor_step(self);
    if (step == NULL) {
        return false;
    }
    string_list hints = read_hints(step);
    const path memo = path_of("build/hints/%s", step->stem);
    const size_t seen = hints_seen(memo.chars, hints.length);
    const size_t shown = seen < hints.length ? seen + 1 : hints.length;
    for (size_t i = 0; i < shown; i++) {
        printf("%sHint %zu of %zu for %s%s\n%s\n", screen_ink(INK_BOLD), i + 1,
               hints.length, step->stem, screen_ink(INK_PLAIN), hints.items[i]);
    }
    const path count = path_of("%zu\n", shown);
    file_write(memo.chars, count.chars, strlen(count.chars));
    if (shown < hints.length) {
        say("Try that first. For the next hint: make hint%s",
            tutor_arguments(self, self->chosen).chars);
    } else {
        say("There are no more hints. The usual traps are in handouts/%s.md.",
            step->stem);
    }
    strings_free(&hints);
    return true;
}

/* The lines that make debug adds to gdb's own. See debugger/contents.gdb. */
#include "debugger/probe/probe.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Where gdb keeps the last view that was shown, from one command to the next.
 */
#define LAST_VIEW "$kit_view"
#define LAST_PRINTED "$"

typedef struct {
    gdb *in;
    unsigned level;
    viewer view;
    layout *layouts;
    text questions, lines; /* as commands for gdb */
} prompt;

/* Its type is NULL until gdb has told all about it. */
static place locate(prompt *self, const char *name) {
    const layout *const type =
        layout_of(self->in, self->level, name, &self->layouts);
    place found = {gdb_number(self->in, self->level, STRING("&%s", name)),
                   type};
    if (found.at == 0) {
        found = memory_hold(self->view.bytes, name, type);
    }
    if (found.type == NULL || self->questions.length > 0) {
        return (place){0};
    }
    viewer_see_parameter(&self->view, found);
    return found;
}

static void show(prompt *self, const char *name, const char *label) {
    enum { ROOM = 1000 };
    place what = locate(self, name);
    if (what.type == NULL) {
        return;
    }
    if (what.type->shape == FORM_VIEW) {
        text_addf(&self->lines, "set " LAST_VIEW " = %s\n", name);
    }
    const bool is_pointer = what.type->shape == FORM_POINTER;
    while (value_items_from(&self->view, what) > 0 &&
           what.type->shape == FORM_POINTER) {
        what = value_target(&self->view, what);
    }
    if (value_items_from(&self->view, what) == 0 ||
        what.type->shape < FORM_ARRAY ||
        !(is_pointer || layout_has_pointers(what.type))) {
        return; /* gdb has said all that there is. */
    }
    const short_string words = value_words(&self->view, what, ROOM);
    text_addf(&self->lines, "echo \\  %s: ", label);
    for (const char *at = words.chars; *at != '\0'; at++) {
        text_addf(&self->lines, *at == '\\' ? "\\%c" : "%c", *at);
    }
    text_add(&self->lines, "\\n\n");
}

/* From the answers to `info frame`, and to `info args` or `info locals`. */
static void show_variables(prompt *self, const char *folder) {
    string_list lines = {0};
    string_list shown = {0};
    file_read_lines(PATH("%s/frame", folder), &lines);
    if (lines.length > 0) { /* "Stack level 1, frame at ..." */
        const char *const first = lines.items[0];
        self->level =
            (unsigned)strtoul(first + strcspn(first, "0123456789"), NULL, 10);
    }
    strings_free(&lines);
    file_read_lines(PATH("%s/names", folder), &lines);
    for (size_t i = 0; i < lines.length; i++) {
        const int length = (int)strcspn(lines.items[i], " ");
        const short_string name = string_of("%.*s", length, lines.items[i]);
        /* Of two with one name, the first hides the other. */
        if (length > 0 && starts_with(lines.items[i] + length, " = ") &&
            !strings_contain(&shown, name.chars)) {
            strings_add(&shown, name.chars);
            show(self, name.chars, name.chars);
        }
    }
    strings_free(&shown);
    strings_free(&lines);
}

void probe_contents(const char *folder, bool is_last_value) {
    prompt self = {0};
    self.in = gdb_borrow(folder, &self.questions);
    self.view.bytes = memory_open(self.in, &(variable_list){0});
    locate(&self, LAST_VIEW);
    if (is_last_value) {
        show(&self, LAST_PRINTED, "contents");
    } else {
        show_variables(&self, folder);
    }
    text_add(&self.lines, "set $kit_rounds = 0\n");
    fputs(self.questions.length > 0 ? self.questions.chars : self.lines.chars,
          stdout);
    text_free(&self.questions);
    text_free(&self.lines);
    layouts_free(self.layouts);
    free(self.view.bytes);
    gdb_close(self.in);
}

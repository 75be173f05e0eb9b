/* The lines that make debug adds to gdb's own. See debugger/contents.gdb. */
#include "debugger/probe/probe.h"

#include <stdlib.h>

/* gdb keeps the last view that was shown from one command to the next. */
#define LAST_VIEW "$kit_view"
#define LAST_PRINTED "$"

typedef struct {
    unsigned level;
    viewer *view;
    text questions, lines; /* as commands for gdb */
} prompt;

/* Its type is NULL until gdb has told all about it. */
static place locate(prompt *self, const char *name) {
    place found = {gdb_number(self->view->in, self->level, STRING("&%s", name)),
                   layout_of(self->view, self->level, name)};
    found = found.at == 0 ? memory_hold(self->view, name) : found;
    if (found.type == NULL || self->questions.length > 0) {
        return (place){0};
    }
    viewer_see_parameter(self->view, found);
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
    while (value_items_from(self->view, what) > 0 &&
           what.type->shape == FORM_POINTER) {
        what = value_target(self->view, what);
    }
    if (value_items_from(self->view, what) == 0 ||
        what.type->shape < FORM_ARRAY ||
        !(is_pointer || layout_has_pointers(what.type))) {
        return; /* gdb has said all that there is. */
    }
    const short_string words = value_words(self->view, what, ROOM);
    text_addf(&self->lines, "echo \\  %s: ", label);
    for (const char *at = words.chars; *at != '\0'; at++) {
        text_addf(&self->lines, *at == '\\' ? "\\%c" : "%c", *at);
    }
    text_add(&self->lines, "\\n\n");
}

void probe_contents(const char *folder) {
    prompt self = {0};
    self.view = viewer_open(gdb_borrow(folder, &self.questions));
    locate(&self, LAST_VIEW);
    string_list lines = {0};
    if (!file_read_lines(PATH("%s/names", folder), &lines)) {
        show(&self, LAST_PRINTED, "contents");
    }
    for (size_t i = 1; i < lines.length; i++) {
        self.level = (unsigned)strtoul(lines.items[0], NULL, 10);
        show(&self, lines.items[i], lines.items[i]);
    }
    strings_free(&lines);
    text_add(&self.lines, "set $kit_rounds = 0\n");
    fputs(self.questions.length > 0 ? self.questions.chars : self.lines.chars,
          stdout);
    text_free(&self.questions);
    text_free(&self.lines);
    viewer_close(self.view);
}

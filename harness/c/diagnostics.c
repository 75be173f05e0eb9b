#include "c/c.h"

#include <stdio.h>
#include <string.h>

text without_aliases(const char *words) {
    text plain = {0};
    for (const char *at = words; *at != '\0'; at++) {
        const char *const end = starts_with(at, " {aka '")   ? strstr(at, "'}")
                                : starts_with(at, " (aka '") ? strstr(at, "')")
                                                             : NULL;
        if (end != NULL) {
            at = end + 1;
        } else if (starts_with(at, "'_Bool'")) {
            text_add(&plain, "'bool");
            at += strlen("_Bool");
        } else {
            text_add_bytes(&plain, at, 1);
            at += starts_with(at, "*const'") ? strlen("const") : 0;
        }
    }
    return plain;
}

static void add_unaliased(string_list *to, const char *label,
                          const char *words) {
    text plain = without_aliases(words);
    strings_addf(to, "%s%s", label, text_string(&plain));
    text_free(&plain);
}

/* Whether the line is of the source, or the marks, under a message. */
static bool is_quotation(const char *line) {
    return message_read(line).line == 0 && !starts_with(line, "In file inc") &&
           !starts_with(line, "cc1:") && !ends_with(line, "generated.") &&
           !ends_with(line, "terminated.") && !ends_with(line, "level:") &&
           !ends_with(line, "':") && strstr(line, "error: ") == NULL;
}

/* Takes the place from the message at `first`, and shows the source under it.
 * Marks under a line that will wrap only mislead. */
static void read_quotation(const string_list *lines, size_t first,
                           compile_error *error) {
    enum { WIDEST = 80, MOST_LINES = 5 };
    bool is_aligned = true;
    for (size_t i = first + 1; i < lines->length && i <= first + MOST_LINES &&
                               is_quotation(lines->items[i]);
         i++) {
        const char *const line = lines->items[i];
        /* From here on, GCC labels the marks with types that it names anyway.
         */
        if (i > first + 2 && line[strspn(line, " |")] == '\0') {
            break;
        }
        const char *const bar = strchr(line, '|');
        const char *const marks = bar != NULL && bar[1] == ' ' ? bar + 2 : line;
        const char *const caret = strchr(marks, '^');
        if (caret != NULL && line[strspn(line, " |~^")] == '\0') {
            const char *start = caret;
            while (start > marks && start[-1] == '~') {
                start--;
            }
            error->column = (size_t)(caret - marks) + 1;
            error->mark_start = (size_t)(start - marks) + 1;
            error->mark_end = error->column + strspn(caret, "^~");
        }
        if (is_aligned) {
            text_addf(&error->shown, "%s\n", line);
        }
        is_aligned &= strlen(line) <= WIDEST;
    }
}

/* Other notes only point at a line, which is not shown. */
static bool is_worth_showing(const char *note) {
    return FOR_ANY(starts_with, note, "expected", "did you mean", "previous",
                   "to match", "include");
}

static void read_notes(const string_list *lines, size_t first, size_t end,
                       const char *folder, compile_error *error) {
    bool has_shown = false;
    for (size_t i = first; i < end; i++) {
        const compiler_message said = message_read(lines->items[i]);
        if (said.says != SAYS_NOTE) {
            continue;
        }
        add_unaliased(&error->notes, "", said.words);
        if (!has_shown && is_worth_showing(said.words)) {
            const bool is_own = starts_with(lines->items[i], folder) &&
                                !starts_with(said.words, "expected");
            text_addf(&error->shown, "note%s: %s\n",
                      is_own ? STRING(", line %u", said.line) : "",
                      error->notes.items[error->notes.length - 1]);
            has_shown = true;
        }
    }
}

static void read_error_at(const string_list *lines, size_t first,
                          const char *folder, compile_error *error) {
    size_t placed = first;
    size_t end = first + 1;
    for (; end < lines->length; end++) {
        const compiler_message said = message_read(lines->items[end]);
        if (said.says == SAYS_ERROR || said.says == SAYS_WARNING) {
            break;
        }
        if (starts_with(said.words, "in expansion of macro") &&
            !starts_with(lines->items[placed], folder)) {
            placed = end;
        }
    }
    const compiler_message place = message_read(lines->items[placed]);
    error->file = path_of("%.*s", (int)place.file_length, lines->items[placed]);
    error->line = place.line;
    error->column = error->mark_start = place.column;
    error->mark_end = place.column + 1;
    error->words = without_aliases(message_read(lines->items[first]).words);
    text_addf(&error->shown, "%s:%u:%u: %serror: %s\n", error->file.chars,
              place.line, place.column,
              strstr(lines->items[first], ": fatal error:") ? "fatal " : "",
              text_string(&error->words));
    /* GCC quotes a place only under the first of its messages on it. */
    size_t quoted = placed;
    for (size_t i = placed;
         i-- > 0 && (placed + 1 == lines->length ||
                     !is_quotation(lines->items[placed + 1]));) {
        const compiler_message said = message_read(lines->items[i]);
        quoted = said.line == place.line && quoted == placed &&
                         is_quotation(lines->items[i + 1])
                     ? i
                     : quoted;
    }
    read_quotation(lines, quoted, error);
    read_notes(lines, first, end, folder, error);
}

compile_error compile_error_read(const char *messages, const char *folder) {
    enum { MOST_WARNINGS = 4 };
    compile_error error = {0};
    const bool has_others = has_other_errors(messages);
    string_list lines = split_lines(messages);
    for (size_t i = 0; i < lines.length && error.line == 0; i++) {
        const compiler_message said = message_read(lines.items[i]);
        if (said.says == SAYS_ERROR &&
            (!has_others || !is_ending_warning(said.words))) {
            read_error_at(&lines, i, folder, &error);
        } else if (said.says == SAYS_WARNING &&
                   strstr(said.words, "[-Wunused") == NULL &&
                   error.earlier.length < MOST_WARNINGS) {
            add_unaliased(&error.earlier, STRING("%u ", said.line), said.words);
        }
    }
    strings_free(&lines);
    return error;
}

void compile_error_free(compile_error *owned) {
    text_free(&owned->words);
    text_free(&owned->shown);
    strings_free(&owned->notes);
    strings_free(&owned->earlier);
}

short_string last_words(const char *messages) {
    const char *const error = strstr(messages, "error: ");
    const char *const start =
        messages +
        line_start_at(messages, error == NULL ? 0 : (size_t)(error - messages));
    return string_of("%.*s", (int)strcspn(start, "\n"), start);
}

short_string undeclared_function(const compile_error *error) {
    const char *const words = text_string(&error->words);
    path name = {""};
    if (FOR_ANY(starts_with, words, "implicit declaration of function",
                "call to undeclared function")) {
        sscanf(words, "%*[^']'%255[^']", name.chars);
    }
    return name;
}

#include "c/c.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define GUARD "watched_no_return(__FILE__, __LINE__); "

bool is_ending_warning(const char *words) {
    return FOR_ANY(starts_with, words,
                   "control reaches end of non-void function",
                   "no return statement in function returning non-void",
                   "non-void function does not return a value");
}

bool has_other_errors(const char *messages) {
    bool has_any = false;
    string_list lines = split_lines(messages);
    for (size_t i = 0; i < lines.length; i++) {
        const compiler_message said = message_read(lines.items[i]);
        has_any |= said.says == SAYS_ERROR && !is_ending_warning(said.words);
    }
    strings_free(&lines);
    return has_any;
}

bool add_ending_warnings(text *warnings, const char *messages) {
    const size_t before = warnings->length;
    string_list lines = split_lines(messages);
    for (size_t i = 0; i < lines.length; i++) {
        const compiler_message said = message_read(lines.items[i]);
        if (said.says != SAYS_ERROR || !is_ending_warning(said.words)) {
            continue;
        }
        const short_string warning = string_of(
            "%.*s:%u:%u: warning: " ENDING_WARNING "\n", (int)said.file_length,
            lines.items[i], said.line, said.column);
        if (!has_part(text_string(warnings), warning.chars)) {
            text_add(warnings, warning.chars);
        }
    }
    strings_free(&lines);
    return warnings->length > before;
}

static bool is_warned_of(const char *warnings, const char *file, unsigned line,
                         size_t column) {
    return strstr(warnings, STRING("%s:%u:%zu: ", file, line, column)) != NULL;
}

text guard_endings(const text *source, const char *file, const char *warnings) {
    const char *const chars = text_string(source);
    const token_list tokens =
        tokens_read(chars, *warnings == '\0' ? 0 : source->length);
    text guarded = {0};
    size_t copied = 0;
    /* A batch is full of #line, which the compiler's places follow. */
    path name = path_of("%s", file);
    unsigned shift = 0;
    for (size_t i = 1; i < tokens.length; i++) {
        const token *const at = &tokens.items[i];
        if (token_is(at, "#line")) {
            char *rest = NULL;
            const char *const number = strchr(chars + at->offset, 'e') + 1;
            shift = (unsigned)strtoul(number, &rest, 10) - (at->line + 1);
            sscanf(STRING("%.*s", (int)strcspn(rest, "\n"), rest),
                   " \"%255[^\"]", name.chars);
        }
        /* Clang counts columns in bytes, and GCC as they are shown. */
        if (token_is(at, "}") &&
            (is_warned_of(warnings, name.chars, at->line + shift,
                          at->offset - line_start_at(chars, at->offset) + 1) ||
             is_warned_of(warnings, name.chars, at->line + shift,
                          shown_column(chars, at->offset)))) {
            text_add_bytes(&guarded, chars + copied, at->offset - copied);
            text_add(&guarded, GUARD);
            copied = at->offset;
        }
    }
    text_add_bytes(&guarded, chars + copied, source->length - copied);
    free(tokens.items);
    return guarded;
}

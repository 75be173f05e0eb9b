#include "tutor/tutor.h"

#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

const char *screen_ink(ink color) {
    static const char *const codes[] = {"\033[0m", "\033[1m", "\033[1;31m",
                                        "\033[32m", "\033[33m"};
    const char *const no_color = getenv("NO_COLOR");
    const char *const terminal = getenv("TERM");
    const bool is_wanted = isatty(STDOUT_FILENO) &&
                           (no_color == NULL || *no_color == '\0') &&
                           (terminal == NULL || strcmp(terminal, "dumb") != 0);
    return is_wanted ? codes[color] : "";
}

short_string inked(ink color, const char *words) {
    return string_of("%s%s%s", screen_ink(color), words, screen_ink(INK_PLAIN));
}

size_t screen_columns(const char *string, size_t bytes) {
    size_t columns = 0;
    for (size_t i = 0; i < bytes; i++) {
        columns += ((unsigned char)string[i] & 0xc0) != 0x80;
    }
    return columns;
}

const char *screen_folder(void) {
    const char *const folder = getenv("TYPED_IN");
    return folder == NULL ? "" : folder;
}

path screen_path(const char *name) {
    const char *here = name[0] == '/' ? "" : screen_folder();
    path way_up = {""};
    for (size_t length; *here != '\0'; here += length + (here[length] == '/')) {
        length = strcspn(here, "/");
        if (way_up.chars[0] == '\0' && strncmp(name, here, length) == 0 &&
            name[length] == '/') {
            name += length + 1;
        } else {
            way_up = path_of("../%s", way_up.chars);
        }
    }
    return path_of("%s%s", way_up.chars, name);
}

/* Whether `word` names something inside one of the folders at the top. */
static bool is_kit_path(const char *word) {
    const size_t length = strcspn(word, "/");
    return word[length] == '/' && strspn(word, ".") < length &&
           word[length + 1 + strspn(word + length + 1, ".,")] != '\0' &&
           is_folder(PATH("%.*s", (int)length, word));
}

static text with_local_paths(const char *line) {
    text local = {0};
    for (size_t length; *line != '\0'; line += length) {
        /* A word, a colour that a path may follow, or what lies between. */
        length = *line == '\033' ? strcspn(line, "m") + has_part(line, "m")
                                 : strcspn(line, " ='\"`(\033");
        length += length == 0;
        const short_string word = string_of("%.*s", (int)length, line);
        if (*screen_folder() != '\0' && is_kit_path(word.chars)) {
            text_add(&local, screen_path(word.chars).chars);
        } else {
            text_add_bytes(&local, line, length);
        }
    }
    return local;
}

/* How many bytes of `line` to put in `room` columns. */
static size_t fitting_bytes(const char *line, size_t room) {
    const size_t margin = strspn(line, " ");
    size_t end = 0;
    size_t last_blank = 0;
    bool is_quoted = false; /* as in FROM='my work', which must stay whole */
    for (size_t columns = 0; line[end] != '\0'; end++) {
        if (line[end] == '\'') {
            is_quoted = !is_quoted && end > 0 && line[end - 1] == '=';
        }
        last_blank =
            line[end] == ' ' && end > margin && !is_quoted ? end : last_blank;
        columns += screen_columns(line + end, 1);
        if (columns > room && last_blank > end / 3) {
            return last_blank;
        }
        if (columns > room) { /* An editor cannot open half a path. */
            const size_t word = last_blank > 0 ? last_blank + 1 : margin;
            const size_t length = strcspn(line + word, " ");
            return memchr(line + word, '/', length) != NULL &&
                           memchr(line + word, '.', length) != NULL
                       ? word + length
                       : end;
        }
    }
    return end;
}

void wrap_line(const char *line, size_t width, size_t hang,
               string_list *lines) {
    /* Its paths are changed only as it is printed, so leave room for that. */
    text local = with_local_paths(line);
    if (local.length > strlen(line) &&
        local.length - strlen(line) < width / 2) {
        width -= local.length - strlen(line);
    }
    text_free(&local);
    text spaced = {0};
    for (; *line != '\0'; line++) {
        text_add_bytes(&spaced, *line == '\t' ? "    " : line,
                       *line == '\t' ? 4 : 1);
    }
    const char *rest = text_string(&spaced);
    size_t indent = 0;
    do {
        const size_t length = fitting_bytes(rest, width - indent);
        strings_addf(lines, "%*s%.*s", (int)indent, "", (int)length, rest);
        rest += length + strspn(rest + length, " ");
        indent = hang;
    } while (*rest != '\0');
    text_free(&spaced);
}

void wrap_text(const char *words, size_t hang, size_t most,
               string_list *lines) {
    string_list wrapped = {0};
    string_list given = split_lines(words);
    for (size_t i = 0; i < given.length; i++) {
        wrap_line(given.items[i], SCREEN_WIDTH, hang, &wrapped);
    }
    for (size_t i = 0; i < wrapped.length && i < most; i++) {
        const char *const line = wrapped.items[i];
        if (i + 1 == most && most < wrapped.length) {
            strings_addf(lines, "%.*s ...",
                         (int)fitting_bytes(line, SCREEN_WIDTH - 4), line);
        } else {
            strings_add(lines, line);
        }
    }
    strings_free(&wrapped);
    strings_free(&given);
}

void print_line(const char *line) {
    text local = with_local_paths(line);
    puts(text_string(&local));
    fflush(stdout);
    text_free(&local);
}

void print_lines(const string_list *lines) {
    for (size_t i = 0; i < lines->length; i++) {
        print_line(lines->items[i]);
    }
}

void print_wrapped(const char *words, size_t hang) {
    string_list lines = {0};
    wrap_text(words, hang, SIZE_MAX, &lines);
    print_lines(&lines);
    strings_free(&lines);
}

void say(const char *format, ...) {
    text words = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vaddf(&words, format, arguments);
    va_end(arguments);
    print_wrapped(text_string(&words), 0);
    text_free(&words);
}

#include "tutor/trace/trace.h"

#include <string.h>

enum { CHANGES_COLUMN = 50, DEEPEST_INDENT = 6 };

static short_string margin(unsigned line, size_t depth) {
    static const char bars[] = "| | | | | | ";
    const int width =
        2 * (int)(depth < DEEPEST_INDENT ? depth : DEEPEST_INDENT);
    return line == 0 ? string_of("     %.*s", width, bars)
                     : string_of("%3u  %.*s", line, width, bars);
}

static void add_wrapped(string_list *to, unsigned line, size_t depth,
                        const char *words, size_t indent, ink color) {
    const size_t used = strlen(margin(0, depth).chars) + indent;
    string_list parts = {0};
    wrap_line(words, SCREEN_WIDTH - used, 4, &parts);
    for (size_t i = 0; i < parts.length; i++) {
        strings_addf(to, "%s%*s%s%s%s", margin(i == 0 ? line : 0, depth).chars,
                     (int)indent, "", screen_ink(color), parts.items[i],
                     screen_ink(INK_PLAIN));
    }
    strings_free(&parts);
}

void row_add(string_list *to, unsigned line, size_t depth, const char *words,
             ink color, const change_list *changes) {
    const size_t start = strlen(margin(0, depth).chars);
    const size_t end = start + screen_columns(words, strlen(words));
    size_t next = 0;
    if (changes->length > 0 && end + 2 <= CHANGES_COLUMN &&
        strlen(changes->items[0].words) <= SCREEN_WIDTH - CHANGES_COLUMN) {
        strings_addf(to, "%s%s%s%s%*s%s%s%s", margin(line, depth).chars,
                     screen_ink(color), words, screen_ink(INK_PLAIN),
                     (int)(CHANGES_COLUMN - end), "", screen_ink(INK_GREEN),
                     changes->items[next++].words, screen_ink(INK_PLAIN));
    } else {
        add_wrapped(to, line, depth, words, 0, color);
    }
    for (; next < changes->length; next++) {
        const size_t length = strlen(changes->items[next].words);
        const size_t column =
            length <= SCREEN_WIDTH - CHANGES_COLUMN ? CHANGES_COLUMN
            : length <= CHANGES_COLUMN ? SCREEN_WIDTH - CHANGES_COLUMN
                                       : start + 4;
        add_wrapped(to, 0, depth, changes->items[next].words, column - start,
                    INK_GREEN);
    }
}

short_string row_code(const debugged_source *code, unsigned line) {
    enum { LEVEL = 4, DEEPEST = 8 };
    const char *at = text_string(&code->code) + line_offset(&code->code, line);
    int indent = -LEVEL;
    for (; *at == ' ' || *at == '\t'; at++) {
        indent += *at == '\t' ? LEVEL : 1;
    }
    indent = indent < 0 ? 0 : indent / 2 < DEEPEST ? indent / 2 : DEEPEST;
    source_line words = line_of("", &code->code, line);
    for (char *end = words.code; *end != '\0' && *end != '"'; end++) {
        if (starts_with(end, " /*") || starts_with(end, " //")) {
            *end = '\0';
            break;
        }
    }
    return string_of("%*s%s", indent, "", trim(words.code));
}

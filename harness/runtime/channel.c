#include "runtime/watch.h"

#include <string.h>
#include <unistd.h>

static request in_hand;
const run_settings *const settings = &in_hand.settings;
void (*channel_listener)(record_kind kind, const char *fields);

const request *channel_receive(void) {
    /* A pipe never splits so small a write. */
    return read(STDIN_FILENO, &in_hand, sizeof in_hand) == sizeof in_hand
               ? &in_hand
               : NULL;
}

static void replace_all(char *string, char from, char to) {
    while ((string = strchr(string, from)) != NULL) {
        *string = to;
    }
}

void channel_send(record_kind kind, const char *format, ...) {
    /* It is used again, as the checkers make each new block dear. So would they
     * the buffer that dprintf takes. */
    static text line;
    char pattern[64];
    SET_STRING(pattern, format == NULL ? "" : format);
    replace_all(pattern, '|', *FIELD_SEPARATOR);
    line.length = 0;
    /* The first newline ends any line that someone else has left open. */
    text_addf(&line, "\n%s%c", in_hand.token, kind);
    const size_t fields = line.length;
    va_list arguments;
    va_start(arguments, format);
    text_vaddf(&line, pattern, arguments);
    va_end(arguments);
    replace_all(line.chars + fields, '\n', NEWLINE_IN_FIELD);
    if (channel_listener != NULL) {
        channel_listener(kind, line.chars + fields);
    } else {
        text_add(&line, "\n");
        (void)!write(PROCESS_CHANNEL_FD, line.chars, line.length);
    }
}

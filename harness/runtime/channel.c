#include "runtime/watch.h"

#include <stdlib.h>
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
    char pattern[64];
    char *fields = NULL;
    SET_STRING(pattern, format == NULL ? "" : format);
    replace_all(pattern, '|', *FIELD_SEPARATOR);
    va_list arguments;
    va_start(arguments, format);
    if (vasprintf(&fields, pattern, arguments) < 0) {
        abort();
    }
    va_end(arguments);
    replace_all(fields, '\n', NEWLINE_IN_FIELD);
    if (channel_listener != NULL) {
        channel_listener(kind, fields);
    } else {
        /* The first newline ends any line that someone else has left open. */
        dprintf(PROCESS_CHANNEL_FD, "\n%s%c%s\n", in_hand.token, kind, fields);
    }
    free(fields);
}

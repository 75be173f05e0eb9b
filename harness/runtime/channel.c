#include "runtime/channel.h"

#include "base/process.h"

#include <string.h>
#include <unistd.h>

static request in_hand;
const run_settings *const settings = &in_hand.settings;

const request *channel_receive(void) {
    /* A pipe never splits so small a write. */
    return read(STDIN_FILENO, &in_hand, sizeof in_hand) == sizeof in_hand
               ? &in_hand
               : NULL;
}

number_field digits(uint64_t number) {
    number_field field = {""};
    size_t length = 1;
    for (uint64_t rest = number; rest >= 10; rest /= 10) {
        length++;
    }
    for (; length > 0; number /= 10) {
        field.chars[--length] = (char)('0' + number % 10);
    }
    return field;
}

void channel_send(record_kind kind, const char *const *fields) {
    text line = {0};
    text_add(&line, "\n"); /* to end any line that someone else left open */
    text_add(&line, in_hand.token);
    text_add(&line, (const char[]){(char)kind, '\0'});
    for (; *fields != NULL; fields++) {
        text_add(&line, FIELD_SEPARATOR);
        text_add(&line, *fields);
    }
    for (char *at = line.chars + 1; (at = strchr(at, '\n')) != NULL;) {
        *at = NEWLINE_IN_FIELD;
    }
    text_add(&line, "\n");
    (void)!write(PROCESS_CHANNEL_FD, line.chars, line.length);
    text_free(&line);
}

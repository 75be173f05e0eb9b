#include "support/channel.h"

#include "base/process.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* A newline, to end any line that someone else left open, then the token. */
static char prefix[1 + TOKEN_LENGTH] = "\n";
static bool has_token;
static uint64_t settings[SETTING_COUNT];

static void send_bytes(const char *bytes, size_t length) {
    while (has_token && length > 0) {
        const ssize_t sent = write(PROCESS_CHANNEL_FD, bytes, length);
        if (sent <= 0) {
            return;
        }
        bytes += sent;
        length -= (size_t)sent;
    }
}

static void take_token(void) {
    static const char hello[] = FIELD_SEPARATOR RECORD_HELLO "\n";
    has_token = read(STDIN_FILENO, prefix + 1, TOKEN_LENGTH) == TOKEN_LENGTH;
    send_bytes(prefix, sizeof prefix);
    send_bytes(hello, sizeof hello - 1);
}

/* This runs before any constructor that the code under test may have. */
#ifdef __ELF__
#define EARLIEST ".preinit_array"
#else
#define EARLIEST "__DATA,__mod_init_func"
#endif
__attribute__((used,
               section(EARLIEST))) static void (*early)(void) = take_token;

number_field digits(uint64_t number) {
    number_field field;
    snprintf(field.chars, sizeof field.chars, "%" PRIu64, number);
    return field;
}

void channel_read_settings(int argc, char **argv) {
    for (int i = 0; i < SETTING_COUNT && i + 1 < argc; i++) {
        settings[i] = strtoull(argv[i + 1], NULL, 10);
    }
}

uint64_t setting_value(setting which) {
    return settings[which];
}

void channel_send(const char *const *fields) {
    text line = {0};
    text_add_bytes(&line, prefix, sizeof prefix);
    for (; *fields != NULL; fields++) {
        text_add(&line, FIELD_SEPARATOR);
        text_add(&line, *fields);
    }
    for (char *at = line.chars + 1; (at = strchr(at, '\n')) != NULL;) {
        *at = NEWLINE_IN_FIELD;
    }
    text_add(&line, "\n");
    send_bytes(line.chars, line.length);
    text_free(&line);
}

void channel_fault(fault_kind kind, const char *headline, const char *detail,
                   const char *advice) {
    CHANNEL_SEND(RECORD_FAULT, digits(kind).chars, headline, detail, advice,
                 "");
}

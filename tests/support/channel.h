/* The test program's end of judge/protocol.h. */
#ifndef SUPPORT_CHANNEL_H
#define SUPPORT_CHANNEL_H

#include "judge/protocol.h"
#include "judge/verdict.h"

/* A number as a field. */
typedef struct {
    char chars[24];
} number_field;

number_field digits(uint64_t number);

void channel_read_settings(int argc, char **argv);
uint64_t setting_value(setting which);

/* Sends one record: its kind, then its fields, all strings. */
#define CHANNEL_SEND(...) channel_send((const char *const[]){__VA_ARGS__, NULL})
void channel_send(const char *const *fields);

void channel_fault(fault_kind kind, const char *headline, const char *detail,
                   const char *advice);

#endif

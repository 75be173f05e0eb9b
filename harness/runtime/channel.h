/* The runtime's end of protocol.h. */
#ifndef RUNTIME_CHANNEL_H
#define RUNTIME_CHANNEL_H

#include "runtime/protocol.h"

/* Those of the request in hand. */
extern const run_settings *const settings;

/* Returns the next request, good until the one after; or NULL if there is none.
 */
const request *channel_receive(void);

/* A number as a field. */
typedef struct {
    char chars[24];
} number_field;

number_field digits(uint64_t number);

/* Sends one record: its kind, then its fields, all strings. */
#define CHANNEL_SEND(kind, ...)                                                \
    channel_send(kind, (const char *const[]){__VA_ARGS__, NULL})
void channel_send(record_kind kind, const char *const *fields);

#endif

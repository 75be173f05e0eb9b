/* The runtime's end of protocol.h. */
#ifndef RUNTIME_CHANNEL_H
#define RUNTIME_CHANNEL_H

#include "base/base.h"
#include "runtime/protocol.h"

/* Those of the request in hand. */
extern const run_settings *const settings;

/* The next request, good until the one after; or NULL if there is none. */
const request *channel_receive(void);

/* Sends one record. In `format`, which may be NULL, a | divides the fields. */
PRINTF_LIKE(2) void channel_send(record_kind kind, const char *format, ...);

/* Unless this is NULL, it gets each record in place of the judge. */
extern void (*channel_listener)(record_kind kind, const char *fields);

#endif

/* Failing allocations in turn for a step with no model.
 *
 * At each allocation of the answer's, a forked copy of the process goes ahead
 * in silence, with that allocation refused. If it copes, the allocation is
 * granted here. If not, it is refused here too, so that the fault comes about
 * where it is reported as any other is. No test has to run twice.
 *
 * A suite does not say how a function reports failure. So the call has coped if
 * it returns with no crash and no block lost. One that returns true has claimed
 * success, and must pass the rest of its test too. */
#ifndef RUNTIME_SHORTAGE_H
#define RUNTIME_SHORTAGE_H

#include "runtime/proxy.h"

void shortage_start_test(void);
void shortage_start_call(void);

/* Whether to refuse an allocation of that many bytes. */
bool shortage_strikes(size_t size);

/* Whether one has been refused, after which no other test may run. */
bool shortage_has_struck(void);

/* After a refusal these may end the process. The test's stack lies between
 * `low` and `high`. */
void shortage_end_call(proxy_result result, const void *low, const void *high);
void shortage_end_test(void);

#endif

/* The one header that a model includes from the runtime. SPEC declares the
 * tests that plain Check has no words for: random cases, failed allocations and
 * growth.
 *
 *     SPEC(RANDOM, random_lists_agree_with_the_model) {
 *         expect_right_at_random(24, 130);
 *     }
 *
 * The body uses trial.h, or Check's ck_assert macros. These tests run after the
 * suite's, in the order written. One that leaves memory allocated has leaked.
 */
#ifndef RUNTIME_SPEC_H
#define RUNTIME_SPEC_H

#include "runtime/audit.h"
#include "runtime/call.h"
#include "runtime/parts.h"
#include "runtime/trial.h"

#include <check.h>

/* Some compilers only warn, and the model would then judge by garbage. */
#pragma GCC diagnostic error "-Wimplicit-function-declaration"

/* A GROWTH test is an EDGE test that calls expect_linear_growth, and a LARGE
 * test a RANDOM one that calls expect_right_when_large. */
typedef enum {
    SPEC_EDGE,
    SPEC_RANDOM,
    SPEC_ALLOCATION,
    SPEC_GROWTH,
    SPEC_LARGE
} model_test_kind;

void spec_enroll(const TTest *test, model_test_kind kind);

#define SPEC(kind, name)                                                       \
    static void name##_body(int spec_round);                                   \
    __attribute__((constructor)) static void name##_enroll(void) {             \
        static const TTest test = {#name, name##_body, __FILE__, __LINE__};    \
        spec_enroll(&test, SPEC_##kind);                                       \
    }                                                                          \
    static void name##_body(int spec_round CK_ATTRIBUTE_UNUSED)

#endif

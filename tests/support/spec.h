/* How a suite is written. SPEC declares a Check test and enrols it:
 *
 *     SPEC(EDGE, an_empty_world_stays_empty) {
 *         expect_right(.cells = NO_CELLS);
 *     }
 *
 * The body may use Check's own ck_assert macros, but expect_right and its
 * relatives in trial.h explain a failure much better. Tests run in the order
 * written, all in one process. One that leaves memory allocated has leaked. */
#ifndef SUPPORT_SPEC_H
#define SUPPORT_SPEC_H

#include "life/testing.h"
#include "support/samples.h"
#include "support/trial.h"

/* A GROWTH test is an EDGE test that calls expect_linear_growth. */
typedef enum { EXAMPLE, EDGE, RANDOM, ALLOCATION, GROWTH } spec_kind;

typedef struct {
    spec_kind kind;
    const char *name, *file;
    int line;
    void (*add)(TCase *tests);
} spec;

void spec_enroll(spec entry);

/* tcase_add_loop_test, for a test that counts only if it reaches its end. */
void spec_add_test(TCase *tests, const TTest *test, int start, int end);

#define SPEC(kind, name)                                                       \
    static void name##_body(void);                                             \
    START_TEST(name) {                                                         \
        name##_body();                                                         \
    }                                                                          \
    END_TEST                                                                   \
    static void name##_add(TCase *tests) {                                     \
        spec_add_test(tests, name, 0, 1);                                      \
    }                                                                          \
    __attribute__((constructor)) static void name##_enroll(void) {             \
        spec_enroll((spec){kind, #name, __FILE__, __LINE__, name##_add});      \
    }                                                                          \
    static void name##_body(void)

#endif

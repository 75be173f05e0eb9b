/* A step with no model has a proxy for each of its functions, which
 * judge/wrappers.c writes, and through which the suite's calls pass. So the
 * runtime knows which function is at work. It can fail the allocations of that
 * call, or put a trivial answer in its place.
 *
 * This is compiled with the step's declarations, so every name has a prefix. */
#ifndef RUNTIME_PROXY_H
#define RUNTIME_PROXY_H

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    unsigned index; /* among the step's functions */
    const char *name;
    unsigned stand_ins; /* how many it has */
    bool fills;         /* it returns bool, and may write through a parameter */
    void (*answer)(void); /* the runtime fills this in */
} proxy_function;

/* Returns the number of the stand-in that is to answer the call. With 0, call
 * `self->answer` and then proxy_leave. */
unsigned proxy_enter(proxy_function *self);

typedef enum { PROXY_OTHER, PROXY_FALSE, PROXY_TRUE } proxy_result;
void proxy_leave(const proxy_function *self, proxy_result result);

/* A string for a stand-in to return, or NULL. */
char *proxy_duplicate(const char *string);

/* Copies `count` items. Those of one byte are a string, which has its own end.
 */
void proxy_copy(void *to, const void *from, size_t count, size_t item_size);

/* The rest is for the proxies, in which `proxy_zero` has the result's type. */

/* Its locals, and the test's registers, must lie on the stack (see lost.c). */
#define PROXY __attribute__((no_sanitize("address")))
#define PROXY_ENTER(self) (__builtin_unwind_init(), proxy_enter(self))

/* The value as the result, or zero if its type is of another kind. */
#define PROXY_RETURN(value)                                                    \
    return (__typeof__(proxy_zero))__builtin_choose_expr(                      \
        PROXY_FITS(value, proxy_zero), value, proxy_zero)
#define PROXY_FITS(a, b)                                                       \
    (__builtin_types_compatible_p(__typeof__(a), __typeof__(b)) ||             \
     (PROXY_IS_NUMBER(a) && PROXY_IS_NUMBER(b)) ||                             \
     (PROXY_IS_POINTER(a) && PROXY_IS_POINTER(b)))
#define PROXY_IS_POINTER(value)                                                \
    (__builtin_classify_type(value) == __builtin_classify_type(""))
/* A vector's class may be below int's, but it is no number. */
#define PROXY_IS_NUMBER(value)                                                 \
    ((__builtin_classify_type(value) >= __builtin_classify_type(0) &&          \
      __builtin_classify_type(value) < __builtin_classify_type("")) ||         \
     __builtin_classify_type(value) == __builtin_classify_type(0.0))

/* clang-format off */
#define PROXY_DUPLICATE(value) proxy_duplicate(                                \
    _Generic((value), char *: (value), const char *: (value), default: NULL))

/* A course adds types to PROXY_COPY by defining this in that header. */
#if __has_include("models/shared/copies.h")
#include "models/shared/copies.h"
#else
#define COURSE_COPIES(to, from)
#endif

/* Hands an input back through another parameter, if its type is one of these. */
#define PROXY_COPY(to, from, count) _Generic((to),                             \
    COURSE_COPIES(to, from) \
    char *: proxy_copy((void *)(to), from, count, 1),                          \
    int *: proxy_copy((void *)(to), from, count, sizeof(int)),                 \
    long *: proxy_copy((void *)(to), from, count, sizeof(long)),               \
    double *: proxy_copy((void *)(to), from, count, sizeof(double)),           \
    default: (void)0)
/* clang-format on */

#endif

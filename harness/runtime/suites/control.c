/* The judge runs this when an answer has run out of time. It is built as an
 * answer is, and does about the work of a reference's slowest call, in the
 * usual way: by small calls, through a pointer, on copies in local variables. A
 * machine that is slow at this cannot tell a slow answer from a right one. */
#include "runtime/spec.h"

typedef struct {
    int64_t x, y;
} point;

static bool points_equal(point a, point b) {
    return a.x == b.x && a.y == b.y;
}

static bool is_same(const void *a, const void *b) {
    const point first = *(const point *)a;
    const point second = *(const point *)b;
    return points_equal(first, second);
}

SPEC(EDGE, every_point_is_compared_with_every_other) {
    const int64_t count = 1100;
    bool (*const equal)(const void *, const void *) = is_same;
    int64_t matches = 0;
    for (point a = {0, 0}; a.x < count; a.x++) {
        for (point b = {0, 0}; b.x < count; b.x++) {
            matches += equal(&a, &b);
        }
    }
    ck_assert_int_eq(matches, count);
}

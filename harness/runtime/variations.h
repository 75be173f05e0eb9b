/* Ways in which right answers differ. With no solutions/ at hand, `make
 * my-tests` puts this after a student's finished answer, and wraps each of its
 * functions so that it differs in one of them (see judge/judge.h). A
 * variant that fails the step's suite is dropped, so none need fit every step.
 *
 * The judge defines VARIATION as the number of one of these lines, from 1:
 *
 * Variation: gives its results in another order
 * Variation: starts its results with another item
 * Variation: leaves a list more room than it needs
 * Variation: leaves a list no spare room
 * Variation: makes one more allocation
 * Variation: leaves other items in its list when memory runs out
 * Variation: links its results in another order
 *
 * A course's tests/models/shared/variations.h, if it has one, comes next. It
 * may add such lines, and redefine the two VARY_COURSE macros for its types. */
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

enum {
    VARY_REVERSED = 1,
    VARY_ROTATED,
    VARY_ROOMY,
    VARY_SNUG,
    VARY_ALLOCATIONS,
    VARY_FAILURE,
};
#define VARY_LINKS 7 /* for #if */
#define VARY_FIRST_OF_COURSE 8

/* The members of a list that grows, whatever the type of its items. */
typedef char *__attribute__((may_alias)) vary_items;
typedef struct {
    vary_items *items;
    size_t *length, *capacity, item_size;
} vary_list;

/* What a call was given. */
typedef struct {
    vary_list list;
    size_t held; /* by the list, before the call */
    bool has_callback;
    char *array; /* the last pointer to numbers that it may write through */
    size_t item_size;
    const size_t *length; /* where it may say how long that is */
    void (*after)(void);  /* a change of the course's own, or NULL */
} vary_call;

/* For a list that has those three members. */
#define VARY_NOTE_LIST(call, of)                                               \
    ((call)->list = (vary_list){(vary_items *)&(of)->items, &(of)->length,     \
                                &(of)->capacity, sizeof *(of)->items})

static void vary_note_length(vary_call *call, size_t *const *length) {
    call->length = *length;
}

static void vary_note_other(vary_call *call, const void *argument) {
    (void)call, (void)argument;
}

static void vary_note_array(vary_call *call, void *array, size_t item_size) {
    if (item_size > 0) {
        call->array = array;
        call->item_size = item_size;
    }
}

/* clang-format off */
#define VARY_COURSE_ITEMS
#define VARY_ITEM_SIZE(pointer) _Generic((pointer), VARY_COURSE_ITEMS          \
    int *: sizeof(int), unsigned *: sizeof(unsigned), long *: sizeof(long),    \
    double *: sizeof(double),                                                  \
    char **: sizeof(char *), const char **: sizeof(char *), default: 0)

#define VARY_COURSE_ARGUMENTS
#define VARY_ARGUMENT(call, argument) _Generic(&(argument),                    \
    VARY_COURSE_ARGUMENTS size_t **: vary_note_length,                         \
    default: vary_note_other)(call, &(argument));                              \
    VARY_ARRAY(call, argument)

#define VARY_COUNT(result)                                                     \
    _Generic((result), size_t: (result), int: (result), default: 0)
/* clang-format on */

#define VARY_ARRAY(call, pointer)                                              \
    vary_note_array(                                                           \
        call,                                                                  \
        __builtin_choose_expr(VARY_ITEM_SIZE(pointer) > 0, pointer, NULL),     \
        VARY_ITEM_SIZE(pointer))

/* For a result. With no member `next`, this variant does not compile. */
#if VARIATION == VARY_LINKS
#define VARY_POINTER(call, head)                                               \
    __typeof__(head) vary_rest = (head);                                       \
    for ((head) = NULL; vary_rest != NULL;) {                                  \
        __typeof__(head) const vary_moved = vary_rest;                         \
        vary_rest = vary_moved->next;                                          \
        vary_moved->next = (head);                                             \
        (head) = vary_moved;                                                   \
    }
#else
#define VARY_POINTER VARY_ARRAY
#endif

static bool vary_make_room(vary_list list, size_t more) {
    char *const items =
        realloc(*list.items, (*list.length + more) * list.item_size);
    if (items != NULL) {
        *list.items = items;
        *list.capacity = *list.length + more;
    }
    return items != NULL;
}

/* Returns false if memory ran out, as the function then does. */
static bool vary_before(vary_call *call) {
    enum { AMPLE_ROOM = 999 };
    if (call->list.item_size == 0 || call->has_callback) {
        return true;
    }
    call->held = *call->list.length;
    if (VARIATION == VARY_ALLOCATIONS) {
        void *const spare = malloc(1);
        const bool ok = spare != NULL;
        free(spare);
        return ok;
    }
    return VARIATION != VARY_ROOMY || vary_make_room(call->list, AMPLE_ROOM);
}

static void vary_reverse(char *items, size_t size, size_t first, size_t end) {
    for (; first + 1 < end; first++, end--) {
        for (size_t i = 0; i < size; i++) {
            const char kept = items[first * size + i];
            items[first * size + i] = items[(end - 1) * size + i];
            items[(end - 1) * size + i] = kept;
        }
    }
}

static void vary_order(char *items, size_t size, size_t first, size_t end) {
    if (VARIATION == VARY_ROTATED) {
        vary_reverse(items, size, first + 1, end);
    }
    if (VARIATION == VARY_ROTATED || VARIATION == VARY_REVERSED) {
        vary_reverse(items, size, first, end);
    }
}

/* `count` is the function's result if that is a whole number, and else 0. */
static void vary_after(const vary_call *call, bool has_failed, size_t count) {
    const vary_list list = call->list;
    if (call->after != NULL) {
        call->after();
    }
    if (call->array != NULL) {
        vary_order(call->array, call->item_size, 0,
                   call->length != NULL ? *call->length : count);
    }
    if (list.item_size == 0 || call->has_callback) {
        return;
    }
    vary_order(*list.items, list.item_size, call->held, *list.length);
    if (VARIATION == VARY_SNUG) {
        *list.capacity = *list.length;
        if (*list.length == 0) {
            free(*list.items);
            *list.items = NULL;
        }
    } else if (VARIATION == VARY_FAILURE && has_failed) {
        if (*list.length > call->held) {
            *list.length = call->held;
        } else if (vary_make_room(list, 1)) {
            memset(*list.items + (*list.length)++ * list.item_size, 0,
                   list.item_size);
        }
    }
}

/* Ways in which right answers differ. With no solutions/ at hand, `make
 * my-tests` puts this after a student's finished answer, and wraps each of its
 * functions so that it differs in one of them (see harness/judge/variants.h). A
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
 * Variation: points at another of the equal items
 * Variation: calls its callbacks in another way
 * Variation: links its results in another order
 */
#include "life.h"

#include <stdlib.h>
#include <string.h>

enum {
    VARY_REVERSED = 1,
    VARY_ROTATED,
    VARY_ROOMY,
    VARY_SNUG,
    VARY_ALLOCATIONS,
    VARY_FAILURE,
    VARY_EQUAL_ITEM,
    VARY_CALLBACKS,
};
#define VARY_LINKS 9 /* for #if */

/* What a call was given. */
typedef struct {
    cell_list *cells;
    pair_list *pairs;
    size_t held; /* by the list, before the call */
    slice list;
    bool has_callback;
    char *array; /* the last pointer to numbers that it may write through */
    size_t item_size;
    const size_t *length; /* where it may say how long that is */
} vary_call;

/* A list of either kind. */
typedef struct {
    char *items;
    size_t length, capacity, item_size;
} vary_list;

static equal_fn vary_real_equal;
static frame_fn vary_real_frame;
static step_fn vary_real_step;

static bool vary_equal(const void *a, const void *b) {
    vary_real_equal(a, b);
    return vary_real_equal(b, a);
}

static bool vary_frame(const cell_list *world, uint64_t generation,
                       void *context) {
    const cell_list copy = *world;
    return vary_real_frame(&copy, generation, context);
}

static bool vary_step(const cell_list *world, cell_list *out) {
    const cell_list copy = *world;
    return vary_real_step(&copy, out);
}

static void vary_note_cells(vary_call *call, cell_list *const *cells) {
    call->cells = *cells;
}

static void vary_note_pairs(vary_call *call, pair_list *const *pairs) {
    call->pairs = *pairs;
}

static void vary_note_slice(vary_call *call, slice *list) {
    call->list = *list;
    if (VARIATION == VARY_CALLBACKS && list->equal != vary_equal) {
        vary_real_equal = list->equal;
        list->equal = vary_equal;
    }
}

static void vary_note_frame(vary_call *call, frame_fn *on_frame) {
    call->has_callback = true;
    vary_real_frame = *on_frame;
    *on_frame = VARIATION == VARY_CALLBACKS ? vary_frame : *on_frame;
}

static void vary_note_step(vary_call *call, step_fn *step) {
    call->has_callback = true;
    vary_real_step = *step;
    *step = VARIATION == VARY_CALLBACKS ? vary_step : *step;
}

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
#define VARY_ITEM_SIZE(pointer) _Generic((pointer),                            \
    int *: sizeof(int), unsigned *: sizeof(unsigned), long *: sizeof(long),    \
    double *: sizeof(double), posn *: sizeof(posn),                            \
    char **: sizeof(char *), const char **: sizeof(char *), default: 0)

#define VARY_ARGUMENT(call, argument) _Generic(&(argument),                    \
    cell_list **: vary_note_cells, pair_list **: vary_note_pairs,              \
    size_t **: vary_note_length, slice *: vary_note_slice,                     \
    frame_fn *: vary_note_frame, step_fn *: vary_note_step,                    \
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

static vary_list vary_get(const vary_call *call) {
    const cell_list *const cells = call->cells;
    const pair_list *const pairs = call->pairs;
    return cells != NULL   ? (vary_list){(char *)cells->items, cells->length,
                                         cells->capacity, sizeof(posn)}
           : pairs != NULL ? (vary_list){(char *)pairs->items, pairs->length,
                                         pairs->capacity, sizeof(count_pair)}
                           : (vary_list){0};
}

static void vary_set(const vary_call *call, vary_list to) {
    if (call->cells != NULL) {
        *call->cells = (cell_list){(void *)to.items, to.length, to.capacity};
    } else if (call->pairs != NULL) {
        *call->pairs = (pair_list){(void *)to.items, to.length, to.capacity};
    }
}

static bool vary_make_room(vary_list *list, size_t more) {
    char *const items =
        realloc(list->items, (list->length + more) * list->item_size);
    if (items != NULL) {
        list->items = items;
        list->capacity = list->length + more;
    }
    return items != NULL;
}

/* Returns false if memory ran out, as the function then does. */
static bool vary_before(vary_call *call) {
    enum { AMPLE_ROOM = 999 };
    vary_list list = vary_get(call);
    bool ok = true;
    call->held = list.length;
    if (list.item_size == 0 || call->has_callback) {
        return true;
    }
    if (VARIATION == VARY_ROOMY) {
        ok = vary_make_room(&list, AMPLE_ROOM);
        vary_set(call, list);
    } else if (VARIATION == VARY_ALLOCATIONS) {
        void *const spare = malloc(1);
        ok = spare != NULL;
        free(spare);
    }
    return ok;
}

static void vary_reverse(vary_list list, size_t first, size_t end) {
    for (; first + 1 < end; first++, end--) {
        for (size_t i = 0; i < list.item_size; i++) {
            char *const a = &list.items[first * list.item_size + i];
            char *const b = &list.items[(end - 1) * list.item_size + i];
            const char kept = *a;
            *a = *b;
            *b = kept;
        }
    }
}

static void vary_order(vary_list list, size_t first) {
    if (VARIATION == VARY_ROTATED) {
        vary_reverse(list, first + 1, list.length);
    }
    if (VARIATION == VARY_ROTATED || VARIATION == VARY_REVERSED) {
        vary_reverse(list, first, list.length);
    }
}

static void vary_equal_items(slice list, pair_list *pairs) {
    for (size_t i = 0; i < pairs->length; i++) {
        const void *const value = pairs->items[i].value;
        for (size_t k = 0; k < list.length; k++) {
            const void *const item = slice_at(list, k);
            if (item != value && list.equal(item, value)) {
                pairs->items[i].value = item;
            }
        }
    }
}

/* `count` is the function's result if that is a whole number, and else 0. */
static void vary_after(const vary_call *call, bool has_failed, size_t count) {
    vary_list list = vary_get(call);
    if (call->array != NULL) {
        count = call->length != NULL ? *call->length : count;
        vary_order((vary_list){call->array, count, count, call->item_size}, 0);
    }
    if (list.item_size == 0 || call->has_callback) {
        return;
    }
    vary_order(list, call->held);
    if (VARIATION == VARY_SNUG) {
        list.capacity = list.length;
        if (list.length == 0) {
            free(list.items);
            list.items = NULL;
        }
    } else if (VARIATION == VARY_FAILURE && has_failed) {
        if (list.length > call->held) {
            list.length = call->held;
        } else if (vary_make_room(&list, 1)) {
            memset(list.items + list.length++ * list.item_size, 0,
                   list.item_size);
        }
    } else if (VARIATION == VARY_EQUAL_ITEM && call->pairs != NULL) {
        vary_equal_items(call->list, call->pairs);
    }
    vary_set(call, list);
}

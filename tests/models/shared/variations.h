/* Life's addition to harness/runtime/variations.h: its lists and callbacks.
 *
 * Variation: points at another of the equal items
 * Variation: calls its callbacks in another way
 */
#include "life.h"

enum { VARY_EQUAL_ITEM = VARY_FIRST_OF_COURSE, VARY_CALLBACKS };

static slice vary_slice;
static pair_list *vary_pairs;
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

static void vary_equal_items(void) {
    const bool applies = VARIATION == VARY_EQUAL_ITEM && vary_pairs != NULL;
    for (size_t i = 0; applies && i < vary_pairs->length; i++) {
        const void *const value = vary_pairs->items[i].value;
        for (size_t k = 0; k < vary_slice.length; k++) {
            const void *const item = slice_at(vary_slice, k);
            if (item != value && vary_slice.equal(item, value)) {
                vary_pairs->items[i].value = item;
            }
        }
    }
    vary_pairs = NULL;
    vary_slice = (slice){0};
}

static void vary_note_cells(vary_call *call, cell_list *const *cells) {
    VARY_NOTE_LIST(call, *cells);
}

static void vary_note_pairs(vary_call *call, pair_list *const *pairs) {
    VARY_NOTE_LIST(call, *pairs);
    vary_pairs = *pairs;
    call->after = vary_equal_items;
}

static void vary_note_slice(vary_call *call, slice *list) {
    vary_slice = *list;
    call->after = vary_equal_items;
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

/* clang-format off */
#undef VARY_COURSE_ITEMS
#define VARY_COURSE_ITEMS posn *: sizeof(posn),

#undef VARY_COURSE_ARGUMENTS
#define VARY_COURSE_ARGUMENTS                                                  \
    cell_list **: vary_note_cells, pair_list **: vary_note_pairs,              \
    slice *: vary_note_slice, frame_fn *: vary_note_frame,                     \
    step_fn *: vary_note_step,
/* clang-format on */

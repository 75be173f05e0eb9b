/* For libFuzzer to try to break: any file is either refused with a cause, or
 * gives cells within the limits, which each writer preserves. */
#include "life/patterns/pattern.h"

#undef NDEBUG
#include <assert.h>
#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length);

enum { FEW_CELLS = 3000, SMALL_SIDE = 300 };

/* Acts as if memory ran out after a few cells, to keep each run short. */
static bool take_few(posn start, uint64_t length, void *cells) {
    assert(length > 0 && length <= PATTERN_MAX_CELLS && is_near(start));
    assert(start.x + (int64_t)length - 1 <= PATTERN_MAX_COORDINATE);
    return ((const cell_list *)cells)->length + length <= FEW_CELLS &&
           world_add_run(start, length, cells);
}

static bool load(char *bytes, size_t length, cell_list *cells) {
    FILE *const file = fmemopen(bytes, length, "r");
    assert(file != NULL);
    pattern_error error;
    const bool ok = pattern_read(file, take_few, cells, &error);
    fclose(file);
    assert(ok != pattern_failed(&error));
    assert(ok || cells->length == 0 || starts_with(error.cause, "out of mem"));
    world_drop_repeats(cells);
    return ok;
}

static void check_round_trip(write_fn writer, cell_list *world, posn origin) {
    char *bytes = NULL;
    size_t length = 0;
    FILE *const file = open_memstream(&bytes, &length);
    writer(file, world);
    fclose(file);

    cell_list again = {0};
    const bool ok = load(bytes, length, &again);
    assert(ok && again.length == world->length);
    cell_list_shift(&again, origin);
    world_sort_rows(world);
    for (size_t i = 0; i < again.length; i++) {
        assert(posn_equal(again.items[i], world->items[i]));
    }
    cell_list_free(&again);
    free(bytes);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length) {
    text copy = {0};
    text_add_bytes(&copy, bytes, length);
    cell_list world = {0};
    if (length > 0 && load(copy.chars, length, &world)) {
        check_round_trip(write_rle, &world, (posn){0, 0});
        check_round_trip(write_life106, &world, (posn){0, 0});
        const viewport box = world_bounds(&world);
        if (box.width <= SMALL_SIDE && box.height <= SMALL_SIDE) {
            check_round_trip(write_plaintext, &world, box.origin);
        }
    }
    cell_list_free(&world);
    text_free(&copy);
    return 0;
}

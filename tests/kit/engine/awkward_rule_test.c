/* The engine, built as `make run` builds it, around awkward/10_bitwise_rule.c.
 * Most of the test is that this program compiles and links. */
#include "kit/engine/compare.h"

KIT_LOOP_TEST(a_students_names_and_macros_do_not_disturb_the_engine, 2) {
    cell_list cells = {0};
    add_picture(&cells, R_PENTOMINO, (posn){0, 0});
    tile_world *world = tiles_of(&cells, (tiles_options){.portable = _i == 1});

    advance(world, 1103);

    ck_assert_uint_eq(tiles_population(world), 116);
    tiles_free(world);
    cell_list_free(&cells);
}

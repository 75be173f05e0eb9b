// The tests of step 10, as an ordinary Check program. `make test` runs them.
// To run them by hand, type this at the top of the kit, and then ./a.out:
//   cc -Iinclude tests/10_bitwise_rule_test.c exercises/*.c harness/lists/*.c $(pkg-config --cflags --libs check)
#include "helpers.h"

enum { WORD_BITS = 256, LANE_BITS = 64, NEIGHBORHOODS = 512, NO_BIT = -1 };

/* The first bit in which bitwise_rule differs from `expected`, or NO_BIT. It
 * also asserts that `cells` is left as it was. */
static int wrong_bit(const neighborhood *cells, const cell_word *expected);

/* Examples */

/* In these, the word {1} is live in bit 0 and dead in all the others. */
START_TEST(a_dead_cell_with_three_neighbors_is_born) {
    const neighborhood cells = {
        .north_west = {1}, .north = {1}, .north_east = {1}};
    const cell_word expected = {1};
    ck_assert_int_eq(wrong_bit(&cells, &expected), NO_BIT);
}
END_TEST

START_TEST(a_live_cell_with_two_neighbors_survives) {
    const neighborhood cells = {.west = {1}, .center = {1}, .east = {1}};
    const cell_word expected = {1};
    ck_assert_int_eq(wrong_bit(&cells, &expected), NO_BIT);
}
END_TEST

START_TEST(a_dead_cell_with_two_neighbors_stays_dead) {
    const neighborhood cells = {.west = {1}, .east = {1}};
    const cell_word expected = {0};
    ck_assert_int_eq(wrong_bit(&cells, &expected), NO_BIT);
}
END_TEST

START_TEST(a_live_cell_with_six_neighbors_dies) {
    const neighborhood cells = {.north_west = {1},
                                .north = {1},
                                .north_east = {1},
                                .center = {1},
                                .south_west = {1},
                                .south = {1},
                                .south_east = {1}};
    const cell_word expected = {0};
    ck_assert_int_eq(wrong_bit(&cells, &expected), NO_BIT);
}
END_TEST

/* Edges */

/* The nine words of a neighborhood, in its order, and then the right result. */
enum { CENTER = 4, RESULT = 9, WORDS = 10 };

/* Puts neighbourhood `number` and its result into a bit that is still 0. The
 * nine bits of the number are the nine cells, with north_west the lowest. */
static void put(cell_word words[WORDS], int bit, int number);

/* Moves every bit down one place. The lowest is lost, and the highest is 0. */
static void slide(cell_word words[WORDS]);

/* As wrong_bit, for those ten words. */
static int wrong_bit_in(const cell_word words[WORDS]);

START_TEST(all_512_neighborhoods_are_right_in_one_bit) {
    for (int number = 0; number < NEIGHBORHOODS; number++) {
        cell_word words[WORDS] = {{0}};
        put(words, 0, number);
        const int wrong = wrong_bit_in(words);
        ck_assert_msg(wrong == NO_BIT,
                      "with neighbourhood %d in bit 0, bit %d is wrong", number,
                      wrong);
    }
}
END_TEST

START_TEST(each_bit_of_the_word_works_alone) {
    for (int bit = 0; bit < WORD_BITS; bit++) {
        cell_word one = {0};
        one[bit / LANE_BITS] = UINT64_C(1) << bit % LANE_BITS;
        const neighborhood cells = {.north = one, .center = one, .south = one};
        const int wrong = wrong_bit(&cells, &one);
        ck_assert_msg(wrong == NO_BIT,
                      "with north, center and south in bit %d, bit %d is wrong",
                      bit, wrong);
    }
}
END_TEST

START_TEST(all_512_neighborhoods_are_right_in_every_bit_at_once) {
    /* Bit i holds neighbourhood first + i, going round from 511 to 0. */
    cell_word words[WORDS] = {{0}};
    for (int bit = 0; bit < WORD_BITS; bit++) {
        put(words, bit, bit);
    }
    for (int first = 0; first < NEIGHBORHOODS; first++) {
        const int wrong = wrong_bit_in(words);
        ck_assert_msg(wrong == NO_BIT, "bit %d is wrong for neighbourhood %d",
                      wrong, (first + wrong) % NEIGHBORHOODS);
        slide(words);
        put(words, WORD_BITS - 1, (first + WORD_BITS) % NEIGHBORHOODS);
    }
}
END_TEST

/* How a call is checked */

static int wrong_bit(const neighborhood *cells, const cell_word *expected) {
    neighborhood given = *cells;

    const cell_word got = bitwise_rule(&given);

    const cell_word wrong = got ^ *expected;
    /* NOLINTNEXTLINE(bugprone-suspicious-memory-comparison): no padding */
    ck_assert_msg(memcmp(&given, cells, sizeof given) == 0,
                  "the neighbourhood was changed");
    for (int lane = 0; lane < WORD_LANES; lane++) {
        for (int bit = 0; wrong[lane] != 0 && bit < LANE_BITS; bit++) {
            if ((wrong[lane] >> bit & 1) != 0) {
                return lane * LANE_BITS + bit;
            }
        }
    }
    return NO_BIT;
}

static void put(cell_word words[WORDS], int bit, int number) {
    const uint64_t mask = UINT64_C(1) << bit % LANE_BITS;
    size_t around = 0;
    for (int i = 0; i < 9; i++) {
        if ((number >> i & 1) != 0) {
            words[i][bit / LANE_BITS] |= mask;
            around += i != CENTER;
        }
    }
    if (will_live((number >> CENTER & 1) != 0, around)) {
        words[RESULT][bit / LANE_BITS] |= mask;
    }
}

static void slide(cell_word words[WORDS]) {
    for (int i = 0; i < WORDS; i++) {
        const cell_word lanes_above = {words[i][1], words[i][2], words[i][3],
                                       0};
        words[i] = words[i] >> 1 | lanes_above << (LANE_BITS - 1);
    }
}

static int wrong_bit_in(const cell_word words[WORDS]) {
    const neighborhood cells = {words[0], words[1], words[2],
                                words[3], words[4], words[5],
                                words[6], words[7], words[8]};
    return wrong_bit(&cells, &words[RESULT]);
}

int main(void) {
    TCase *const examples = tcase_create("examples");
    tcase_add_test(examples, a_dead_cell_with_three_neighbors_is_born);
    tcase_add_test(examples, a_live_cell_with_two_neighbors_survives);
    tcase_add_test(examples, a_dead_cell_with_two_neighbors_stays_dead);
    tcase_add_test(examples, a_live_cell_with_six_neighbors_dies);

    TCase *const edges = tcase_create("edges");
    tcase_add_test(edges, all_512_neighborhoods_are_right_in_one_bit);
    tcase_add_test(edges, each_bit_of_the_word_works_alone);
    tcase_add_test(edges, all_512_neighborhoods_are_right_in_every_bit_at_once);

    return run_suite("bitwise_rule", examples, edges);
}

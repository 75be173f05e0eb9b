/* Tests of step 10 as a student might write them, following its handout. */
#include "life/testing.h"

/* 256 copies of one bit of `number`. */
static cell_word spread(unsigned number, unsigned bit) {
    const cell_word dead = {0};
    return (number >> bit & 1) == 1 ? ~dead : dead;
}

START_TEST(all_512_neighborhoods_follow_the_rules) {
    for (unsigned n = 0; n < 512; n++) {
        const neighborhood cells = {spread(n, 0), spread(n, 1), spread(n, 2),
                                    spread(n, 3), spread(n, 8), spread(n, 4),
                                    spread(n, 5), spread(n, 6), spread(n, 7)};
        unsigned count = 0;
        for (unsigned bit = 0; bit < 8; bit++) {
            count += n >> bit & 1;
        }
        const bool lives = count == 3 || (count == 2 && n >= 256);

        const cell_word next = bitwise_rule(&cells);

        for (int lane = 0; lane < WORD_LANES; lane++) {
            ck_assert_uint_eq(next[lane], lives ? UINT64_MAX : 0);
        }
    }
}
END_TEST

void add_my_tests(TCase *tests) {
    tcase_add_test(tests, all_512_neighborhoods_follow_the_rules);
}

/* Tests of step 03 as a student might write them, following its handout. */
#include "life/testing.h"

static bool same_last_digit(const void *a, const void *b) {
    return *(const int *)a % 10 == *(const int *)b % 10;
}

/* Unless memory runs out, `distinct` last digits must each come `count` times
 * among the numbers from 0 up. */
static void assert_counts(size_t distinct, size_t count) {
    int numbers[200];
    for (int i = 0; i < 200; i++) {
        numbers[i] = i;
    }
    const slice list = {numbers, distinct * count, sizeof(int),
                        same_last_digit};

    bool struck = true;
    for (size_t nth = 1; struck; nth++) {
        pair_list out = {0};
        fail_allocation(nth);
        const bool ok = frequencies(list, &out);
        struck = allocation_failed();
        ck_assert(ok ? out.length == distinct : struck);
        bool seen[10] = {false};
        for (size_t i = 0; ok && i < distinct; i++) {
            const int *number = out.items[i].value;
            ck_assert(!seen[*number % 10]);
            seen[*number % 10] = true;
            ck_assert_uint_eq(out.items[i].count, count);
        }
        pair_list_free(&out);
    }
}

START_TEST(no_items_one_item_and_many_are_counted) {
    assert_counts(0, 0);
    assert_counts(1, 1);
    assert_counts(10, 20);
}
END_TEST

void add_my_tests(TCase *tests) {
    tcase_add_test(tests, no_items_one_item_and_many_are_counted);
}

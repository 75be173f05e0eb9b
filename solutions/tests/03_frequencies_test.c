/* Tests of step 03 as a student might write them, following its handout. */
#include "life/testing.h"

static bool same_last_digit(const void *a, const void *b) {
    const int *first = a;
    const int *second = b;
    return *first % 10 == *second % 10;
}

START_TEST(an_empty_slice_has_no_pairs) {
    const slice list = {NULL, 0, sizeof(int), same_last_digit};
    pair_list out = {0};

    ck_assert(frequencies(list, &out));
    ck_assert_uint_eq(out.length, 0);

    pair_list_free(&out);
}
END_TEST

START_TEST(a_lone_item_is_not_lost_when_memory_runs_out) {
    const int number = 7;
    const slice list = {&number, 1, sizeof number, same_last_digit};
    pair_list out = {0};

    fail_allocation(1);
    if (frequencies(list, &out)) {
        ck_assert_uint_eq(out.length, 1);
    }

    pair_list_free(&out);
}
END_TEST

/* The numbers 0 to 199 end in each digit twenty times. */
static void assert_twenty_of_each_digit(const pair_list *pairs) {
    bool seen[10] = {false};
    ck_assert_uint_eq(pairs->length, 10);
    for (size_t i = 0; i < pairs->length; i++) {
        const int *number = pairs->items[i].value;
        ck_assert(!seen[*number % 10]);
        seen[*number % 10] = true;
        ck_assert_uint_eq(pairs->items[i].count, 20);
    }
}

START_TEST(every_value_is_counted_unless_memory_runs_out) {
    int numbers[200];
    for (int i = 0; i < 200; i++) {
        numbers[i] = i;
    }
    const slice list = {numbers, 200, sizeof numbers[0], same_last_digit};

    bool struck = true;
    for (size_t nth = 1; struck; nth++) {
        pair_list out = {0};
        fail_allocation(nth);
        const bool ok = frequencies(list, &out);
        struck = allocation_failed();
        if (ok) {
            assert_twenty_of_each_digit(&out);
        } else {
            ck_assert(struck);
        }
        pair_list_free(&out);
    }
}
END_TEST

void add_my_tests(TCase *tests) {
    tcase_add_test(tests, an_empty_slice_has_no_pairs);
    tcase_add_test(tests, a_lone_item_is_not_lost_when_memory_runs_out);
    tcase_add_test(tests, every_value_is_counted_unless_memory_runs_out);
}

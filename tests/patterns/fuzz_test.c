/* A short seeded run of the fuzz target, on mutated cases and random worlds. */
#include "kit/kit.h"

#include "lists/random.h"
#include "patterns/fuzz_target.h"
#include "patterns/sample.h"

#include <inttypes.h>

enum { MUTANTS_OF_EACH = 600, WORLDS = 300 };

static size_t below(uint64_t *seed, size_t bound) {
    return (size_t)(random_next(seed) % bound);
}

/* Replaces a few bytes with a word, a byte, a piece of the file, or nothing. */
static void mutate(text *file, const string_list *words, uint64_t *seed) {
    const size_t at = below(seed, file->length + 1);
    const size_t cut = below(seed, file->length - at + 1) % 4;
    const char *const old = text_string(file);
    const char *const quoted = words->items[below(seed, words->length)];
    const size_t from = below(seed, file->length + 1);
    text mutant = {0};
    text_add_bytes(&mutant, old, at);
    switch (below(seed, 5)) {
    case 0:
        text_add_bytes(&mutant, quoted + 1, strlen(quoted) - 2);
        break;
    case 1:
        text_addf(&mutant, "%c", (int)below(seed, 256));
        break;
    case 2:
        text_addf(&mutant, "%c", "0123456789bo$.*O-\n\r "[below(seed, 20)]);
        break;
    case 3:
        text_add_bytes(&mutant, old + from,
                       below(seed, file->length - from + 1));
        break;
    default:
        break;
    }
    text_add_bytes(&mutant, old + at + cut, file->length - at - cut);
    text_free(file);
    *file = mutant;
}

START_TEST(no_mutated_case_breaks_a_reader) {
    string_list cases = {0};
    string_list words = {0};
    ck_assert(folder_list(CASES, "", &cases));
    ck_assert(file_read_lines("tests/patterns/fuzz.dict", &words));
    uint64_t seed = 1;
    size_t loaded = 0;
    const size_t runs = cases.length * MUTANTS_OF_EACH;
    for (size_t run = 0; run < runs; run++) {
        text file = {0};
        file_read(cases.items[run % cases.length], &file);
        for (size_t changes = 1 + below(&seed, 3); changes > 0; changes--) {
            mutate(&file, &words, &seed);
        }
        loaded += check_any_file((const uint8_t *)file.chars, file.length);
        text_free(&file);
    }
    /* Both outcomes must be common, or the run has shown little. */
    ck_assert_uint_gt(loaded, runs / 10);
    ck_assert_uint_lt(loaded, runs - runs / 10);
    strings_free(&cases);
    strings_free(&words);
}
END_TEST

START_TEST(every_writer_preserves_random_worlds_near_and_far) {
    uint64_t seed = 2;
    for (int run = 0; run < WORLDS; run++) {
        text file = {0};
        text_add(&file, "#Life 1.06\n");
        for (size_t clusters = below(&seed, 4); clusters > 0; clusters--) {
            const int64_t reach = INT64_C(1) << below(&seed, 62);
            const int64_t x = (int64_t)below(&seed, 2 * (size_t)reach) - reach;
            const int64_t y = (int64_t)below(&seed, 2 * (size_t)reach) - reach;
            const size_t side = 1 + below(&seed, 30);
            for (size_t cells = below(&seed, 400); cells > 0; cells--) {
                const int64_t dx = (int64_t)below(&seed, side);
                const int64_t dy = (int64_t)below(&seed, side);
                text_addf(&file, "%" PRId64 " %" PRId64 "\n", x + dx, y + dy);
            }
        }
        ck_assert(check_any_file((const uint8_t *)file.chars, file.length));
        text_free(&file);
    }
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, no_mutated_case_breaks_a_reader);
    tcase_add_test(tests, every_writer_preserves_random_worlds_near_and_far);
}

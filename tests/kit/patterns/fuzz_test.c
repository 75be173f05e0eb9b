/* The fuzz target, on what libFuzzer makes of the cases and on random worlds.
 */
#include "kit/kit.h"

#include "base/random.h"
#include "kit/patterns/fuzz_target.h"
#include "kit/patterns/sample.h"

#include <inttypes.h>

enum { WORLDS = 300 };

static size_t below(uint64_t *seed, size_t bound) {
    return (size_t)(random_next(seed) % bound);
}

KIT_TEST(a_seeded_run_of_libfuzzer_finds_nothing) {
    const shell_result ran =
        shell("build/fuzz/readers -seed=1 -runs=30000 -max_len=512 "
              "-dict=tests/kit/patterns/fuzz.dict -artifact_prefix=build/fuzz/ "
              "%s " CASES " 2>&1 | tail -n 40",
              scratch_folder());
    assert_contains(ran.output, "Done 30000 runs");
}

KIT_TEST(every_writer_preserves_random_worlds_near_and_far) {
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

#include "base/bench/measure.h"
#include "kit/kit.h"

KIT_TEST(figures_say_whether_a_target_is_met) {
    assert_contains(ratio_at_most(0.5, 0.5).chars, "0.50 (at most 0.5: met)");
    assert_contains(ratio_at_most(0.34, 0.33).chars, "(at most 0.33: NOT MET)");
    assert_contains(time_figure(0.004214).chars, "4.21 ms");
    assert_contains(time_figure(31).chars, "31.0 s");
}

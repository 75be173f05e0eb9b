/* The arithmetic and the spelling of points. */
#include "score/rubric.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const char *const part_names[PART_COUNT] = {"examples", "edges", "random",
                                            "memory", "own-tests"};

const char *const price_names[PRICE_COUNT] = {"slip", "idea", "syntax",
                                              "attempt"};

/* A cost is rounded up, so that it is never nothing. */
points usual_price(fault_price which, points slip, points for_code) {
    const points attempt = for_code * 45 / 100;
    const points after_slip = slip < for_code ? for_code - slip : 0;
    return which == PRICE_SLIP     ? (for_code + 4) / 5
           : which == PRICE_IDEA   ? (7 * slip + 3) / 4
           : which == PRICE_SYNTAX ? (slip + 1) / 2
           : attempt < after_slip  ? attempt
                                   : after_slip;
}

points sum_of_parts(const points parts[PART_COUNT]) {
    points sum = 0;
    for (size_t part = 0; part < PART_COUNT; part++) {
        sum += parts[part];
    }
    return sum;
}

points sum_of_code_parts(const points parts[PART_COUNT]) {
    return sum_of_parts(parts) - parts[PART_OWN_TESTS];
}

numeral points_numeral(points amount) {
    numeral shown;
    snprintf(shown.chars, sizeof shown.chars, "%.12g",
             (double)amount / ONE_POINT);
    return shown;
}

bool amount_read(const char *spelling, long *hundredths, bool *is_share) {
    *is_share = ends_with(spelling, "%");
    short_string number =
        string_of("%.*s", (int)strlen(spelling) - *is_share, spelling);
    const char *const value = trim(number.chars);
    const size_t whole = strspn(value, DIGITS);
    const char *const fraction = value + whole + (value[whole] == '.');
    const size_t decimals = strspn(fraction, DIGITS);
    if (whole + decimals == 0 || whole > 4 || decimals > 2 ||
        fraction[decimals] != '\0') {
        return false;
    }
    *hundredths = strtol(value, NULL, 10) * ONE_POINT +
                  strtol(fraction, NULL, 10) * (decimals == 1 ? 10 : 1);
    return true;
}

points rubric_total(const rubric *rules) {
    points sum = 0;
    for (size_t i = 0; i < MAX_STEPS; i++) {
        sum += rules->graded & STEP_BIT(i) ? sum_of_parts(rules->worth[i]) : 0;
    }
    return sum;
}

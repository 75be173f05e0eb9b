#include "kit/kit.h"
#include "score/rubric.h"

#define ZONE "America/New_York"

/* "FIRST/LAST", or the fault. */
static path spell(const char *spelling, const char *zone) {
    period when;
    const char *const fault = date_read(spelling, zone, &when);
    return fault != NULL
               ? path_of("%s", fault)
               : path_of("%s/%s", date_in_full(when.first, zone).chars,
                         date_in_full(when.last, zone).chars);
}

static const char *const one_minute[] = {
    "2026-03-13 21:04",
    "2026/3/13 9:04 pm",
    "Friday, 13 March 2026, 9:04 PM",
    "Friday, March 13, 2026 at 9:04\xe2\x80\xafPM EDT",
    "Extension granted until: Friday, 13 March 2026, 9:04 PM",
    "Mar 13, 2026 904 PM",
    "March 13th 2026 9:04 p.m.",
    "13-Mar-26 21:04",
    "3/13/26 21:04",
    "13/03/2026\xc2\xa0 21:04",
    "13.03.2026 21.04",
    "Freitag, 13. März 2026, 21:04 Uhr",
    "13 mars 2026 21_04",
    "vendredi 13 mars 2026 à 21 h 04",
    "13 mrt 2026 2104",
    "viernes, 13 de marzo de 2026, 9:04 p. m.",
    "2026-03-14T01:04Z",
    "2026-03-13 18:04 -07:00",
    "2026-03-14 02:04 GMT+1"};

KIT_TEST(every_spelling_of_one_minute_gives_that_minute) {
    for (size_t i = 0; i < COUNT_OF(one_minute); i++) {
        const path got = spell(one_minute[i], ZONE);
        ck_assert_msg(strcmp(got.chars, "2026-03-13T21:04:00-0400/"
                                        "2026-03-13T21:04:59-0400") == 0,
                      "%s: %s", one_minute[i], got.chars);
    }
}

static const char *const readings[][2] = {
    {"2026-03-08", "2026-03-08T00:00:00-0500/2026-03-08T23:59:59-0400"},
    {"2026-11-01 1:30", "2026-11-01T01:30:00-0400/2026-11-01T01:30:59-0500"},
    {"2026-11-01 1:30 EST", "T01:30:00-0500/2026-11-01T01:30:59-0500"},
    {"2026-03-09-21-04-55", "T21:04:55-0400/2026-03-09T21:04:55-0400"},
    {"2018-07-01T14:22:32.365935-07:00", "2018-07-01T17:22:32-0400/"},
    {"mar. 7 avril 2026 12:05 AM", "2026-04-07T00:05:00"},
    {"5.2.2027", "2027-02-05T00:00:00"},
    {"2/2/2027 12 PM", "2027-02-02T12:00:00"},
    {"2026-03-08 2:30", "the clocks go forward"},
    {"5/2/2027 23:59", "the day or the month first"},
    {"05-02-27", "the day or the month first"},
    {"2027-02-30", "not in the calendar"},
    {"2027-02-05 24:30", "not in the calendar"},
    {"2027-02-05 23:59 PST", "not the name of the rubric's time-zone"},
    {"2027-02-05 noon", "ends in a word"},
    {"2027-02-05 13:00 PM", "is not a date"},
    {"2027-02-05 11", "is not a date"},
    {"2026년 3월 9일 오후 9:04", "is not a date"},
    {"9 jui 2026 21:04", "is not a date"},
    {"5 February", "is not a date"},
    {"46423.9993055556", "is a number"},
    {"", "is not a date"}};

KIT_TEST(a_spelling_gives_its_period_or_a_cause) {
    for (size_t i = 0; i < COUNT_OF(readings); i++) {
        const path got = spell(readings[i][0], ZONE);
        ck_assert_msg(strstr(got.chars, readings[i][1]) != NULL, "%s: %s",
                      readings[i][0], got.chars);
    }
    assert_contains(spell("2027-02-05T23:59Z", "").chars, "needs a time-zone");
}

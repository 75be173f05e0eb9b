#include "score/rubric.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <time.h>

#define UNREADABLE "is not a date such as 2027-02-05 23:59"

enum { MOST_TOKENS = 40 };

/* A number or a word. */
typedef struct {
    char word[32];
    int number, digits; /* `digits` is 0 for a word */
    char before;        /* the character just before it */
} date_token;

typedef struct {
    date_token tokens[MOST_TOKENS + 1]; /* an empty word follows the last */
    const date_token *next;
    struct tm clock;
    int64_t seconds; /* how long the period is */
    bool has_offset;
    long offset;
} date_reader;

/* The C library knows one zone at a time, and only through the environment. */
static void enter_zone(const char *zone) {
    setenv("TZ", zone[0] == '\0' ? "UTC0" : zone, true);
    tzset();
}

static struct tm clock_at(instant when, const char *zone) {
    struct tm clock = {0};
    enter_zone(zone);
    localtime_r(&(time_t){when}, &clock);
    return clock;
}

static bool is_letter(char c) {
    return isalpha((unsigned char)c) || (unsigned char)c >= 0x80;
}

static bool split(const char *spelling, date_token *tokens) {
    short_string copy = string_of("%s", spelling);
    /* Newer platforms put a narrow no-break space before "PM". */
    for (char *at = copy.chars; (at = strstr(at, "\xe2\x80\xaf")) != NULL;) {
        memset(at, ' ', 3);
    }
    size_t count = 0;
    char before = ' ';
    for (const char *at = trim(copy.chars); *at != '\0'; before = at[-1]) {
        const size_t digits = strspn(at, DIGITS);
        size_t length = digits;
        while (digits == 0 && is_letter(at[length])) {
            length++;
        }
        if (length > 0 && (count == MOST_TOKENS || digits > 9)) {
            return false;
        }
        if (length > 0) {
            date_token *const made = &tokens[count++];
            *made = (date_token){.number = (int)strtol(at, NULL, 10),
                                 .digits = (int)digits,
                                 .before = before};
            SET_STRING(made->word, STRING("%.*s", (int)length, at));
        }
        at += length > 0 ? length : 1;
    }
    return true;
}

/* Passes the next token if it is one of `words`, which have blanks around. */
static bool take_word(date_reader *in, const char *words) {
    const bool found =
        in->next->word[0] != '\0' &&
        strcasestr(words, STRING(" %s ", in->next->word)) != NULL;
    in->next += found;
    return found;
}

/* English, French, Spanish, Portuguese, Italian, German, Dutch and the
 * Scandinavian ones. A name that begins a longer one needs no entry. */
static const char *const months[] = {
    "january janvier enero janeiro gennaio januari jänner",
    "february février fevrier febrero fevereiro febbraio februari",
    "march mars marzo março märz maerz mrz maart mrt marts",
    "april avril abril aprile",
    "mayo maio maggio mei maj",
    "june juin junio junho giugno",
    "july juillet julio julho luglio",
    "augustus augusti août aout agosto",
    "september septembre septiembre setiembre setembro settembre",
    "october octobre octubre outubro ottobre oktober",
    "november novembre noviembre novembro",
    "december décembre decembre diciembre dezembro dicembre dezember desember"};

/* From 1 to 12 if `word` is three letters or more of one month's name, or 0. */
static int month_named(const char *word) {
    int found = 0;
    for (int month = 1; month <= 12 && strlen(word) >= 3; month++) {
        if (strcasestr(STRING(" %s", months[month - 1]), STRING(" %s", word))) {
            found = found == 0 ? month : -1;
        }
    }
    return found > 0 ? found : 0;
}

static const char *read_day(date_reader *in) {
    const date_token *numbers[3];
    size_t count = 0;
    int month = 0;
    for (; count < (month == 0 ? 3U : 2U); in->next++) {
        if (in->next->word[0] == '\0') {
            return UNREADABLE;
        }
        if (in->next->digits > 0) {
            numbers[count++] = in->next;
        } else if (month_named(in->next->word) != 0 && count < 2) {
            /* The last one counts, as "mar." is also Tuesday. */
            month = month_named(in->next->word);
        }
    }
    const bool starts_with_year = numbers[0]->digits == 4;
    const date_token *const year = numbers[starts_with_year ? 0 : count - 1];
    int day = numbers[starts_with_year ? count - 1 : 0]->number;
    if (count == 3) {
        month = numbers[1]->number;
    }
    if (year->digits != 4 && (year->digits != 2 || day > 31)) {
        return UNREADABLE;
    }
    /* Whoever writes 5.2.2027 puts the day first. */
    if (count == 3 && !starts_with_year && numbers[1]->before != '.') {
        if (day <= 12 && month <= 12 && day != month) {
            return "could have the day or the month first. Write it as in "
                   "2027-02-05 23:59";
        }
        if (month > 12) {
            month = day;
            day = numbers[1]->number;
        }
    }
    in->clock =
        (struct tm){.tm_year = year->number + (year->digits == 2 ? 100 : -1900),
                    .tm_mon = month - 1,
                    .tm_mday = day};
    return NULL;
}

/* Takes a number that hangs on the one before it by one of `marks`. */
static bool take_number(date_reader *in, const char *marks, int *number) {
    const bool found =
        in->next->digits > 0 && strchr(marks, in->next->before) != NULL;
    if (found) {
        *number = in->next++->number;
    }
    return found;
}

/* 21:04, 21:04:55.3, 21_04, 2104, 21h04, 9:04 PM or 9 p.m. */
static bool read_time(date_reader *in) {
    struct tm *const clock = &in->clock;
    while (take_word(in, " t at um om kl klokken à a às las alle ore ")) {
    }
    in->seconds = DAY_SECONDS;
    if (in->next->digits == 0) {
        return true;
    }
    in->seconds = 60;
    const date_token *const first = in->next++;
    bool has_minutes = first->digits > 2;
    clock->tm_hour = has_minutes ? first->number / 100 : first->number;
    clock->tm_min = has_minutes ? first->number % 100 : 0;
    if (!has_minutes) {
        const char *const marks = take_word(in, " h ") ? "h " : ":_.-";
        has_minutes = take_number(in, marks, &clock->tm_min);
        if (take_number(in, first->before == '-' ? "-" : ":_.",
                        &clock->tm_sec)) {
            in->seconds = 1;
            take_number(in, ".,", &(int){0});
        }
    }
    const bool is_morning = take_word(in, " am a ");
    if (is_morning || take_word(in, " pm p ")) {
        take_word(in, " m ");
        const int hour = clock->tm_hour;
        clock->tm_hour = hour % 12 + (is_morning ? 0 : 12);
        return hour >= 1 && hour <= 12;
    }
    return take_word(in, " uhr uur h ") || has_minutes;
}

/* Z, UTC, +01:00, -0500 or GMT+1. */
static void read_offset(date_reader *in) {
    in->has_offset = take_word(in, " z utc gmt ");
    const date_token *const first = in->next;
    int hours = 0;
    if (in->seconds < DAY_SECONDS && take_number(in, "+-", &hours)) {
        int minutes = first->digits > 2 ? hours % 100 : 0;
        hours /= first->digits > 2 ? 100 : 1;
        take_number(in, ":", &minutes);
        in->offset =
            (first->before == '-' ? -60 : 60) * (60L * hours + minutes);
        in->has_offset = true;
    }
}

static bool is_same_clock(struct tm a, struct tm b) {
    return a.tm_year == b.tm_year && a.tm_mon == b.tm_mon &&
           a.tm_mday == b.tm_mday && a.tm_hour == b.tm_hour &&
           a.tm_min == b.tm_min && a.tm_sec == b.tm_sec;
}

/* Tries the offsets of the day before and the day after. The zone's own short
 * name, such as EST, may follow the time, and then picks one. */
static const char *place_in_zone(const date_reader *in, instant as_utc,
                                 const char *zone, period *read) {
    const char *const named = in->next->word;
    for (int side = -1; side <= 1; side += 2) {
        const instant when =
            as_utc - clock_at(as_utc + side * DAY_SECONDS, zone).tm_gmtoff;
        const struct tm clock = clock_at(when, zone);
        if (is_same_clock(clock, in->clock) &&
            (named[0] == '\0' || strcasecmp(named, clock.tm_zone) == 0)) {
            read->first = read->first == 0 ? when : read->first;
            read->is_repeated = when != read->first;
            read->last = when + in->seconds - 1;
        }
    }
    return read->first != 0   ? NULL
           : named[0] != '\0' ? "ends in a word that is not the name of the "
                                "rubric's time-zone on that day"
                              : "never comes, as the clocks go forward then";
}

const char *date_read(const char *spelling, const char *zone, period *read) {
    date_reader in = {0};
    in.next = in.tokens;
    *read = (period){0};
    if (strspn(spelling, DIGITS) == 5 &&
        spelling[strspn(spelling, "0123456789.,")] == '\0') {
        return "is a number. Have the spreadsheet show it as a date";
    }
    const char *const fault =
        split(spelling, in.tokens) ? read_day(&in) : UNREADABLE;
    if (fault != NULL || !read_time(&in)) {
        return fault != NULL ? fault : UNREADABLE;
    }
    read_offset(&in);
    if (in.next->digits > 0 ||
        (in.next->word[0] != '\0' &&
         (in.has_offset || in.next[1].word[0] != '\0'))) {
        return UNREADABLE;
    }
    struct tm normal = in.clock;
    const instant as_utc = timegm(&normal);
    if (!is_same_clock(normal, in.clock) || normal.tm_year <= 70) {
        return "is not in the calendar";
    }
    if (in.has_offset && zone[0] == '\0') {
        return "names its offset from UTC, so the rubric needs a time-zone";
    }
    if (in.has_offset) {
        read->first = as_utc - in.offset;
        read->last = read->first + in.seconds - 1;
        return NULL;
    }
    if (in.seconds < DAY_SECONDS || in.next->word[0] != '\0') {
        return place_in_zone(&in, as_utc, zone, read);
    }
    enter_zone(zone);
    in.clock.tm_isdst = -1;
    read->first = mktime(&in.clock);
    read->last = days_after(read->first, 1, zone) - 1;
    return NULL;
}

instant days_after(instant start, long days, const char *zone) {
    struct tm clock = clock_at(start, zone);
    clock.tm_mday += (int)days;
    clock.tm_isdst = -1;
    return days == 0 ? start : mktime(&clock);
}

date_words date_on_clock(instant when, const char *zone) {
    const struct tm clock = clock_at(when, zone);
    date_words words;
    strftime(words.chars, sizeof words.chars, "%Y-%m-%d %H:%M", &clock);
    return words;
}

date_words date_in_full(instant when, const char *zone) {
    const struct tm clock = clock_at(when, zone);
    date_words words;
    strftime(words.chars, sizeof words.chars,
             zone[0] == '\0' ? "%Y-%m-%dT%H:%M:%S" : "%Y-%m-%dT%H:%M:%S%z",
             &clock);
    return words;
}

bool zone_exists(const char *zone) {
    text rules = {0};
    const bool exists = strcmp(zone, "UTC") == 0 ||
                        (file_read(PATH(ZONE_FOLDER "/%s", zone), &rules) &&
                         starts_with(text_string(&rules), "TZif"));
    text_free(&rules);
    return exists;
}

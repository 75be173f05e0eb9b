#include "score/rubric.h"

#include "base/encoding.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define DIGITS "0123456789"
#define DEFAULT_SLIP_SHARE (20L * ONE_POINT)

const char *const part_names[PART_COUNT] = {"examples", "edges", "random",
                                            "memory", "own-tests"};

/* The parts come first. */
enum {
    KEY_POINTS = PART_COUNT,
    KEY_COUNTS,
    KEY_SLIP,
    KEY_POLICY, /* the first of the policy_keys */
    KEY_COUNT = KEY_POLICY + POLICY_KEY_COUNT,
};

typedef struct {
    size_t line; /* 0 if the file does not set it */
    long hundredths;
    bool is_share;
} setting;

typedef struct {
    const course *all;
    setting general[KEY_COUNT];
    setting of_step[MAX_STEPS][KEY_COUNT];
    setting *section;
    char policy_values[POLICY_KEY_COUNT][128]; /* read last, in their order */
    size_t line;
    text cause; /* empty while all is well */
} reader;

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

static const char *key_name(size_t key) {
    return key < PART_COUNT    ? part_names[key]
           : key >= KEY_POLICY ? policy_key_names[key - KEY_POLICY]
           : key == KEY_POINTS ? "points"
           : key == KEY_COUNTS ? "counts"
                               : "slip";
}

/* KEY_COUNT if there is no such key. */
static size_t find_key(char *name) {
    for (char *at = name; (at = strpbrk(at, "_ ")) != NULL;) {
        *at = '-';
    }
    size_t key = 0;
    while (key < KEY_COUNT && strcasecmp(name, key_name(key)) != 0) {
        key++;
    }
    return key;
}

bool amount_read(const char *spelling, long *hundredths, bool *is_share) {
    *is_share = ends_with(spelling, "%");
    path number = path_of("%.*s", (int)strlen(spelling) - *is_share, spelling);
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

/* A slip that cost nothing would give a wrong answer full marks. */
static bool read_slip(const char *value, setting *read) {
    return strcasecmp(value, "off") == 0 ||
           (amount_read(value, &read->hundredths, &read->is_share) &&
            read->hundredths > 0 &&
            (!read->is_share || read->hundredths <= WHOLE_SHARE));
}

static void read_value(reader *in, size_t key, const char *value) {
    setting *const read = &in->section[key];
    const path typed = path_of("%.40s", value);
    read->line = in->line;
    if (key >= KEY_POLICY && in->section != in->general) {
        text_addf(&in->cause,
                  "%s holds for the whole assignment, so it goes above the "
                  "first [step]",
                  key_name(key));
    } else if (key >= KEY_POLICY) {
        SET_STRING(in->policy_values[key - KEY_POLICY], value);
    } else if (key == KEY_COUNTS) {
        read->hundredths = strcasecmp(value, "yes") == 0;
        if (!read->hundredths && strcasecmp(value, "no") != 0) {
            text_addf(&in->cause, "counts takes yes or no, not \"%s\"",
                      typed.chars);
        }
    } else if (key == KEY_SLIP) {
        if (!read_slip(value, read)) {
            text_addf(&in->cause,
                      "slip takes off, points above 0 such as 1.5, or a share "
                      "above 0%% and up to 100%%, not \"%s\"",
                      typed.chars);
        }
    } else if (!amount_read(value, &read->hundredths, &read->is_share) ||
               (key == KEY_POINTS && read->is_share)) {
        text_addf(&in->cause,
                  "%s takes a number from 0 to 9999.99 such as 2.5%s, not "
                  "\"%s\"",
                  key_name(key),
                  key == KEY_POINTS ? "" : " or a share such as 25%",
                  typed.chars);
    }
}

static void read_setting(reader *in, char *line) {
    char *value = line;
    char *const name = trim(strsep(&value, "="));
    if (value == NULL) {
        text_addf(&in->cause,
                  "expected \"name = value\" or \"[step]\", not \"%.40s\"",
                  name);
        return;
    }
    const size_t key = find_key(name);
    if (key == KEY_COUNT) {
        text_addf(&in->cause, "\"%.40s\" is not one of", name);
        for (size_t known = 0; known < KEY_COUNT; known++) {
            text_addf(&in->cause, "%s %s", known ? "," : "", key_name(known));
        }
    } else if (in->section[key].line != 0) {
        text_addf(&in->cause, "%s was already set on line %zu", key_name(key),
                  in->section[key].line);
    } else {
        read_value(in, key, trim(value));
    }
}

static void read_heading(reader *in, char *line) {
    if (!ends_with(line, "]")) {
        text_add(&in->cause, "a heading stands alone on its line, as in [03]");
        return;
    }
    line[strlen(line) - 1] = '\0';
    const course_step *const step = course_find(in->all, line + 1);
    if (step == NULL) {
        text_addf(&in->cause, "%s declares no step \"%.40s\"", COURSE_FILE,
                  line + 1);
    } else {
        in->section = in->of_step[step->index];
    }
}

/* Shares that miss 100% are nearly always a slip, unless points fill the gap.
 */
static void check_general_shares(reader *in) {
    long sum = 0;
    size_t last_line = 0;
    for (size_t part = 0; part < PART_COUNT; part++) {
        const setting *const given = &in->general[part];
        if (!given->is_share && given->hundredths > 0) {
            return;
        }
        sum += given->hundredths;
        last_line = given->line > last_line ? given->line : last_line;
    }
    if (last_line != 0 && sum != WHOLE_SHARE) {
        in->line = last_line;
        text_addf(&in->cause, "the shares add up to %s%%, not 100%%",
                  points_numeral(sum).chars);
    }
}

static void read_lines(reader *in, const text *contents) {
    string_list lines = {0};
    strings_add_lines(&lines, text_string(contents));
    while (in->line < lines.length && in->cause.length == 0) {
        char *line = lines.items[in->line++];
        line[strcspn(line, "#;")] = '\0';
        line = trim(line);
        if (line[0] == '[') {
            read_heading(in, line);
        } else if (line[0] != '\0') {
            read_setting(in, line);
        }
    }
    if (in->cause.length == 0) {
        check_general_shares(in);
    }
    strings_free(&lines);
}

static policy read_policy(reader *in) {
    policy read = {0};
    for (policy_key key = 0; key < POLICY_KEY_COUNT; key++) {
        const size_t line = in->general[KEY_POLICY + key].line;
        if (line != 0 && in->cause.length == 0) {
            policy_read(&read, key, in->policy_values[key], &in->cause);
            in->line = in->cause.length > 0 ? line : in->line;
        }
    }
    return read;
}

static setting setting_for(const reader *in, size_t step, size_t key) {
    return in->of_step[step][key].line != 0 ? in->of_step[step][key]
                                            : in->general[key];
}

/* Rounded up, so that an edit always costs something. */
static points slip_for(const reader *in, size_t step, points for_code) {
    const setting given = setting_for(in, step, KEY_SLIP);
    if (given.line != 0 && !given.is_share) {
        return for_code > 0 ? given.hundredths : 0;
    }
    const long share = given.line != 0 ? given.hundredths : DEFAULT_SLIP_SHARE;
    return (for_code * share + WHOLE_SHARE - 1) / WHOLE_SHARE;
}

static void settle_step(const reader *in, const course_step *step,
                        rubric *loaded) {
    const setting counts = setting_for(in, step->index, KEY_COUNTS);
    const setting given = setting_for(in, step->index, KEY_POINTS);
    const points whole =
        given.line != 0 ? given.hundredths : (points)step->points * ONE_POINT;
    loaded->counts[step->index] =
        counts.line != 0 ? counts.hundredths != 0 : !step->optional;

    /* Rounding the running sum keeps the shares adding up to the whole. */
    long shares = 0;
    for (size_t part = 0; part < PART_COUNT; part++) {
        const setting value = setting_for(in, step->index, part);
        const points before = whole * shares / WHOLE_SHARE;
        shares += value.is_share ? value.hundredths : 0;
        loaded->worth[step->index][part] =
            value.is_share ? whole * shares / WHOLE_SHARE - before
                           : value.hundredths;
    }
    loaded->slip[step->index] = slip_for(
        in, step->index, sum_of_code_parts(loaded->worth[step->index]));
}

static bool count_only(const course *all, const char *only, rubric *loaded,
                       text *error) {
    memset(loaded->counts, 0, sizeof loaded->counts);
    path list = path_of("%s", only);
    char *rest = list.chars;
    for (const char *name; (name = strsep(&rest, ",")) != NULL;) {
        const course_step *const step = course_find(all, name);
        if (step == NULL) {
            text_addf(error, "There is no step \"%s\". Try STEP=03,04.", name);
            return false;
        }
        loaded->counts[step->index] = true;
    }
    return true;
}

points rubric_total(const rubric *rules) {
    points sum = 0;
    for (size_t i = 0; i < MAX_STEPS; i++) {
        sum += rules->counts[i] ? sum_of_parts(rules->worth[i]) : 0;
    }
    return sum;
}

bool rubric_load(const char *file, const course *all, const char *only,
                 rubric *loaded, text *error) {
    text contents = {0};
    if (!file_read(file, &contents)) {
        text_addf(error, "Cannot read the rubric %s: %s.", file,
                  strerror(errno));
        text_free(&contents);
        return false;
    }
    make_plain(&contents);
    reader in = {.all = all};
    in.section = in.general;
    read_lines(&in, &contents);
    const policy timing = read_policy(&in);
    text_free(&contents);
    if (in.cause.length > 0) {
        text_addf(error, "%s:%zu: ", file, in.line);
        text_add_printable(error, in.cause.chars, in.cause.length);
        text_add(error, ".");
        text_free(&in.cause);
        return false;
    }
    *loaded = (rubric){.policy = timing};
    for (size_t i = 0; i < all->length; i++) {
        settle_step(&in, &all->steps[i], loaded);
    }
    if (only != NULL && !count_only(all, only, loaded, error)) {
        return false;
    }
    if (rubric_total(loaded) == 0) {
        text_addf(error,
                  "%s:%zu: no step that counts has points for any part. Give "
                  "some, as in \"examples = 100%%\".",
                  file, in.line > 0 ? in.line : 1);
        return false;
    }
    return true;
}

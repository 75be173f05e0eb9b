#include "score/rubric_lines.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

static const char *key_name(size_t key) {
    static const char *const names[KEY_POLICY] = {
        [KEY_POINTS] = "points",
        [KEY_COUNTS] = "counts",
        [KEY_REQUIRE] = "require",
        [KEY_FORBID] = "forbid",
        [KEY_BROKEN_RULE] = "broken-rule",
        [KEY_TITLE] = "title",
        [KEY_STEPS] = "steps",
        [KEY_REFERENCES] = "references"};
    if (key >= KEY_PRICE && key < KEY_PRICE + PRICE_COUNT) {
        return price_names[key - KEY_PRICE];
    }
    return key < PART_COUNT    ? part_names[key]
           : key >= KEY_POLICY ? policy_key_names[key - KEY_POLICY]
                               : names[key];
}

/* KEY_COUNT if there is no such key. */
static size_t find_key(const char *name) {
    size_t key = 0;
    while (key < KEY_COUNT && !is_same_title(name, key_name(key))) {
        key++;
    }
    return key;
}

#define AMOUNT "a number from 0 to 9999.99 such as 2.5"
#define COST "points above 0 such as 1.5, or a share above 0% and up to 100%"

/* Returns NULL, or what the key takes in place of `value`. A fault that cost
 * nothing would give a wrong answer full marks. */
static const char *read_amount(size_t key, const char *value, setting *read) {
    const bool is_read = amount_read(value, &read->hundredths, &read->is_share);
    const bool is_excess = read->is_share && read->hundredths > WHOLE_SHARE;
    const bool is_cost = is_read && !is_excess && read->hundredths > 0;
    switch (key) {
    case KEY_POINTS:
        return is_read && !read->is_share ? NULL : AMOUNT;
    case KEY_COUNTS:
        read->hundredths = is_same_word(value, "yes");
        return FOR_ANY(is_same_word, value, "yes", "no") ? NULL : "yes or no";
    case KEY_BROKEN_RULE:
        return is_read && !is_excess && read->is_share ? NULL
                                                       : "a share up to 100%";
    case KEY_PRICE + PRICE_SLIP:
        return is_cost || is_same_word(value, "off") ? NULL : "off, " COST;
    case KEY_PRICE + PRICE_IDEA:
    case KEY_PRICE + PRICE_SYNTAX:
        return is_cost ? NULL : COST;
    case KEY_PRICE + PRICE_ATTEMPT:
        return is_read && !is_excess
                   ? NULL
                   : "points such as 1.5, or a share up to 100%";
    default:
        return is_read ? NULL : AMOUNT " or a share such as 25%";
    }
}

/* Whether a function exists is for rules_are_sound to say. */
static void read_rules(rubric_lines *in, size_t key, char *value) {
    static const char letters[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_" DIGITS;
    char *const words = in->section[key].words;
    for (char *word; (word = strsep(&value, ", \t")) != NULL;) {
        const bool is_ours = FOR_ANY(is_same_word, word, RULE_RECURSION,
                                     "loops", "goto", "globals");
        for (char *at = word; is_ours && *at != '\0'; at++) {
            *at = (char)tolower(*at);
        }
        if (*word == '\0' ||
            has_part(STRING("%s ", words), STRING(" %s ", word))) {
            continue;
        }
        if ((strcmp(word, RULE_RECURSION) == 0) != (key == KEY_REQUIRE) ||
            word[strspn(word, letters)] != '\0') {
            text_addf(&in->cause, "%s takes %s, or none, not \"%.40s\"",
                      key_name(key),
                      key == KEY_REQUIRE
                          ? RULE_RECURSION
                          : "loops, goto, globals and names of functions",
                      word);
            return;
        }
        if (strlen(words) + strlen(word) + 1 >= sizeof in->section->words) {
            text_addf(&in->cause, "the list must be under %zu bytes",
                      sizeof in->section->words - 1);
            return;
        }
        copy_string(words, sizeof in->section->words,
                    STRING("%s %s", words, word));
    }
}

static void read_title(rubric_lines *in, const char *value) {
    text title = {0};
    text printable = {0};
    add_as_utf8(&title, value, "CP1252");
    text_add_printable(&printable, title.chars, title.length);
    if (printable.length >= TITLE_SIZE) {
        text_addf(&in->cause, "a title must be under %d bytes", TITLE_SIZE);
    }
    SET_STRING(in->general[KEY_TITLE].words, text_string(&printable));
    text_free(&printable);
    text_free(&title);
}

static void read_key(rubric_lines *in, size_t key, char *value) {
    setting *const read = &in->section[key];
    const bool is_none = *value == '\0' || is_same_word(value, "none");
    const char *takes = NULL;
    path unknown;
    read->line = in->line;
    if (key >= KEY_POLICY) {
        SET_STRING(read->words, value); /* read last, in their order */
    } else if (key == KEY_TITLE) {
        read_title(in, value);
    } else if (is_none && (key == KEY_REQUIRE || key == KEY_FORBID ||
                           key == KEY_REFERENCES)) {
        return;
    } else if (key == KEY_REQUIRE || key == KEY_FORBID) {
        read_rules(in, key, value);
    } else if (key > KEY_TITLE &&
               !step_list_read(in->all, value, &read->steps, &unknown)) {
        text_addf(&in->cause,
                  "%s takes steps such as 00, 03-05, and \"%s\" is no step or "
                  "range of this course",
                  key_name(key), unknown.chars);
    } else if (key < KEY_TITLE &&
               (takes = read_amount(key, value, read)) != NULL) {
        text_addf(&in->cause, "%s takes %s, not \"%.40s\"", key_name(key),
                  takes, value);
    }
}

static void read_setting(rubric_lines *in, char *line) {
    char *value = line;
    const char *const name = trim(strsep(&value, "="));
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
    } else if (key >= KEY_TITLE && in->section != in->general) {
        text_addf(&in->cause,
                  "%s holds for the whole assignment, so it goes above the "
                  "first [step]",
                  key_name(key));
    } else {
        read_key(in, key, trim(value));
    }
}

static void read_heading(rubric_lines *in, char *line) {
    if (!ends_with(line, "]")) {
        text_add(&in->cause, "a heading stands alone on its line, as in [03]");
        return;
    }
    line[strlen(line) - 1] = '\0';
    step_set named = 0;
    if (!step_list_read(in->all, line + 1, &named, &(path){""})) {
        text_addf(&in->cause, "%s declares no step \"%.40s\"", COURSE_FILE,
                  line + 1);
    } else if (__builtin_popcount(named) > 1) {
        text_add(&in->cause, "a heading names one step. To choose several, "
                             "write steps = 03-05 at the top");
    } else {
        in->section = in->of_step[__builtin_ctz(named)];
    }
}

/* Shares that miss 100% are nearly always a slip, unless points make it up. */
static void check_general_shares(rubric_lines *in) {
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
                  POINTS(sum));
    }
}

/* A title such as "Lab #2; pointers" keeps its marks. */
static char *without_comment(char *line) {
    const bool is_title = strncasecmp(line, "title", strlen("title")) == 0;
    char *mark = line + strcspn(line, "#;");
    while (is_title && *mark != '\0' &&
           !(strchr(" \t", mark[-1]) && strchr(" \t", mark[1]))) {
        mark += 1 + strcspn(mark + 1, "#;");
    }
    *mark = '\0';
    return trim(line);
}

void rubric_lines_read(rubric_lines *in, const string_list *lines) {
    in->section = in->general;
    while (in->line < lines->length && in->cause.length == 0) {
        char *const line = without_comment(trim(lines->items[in->line++]));
        if (line[0] == '[') {
            read_heading(in, line);
        } else if (line[0] != '\0') {
            read_setting(in, line);
        }
    }
    if (in->cause.length == 0) {
        check_general_shares(in);
    }
    for (policy_key key = 0; key < POLICY_KEY_COUNT; key++) {
        const setting *const given = &in->general[KEY_POLICY + key];
        if (given->line != 0 && in->cause.length == 0) {
            policy_read(&in->policy, key, given->words, &in->cause);
            in->line = in->cause.length > 0 ? given->line : in->line;
        }
    }
}

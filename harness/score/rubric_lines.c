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
    if (key < PART_COUNT) {
        return part_names[key];
    }
    if (key >= KEY_PRICE && key < KEY_TITLE) {
        return price_names[key - KEY_PRICE];
    }
    return key < KEY_POLICY ? names[key] : policy_key_names[key - KEY_POLICY];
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

/* A fault that cost nothing would give a wrong answer full marks. */
static void read_price(rubric_lines *in, fault_price which, const char *value) {
    setting *const read = &in->section[KEY_PRICE + which];
    const bool is_cost = which != PRICE_ATTEMPT;
    if (!(which == PRICE_SLIP && strcasecmp(value, "off") == 0) &&
        (!amount_read(value, &read->hundredths, &read->is_share) ||
         (is_cost && read->hundredths == 0) ||
         (read->is_share && read->hundredths > WHOLE_SHARE))) {
        text_addf(&in->cause,
                  "%s takes %spoints%s such as 1.5, or a share%s up to 100%%, "
                  "not \"%.40s\"",
                  price_names[which], which == PRICE_SLIP ? "off, " : "",
                  is_cost ? " above 0" : "", is_cost ? " above 0% and" : "",
                  value);
    }
}

static void read_steps(rubric_lines *in, size_t key, const char *value) {
    step_set *const into =
        key == KEY_STEPS ? &in->listed : &in->task.references;
    const bool is_none = *value == '\0' || strcasecmp(value, "none") == 0;
    path unknown;
    if (!(is_none && key == KEY_REFERENCES) &&
        !step_list_read(in->all, value, into, &unknown)) {
        text_addf(&in->cause,
                  "%s takes steps such as 00, 03-05, and \"%s\" is no step or "
                  "range of this course",
                  key_name(key), unknown.chars);
    }
}

/* Whether a function exists is for rules_are_sound to say. */
static void read_rules(rubric_lines *in, size_t key, char *value) {
    static const char letters[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_" DIGITS;
    char *const words = in->section[key].words;
    const bool is_none = is_same_word(value, "none");
    for (char *word; !is_none && (word = strsep(&value, ", \t")) != NULL;) {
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
    SET_STRING(in->task.title, text_string(&printable));
    text_free(&printable);
    text_free(&title);
}

static void read_key(rubric_lines *in, size_t key, char *value) {
    setting *const read = &in->section[key];
    const short_string typed = string_of("%.40s", value);
    read->line = in->line;
    if (key >= KEY_TITLE && in->section != in->general) {
        text_addf(&in->cause,
                  "%s holds for the whole assignment, so it goes above the "
                  "first [step]",
                  key_name(key));
    } else if (key >= KEY_POLICY) {
        SET_STRING(in->policy_values[key - KEY_POLICY], value);
    } else if (key == KEY_TITLE) {
        read_title(in, value);
    } else if (key == KEY_STEPS || key == KEY_REFERENCES) {
        read_steps(in, key, value);
    } else if (key == KEY_COUNTS) {
        read->hundredths = strcasecmp(value, "yes") == 0;
        if (!read->hundredths && strcasecmp(value, "no") != 0) {
            text_addf(&in->cause, "counts takes yes or no, not \"%s\"",
                      typed.chars);
        }
    } else if (key == KEY_REQUIRE || key == KEY_FORBID) {
        read_rules(in, key, value);
    } else if (key == KEY_BROKEN_RULE) {
        if (!amount_read(value, &read->hundredths, &read->is_share) ||
            !read->is_share || read->hundredths > WHOLE_SHARE) {
            text_addf(&in->cause,
                      "broken-rule takes a share up to 100%%, not \"%s\"",
                      typed.chars);
        }
    } else if (key >= KEY_PRICE) {
        read_price(in, (fault_price)(key - KEY_PRICE), value);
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

static void read_setting(rubric_lines *in, char *line) {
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

/* Shares that miss 100% are nearly always a slip, unless points fill the gap.
 */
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
                  points_numeral(sum).chars);
    }
}

/* A title such as "Lab #2; pointers" keeps its marks. */
static void cut_comment(char *line) {
    const bool is_title = strncasecmp(line, "title", strlen("title")) == 0;
    char *mark = line + strcspn(line, "#;");
    while (is_title && *mark != '\0' &&
           !(strchr(" \t", mark[-1]) && strchr(" \t", mark[1]))) {
        mark += 1 + strcspn(mark + 1, "#;");
    }
    *mark = '\0';
}

static void read_lines(rubric_lines *in, const text *contents) {
    string_list lines = split_lines(text_string(contents));
    while (in->line < lines.length && in->cause.length == 0) {
        char *line = trim(lines.items[in->line++]);
        cut_comment(line);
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

static policy read_policy(rubric_lines *in) {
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

void rubric_lines_read(rubric_lines *in, const text *contents) {
    in->section = in->general;
    read_lines(in, contents);
    in->policy = read_policy(in);
}

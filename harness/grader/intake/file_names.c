#include "grader/intake/intake.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* Cuts off what platforms and browsers add to a name that is taken: "-2", "-"
 * and a UUID, " (2)", " 2". */
static unsigned cut_repeat(char *stem) {
    enum { UUID_LENGTH = 36, AFTER_ANY_NUMBER = 1000 };
    char *const end = strchr(stem, '\0');
    if (end - stem > UUID_LENGTH + 1 && end[-UUID_LENGTH - 1] == '-' &&
        strspn(end - UUID_LENGTH, DIGITS "abcdef-") == UUID_LENGTH) {
        end[-UUID_LENGTH - 1] = '\0';
        return AFTER_ANY_NUMBER;
    }
    char *cut = end - (end > stem && end[-1] == ')');
    while (cut > stem && isdigit((unsigned char)cut[-1])) {
        cut--;
    }
    if (cut == stem || cut == end || strchr("-( ", cut[-1]) == NULL) {
        return 0;
    }
    const unsigned long number = strtoul(cut, NULL, 10) % AFTER_ANY_NUMBER;
    while (cut > stem && strchr("-( ", cut[-1]) != NULL) {
        cut--;
    }
    *cut = '\0';
    return number > 0 ? (unsigned)number : 1;
}

static bool cut_ending(char *name, const char *ending) {
    const size_t length = strlen(name);
    const size_t tail = strlen(ending);
    const bool found =
        length > tail && strcasecmp(name + length - tail, ending) == 0;
    name[found ? length - tail : length] = '\0';
    return found;
}

static handin_name cut_suffixes(char *stem) {
    handin_name read = {0};
    for (unsigned repeat; (repeat = cut_repeat(stem)) > 0;) {
        read.repeat += repeat;
    }
    read.is_copy = cut_ending(stem, " - copy") || cut_ending(stem, " copy");
    return read;
}

static bool says_test(const char *word) {
    return strcasecmp(word, "test") == 0 || strcasecmp(word, "tests") == 0;
}

/* The step that the most words in a row spell, from `first` on. */
static const course_step *step_at(const course *all, const string_list *words,
                                  size_t first, size_t *end) {
    enum { MOST_WORDS = 8 };
    const course_step *found = NULL;
    path joined = {""};
    for (size_t i = first; i < words->length && i < first + MOST_WORDS; i++) {
        joined = string_of("%s%s%s", joined.chars, i > first ? "_" : "",
                           words->items[i]);
        /* The 3 of lab_3.c names no step. */
        const course_step *const step =
            joined.chars[strspn(joined.chars, DIGITS)] == '\0'
                ? NULL
                : course_find(all, joined.chars);
        if (step != NULL) {
            found = step;
            *end = i + 1;
        }
    }
    return found;
}

/* For hw1_name or "NN_name final": the only step that its words name. */
static const course_step *step_among_words(const course *all, char *stem,
                                           bool *is_tests) {
    string_list words = {0};
    for (const char *word; (word = strsep(&stem, "_-. ()")) != NULL;) {
        if (word[0] != '\0') {
            strings_add(&words, word);
        }
    }
    const course_step *found = NULL;
    bool is_clear = true;
    for (size_t first = 0, end = 0; first < words.length; first = end) {
        end = first + 1;
        const course_step *const step = step_at(all, &words, first, &end);
        if (step != NULL) {
            is_clear &= found == NULL || found == step;
            found = step;
            *is_tests |= (first == 1 && says_test(words.items[0])) ||
                         (end < words.length && says_test(words.items[end]));
        }
    }
    strings_free(&words);
    return is_clear ? found : NULL;
}

bool read_handin_name(const course *all, const char *name, handin_name *read) {
    char stem[256];
    SET_STRING(stem, base_name(name));
    const bool was_text = cut_ending(stem, ".txt");
    if (!cut_ending(stem, ".c")) {
        return false;
    }
    *read = cut_suffixes(stem);
    bool is_tests = cut_ending(stem, "_test") || cut_ending(stem, "-test") ||
                    cut_ending(stem, "_tests");
    const course_step *step = course_find(all, stem);
    read->misspelled =
        was_text || step == NULL || strcasecmp(stem, step->stem) != 0;
    if (step == NULL && place_of(name) != PLACE_KIT) {
        step = step_among_words(all, stem, &is_tests);
    }
    read->number = step == NULL ? 0 : handin_number(step, is_tests);
    return step != NULL;
}

bool read_header_name(const char *name, handin_name *read, path *plain) {
    char stem[128];
    SET_STRING(stem, base_name(name));
    if (!cut_ending(stem, ".h") || place_of(name) == PLACE_KIT) {
        return false;
    }
    *read = cut_suffixes(stem);
    *plain = path_of("%s.h", stem);
    return true;
}

bool is_text_name(const char *name) {
    const char *const ending = strrchr(name, '.');
    return ending != NULL &&
           strcasestr(" .c .h .txt .md ", STRING(" %s ", ending)) != NULL;
}

file_role place_of(const char *name) {
    if (name[0] == '.' || strstr(name, "/.") != NULL) {
        return PLACE_HIDDEN;
    }
    short_string parts = string_of("%s", name);
    char *rest = parts.chars;
    for (const char *part; (part = strsep(&rest, "/")) != NULL;) {
        if (strcasecmp(part, "exercises") == 0) {
            return PLACE_EXERCISES;
        }
        if (FOR_ANY(is_same_word, part, "build", "handouts", "harness",
                    "include", "solutions", "tests")) {
            return PLACE_KIT;
        }
    }
    return PLACE_ELSEWHERE;
}

#include "grader/intake/parts.h"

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

static bool says_test(const char *word) {
    return FOR_ANY(is_same_word, word, "test", "tests");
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

file_meaning meaning_of(const course *all, const char *name) {
    file_meaning read = {0};
    char stem[256];
    SET_STRING(stem, base_name(name));
    read.is_header = place_of(name) != PLACE_KIT && cut_ending(stem, ".h");
    const bool was_text = !read.is_header && cut_ending(stem, ".txt");
    if (!read.is_header && !cut_ending(stem, ".c")) {
        return read;
    }
    for (unsigned repeat; (repeat = cut_repeat(stem)) > 0;) {
        read.repeat += repeat;
    }
    read.is_copy = cut_ending(stem, " - copy") || cut_ending(stem, " copy");
    if (read.is_header) {
        SET_STRING(read.target, LINE(base_name(name)));
        SET_STRING(read.plain, STRING("%s.h", stem));
        return read;
    }
    bool is_tests = cut_ending(stem, "_test") || cut_ending(stem, "-test") ||
                    cut_ending(stem, "_tests");
    const course_step *step = course_find(all, stem);
    read.misspelled =
        was_text || step == NULL || strcasecmp(stem, step->stem) != 0;
    if (step == NULL && place_of(name) != PLACE_KIT) {
        step = step_among_words(all, stem, &is_tests);
    }
    if (step != NULL) {
        const path file = handin_file(all, handin_number(step, is_tests), "");
        SET_STRING(read.target, file.chars + 1);
    }
    return read;
}

short_string target_of(const course *all, const char *name) {
    return string_of("%s", meaning_of(all, name).target);
}

size_t archive_ending(const char *name) {
    static const char *const endings[] = {".tar.gz",  ".tar.bz2", ".tar.xz",
                                          ".tar.zst", ".tgz",     ".tar",
                                          ".gz",      ".zip",     ".7z"};
    const size_t length = strlen(name);
    for (size_t i = 0; i < COUNT_OF(endings); i++) {
        const size_t tail = strlen(endings[i]);
        if (length > tail &&
            strcasecmp(name + length - tail, endings[i]) == 0) {
            return tail;
        }
    }
    return 0;
}

bool is_text_name(const char *name) {
    const char *const ending = strrchr(name, '.');
    return ending != NULL &&
           strcasestr(" .c .h .txt .md ", STRING(" %s ", ending)) != NULL;
}

file_role place_of(const char *name) {
    if (name[0] == '.' || has_part(name, "/.")) {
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

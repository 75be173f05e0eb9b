#include "grader/intake/parts.h"

#include <stdlib.h>
#include <string.h>

/* Cuts `name` off where the expression matches, if it does. */
static bool cut_at(char *name, const char *expression, match *found) {
    const bool is_cut = matches(name, expression, found);
    if (is_cut) {
        name[found->start[0] - name] = '\0';
    }
    return is_cut;
}

/* Cuts off what platforms and browsers add to a name that is taken: "-" and a
 * UUID, "-2", " (2)", " 2". */
static unsigned cut_repeat(char *stem) {
    enum { AFTER_ANY_NUMBER = 1000 };
    match cut;
    if (cut_at(stem, "-[0-9a-f-]{36}$", &cut)) {
        return AFTER_ANY_NUMBER;
    }
    if (!cut_at(stem, "[-( ]+([0-9]+\\)?|\\))$", &cut)) {
        return 0;
    }
    const size_t number = strtoul(cut.group[1], NULL, 10) % AFTER_ANY_NUMBER;
    return number > 0 ? (unsigned)number : 1;
}

/* The step that the most words in a row spell, from the one at `first` on. */
static const course_step *step_at(const course *all, const string_list *words,
                                  size_t first, size_t *end) {
    enum { MOST_WORDS = 8 };
    const course_step *found = NULL;
    text joined = {0};
    for (size_t i = first; i < words->length && i < first + MOST_WORDS; i++) {
        text_add_item(&joined, "_", words->items[i]);
        const course_step *const step = course_find(all, joined.chars);
        /* The 3 of lab_3.c names no step. */
        if (step != NULL && strspn(joined.chars, DIGITS) < joined.length) {
            found = step;
            *end = i + 1;
        }
    }
    text_free(&joined);
    return found;
}

static bool says_test(const string_list *words, size_t at) {
    return at < words->length &&
           FOR_ANY(is_same_word, words->items[at], "test", "tests");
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
            *is_tests |=
                (first == 1 && says_test(&words, 0)) || says_test(&words, end);
        }
    }
    strings_free(&words);
    return is_clear ? found : NULL;
}

file_meaning meaning_of(const course *all, const char *name) {
    file_meaning read = {.place = place_of(name)};
    match cut;
    char stem[256];
    SET_STRING(stem, base_name(name));
    read.is_header = read.place != PLACE_KIT && cut_at(stem, "(?i)\\.h$", &cut);
    if (!read.is_header && !cut_at(stem, "(?i)\\.c(\\.txt)?$", &cut)) {
        return read;
    }
    const bool was_text = cut.group[1][0] != '\0';
    for (unsigned repeat; (repeat = cut_repeat(stem)) > 0;) {
        read.repeat += repeat;
    }
    read.is_copy = cut_at(stem, "(?i)( -)? copy$", &cut);
    if (read.is_header) {
        SET_STRING(read.target, LINE(base_name(name)));
        SET_STRING(read.plain, STRING("%s.h", stem));
        return read;
    }
    bool is_tests = cut_at(stem, "(?i)([-_]test|_tests)$", &cut);
    const course_step *step = course_find(all, stem);
    read.misspelled =
        was_text || step == NULL || !is_same_word(stem, step->stem);
    if (step == NULL && read.place != PLACE_KIT) {
        step = step_among_words(all, stem, &is_tests);
    }
    if (step != NULL) {
        const path file = (is_tests ? step_own_tests : step_source)(step, "");
        SET_STRING(read.target, file.chars + 1);
    }
    return read;
}

short_string target_of(const course *all, const char *name) {
    return string_of("%s", meaning_of(all, name).target);
}

size_t archive_ending(const char *name) {
    match found;
    return matches(name, "(?i).(\\.(tar\\.(gz|bz2|xz|zst)|tgz|tar|gz|zip|7z))$",
                   &found)
               ? strlen(found.group[1])
               : 0;
}

bool is_text_name(const char *name) {
    return matches(name, "(?i)\\.(c|h|txt|md)$", NULL);
}

file_role place_of(const char *name) {
    match found;
    if (name[0] == '.' || has_part(name, "/.")) {
        return PLACE_HIDDEN;
    }
    if (!matches(name,
                 "(?i)(^|/)(exercises|build|handouts|harness|include|"
                 "solutions|tests)(/|$)",
                 &found)) {
        return PLACE_ELSEWHERE;
    }
    return is_same_word(found.group[2], "exercises") ? PLACE_EXERCISES
                                                     : PLACE_KIT;
}

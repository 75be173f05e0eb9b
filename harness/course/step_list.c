#include "course/steps.h"

#include <string.h>

/* The length of what joins the ends of a range, if `at` starts with that. */
static size_t range_mark(const char *at) {
    static const char *const marks[] = {"-", "..", "to", "\xe2\x80\x93"};
    for (size_t i = 0; i < COUNT_OF(marks); i++) {
        if (starts_with(at, marks[i])) {
            return strlen(marks[i]);
        }
    }
    return 0;
}

/* Moves `*at` past a step's number and the blanks around it. */
static const course_step *take_step(const course *all, const char **at) {
    const char *const number = *at + strspn(*at, " \t");
    const size_t digits = strspn(number, DIGITS);
    *at = number + digits + strspn(number + digits, " \t");
    return course_find(all, STRING("%.*s", (int)digits, number));
}

/* Numbers and ranges, with blanks between them. 0 if there is anything else. */
static step_set read_numbers(const course *all, const char *at) {
    step_set read = 0;
    while (*at != '\0') {
        const course_step *const first = take_step(all, &at);
        const size_t mark = range_mark(at);
        at += mark;
        const course_step *const last = mark > 0 ? take_step(all, &at) : first;
        if (first == NULL || last == NULL || last->index < first->index) {
            return 0;
        }
        for (size_t i = first->index; i <= last->index; i++) {
            read |= STEP_BIT(i);
        }
    }
    return read;
}

static step_set read_item(const course *all, const char *item) {
    const char *const after_number = item + strspn(item, DIGITS);
    if (after_number != item && strpbrk(after_number, DIGITS) &&
        strpbrk(item, "_/") == NULL) {
        return read_numbers(all, item);
    }
    const course_step *const step = course_find(all, item);
    return step == NULL ? 0 : STEP_BIT(step->index);
}

bool step_list_read(const course *all, const char *spelling, step_set *read,
                    path *unknown) {
    short_string list = string_of("%s", spelling);
    char *rest = list.chars;
    *read = 0;
    for (char *item; (item = strsep(&rest, ",")) != NULL;) {
        item = trim(item);
        const step_set named = read_item(all, item);
        if (named == 0 && (*item != '\0' || *read == 0)) {
            *unknown = path_of("%.40s", item);
            return false;
        }
        *read |= named;
    }
    return true;
}

short_string step_list_words(const course *all, step_set steps) {
    short_string words = {""};
    for (size_t i = 0; i < all->length; i++) {
        const bool follows = i > 0 && (steps & STEP_BIT(i - 1)) != 0;
        const bool goes_on =
            i + 1 < all->length && (steps & STEP_BIT(i + 1)) != 0;
        const char *const comma = words.chars[0] != '\0' ? ", " : "";
        if ((steps & STEP_BIT(i)) != 0 && !(follows && goes_on)) {
            words = string_of("%s%s%.2s", words.chars, follows ? "-" : comma,
                              all->steps[i].stem);
        }
    }
    return words;
}

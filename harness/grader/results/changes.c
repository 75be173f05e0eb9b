#include "grader/results/changes.h"

#include "grader/results/document.h"

#include <stdio.h>
#include <string.h>

stored_total stored_total_of(const char *out, const char *slug) {
    result stored;
    const bool exists = result_load(out, slug, &stored);
    const stored_total total = {exists, is_graded(&stored),
                                total_earned(&stored.card),
                                total_worth(&stored.card)};
    result_free(&stored);
    return total;
}

static path total_in_words(stored_total total) {
    return total.is_graded
               ? path_of("%s of %s", points_numeral(total.earned).chars,
                         points_numeral(total.worth).chars)
               : path_of("no grade");
}

void compare_totals(string_list *changes, const student *who,
                    stored_total before, stored_total now) {
    const path old = total_in_words(before);
    const path new = total_in_words(now);
    if (before.exists && now.exists && strcmp(old.chars, new.chars) != 0) {
        strings_addf(changes, "%s: was %s, now %s", who->name, old.chars,
                     new.chars);
    }
}

bool report_changes(string_list *changes, const char *out, text *error) {
    text lines = {0};
    strings_sort(changes);
    for (size_t i = 0; i < changes->length; i++) {
        printf("%s  %s\n", i == 0 ? "Totals that changed:\n" : "",
               changes->items[i]);
        text_addf(&lines, "%s\n", changes->items[i]);
    }
    const bool ok =
        save_text(path_of("%s/changes.txt", out).chars, &lines, error);
    text_free(&lines);
    return ok;
}

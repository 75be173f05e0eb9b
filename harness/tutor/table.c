#include "tutor/tutor.h"

#include <string.h>

static const struct {
    const char *words;
    ink color;
} states[] = {[STATE_TO_DO] = {"to do", INK_PLAIN},
              [STATE_FAILING] = {"failing", INK_RED},
              [STATE_WAITING] = {"waiting", INK_YELLOW},
              [STATE_DONE] = {"done", INK_GREEN},
              [STATE_UNJUDGED] = {"not judged", INK_YELLOW}};

/* Returns the columns that the entry takes, which colour does not change. */
static size_t add_entry(const course *all, const char *name,
                        const verdict *judged, int name_width, text *row) {
    short_string words = string_of("%s", states[judged->state].words);
    if (judged->waiting_for != 0) {
        words =
            string_of("%s for %.2s",
                      judged->state == STATE_TO_DO ? "to do, waits" : "waiting",
                      all->steps[__builtin_ctz(judged->waiting_for)].stem);
    }
    const short_string plain = string_of("%-*s ", name_width, name);
    text_addf(row, "%s%s%s%s", plain.chars,
              screen_ink(states[judged->state].color), words.chars,
              screen_ink(INK_PLAIN));
    return strlen(plain.chars) + strlen(words.chars);
}

void report_table(const course *all, const verdict *const verdicts[MAX_STEPS],
                  const verdict *together, string_list *lines) {
    enum { LEFT_NAME = 18, RIGHT_NAME = 20, RIGHT_START = SCREEN_WIDTH / 2 };
    const char *names[MAX_STEPS + 1];
    const verdict *entries[MAX_STEPS + 1];
    size_t count = 0;
    for (size_t i = 0; i <= all->length; i++) {
        names[count] =
            i < all->length ? all->steps[i].stem : "all steps together";
        entries[count] = i < all->length ? verdicts[i] : together;
        count += entries[count] != NULL;
    }
    const size_t rows = (count + 1) / 2;
    for (size_t left = 0, right = rows; left < rows; left++, right++) {
        text row = {0};
        const size_t used =
            add_entry(all, names[left], entries[left], LEFT_NAME, &row);
        if (right < count) {
            text_addf(&row, "%*s",
                      used < RIGHT_START ? (int)(RIGHT_START - used) : 1, "");
            add_entry(all, names[right], entries[right], RIGHT_NAME, &row);
        }
        strings_add(lines, text_string(&row));
        text_free(&row);
    }
}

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
static int add_entry(text *to, const course *all, size_t index, int name_width,
                     const verdict *judged) {
    const short_string name = string_of(
        "%-*s ", name_width,
        index < all->length ? all->steps[index].stem : "all steps together");
    const short_string words =
        judged->waiting_for == 0
            ? string_of("%s", states[judged->state].words)
            : string_of("%s for %.2s",
                        judged->state == STATE_TO_DO ? "to do, waits"
                                                     : "waiting",
                        all->steps[__builtin_ctz(judged->waiting_for)].stem);
    text_addf(to, "%s%s", name.chars,
              inked(states[judged->state].color, words.chars).chars);
    return (int)(strlen(name.chars) + strlen(words.chars));
}

void add_table(text *to, const course *all, const verdict *const *verdicts) {
    enum { LEFT_NAME = 18, RIGHT_NAME = 20, RIGHT_START = SCREEN_WIDTH / 2 };
    size_t shown[MAX_STEPS + 1];
    size_t count = 0;
    for (size_t i = 0; i <= all->length; i++) {
        shown[count] = i;
        count += verdicts[i] != NULL;
    }
    const size_t rows = (count + 1) / 2;
    for (size_t left = 0, right = rows; left < rows; left++, right++) {
        const int used =
            add_entry(to, all, shown[left], LEFT_NAME, verdicts[shown[left]]);
        if (right < count) {
            text_addf(to, "%*s", used < RIGHT_START ? RIGHT_START - used : 1,
                      "");
            add_entry(to, all, shown[right], RIGHT_NAME,
                      verdicts[shown[right]]);
        }
        text_add(to, "\n");
    }
}

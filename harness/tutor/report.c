#include "tutor/report.h"

#include "explain/explain.h"
#include "tutor/screen.h"

#include <string.h>

/* Values line up after labels such as "expected: ". */
#define LABEL_WIDTH 10

static ink ink_of(step_state state) {
    static const ink inks[] = {[STATE_TO_DO] = INK_PLAIN,
                               [STATE_FAILING] = INK_RED,
                               [STATE_WAITING] = INK_YELLOW,
                               [STATE_DONE] = INK_GREEN,
                               [STATE_UNJUDGED] = INK_YELLOW};
    return inks[state];
}

static path state_words(const course *all, const verdict *judged) {
    static const char *const words[] = {[STATE_TO_DO] = "to do",
                                        [STATE_FAILING] = "failing",
                                        [STATE_WAITING] = "waiting",
                                        [STATE_DONE] = "done",
                                        [STATE_UNJUDGED] = "not judged"};
    if (judged->waiting_for == 0) {
        return path_of("%s", words[judged->state]);
    }
    const course_step *const awaited =
        &all->steps[__builtin_ctz(judged->waiting_for)];
    return path_of("%s for %s",
                   judged->state == STATE_TO_DO ? "to do, waits" : "waiting",
                   step_number(awaited).chars);
}

/* Returns the columns that the entry takes, which colour does not change. */
static size_t add_entry(const course *all, const char *name,
                        const verdict *judged, int name_width, text *row) {
    const path words = state_words(all, judged);
    const path plain = path_of("%-*s ", name_width, name);
    text_addf(row, "%s%s%s%s", plain.chars, screen_ink(ink_of(judged->state)),
              words.chars, screen_ink(INK_PLAIN));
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

static void add_inked(const char *words, ink color, string_list *lines) {
    string_list plain = {0};
    wrap_text(words, 0, 4, &plain);
    for (size_t i = 0; i < plain.length; i++) {
        strings_addf(lines, "%s%s%s", screen_ink(color), plain.items[i],
                     screen_ink(INK_PLAIN));
    }
    strings_free(&plain);
}

void report_fault(const char *title, const finding *found, size_t room,
                  string_list *lines) {
    const explanation words = explain(found);
    const bool is_failing =
        found->what > PROBLEM_WAITING && !is_our_fault(found->what);
    add_inked(path_of("%s: %s", title, words.headline).chars,
              is_failing ? INK_RED : INK_BOLD, lines);
    if (words.test[0] != '\0' && is_failing) {
        wrap_text(path_of("test:     %s", words.test).chars, LABEL_WIDTH, 2,
                  lines);
    }
    string_list facts = {0};
    string_list places = {0};
    strings_add_lines(&facts, words.facts);
    strings_add_lines(&places, words.places);
    /* One long list must not push out the others, nor a source line. */
    const size_t end = lines->length + room;
    for (size_t i = 0; i < facts.length && lines->length < end; i++) {
        wrap_text(facts.items[i], LABEL_WIDTH,
                  found->call[0] == '\0' ? 3 : room / 3, lines);
    }
    for (size_t i = 0; i < places.length; i++) {
        wrap_text(places.items[i], LABEL_WIDTH, 3, lines);
    }
    strings_free(&facts);
    strings_free(&places);
}

void report_advice(const finding *found, string_list *lines) {
    add_inked(explain(found).advice, INK_BOLD, lines);
}

void add_warnings(text *to, const verdict *judged) {
    add_unregistered(to, &judged->unregistered);
    text_add(to, judged->warnings);
    if (judged->own_header[0] != '\0') {
        text_addf(to, "%s: warning: the grader will not take this file\n",
                  judged->own_header);
    }
}

void report_remarks(const char *warnings, const char *prints, size_t room,
                    string_list *lines) {
    enum { FEWEST = 2 };
    const size_t end = lines->length + room;
    const size_t share = *prints == '\0' ? room : room / 2;
    wrap_text(warnings, 4, share > FEWEST ? share : FEWEST, lines);

    string_list printed = {0};
    text quoted = {0};
    strings_add_lines(&printed, prints);
    for (size_t i = 0; i < printed.length; i++) {
        if (printed.items[i][0] != '\0') {
            text_addf(&quoted, "%-*s%s\n", LABEL_WIDTH,
                      quoted.length == 0 ? "printed:" : "", printed.items[i]);
        }
    }
    wrap_text(text_string(&quoted), LABEL_WIDTH,
              end > lines->length + FEWEST ? end - lines->length : FEWEST,
              lines);
    text_free(&quoted);
    strings_free(&printed);
}

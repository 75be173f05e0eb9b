#include "tutor/tutor.h"

#include "explain/explain.h"

#include <ctype.h>
#include <stdint.h>
#include <string.h>

/* Of 24 lines, make's own error message and the next prompt take two. */
#define SCREEN_LINES 22

/* Of the prints of many calls in a row. */
#define GLIMPSE 4

#define ANY SIZE_MAX

/* The most lines that a part may take, and that each line of it may wrap to. */
typedef struct {
    report_part part;
    size_t most, most_each;
} screen_share;

/* Made in this order, until the report fits. */
static const screen_share cuts[] = {
    {SHOW_WARNINGS, 6, ANY},     {SHOW_PRINTS, 8, ANY},
    {SHOW_FACTS, ANY, 4},        {SHOW_WARNINGS, 4, ANY},
    {SHOW_PRINTS, 5, ANY},       {SHOW_FACTS, ANY, 3},
    {SHOW_PLACES, ANY, 2},       {SHOW_FACTS, ANY, 2},
    {SHOW_WARNINGS, 2, ANY},     {SHOW_PLACES, ANY, 1},
    {SHOW_OTHER_WARNINGS, 0, 0}, {SHOW_TALLY, 0, 0},
    {SHOW_TEST, 1, 1},           {SHOW_PRINTS, 3, ANY},
    {SHOW_REPAIR, 3, 1},         {SHOW_VALUES, 2, ANY},
    {SHOW_TEST, 0, 0},           {SHOW_REPAIR, 2, 1},
    {SHOW_PRINTS, 2, ANY},       {SHOW_FACTS, 8, 2},
    {SHOW_PICTURE, 0, 0},        {SHOW_FACTS, 6, 1},
    {SHOW_WARNINGS, 1, ANY},     {SHOW_NOTES, 2, ANY},
    {SHOW_PRINTS, 1, ANY},       {SHOW_REPAIR, 1, 1},
    {SHOW_WARNINGS, 0, 0},       {SHOW_PROGRESS, 0, 0},
    {SHOW_PLACES, 3, 1},         {SHOW_VALUES, 1, ANY},
    {SHOW_ADVICE, 3, ANY},       {SHOW_FACTS, 3, 1},
    {SHOW_DIRECTIONS, 3, ANY},   {SHOW_NOTES, 1, ANY},
    {SHOW_PRINTS, 0, 0},         {SHOW_NOTES, 0, 0},
};

static void set_part(report *self, report_part part, const char *words) {
    text_free(&self->parts[part]);
    text_add(&self->parts[part], words);
}

void report_set_fault(report *self, const char *title, const finding *found,
                      const evidence *seen) {
    const explanation words = explain_seen(found, seen);
    self->is_failure =
        found->what > PROBLEM_WAITING && !is_our_fault(found->what);
    set_part(self, SHOW_HEADING, STRING("%s: %s", title, words.headline));
    set_part(self, SHOW_TEST,
             self->is_failure && words.test[0] != '\0'
                 ? STRING("test:     %s%s", words.test,
                          found->is_other_case ? " (another case below)"
                          : found->is_shrunk   ? " (simplified below)"
                                               : "")
                 : "");
    set_part(self, SHOW_FACTS, words.facts);
    set_part(self, SHOW_PICTURE, words.picture);
    set_part(self, SHOW_PLACES, words.places);
    set_part(self, SHOW_VALUES, words.values);
    set_part(self, SHOW_ADVICE, words.advice);
}

void report_add_remarks(report *self, const verdict *judged) {
    text *const warnings = &self->parts[SHOW_WARNINGS];
    add_unregistered(warnings, &judged->unregistered);
    add_explained_warnings(warnings, judged);
    if (judged->own_header[0] != '\0') {
        text_addf(warnings,
                  "%s: warning: the grader will not take this file, which your "
                  "step includes\n    %s\n",
                  judged->own_header,
                  ends_with(judged->own_header, ".c")
                      ? "Delete each #include of a .c file. " COURSE_HEADER
                        " already declares the "
                        "earlier steps."
                      : "It takes only .h files that lie beside the steps, "
                        "under names of their own.");
    }
    text *const prints = &self->parts[SHOW_PRINTS];
    self->has_one_call |= prints->length == 0 && judged->replay.focus > 0;
    string_list printed =
        split_lines(prints->length == 0 ? judged->prints : "");
    for (size_t i = 0; i < printed.length; i++) {
        if (printed.items[i][0] != '\0') {
            text_addf(prints, "%-*s%s\n", LABEL_WIDTH,
                      prints->length == 0 ? "printed:" : "", printed.items[i]);
        }
    }
    strings_free(&printed);
}

static bool may_be_the_cause(const char *warning, problem what,
                             const repair *found) {
    if (strstr(warning, ENDING_WARNING) != NULL) {
        return what == PROBLEM_NO_RETURN;
    }
    const unsigned line = message_read(warning).line;
    bool is_edited = false;
    for (size_t i = 0; i < found->edit_count; i++) {
        is_edited |= found->edits[i].line == line;
    }
    /* An int for a counter is the commonest warning, and is seldom to blame. */
    return is_edited || (found->extent != REPAIR_BY_FAULTS &&
                         !ends_with(warning, "sign-compare]"));
}

void report_shorten_warnings(report *self, const verdict *judged,
                             const repair *found) {
    verdict shorter = *judged;
    string_list lines = split_lines(judged->warnings);
    text kept = {0};
    text others = {0};
    for (size_t i = 0; i < lines.length; i++) {
        const short_string number =
            string_of("%u", message_read(lines.items[i]).line);
        if (may_be_the_cause(lines.items[i], judged->found.what, found)) {
            text_addf(&kept, "%s\n", lines.items[i]);
        } else if (!ends_with(STRING(" %s", text_string(&others)),
                              STRING(" %s", number.chars))) {
            text_add_item(&others, ", ", number.chars);
        }
    }
    if (others.length > 0) {
        SET_STRING(shorter.warnings, text_string(&kept));
        text_free(&self->parts[SHOW_WARNINGS]);
        report_add_remarks(self, &shorter);
        text_addf(&self->parts[SHOW_OTHER_WARNINGS],
                  "For later: the log has a warning for line%s %s.\n",
                  strchr(others.chars, ',') != NULL ? "s" : "", others.chars);
    }
    text_free(&kept);
    text_free(&others);
    strings_free(&lines);
}

static size_t hang_of(report_part part) {
    return part == SHOW_WARNINGS ? 4
           : (part >= SHOW_TEST && part <= SHOW_VALUES) || part == SHOW_PRINTS
               ? LABEL_WIDTH
               : 0;
}

/* The sentence that names the faulty lines outranks the quotes that follow. If
 * it leaves them no room, it must not end in a colon. */
static void add_lead(const char *sentence, size_t most, string_list *lines) {
    wrap_text(sentence, 0, most < LEAD_LINES ? LEAD_LINES : most, lines);
    char *const last = lines->items[lines->length - 1];
    if (lines->length >= most && ends_with(last, ":")) {
        last[strlen(last) - 1] = '.';
    }
}

/* Leaves out whole sentences, from the last, until the rest fits. */
static void add_sentences(char *words, size_t most, string_list *lines) {
    string_list all = {0};
    wrap_text(words, 0, ANY, &all);
    char *last_stop = NULL;
    for (char *at = words; *at != '\0'; at++) {
        const bool is_stop = starts_with(at, ". ") || starts_with(at, "? ");
        last_stop = is_stop && isupper((unsigned char)at[2]) ? at : last_stop;
    }
    if (all.length > most && last_stop != NULL) {
        last_stop[1] = '\0';
        add_sentences(words, most, lines);
    } else {
        wrap_text(words, 0, most, lines);
    }
    strings_free(&all);
}

static string_list lay_out(const report *self, screen_share allowed) {
    const report_part part = allowed.part;
    string_list wrapped = {0};
    string_list given = split_lines(text_string(&self->parts[part]));
    for (size_t i = 0; i < given.length && wrapped.length < allowed.most; i++) {
        const size_t left = allowed.most - wrapped.length;
        if (part == SHOW_TABLE) { /* Its colours would pass for columns. */
            strings_add(&wrapped, given.items[i]);
        } else if (part == SHOW_REPAIR && i == 0) {
            add_lead(given.items[i], left, &wrapped);
        } else if (part == SHOW_ADVICE) {
            add_sentences(given.items[i], left, &wrapped);
        } else {
            wrap_text(given.items[i], hang_of(part),
                      allowed.most_each < left ? allowed.most_each : left,
                      &wrapped);
        }
    }
    strings_free(&given);
    return wrapped;
}

static size_t count_lines(const report *self, screen_share allowed) {
    string_list lines = lay_out(self, allowed);
    const size_t count = lines.length;
    strings_free(&lines);
    return count;
}

static void print_part(report *self, screen_share allowed) {
    const bool is_heading = allowed.part == SHOW_HEADING;
    const bool is_inked = is_heading || allowed.part == SHOW_ADVICE;
    const ink color = is_heading && self->is_failure ? INK_RED : INK_BOLD;
    string_list lines = lay_out(self, allowed);
    for (size_t i = 0; i < lines.length; i++) {
        print_line(is_inked ? inked(color, lines.items[i]).chars
                            : lines.items[i]);
    }
    self->used += lines.length;
    strings_free(&lines);
}

void report_print(report *self, report_part last, size_t reserve) {
    screen_share allowed[REPORT_PART_COUNT];
    /* Typed in another folder, the command ends in a message from each make. */
    size_t total = self->used + reserve + (*screen_folder() != '\0');
    for (report_part part = 0; part < REPORT_PART_COUNT; part++) {
        const size_t most =
            part == SHOW_PRINTS && !self->has_one_call ? GLIMPSE : ANY;
        allowed[part] = (screen_share){part, part < self->next ? 0 : most, ANY};
        total += count_lines(self, allowed[part]);
    }
    for (size_t i = 0; i < COUNT_OF(cuts) && total > SCREEN_LINES; i++) {
        if (cuts[i].most <= allowed[cuts[i].part].most) {
            total -= count_lines(self, allowed[cuts[i].part]);
            allowed[cuts[i].part] = cuts[i];
            total += count_lines(self, cuts[i]);
        }
    }
    for (; self->next <= last; self->next++) {
        print_part(self, allowed[self->next]);
    }
}

void report_free(report *owned) {
    for (report_part part = 0; part < REPORT_PART_COUNT; part++) {
        text_free(&owned->parts[part]);
    }
}

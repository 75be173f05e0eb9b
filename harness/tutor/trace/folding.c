#include "tutor/trace/trace.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_LINES = 60, CHANGES_COLUMN = 50, DEEPEST_BAR = 6 };

/* How much is shown, from the most to the least. */
typedef struct {
    size_t first_rounds, last_rounds; /* of each loop */
    size_t calls;                     /* of each helper */
} fold_limits;

static const fold_limits allowances[] = {
    {3, 1, 99}, {2, 1, 2}, {1, 1, 2}, {1, 1, 1}, {1, 0, 1}};

typedef struct {
    const moment *end; /* of the recording */
    const debugged_source *code;
    fold_limits allowed;
    string_list entered; /* the name of each call that has been shown */
    string_list lines;
} folder;

static void add_range(folder *self, const moment *from, const moment *to,
                      const loop_span *inside);

/* The first line goes behind `first`, and any others behind `margin`. */
static void add_wrapped(folder *self, const char *first, const char *margin,
                        const char *words, ink color) {
    string_list parts = {0};
    wrap_line(words, SCREEN_WIDTH - strlen(margin), 4, &parts);
    for (size_t i = 0; i < parts.length; i++) {
        strings_addf(&self->lines, "%s%s", i == 0 ? first : margin,
                     inked(color, parts.items[i]).chars);
    }
    strings_free(&parts);
}

/* Adds `words` behind the line's number, unless that is 0, and a bar for each
 * call that they are inside. A change goes beside them if it fits, or below. */
static void add_row(folder *self, unsigned line, size_t depth,
                    const char *words, ink color, change_list changes) {
    enum { ROOM = SCREEN_WIDTH - CHANGES_COLUMN };
    const int bars = 2 * (depth < DEEPEST_BAR ? (int)depth : DEEPEST_BAR);
    const short_string margin = string_of("     %.*s", bars, "| | | | | | ");
    const short_string first = string_of("%3.0u%s", line, margin.chars + 3);
    const int start = (int)strlen(margin.chars);
    const int gap =
        CHANGES_COLUMN - start - (int)screen_columns(words, strlen(words));
    const bool is_beside = changes.length > 0 && gap >= 2 &&
                           strlen(changes.items[0].words) <= ROOM;
    if (is_beside) {
        strings_addf(&self->lines, "%s%s%*s%s", first.chars,
                     inked(color, words).chars, gap, "",
                     inked(INK_GREEN, changes.items[0].words).chars);
    } else {
        add_wrapped(self, first.chars, margin.chars, words, color);
    }
    for (size_t i = is_beside; i < changes.length; i++) {
        const size_t length = strlen(changes.items[i].words);
        const int column = length <= ROOM             ? CHANGES_COLUMN
                           : length <= CHANGES_COLUMN ? ROOM
                                                      : start + 4;
        const short_string indent = string_of("%-*s", column, margin.chars);
        add_wrapped(self, indent.chars, indent.chars, changes.items[i].words,
                    INK_GREEN);
    }
}

/* A line with half of its indentation and no comment at its end. */
static short_string code_words(const debugged_source *code, unsigned line) {
    enum { LEVEL = 4, DEEPEST = 8 };
    const char *at = text_string(&code->code) + line_offset(&code->code, line);
    int indent = -LEVEL;
    for (; *at == ' ' || *at == '\t'; at++) {
        indent += *at == '\t' ? LEVEL : 1;
    }
    indent = indent < 0 ? 0 : indent / 2 < DEEPEST ? indent / 2 : DEEPEST;
    source_line words = line_of("", &code->code, line);
    for (char *end = words.code; *end != '\0' && *end != '"'; end++) {
        if (FOR_ANY(starts_with, end, " /*", " //")) {
            *end = '\0';
            break;
        }
    }
    return string_of("%*s%s", indent, "", trim(words.code));
}

/* What the moment brought about. */
static change_list changes_after(const folder *self, const moment *now) {
    return now + 1 == self->end || now[1].follows_gap ? (change_list){0}
                                                      : now[1].changes;
}

/* What the moments from `from` up to `to` came to, for the call with this
 * serial: its variables, and the lists and strings that they lead to. */
static change_list net_changes(const folder *self, const moment *from,
                               const moment *to, unsigned serial) {
    change_list net = {0};
    for (; from < to; from++) {
        change_list all = changes_after(self, from);
        for (value_change *one = all.items; one < all.items + all.length;
             one++) {
            /* Of the items of an array, the latest stands for them all. */
            one->name[strcspn(one->name, "[")] = '\0';
            if (one->owner == 0 ? one->is_whole : one->owner <= serial) {
                changes_add(&net, one);
            }
        }
    }
    return net;
}

static short_string result_words(const moment *returned) {
    return string_of("returns%s%s", returned->words[0] == '\0' ? "" : " ",
                     returned->words);
}

static void add_moment(folder *self, const moment *now) {
    if (now->follows_gap) {
        add_row(self, 0, 0, "... and on, too long to follow ...", INK_YELLOW,
                now->changes);
    }
    if (now->kind == MOMENT_RETURN) {
        add_row(self, 0, now->depth, result_words(now).chars, INK_BOLD,
                changes_after(self, now));
    } else if (now->kind == MOMENT_STOP
                   ? now->follows_gap || now[-1].line != now->line ||
                         now[-1].kind == MOMENT_RETURN
                   : source_facts(self->code, now->line).has_statement) {
        add_row(self, now->line, now->depth,
                code_words(self->code, now->line).chars, INK_PLAIN,
                changes_after(self, now));
    }
}

/* This and add_loop return the next moment to show. */
static const moment *add_call(folder *self, const moment *call,
                              const moment *to) {
    const moment *last = call;
    while (last < to &&
           (last->kind != MOMENT_RETURN || last->serial != call->serial)) {
        last++;
    }
    const moment *const end = last < to ? last + 1 : to;
    size_t times = 0;
    for (size_t i = 0; i < self->entered.length; i++) {
        times += strcmp(self->entered.items[i], call->function) == 0;
    }
    if (times >= self->allowed.calls && last < to && !last->follows_gap) {
        add_row(self, 0, call->depth,
                STRING("%s(...) %s", call->function, result_words(last).chars),
                INK_BOLD, net_changes(self, call, end, call->serial - 1));
    } else {
        strings_add(&self->entered, call->function);
        add_row(self, 0, call->depth, call->words, INK_BOLD, (change_list){0});
        add_range(self, call, end, NULL);
    }
    return end;
}

static bool is_in_loop(const moment *now, const moment *first,
                       const loop_span *loop) {
    return !now->follows_gap && now->kind != MOMENT_STOP &&
           (now->serial != first->serial ||
            (now->kind != MOMENT_RETURN && loop_holds(loop, now->line)));
}

/* A round starts whenever the call comes back to the statement with which the
 * loop began. */
static const moment *add_loop(folder *self, const moment *first,
                              const moment *to, const loop_span *loop) {
    const unsigned start = source_facts(self->code, first->line).statement;
    const moment **const rounds =
        must_calloc((size_t)(to - first) + 1, sizeof(moment *));
    size_t count = 0;
    const moment *end = first;
    for (unsigned latest = 0; end < to && is_in_loop(end, first, loop); end++) {
        if (end->serial == first->serial) {
            const bool goes_on =
                end > first && end->line != latest &&
                source_facts(self->code, latest).statement == start;
            latest = end->line;
            rounds[count] = end;
            count +=
                !goes_on && source_facts(self->code, latest).statement == start;
        }
    }
    rounds[count] = end;
    /* The test that ends a loop is no round. The round that goes wrong is
     * shown. */
    const size_t kept =
        end == self->end || end->kind == MOMENT_STOP
            ? 1
            : self->allowed.last_rounds + (rounds[count - 1] + 1 == end);
    const size_t head = self->allowed.first_rounds;
    const size_t folded =
        count > head + kept + (head > 1) ? count - head - kept : 0;
    for (size_t i = 0; i < count; i++) {
        if (i < head || i >= head + folded) {
            add_range(self, rounds[i], rounds[i + 1], loop);
        } else if (i == head) {
            add_row(self, 0, first->depth,
                    STRING("... %zu more round%s ...", folded,
                           folded == 1 ? "" : "s"),
                    INK_YELLOW,
                    net_changes(self, rounds[i], rounds[i + folded],
                                first->serial));
        }
    }
    free(rounds);
    return end;
}

/* The outermost loop around the line that lies within `inside`, or NULL. */
static const loop_span *next_loop(const debugged_source *code, unsigned line,
                                  const loop_span *inside) {
    for (size_t i = 0; i < code->loop_count; i++) {
        const loop_span *const loop = &code->loops[i];
        if ((inside == NULL || loop > inside) && loop_holds(loop, line)) {
            return loop;
        }
    }
    return NULL;
}

/* The range starts in the call that `inside` belongs to. */
static void add_range(folder *self, const moment *from, const moment *to,
                      const loop_span *inside) {
    for (const moment *now = from; now < to;) {
        const loop_span *const loop = next_loop(self->code, now->line, inside);
        if (now->kind == MOMENT_CALL && now > from) {
            now = add_call(self, now, to);
        } else if (now->kind <= MOMENT_LINE && loop != NULL) {
            now = add_loop(self, now, to, loop);
        } else {
            add_moment(self, now++);
        }
    }
}

void fold_recording(const recording *made, const debugged_source *code,
                    string_list *lines) {
    folder self = {made->moments + made->length, code, .lines = {0}};
    for (size_t i = 0;
         i < COUNT_OF(allowances) && (i == 0 || self.lines.length > MOST_LINES);
         i++) {
        self.allowed = allowances[i];
        strings_free(&self.lines);
        add_call(&self, made->moments, self.end);
        strings_free(&self.entered);
    }
    /* What is still too long, such as deep recursion, loses its middle. */
    const size_t length = self.lines.length;
    const size_t most =
        made->ending == EVENT_TOO_DEEP ? MOST_LINES / 2 : 2 * MOST_LINES;
    const size_t tail = most / 4;
    for (size_t i = 0; i < length; i++) {
        if (length <= most + 1 || i < most - tail || i >= length - tail) {
            strings_add(lines, self.lines.items[i]);
        } else if (i == most - tail) {
            strings_addf(lines, "     ... %zu more lines ...", length - most);
        }
    }
    strings_free(&self.lines);
}

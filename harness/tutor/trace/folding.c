#include "tutor/trace/trace.h"

#include <string.h>

enum { MOST_LINES = 60 };

/* How much is shown, from the most to the least. */
typedef struct {
    size_t first_rounds, last_rounds; /* of each loop */
    size_t calls;                     /* of each helper */
} fold_limits;

static const fold_limits allowances[] = {
    {3, 1, 99}, {2, 1, 2}, {1, 1, 2}, {1, 1, 1}, {1, 0, 1}};

typedef struct {
    const recording *made;
    const debugged_source *code;
    fold_limits allowed;
    string_list entered; /* the name of each call that has been shown */
    string_list lines;
} folder;

static void add_range(folder *self, size_t from, size_t to,
                      const loop_span *inside);

/* What the moment at `index` brought about. */
static change_list changes_after(const folder *self, size_t index) {
    const moment *const next = &self->made->moments[index + 1];
    return index + 1 == self->made->length || next->follows_gap
               ? (change_list){0}
               : next->changes;
}

/* What the moments from `from` up to `to` came to, for the call with this
 * serial: its variables, and the lists and strings that they lead to. */
static change_list net_changes(const folder *self, size_t from, size_t to,
                               unsigned serial) {
    change_list net = {0};
    for (size_t i = from; i < to; i++) {
        const change_list all = changes_after(self, i);
        for (size_t k = 0; k < all.length; k++) {
            value_change one = all.items[k];
            /* Of the items of an array, the latest stands for them all. */
            one.name[strcspn(one.name, "[")] = '\0';
            if (one.owner == 0 ? one.is_whole : one.owner <= serial) {
                changes_add(&net, &one);
            }
        }
    }
    return net;
}

static short_string result_words(const moment *returned) {
    return string_of("returns%s%s", returned->words[0] == '\0' ? "" : " ",
                     returned->words);
}

static void add_moment(folder *self, size_t index) {
    const moment *const now = &self->made->moments[index];
    const change_list changes = changes_after(self, index);
    if (now->follows_gap) {
        row_add(&self->lines, 0, 0, "... and on, too long to follow ...",
                INK_YELLOW, &now->changes);
    }
    if (now->kind == MOMENT_RETURN) {
        row_add(&self->lines, 0, now->depth, result_words(now).chars, INK_BOLD,
                &changes);
    } else if (now->kind == MOMENT_STOP
                   ? now->follows_gap || now[-1].line != now->line ||
                         now[-1].kind == MOMENT_RETURN
                   : source_facts(self->code, now->line).has_statement) {
        row_add(&self->lines, now->line, now->depth,
                row_code(self->code, now->line).chars, INK_PLAIN, &changes);
    }
}

/* The index of the call's return, or `to` if that has not come by then. */
static size_t return_of(const folder *self, size_t call, size_t to) {
    const moment *const moments = self->made->moments;
    size_t end = call;
    while (end < to && (moments[end].kind != MOMENT_RETURN ||
                        moments[end].serial != moments[call].serial)) {
        end++;
    }
    return end;
}

/* Returns the index of the next moment to show. */
static size_t add_call(folder *self, size_t index, size_t to) {
    const moment *const now = &self->made->moments[index];
    const size_t end = return_of(self, index, to);
    size_t times = 0;
    for (size_t i = 0; i < self->entered.length; i++) {
        times += strcmp(self->entered.items[i], now->function) == 0;
    }
    if (times >= self->allowed.calls && end < to &&
        !self->made->moments[end].follows_gap) {
        const change_list net =
            net_changes(self, index, end + 1, now->serial - 1);
        row_add(&self->lines, 0, now->depth,
                STRING("%s(...) %s", now->function,
                       result_words(&self->made->moments[end]).chars),
                INK_BOLD, &net);
    } else {
        strings_add(&self->entered, now->function);
        row_add(&self->lines, 0, now->depth, now->words, INK_BOLD,
                &(change_list){0});
        add_range(self, index, end < to ? end + 1 : to, NULL);
    }
    return end < to ? end + 1 : to;
}

/* The outermost loop around the line that lies within `inside`, or NULL. */
static const loop_span *next_loop(const debugged_source *code, unsigned line,
                                  const loop_span *inside) {
    const loop_span *found = NULL;
    const loop_span *loop = NULL;
    for (size_t i = 0;
         (loop = source_loop(code, line, i)) != NULL && loop != inside; i++) {
        found = loop;
    }
    return found;
}

/* Where the round that starts at `index` ends. A round starts whenever the call
 * comes back to the statement with which the loop began. */
static size_t end_of_round(const folder *self, size_t index, size_t to) {
    const moment *const moments = self->made->moments;
    const unsigned start =
        source_facts(self->code, moments[index].line).statement;
    unsigned latest = moments[index].line;
    for (size_t i = index + 1; i < to; i++) {
        if (moments[i].serial == moments[index].serial) {
            const bool goes_on =
                moments[i].line != latest &&
                source_facts(self->code, latest).statement == start;
            latest = moments[i].line;
            if (source_facts(self->code, latest).statement == start &&
                !goes_on) {
                return i;
            }
        }
    }
    return to;
}

static size_t add_loop(folder *self, size_t index, size_t to,
                       const loop_span *loop) {
    const moment *const moments = self->made->moments;
    const moment *const first = &moments[index];
    size_t end = index;
    while (end < to && !moments[end].follows_gap &&
           moments[end].kind != MOMENT_STOP &&
           (moments[end].serial != first->serial ||
            (moments[end].kind != MOMENT_RETURN &&
             loop->first <= moments[end].line &&
             moments[end].line <= loop->last))) {
        end++;
    }
    size_t count = 0;
    size_t last = index;
    for (size_t i = index; i < end; i = end_of_round(self, i, end)) {
        last = i;
        count++;
    }
    /* The test that ends a loop is no round. The round that goes wrong is
     * shown. */
    const bool is_cut_short =
        end == self->made->length || moments[end].kind == MOMENT_STOP;
    const size_t kept = (last + 1 == end && !is_cut_short) +
                        (is_cut_short ? 1 : self->allowed.last_rounds);
    const size_t head = self->allowed.first_rounds;
    const size_t folded =
        count > head + kept + (head > 1) ? count - head - kept : 0;
    for (size_t round = 0, i = index; i < end; round++) {
        size_t next = end_of_round(self, i, end);
        if (round == head && folded > 0) {
            for (size_t k = 1; k < folded; k++) {
                next = end_of_round(self, next, end);
            }
            const change_list net = net_changes(self, i, next, first->serial);
            row_add(&self->lines, 0, first->depth,
                    STRING("... %zu more round%s ...", folded,
                           folded == 1 ? "" : "s"),
                    INK_YELLOW, &net);
        } else {
            add_range(self, i, next, loop);
        }
        i = next;
    }
    return end;
}

/* The range starts in the call that `inside` belongs to. */
static void add_range(folder *self, size_t from, size_t to,
                      const loop_span *inside) {
    for (size_t i = from; i < to;) {
        const moment *const now = &self->made->moments[i];
        const loop_span *const loop =
            now->kind <= MOMENT_LINE ? next_loop(self->code, now->line, inside)
                                     : NULL;
        if (now->kind == MOMENT_CALL && i > from) {
            i = add_call(self, i, to);
        } else if (loop != NULL) {
            i = add_loop(self, i, to, loop);
        } else {
            add_moment(self, i++);
        }
    }
}

void fold_recording(const recording *made, const debugged_source *code,
                    string_list *lines) {
    folder self = {made, code, .lines = {0}};
    for (size_t i = 0;
         i < COUNT_OF(allowances) && (i == 0 || self.lines.length > MOST_LINES);
         i++) {
        self.allowed = allowances[i];
        strings_free(&self.lines);
        add_call(&self, 0, made->length);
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

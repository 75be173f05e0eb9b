#include "explain/advice.h"

#include <ctype.h>
#include <regex.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* macOS knows \w and \b only if it is asked to. */
#ifndef REG_ENHANCED
#define REG_ENHANCED 0
#endif

enum { MOST_CAPTURES = 9, MOST_SET_FACTS = 32, LONGEST_VALUE = 160 };

/* The row in hand, what it has matched so far, and what others have set. */
typedef struct {
    const table_row *row;
    fact_list facts;
    char captures[MOST_CAPTURES][LONGEST_VALUE];
    size_t capture_count;
    struct {
        char name[64], value[LONGEST_VALUE];
    } set[MOST_SET_FACTS];
    size_t set_count;
} matching;

/* Its value is NULL if nothing has that name. */
static fact look_up(const matching *state, const char *name) {
    const size_t number = name[0] == '$' ? (size_t)(name[1] - '1') : SIZE_MAX;
    if (number < state->capture_count) {
        return (fact){.value = state->captures[number]};
    }
    for (size_t i = 0; i < state->facts.length; i++) {
        if (strcmp(state->facts.items[i].name, name) == 0) {
            return state->facts.items[i];
        }
    }
    for (size_t i = 0; i < state->set_count; i++) {
        if (strcmp(state->set[i].name, name) == 0) {
            return (fact){.value = state->set[i].value};
        }
    }
    return (fact){0};
}

/* Returns false if a {name} in the pattern stands for nothing. */
static bool add_substituted(text *to, const char *pattern, bool is_regex,
                            const matching *state) {
    bool is_known = true;
    for (; *pattern != '\0'; pattern++) {
        char name[64] = "";
        int length = 0;
        if (*pattern == '{' && !isdigit((unsigned char)pattern[1])) {
            sscanf(pattern, "{%63[$_a-z0-9]}%n", name, &length);
        }
        const char *value = length > 0 ? look_up(state, name).value : NULL;
        is_known &= length == 0 || value != NULL;
        text_add_bytes(to, pattern, value == NULL);
        pattern += value == NULL ? 0 : length - 1;
        for (; value != NULL && *value != '\0'; value++) {
            text_add(to,
                     is_regex && strchr(".[\\()*+?{|^$", *value) ? "\\" : "");
            text_add_bytes(to, value, 1);
        }
    }
    return is_known;
}

/* NULL if it is broken. Compiling is nearly all of the work, and one report
 * asks for its advice several times, so each is kept for good. */
static const regex_t *regex_for(const char *pattern) {
    static string_list patterns;
    static regex_t **compiled;
    for (size_t i = 0; compiled != NULL && i < patterns.length; i++) {
        if (strcmp(patterns.items[i], pattern) == 0) {
            return compiled[i];
        }
    }
    regex_t *const made = must_realloc(NULL, 1, sizeof *made);
    if (regcomp(made, pattern, REG_EXTENDED | REG_NEWLINE | REG_ENHANCED) !=
        0) {
        free(made);
        return NULL;
    }
    compiled = must_realloc(compiled, patterns.length + 1, sizeof(regex_t *));
    compiled[patterns.length] = made;
    strings_add(&patterns, pattern);
    return made;
}

typedef struct {
    const regex_t *regex; /* NULL if the entry is not a sound condition */
    fact about;
    size_t groups; /* how many captures a match adds */
} condition;

static condition condition_of(const matching *state, const row_entry *entry) {
    condition made = {.about = look_up(state, entry->name)};
    const short_string regex =
        string_of(made.about.holds_ids ? "(^| )(%s)( |$)" : "%s", entry->rest);
    text pattern = {0};
    if (*entry->whole == '\0') {
        reject_row(state->row, "no advice", "say");
    } else if (!has_verb(entry, "if") && !has_verb(entry, "or") &&
               !has_verb(entry, "unless")) {
        reject_row(state->row, "a line that is not if, or, unless, set or say",
                   entry->whole);
    } else if (!add_substituted(&pattern, regex.chars, true, state) ||
               made.about.value == NULL) {
        reject_row(state->row, "an unknown fact", entry->whole);
    } else if ((made.regex = regex_for(text_string(&pattern))) == NULL) {
        reject_row(state->row, "a broken regular expression", entry->whole);
    } else if (!made.about.holds_ids && !has_verb(entry, "unless")) {
        made.groups = made.regex->re_nsub;
    }
    text_free(&pattern);
    return made;
}

static void capture(matching *state, const char *value, regmatch_t part) {
    if (state->capture_count < MOST_CAPTURES) {
        snprintf(state->captures[state->capture_count++], LONGEST_VALUE, "%.*s",
                 (int)(part.rm_eo - part.rm_so),
                 part.rm_so < 0 ? "" : value + part.rm_so);
    }
}

/* For a `say` or a `set`. */
static bool conclude(matching *state, const row_entry *entry, text *words) {
    text filled = {0};
    const bool ok = add_substituted(&filled, entry->rest, false, state) ||
                    reject_row(state->row, "an unknown fact", entry->whole);
    for (size_t i = 0; ok && i < state->set_count; i++) {
        if (strcmp(state->set[i].name, entry->name) == 0 &&
            state->set[i].value[0] == '\0') {
            SET_STRING(state->set[i].value, text_string(&filled));
        }
    }
    text_add(words, ok && has_verb(entry, "say") ? text_string(&filled) : "");
    text_free(&filled);
    return ok;
}

static bool apply_entries(matching *state, size_t next, text *words);

/* Tries each match in turn, until the entries from `next` on agree with one. */
static bool apply_matches(matching *state, const row_entry *entry, size_t next,
                          text *words) {
    const condition wanted = condition_of(state, entry);
    const char *const value = wanted.about.value;
    const size_t earlier = state->capture_count;
    regmatch_t parts[MOST_CAPTURES + 1];
    bool fits = false;
    for (const char *rest = value;
         !fits && wanted.regex != NULL &&
         regexec(wanted.regex, rest, COUNT_OF(parts), parts,
                 rest > value && rest[-1] != '\n' ? REG_NOTBOL : 0) == 0;
         rest += parts[0].rm_eo) {
        for (size_t i = 1; i <= wanted.groups && i < COUNT_OF(parts); i++) {
            capture(state, rest, parts[i]);
        }
        fits = apply_entries(state, next, words);
        state->capture_count = earlier;
        if (wanted.groups == 0 || parts[0].rm_eo == 0) {
            break;
        }
    }
    return fits;
}

/* Whether the row fits, from that entry on. If so, it has had its effect. */
static bool apply_entries(matching *state, size_t next, text *words) {
    row_entry entry = entry_at(state->row, next);
    if (has_verb(&entry, "say")) {
        return conclude(state, &entry, words);
    }
    if (has_verb(&entry, "set")) {
        while (has_verb(&entry, "set") && conclude(state, &entry, words)) {
            entry = entry_at(state->row, ++next);
        }
        return true;
    }
    if (has_verb(&entry, "unless")) {
        const condition unwanted = condition_of(state, &entry);
        const char *const value = unwanted.about.for_unless != NULL
                                      ? unwanted.about.for_unless
                                      : unwanted.about.value;
        return unwanted.regex != NULL &&
               regexec(unwanted.regex, value, 0, NULL, 0) != 0 &&
               apply_entries(state, next + 1, words);
    }
    size_t end = next;
    do {
        entry = entry_at(state->row, ++end);
    } while (has_verb(&entry, "or"));
    bool fits = false;
    for (; !fits && next < end; next++) {
        entry = entry_at(state->row, next);
        fits = apply_matches(state, &entry, end, words);
    }
    return fits;
}

/* Makes known the facts that the row may set. */
static void take_row(matching *state, const table_row *row) {
    state->row = row;
    state->capture_count = 0;
    for (size_t i = 0; i < row->entries.length; i++) {
        if (!starts_with(row->entries.items[i], "set ")) {
            continue;
        }
        const row_entry entry = entry_at(row, i);
        if (look_up(state, entry.name).value == NULL &&
            (state->set_count < MOST_SET_FACTS ||
             reject_row(state->row, "one fact too many", entry.whole))) {
            SET_STRING(state->set[state->set_count].name, entry.name);
            state->set_count++;
        }
    }
}

short_string add_advice(text *to, const row_list *rows, fact_list facts) {
    matching state = {.facts = facts};
    const size_t before = to->length;
    for (size_t i = 0; i < rows->length && to->length == before; i++) {
        take_row(&state, &rows->items[i]);
        apply_entries(&state, 0, to);
    }
    return string_of("%s", to->length > before ? state.row->id : "");
}

static bool is_sound(matching *state) {
    text words = {0};
    bool ok = true;
    bool has_ended = false;
    size_t earlier = 0; /* the captures from before the latest `if` */
    for (size_t i = 0; ok && (!has_ended || i < state->row->entries.length);
         i++) {
        const row_entry entry = entry_at(state->row, i);
        if (has_verb(&entry, "say") || has_verb(&entry, "set")) {
            ok = has_ended = conclude(state, &entry, &words);
            continue;
        }
        if (has_ended) {
            ok = has_verb(&entry, "sample") ||
                 reject_row(state->row, "a line after its advice", entry.whole);
            continue;
        }
        earlier = has_verb(&entry, "or") ? earlier : state->capture_count;
        state->capture_count = earlier;
        const condition wanted = condition_of(state, &entry);
        ok = wanted.regex != NULL;
        for (size_t k = 0; k < wanted.groups; k++) {
            capture(state, "x", (regmatch_t){.rm_eo = 1});
        }
    }
    text_free(&words);
    return ok;
}

unsigned count_broken_rows(const row_list *rows, fact_list facts) {
    matching state = {.facts = facts};
    unsigned broken = rows->left_out;
    for (size_t i = 0; i < rows->length; i++) {
        take_row(&state, &rows->items[i]);
        broken += !is_sound(&state);
    }
    return broken;
}

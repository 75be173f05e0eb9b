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

enum { MOST_CAPTURES = 9, LONGEST_CAPTURE = 160 };

/* The row in hand, and what it has matched so far. */
typedef struct {
    fact_list facts;
    bool is_check; /* every condition holds, and yet no row fits */
    const table_row *row;
    char captures[MOST_CAPTURES][LONGEST_CAPTURE];
    size_t capture_count;
    row_advice given;
} matching;

void fact_add(fact_list *to, const char *name, const char *value) {
    strings_add(&to->names, name);
    strings_add(&to->values, value);
}

/* NULL if nothing has that name. */
static const char *look_up(const matching *state, const char *name) {
    const size_t number = name[0] == '$' ? (size_t)(name[1] - '1') : SIZE_MAX;
    if (number < state->capture_count) {
        return state->captures[number];
    }
    for (size_t i = state->facts.names.length; i-- > 0;) {
        if (strcmp(state->facts.names.items[i], name) == 0) {
            return state->facts.values.items[i];
        }
    }
    return NULL;
}

/* Returns false if a {name} in the pattern stands for nothing. */
static bool add_substituted(text *to, const char *pattern, bool is_regex,
                            const matching *state) {
    while (*pattern != '\0') {
        char name[ID_SIZE] = "";
        int length = 0;
        if (*pattern == '{' && !isdigit((unsigned char)pattern[1])) {
            sscanf(pattern, "{%63[$_a-z0-9]}%n", name, &length);
        }
        const char *value = length > 0 ? look_up(state, name) : "";
        if (value == NULL) {
            return false;
        }
        for (; *value != '\0'; value++) {
            const bool is_special = is_regex && strchr(".[\\()*+?{|^$", *value);
            text_addf(to, is_special ? "\\%c" : "%c", *value);
        }
        text_add_bytes(to, pattern, length == 0);
        pattern += length == 0 ? 1 : length;
    }
    return true;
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

static bool holds_ids(row_entry entry) {
    return FOR_ANY(is_same_word, entry.name, "problem", "cause");
}

/* NULL if the entry is not a sound condition. */
static const regex_t *condition_of(const matching *state, row_entry entry) {
    const short_string written =
        string_of(holds_ids(entry) ? "(^| )(%s)( |$)" : "%s", entry.rest);
    const regex_t *regex = NULL;
    text pattern = {0};
    if (*entry.whole == '\0') {
        reject_row(state->row, "no advice", "say");
    } else if (!has_verb(entry, "if") && !has_verb(entry, "or") &&
               !has_verb(entry, "unless")) {
        reject_row(state->row, "a line that is not if, or, unless, set or say",
                   entry.whole);
    } else if (!add_substituted(&pattern, written.chars, true, state) ||
               look_up(state, entry.name) == NULL) {
        reject_row(state->row, "an unknown fact", entry.whole);
    } else if ((regex = regex_for(text_string(&pattern))) == NULL) {
        reject_row(state->row, "a broken regular expression", entry.whole);
    }
    text_free(&pattern);
    return regex;
}

/* Follows the entries from a `say` or a `set` on. */
static void conclude(matching *state, size_t next) {
    for (; next < state->row->entries.length; next++) {
        const row_entry entry = entry_at(state->row, next);
        text words = {0};
        if (has_verb(entry, "sample")) {
            continue;
        }
        if (!has_verb(entry, "say") && !has_verb(entry, "set")) {
            reject_row(state->row, "a line after its advice", entry.whole);
        } else if (!add_substituted(&words, entry.rest, false, state)) {
            reject_row(state->row, "an unknown fact", entry.whole);
        } else if (has_verb(entry, "say") && !state->is_check) {
            SET_STRING(state->given.id, state->row->id);
            SET_STRING(state->given.words, text_string(&words));
        } else if (has_verb(entry, "set") && !*look_up(state, entry.name)) {
            fact_add(&state->facts, entry.name, text_string(&words));
        }
        text_free(&words);
    }
}

static bool apply_entries(matching *state, size_t next);

/* Tries each match in turn, until the entries from `next` on agree with one. */
static bool apply_matches(matching *state, row_entry entry, size_t next) {
    const regex_t *const regex = condition_of(state, entry);
    const char *const value =
        state->is_check ? "x" : look_up(state, entry.name);
    const size_t groups =
        regex == NULL || holds_ids(entry) ? 0 : regex->re_nsub;
    const size_t earlier = state->capture_count;
    regmatch_t parts[MOST_CAPTURES + 1] = {{0}};
    bool fits = false;
    for (const char *rest = value; regex != NULL; rest += parts[0].rm_eo) {
        const int flags = rest > value && rest[-1] != '\n' ? REG_NOTBOL : 0;
        if (!state->is_check &&
            regexec(regex, rest, COUNT_OF(parts), parts, flags) != 0) {
            break;
        }
        for (size_t i = 1; i <= groups && earlier + i <= MOST_CAPTURES; i++) {
            const regmatch_t part =
                state->is_check ? (regmatch_t){.rm_eo = 1} : parts[i];
            snprintf(state->captures[state->capture_count++], LONGEST_CAPTURE,
                     "%.*s", (int)(part.rm_eo - part.rm_so),
                     part.rm_so < 0 ? "" : rest + part.rm_so);
        }
        fits = apply_entries(state, next);
        state->capture_count = earlier;
        if (fits || groups == 0 || parts[0].rm_eo == 0) {
            break;
        }
    }
    return fits;
}

/* Whether the row fits, from that entry on. If so, it has had its effect. */
static bool apply_entries(matching *state, size_t next) {
    const row_entry entry = entry_at(state->row, next);
    if (has_verb(entry, "say") || has_verb(entry, "set")) {
        conclude(state, next);
        return !state->is_check;
    }
    if (has_verb(entry, "unless")) {
        const regex_t *const regex = condition_of(state, entry);
        const char *value = look_up(state, STRING("unless %s", entry.name));
        value = value != NULL ? value : look_up(state, entry.name);
        return regex != NULL &&
               (state->is_check || regexec(regex, value, 0, NULL, 0) != 0) &&
               apply_entries(state, next + 1);
    }
    size_t end = next + 1;
    while (has_verb(entry_at(state->row, end), "or")) {
        end++;
    }
    while (next < end &&
           !apply_matches(state, entry_at(state->row, next), end)) {
        next++;
    }
    return next < end;
}

static row_advice apply_rows(matching *state, const row_list *rows) {
    for (size_t i = 0; i < rows->length && !state->given.words[0]; i++) {
        state->row = &rows->items[i];
        /* Later rows know what this one sets, whether or not it fits. */
        for (size_t k = 0; k < state->row->entries.length; k++) {
            const row_entry entry = entry_at(state->row, k);
            if (has_verb(entry, "set") && look_up(state, entry.name) == NULL) {
                fact_add(&state->facts, entry.name, "");
            }
        }
        apply_entries(state, 0);
    }
    strings_free(&state->facts.names);
    strings_free(&state->facts.values);
    return state->given;
}

row_advice advise(const row_list *rows, fact_list facts) {
    return apply_rows(&(matching){.facts = facts}, rows);
}

void check_rows(const row_list *rows, fact_list facts) {
    apply_rows(&(matching){facts, .is_check = true}, rows);
}

#include "explain/explanation.h"

#include <stdlib.h>
#include <string.h>

/* Where lines are only added, the one that is named may well be right. */
static const char *preposition(const shown_edit *shown) {
    return starts_with(shown->after, shown->before)                 ? "after"
           : ends_with(shown->after, STRING("\n%s", shown->before)) ? "before"
                                                                    : "to";
}

static bool is_same_line(const source_line *a, const source_line *b) {
    return a->number == b->number && strcmp(a->file, b->file) == 0;
}

/* A place, for one who has just been told of `known`. */
static path place_after(const source_line *known, const source_line *where) {
    return strcmp(known->file, where->file) == 0
               ? string_of("line %u", where->number)
               : path_of("%s:%u", where->file, where->number);
}

/* The first of the edits on each line, but for those in doubt. A beginner would
 * trust a line that is named, and it may be sound. */
static size_t list_lines(const repair *found, shown_edit lines[MOST_EDITS],
                         bool *has_more) {
    size_t count = 0;
    for (size_t i = 0; i < found->edit_count; i++) {
        lines[count] = repair_edit(found, i);
        bool is_new = true;
        for (size_t k = 0; k < count; k++) {
            is_new &= !is_same_line(&lines[k].place, &lines[count].place);
        }
        *has_more |= is_new && lines[count].is_doubtful;
        count += is_new && !lines[count].is_doubtful;
    }
    return count;
}

void add_repair_places(text *to, const repair *found, const char *folder) {
    shown_edit lines[MOST_EDITS];
    bool has_more = false;
    const size_t count = found->extent == REPAIR_BY_FAULTS
                             ? list_lines(found, lines, &has_more)
                             : 0;
    if (count == 0) {
        return;
    }
    const source_line *const first = &lines[0].place;
    const size_t places = count + has_more;
    const bool is_change = strcmp(preposition(lines), "to") == 0;
    text_addf(to, "%s %s %s/%s:%u",
              places > 1  ? "Changes"
              : is_change ? "A change"
                          : "A new line",
              preposition(lines), folder, first->file, first->number);
    for (size_t i = 1; i < count; i++) {
        text_addf(to, "%s %s %s", i + 1 < places ? "," : " and",
                  preposition(&lines[i]),
                  place_after(first, &lines[i].place).chars);
    }
    text_addf(to, "%s %s %s:\n", has_more ? " and elsewhere" : "",
              places > 1 ? "make" : "alone makes",
              found->unwritten > 0 ? "all that you have written pass"
                                   : "every test pass");
    for (size_t i = 0; i < count; i++) {
        text_addf(to, "%6u | %s\n", lines[i].place.number, lines[i].place.code);
    }
    const source_line *const other = &found->other_place;
    if (found->edit_count == 1 && other->number > 0 &&
        !is_same_line(other, first) && lines[0].kind != EDIT_BRACES) {
        text_addf(to, "So does a change to %s: %s\n",
                  place_after(first, other).chars, other->code);
    }
}

void add_repair_caveat(text *to, const repair *found, const char *source) {
    if (found->edit_count != 1 || ends_with(found->edits[0].file, ".h")) {
        return;
    }
    scanned_file file = scan_file(source, strlen(source));
    const token *const tokens = file.tokens.items;
    const unsigned line = found->edits[0].line;
    const char *helper = NULL;
    for (size_t i = 0; i < file.name_count; i++) {
        const size_t body = file.names[i].body;
        const token *const name = &tokens[file.names[i].at];
        const bool is_elsewhere =
            body > 0 &&
            (line < name->line || line > tokens[tokens[body].partner].line);
        for (size_t k = 1; is_elsewhere && k < file.tokens.length; k++) {
            if (tokens[k].line == line && token_is(&tokens[k], name->word)) {
                helper = name->word;
            }
        }
    }
    if (helper != NULL) {
        text_addf(to, "If that line is right, look in %s, which it calls.\n",
                  helper);
    }
    scanned_file_free(&file);
}

/* NULL unless just one is left, and that is no name of the student's. */
static const token *only_symbol(const token_list *tokens) {
    const token *found = NULL;
    for (size_t i = 0; i < tokens->length; i++) {
        const token *const one = &tokens->items[i];
        if (one->kind != TOKEN_END &&
            (found != NULL || one->kind == TOKEN_NAME)) {
            return NULL;
        }
        found = one->kind == TOKEN_END ? found : one;
    }
    return found;
}

/* Where an edit only puts one symbol for another, adds the new and the old. */
static void add_swap(text *to, const char *before, const char *after,
                     const char *between) {
    token_list removed = tokens_read(before, strlen(before));
    token_list written = tokens_read(after, strlen(after));
    tokens_keep_differences(&removed, &written);
    const token *const old = only_symbol(&removed);
    const token *const new = only_symbol(&written);
    if (old != NULL && new != NULL) {
        text_addf(to, " (%s%s%s)", new->word, between, old->word);
    }
    free(removed.items);
    free(written.items);
}

/* The first edit of each fault stands for it. */
static short_string fault_by_fault(const repair *found, bool is_id) {
    text all = {0};
    for (size_t i = 0, told = 0; i < found->edit_count; i++) {
        const shown_edit one = repair_edit(found, i);
        if (one.fault == told) {
            const char *const link = told++ == 0 ? "Mended by " : " and ";
            text_addf(&all, "%s%s", is_id ? "+" : link,
                      is_id ? edit_kind_id(one.kind)
                            : edit_kind_words(one.kind));
            add_swap(&all, one.before, one.after, is_id ? " " : " for ");
        }
    }
    const short_string made = string_of("%s%s", text_string(&all),
                                        is_id || all.length == 0 ? "" : ".");
    text_free(&all);
    return made;
}

short_string repair_summary(const repair *found) {
    return fault_by_fault(found, false);
}

short_string repair_id(const repair *found) {
    return fault_by_fault(found, true);
}

void add_edit(text *to, const shown_edit *shown) {
    const char *const sides[] = {shown->before, shown->after};
    for (size_t side = 0; side < COUNT_OF(sides); side++) {
        string_list lines = split_lines(sides[side]);
        for (size_t i = 0; i < lines.length; i++) {
            text_addf(to, "%c %s\n", "-+"[side], lines.items[i]);
        }
        strings_free(&lines);
    }
}

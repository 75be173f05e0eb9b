/* Where a fault is: the student's lines, and the values there. */
#include "explain/tables.h"

#include <string.h>

static void add_line(text *to, const char *label, const source_line *line,
                     const finding *found) {
    const char *const folder = found->folder;
    const bool is_test = ends_with(line->file, "_test.c");
    if (line->number > 0) {
        text_addf(to, "%-9s %s%s%s:%u: %s\n", label, folder,
                  *folder == '\0' ? ""
                  : is_test       ? "/tests/"
                                  : "/",
                  line->file, line->number, line->code);
    }
}

/* If the line is in a helper or an earlier step, the call that led there
 * follows. */
static void add_place(text *to, const char *label, place_role role,
                      const finding *found) {
    const stack_place *const where = &found->places[role];
    add_line(to, label, &where->inner, found);
    if (where->outer.number != where->inner.number ||
        strcmp(where->outer.file, where->inner.file) != 0) {
        add_line(to, "  from:", &where->outer, found);
    }
    for (size_t i = 0; role == found->others_role && i < MOST_OTHER_PLACES;
         i++) {
        add_line(to, "  also:", &found->others[i].inner, found);
    }
}

static void add_cause(text *to, problem what, const finding *found) {
    const bad_access *const access = &found->access;
    if (access->block_size > 0) {
        text_addf(to, "cause:    it %s %s of %s %zu byte%s\n",
                  access->is_write ? "wrote" : "read",
                  access->offset < 0 ? "before the start" : "past the end",
                  found->name[0] == '\0'
                      ? "a block of"
                      : STRING("`%s`, which has", found->name),
                  access->block_size, access->block_size == 1 ? "" : "s");
    } else if (found->message[0] != '\0' &&
               (what == PROBLEM_OVERFLOW || what == PROBLEM_UNDEFINED ||
                (what == PROBLEM_ARRAY_BOUNDS &&
                 starts_with(found->message, "index ")))) {
        text_addf(to, "cause:    %s\n", found->message);
    }
}

static const char *label_of_use(problem what) {
    switch (what) {
    case PROBLEM_DOUBLE_FREE:
        return "again:";
    case PROBLEM_AFTER_FREE:
    case PROBLEM_UNINITIALIZED:
        return "used:";
    case PROBLEM_QUADRATIC:
    case PROBLEM_COLLAPSE:
        return "busiest:";
    default:
        return "at:";
    }
}

void add_places(text *to, problem what, const finding *found,
                const evidence *seen) {
    const stack_place *const places = found->places;
    add_place(to, "failed:", PLACE_REFUSED, found);
    if (what == PROBLEM_LEAK) {
        add_place(to, "allocated:", PLACE_ALLOCATED, found);
        return;
    }
    if (what != PROBLEM_AFTER_FREE && what != PROBLEM_DOUBLE_FREE) {
        add_line(to, "allocated:", &places[PLACE_ALLOCATED].inner, found);
    }
    if (seen->unset.count == 0) {
        add_line(to, "local of:", &places[PLACE_DECLARED].inner, found);
    } else if (seen->unset.line.number != places[PLACE_USED].inner.number) {
        add_line(to, "read:", &seen->unset.line, found);
    }
    add_line(to, "freed:", &places[PLACE_FREED].inner, found);
    add_line(to, "loop:", &seen->loop.line, found);
    add_place(to, label_of_use(what), PLACE_USED, found);
    if (found->access.is_after_call) {
        text_addf(to, "%-9s in the caller, after your function had returned\n",
                  label_of_use(what));
    }
    add_cause(to, what, found);
}

static short_string value_in_words(const seen_value *value) {
    const bool is_outside =
        value->offset < 0 || (size_t)value->offset >= value->block_size;
    switch (value->kind) {
    case SEEN_NEVER_SET:
        return string_of("was never set");
    case SEEN_NULL:
        return string_of("= NULL");
    case SEEN_FREED:
        return string_of("points at freed memory");
    case SEEN_DEAD_LOCAL:
        return string_of("points at a variable that is gone");
    case SEEN_WILD:
        return string_of("points nowhere");
    case SEEN_HEAP:
    case SEEN_LOCAL:
        if (is_outside) {
            return string_of(
                "points outside %s",
                value->kind == SEEN_LOCAL
                    ? value->local
                    : STRING("a block of %zu bytes", value->block_size));
        }
        if (value->kind == SEEN_HEAP && strcmp(value->words, "[...]") == 0) {
            return string_of("points at a block of %zu bytes",
                             value->block_size);
        }
        break;
    default:
        break;
    }
    return value->words[0] == '\0'
               ? (path){""}
               : string_of("%s %s",
                           value->kind == SEEN_VALUE ? "=" : "points at",
                           value->words);
}

void add_values(text *to, const seen_line *seen) {
    const size_t start = to->length;
    for (size_t i = 0; i < seen->count; i++) {
        const short_string words = value_in_words(&seen->values[i]);
        if (words.chars[0] != '\0') {
            text_addf(to, "%s%s %s", to->length == start ? "values:   " : ", ",
                      seen->values[i].expression, words.chars);
        }
    }
    text_add(to, to->length == start ? "" : "\n");
}

/* Where a fault is: the student's lines, and the values there. */
#include "explain/tables.h"

#include <string.h>

static void add_line(text *to, const char *label, const source_line *line,
                     const finding *found) {
    const char *const between =
        ends_with(line->file, "_test.c") ? "/tests/" : "/";
    if (line->number > 0) {
        text_addf(to, "%-9s %s%s%s:%u: %s\n", label, found->folder,
                  found->folder[0] == '\0' ? "" : between, line->file,
                  line->number, line->code);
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

static const char *const labels_of_use[PROBLEM_COUNT] = {
    [PROBLEM_DOUBLE_FREE] = "again:",
    [PROBLEM_AFTER_FREE] = "used:",
    [PROBLEM_UNINITIALIZED] = "used:",
    [PROBLEM_QUADRATIC] = "busiest:",
    [PROBLEM_COLLAPSE] = "busiest:"};

void add_places(text *to, const finding *found, const evidence *seen) {
    const problem what =
        found->underlying != PROBLEM_NONE ? found->underlying : found->what;
    const char *const use = labels_of_use[what] ? labels_of_use[what] : "at:";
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
    add_place(to, use, PLACE_USED, found);
    if (found->access.is_after_call) {
        text_addf(to, "%-9s in the caller, after your function had returned\n",
                  use);
    }
    add_cause(to, what, found);
}

void add_values(text *to, const evidence *seen) {
    static const char *const verbs[] = {[SEEN_VALUE] = "= ",
                                        [SEEN_TARGET] = "points at ",
                                        [SEEN_OUTSIDE] = "points outside ",
                                        [SEEN_NEVER_SET] = "was never set",
                                        [SEEN_NULL] = "= NULL",
                                        [SEEN_FREED] = "points at freed memory",
                                        [SEEN_DEAD_LOCAL] =
                                            "points at a variable that is gone",
                                        [SEEN_WILD] = "points nowhere"};
    const seen_line *line = seen->fault.count > 0 ? &seen->fault : &seen->unset;
    line = seen->loop.count > 0 ? &seen->loop : line;
    const size_t start = to->length;
    for (const seen_value *one = line->values; one < line->values + line->count;
         one++) {
        if (one->kind > SEEN_OUTSIDE || one->words[0] != '\0') {
            text_addf(to, "%s%s %s%s",
                      to->length == start ? "values:   " : ", ",
                      one->expression, verbs[one->kind], one->words);
        }
    }
    text_add(to, to->length == start ? "" : "\n");
}

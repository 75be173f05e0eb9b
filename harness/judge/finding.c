#include "judge/finding.h"

#include <string.h>

static const struct {
    fault_kind fault;
    const char *headline, *advice;
} explanations[] = {
    [PROBLEM_LEAK] =
        {FAULT_LEAK, "Memory leak: a block was never freed.",
         "Free every list that you own and do not hand on, on every path that "
         "returns, and before you overwrite it."},
    [PROBLEM_AFTER_FREE] =
        {FAULT_MEMORY,
         "Use after free: memory was used after it had been freed.",
         "Free a list only when nothing points into it any more. A push may "
         "free "
         "the old items too, as it moves them."},
    [PROBLEM_DOUBLE_FREE] =
        {FAULT_MEMORY, "Double free: the same memory was freed twice.",
         "Copying a list's struct does not copy its items, so free only one of "
         "the two. The caller frees `out`, whatever the result."},
    [PROBLEM_BAD_FREE] =
        {FAULT_MEMORY,
         "Memory that did not come from malloc was freed or grown.",
         "Free a list with cell_list_free or pair_list_free, not free. Its "
         "items must come from a push or malloc, never a local array."},
    [PROBLEM_HEAP_BOUNDS] =
        {FAULT_MEMORY, "Out of bounds: it reached outside a list or block.",
         "With n items the indexes run from 0 to n - 1. Check < against <=, "
         "and "
         "that there is room for all that you write."},
    [PROBLEM_ARRAY_BOUNDS] =
        {FAULT_MEMORY,
         "Out of bounds: it reached outside an array or variable.",
         "With n items the indexes run from 0 to n - 1. Lists can be of any "
         "length, so no fixed size is enough for one."},
    [PROBLEM_DEAD_LOCAL] =
        {FAULT_MEMORY,
         "A pointer to a local variable was used after the variable was gone.",
         "A local lives only until the end of its { } block. Point at "
         "something "
         "that lasts, or copy the value."},
    [PROBLEM_NULL] = {FAULT_MEMORY, "A NULL pointer was followed.",
                      "An empty list has items == NULL, and malloc returns "
                      "NULL when it fails. "
                      "Check before you use either."},
    [PROBLEM_NULL_ARGUMENT] = {FAULT_MEMORY,
                               "NULL was passed to a library function.",
                               "An empty list has items == NULL, and memcpy, "
                               "qsort and their like must "
                               "not get NULL even with a length of 0."},
    [PROBLEM_WILD_POINTER] =
        {FAULT_MEMORY,
         "It crashed on a pointer that is out of bounds or points nowhere.",
         "Check the index and where the pointer came from. A size_t cannot be "
         "negative: 0 - 1 is a huge number."},
    [PROBLEM_MISALIGNED] =
        {FAULT_MEMORY,
         "A pointer leads to the middle of an item, or to no item at all.",
         "Adding to a pointer of the wrong type, or to a void *, moves it the "
         "wrong distance. For a slice, use slice_at."},
    [PROBLEM_UNINITIALIZED] =
        {FAULT_MEMORY, "An uninitialised value was used.",
         "A local variable or malloc block holds garbage until you set it. "
         "Start "
         "counters at 0, flags at false and lists as {0}."},
    [PROBLEM_BAD_PRINT] =
        {FAULT_MEMORY, "Out of bounds: a print read memory that it should not.",
         "Each % must match its argument: %s takes a string that ends in a "
         "NUL, and %zu a size_t."},
    [PROBLEM_NOT_CELLS] =
        {FAULT_MEMORY, "Out of bounds: it read as a cell what is not one.",
         "pair_cell and pair_list_print are only for pairs that point at "
         "cells. In step 03 the items can be of any type."},
    [PROBLEM_OVERLAP] = {FAULT_MEMORY,
                         "A copy's source and destination overlap.",
                         "memcpy needs two separate blocks; memmove does not."},
    [PROBLEM_RECURSION] =
        {FAULT_CRASH,
         "Endless recursion, or too large a local array: the stack ran out.",
         "A recursive function needs a case that does not recurse, and every "
         "call "
         "must get closer to it."},
    [PROBLEM_OVERFLOW] =
        {FAULT_CRASH, "A number overflowed its type.",
         "Coordinates need all 64 bits of an int64_t, so an int or a product "
         "of "
         "them will not fit. Only unsigned types may wrap round."},
    [PROBLEM_EMPTY_ARRAY] = {FAULT_CRASH,
                             "A local array was given a length of 0 or less.",
                             "C does not allow that. Deal with the empty list "
                             "before you declare the array."},
    [PROBLEM_UNDEFINED] = {FAULT_CRASH,
                           "It did something that C leaves undefined.",
                           "It may seem to work and still fail elsewhere. See "
                           "it happen with: make debug"},
    [PROBLEM_ABORT] = {FAULT_CRASH,
                       "Your code called abort, or an assert failed.",
                       "The tests keep to the contract, so check the "
                       "assumption on that line."},
};

void place_add_frame(place *where, const char *file, unsigned line,
                     const string_list *sources) {
    for (size_t i = 0; line > 0 && i < sources->length; i++) {
        if (strcmp(base_name(file), base_name(sources->items[i])) == 0) {
            where->outer = (source_line){sources->items[i], line};
            where->inner =
                where->inner.source == NULL ? where->outer : where->inner;
        }
    }
}

static void quote(source_line where, const char *label, text *detail) {
    if (where.source == NULL) {
        return;
    }
    string_list lines = {0};
    file_read_lines(where.source, &lines);
    const char *const line =
        where.line <= lines.length ? lines.items[where.line - 1] : "";
    /* The bare name is short, and the same wherever the file was judged. */
    text_addf(detail, "%-9s %s:%u: %.200s\n", label, base_name(where.source),
              where.line, line + strspn(line, " \t"));
    strings_free(&lines);
}

void place_quote(place where, const char *label, text *detail) {
    quote(where.inner, label, detail);
    if (where.outer.source != where.inner.source ||
        where.outer.line != where.inner.line) {
        quote(where.outer, "  from:", detail);
    }
}

void finding_explain(const finding *found, const char *detail,
                     verdict *result) {
    const place *const places = found->places;
    const bool was_freed =
        found->what == PROBLEM_AFTER_FREE || found->what == PROBLEM_DOUBLE_FREE;
    text lines = {0};
    text_add(&lines, detail);
    if (found->what == PROBLEM_LEAK) {
        place_quote(places[PLACE_ALLOCATED], "allocated:", &lines);
    } else if (!was_freed) {
        quote(places[PLACE_ALLOCATED].inner, "allocated:", &lines);
    }
    quote(places[PLACE_DECLARED].inner, "local of:", &lines);
    quote(places[PLACE_FREED].inner, "freed:", &lines);
    place_quote(places[PLACE_USED],
                found->what == PROBLEM_DOUBLE_FREE                  ? "again:"
                : was_freed || found->what == PROBLEM_UNINITIALIZED ? "used:"
                                                                    : "at:",
                &lines);
    if (found->what == PROBLEM_LEAK &&
        places[PLACE_ALLOCATED].inner.source == NULL) {
        text_add(&lines, "allocated: before the call, and handed to your "
                         "function to free\n");
    } else if (found->what != PROBLEM_LEAK &&
               places[PLACE_USED].inner.source == NULL) {
        text_addf(&lines,
                  "%-9s in the caller, using what your function handed back\n",
                  found->what == PROBLEM_DOUBLE_FREE ? "again:" : "used:");
    }
    if (found->note[0] != '\0') {
        text_addf(&lines, "cause:    %s\n", found->note);
    }
    verdict_fail(result, explanations[found->what].fault,
                 explanations[found->what].headline, text_string(&lines),
                 explanations[found->what].advice);
    /* Garbage is a likely source of these. The others are causes themselves. */
    const problem what = found->what;
    result->may_have_cause =
        what == PROBLEM_UNINITIALIZED || what == PROBLEM_WILD_POINTER ||
        what == PROBLEM_MISALIGNED || what == PROBLEM_BAD_FREE ||
        what == PROBLEM_OVERFLOW || what == PROBLEM_EMPTY_ARRAY ||
        what == PROBLEM_ABORT;
    text_free(&lines);
}

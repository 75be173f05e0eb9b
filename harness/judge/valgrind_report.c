/* Reads Memcheck's XML. Its elements have no attributes and never hold one of
 * their own name, so a search for two tags is enough to find one. */
#include "judge/reports.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    const char *start;
    size_t length;
} stretch;

/* Finds the next <name> element in `*rest`, and moves `*rest` past it. */
static bool next_element(stretch *rest, const char *name, stretch *contents) {
    const path open = path_of("<%s>", name);
    const path close = path_of("</%s>", name);
    const char *const end = rest->start + rest->length;
    const char *start =
        memmem(rest->start, rest->length, open.chars, strlen(open.chars));
    if (start == NULL) {
        return false;
    }
    start += strlen(open.chars);
    const char *const stop =
        memmem(start, (size_t)(end - start), close.chars, strlen(close.chars));
    if (stop == NULL) {
        return false;
    }
    *contents = (stretch){start, (size_t)(stop - start)};
    *rest = (stretch){stop, (size_t)(end - stop)};
    return true;
}

/* The text of the first <name> element, or "". */
static path value_of(stretch within, const char *name) {
    stretch value = {"", 0};
    next_element(&within, name, &value);
    return path_of("%.*s", (int)value.length, value.start);
}

static stack_place search_stack(stretch stack, const program *ran) {
    stack_place found = {0};
    for (stretch frame; next_element(&stack, "frame", &frame);) {
        const unsigned line =
            (unsigned)strtoul(value_of(frame, "line").chars, NULL, 10);
        place_add_frame(&found, value_of(frame, "file").chars, line, ran);
    }
    return found;
}

/* `about` is the first <auxwhat>, which describes the address. */
static problem classify(const char *kind, const char *about) {
    const bool was_freed = strstr(about, " free'd") != NULL &&
                           strstr(about, "block of size") != NULL;
    if (starts_with(kind, "Leak_")) {
        return PROBLEM_LEAK;
    }
    if (starts_with(kind, "Uninit") || starts_with(about, "Uninit") ||
        strcmp(kind, "SyscallParam") == 0) {
        return PROBLEM_UNINITIALIZED;
    }
    if (strcmp(kind, "InvalidFree") == 0) {
        return was_freed ? PROBLEM_DOUBLE_FREE : PROBLEM_BAD_FREE;
    }
    if (strcmp(kind, "Overlap") == 0) {
        return PROBLEM_OVERLAP;
    }
    if (strstr(about, "block of size") != NULL) {
        return was_freed && strstr(about, "inside") ? PROBLEM_AFTER_FREE
                                                    : PROBLEM_HEAP_BOUNDS;
    }
    if (strstr(about, "'s stack") != NULL) {
        return PROBLEM_DEAD_LOCAL;
    }
    const char *const address = strstr(about, "0x");
    return address != NULL && strtoull(address, NULL, 16) < 4096
               ? PROBLEM_NULL
               : PROBLEM_WILD_POINTER;
}

static finding read_error(stretch error, const program *ran) {
    finding found = {.what = classify(value_of(error, "kind").chars,
                                      value_of(error, "auxwhat").chars)};
    stretch stack;
    if (next_element(&error, "stack", &stack)) {
        found
            .places[found.what == PROBLEM_LEAK ? PLACE_ALLOCATED : PLACE_USED] =
            search_stack(stack, ran);
    }
    /* Each further stack follows the <auxwhat> that says what it is. */
    for (stretch about; next_element(&error, "auxwhat", &about) &&
                        next_element(&error, "stack", &stack);) {
        const path words = path_of("%.*s", (int)about.length, about.start);
        const place_role role =
            strstr(words.chars, "stack allocation") ? PLACE_DECLARED
            : strstr(words.chars, "free'd")         ? PLACE_FREED
                                                    : PLACE_ALLOCATED;
        found.places[role] = search_stack(stack, ran);
    }
    return found;
}

finding valgrind_error(const char *xml, const program *ran) {
    stretch rest = {xml, strlen(xml)};
    for (stretch error; next_element(&rest, "error", &error);) {
        const finding found = read_error(error, ran);
        if (found.what != PROBLEM_LEAK ||
            found.places[PLACE_ALLOCATED].inner.number > 0) {
            return found;
        }
    }
    return (finding){0};
}

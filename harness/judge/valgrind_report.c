/* Reads Memcheck's XML. Its elements have no attributes and never hold one of
 * their own name, so a search for two tags is enough to find one. */
#include "judge/parts.h"

#include <stdlib.h>
#include <string.h>

/* The contents of the next <name> element in `*rest`, or NULL. It is cut out
 * in place, and `*rest` moves past it. */
static char *next_element(char **rest, const char *name) {
    char *const start = strstr(*rest, STRING("<%s>", name));
    char *const end =
        start == NULL ? NULL : strstr(start, STRING("</%s>", name));
    if (end == NULL) {
        return NULL;
    }
    *end = '\0';
    *rest = end + 1;
    return strchr(start, '>') + 1;
}

/* Moves on to the next stack, and finds the student's lines in it. */
static stack_place next_stack(char **rest, const program *ran) {
    stack_place found = {0};
    char *stack = next_element(rest, "stack");
    for (char *frame;
         stack != NULL && (frame = next_element(&stack, "frame"));) {
        const char *const file = next_element(&frame, "file");
        const char *const line = next_element(&frame, "line");
        if (file != NULL && line != NULL) {
            place_add_frame(&found, file, (unsigned)strtoul(line, NULL, 10),
                            ran);
        }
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
        return PROBLEM_IDLE_STACK;
    }
    const char *const address = strstr(about, "0x");
    return address != NULL && strtoull(address, NULL, 16) < 4096
               ? PROBLEM_NULL
               : PROBLEM_WILD_POINTER;
}

static finding read_error(char *error, const program *ran) {
    const char *const kind = next_element(&error, "kind");
    const stack_place first = next_stack(&error, ran);
    const char *about = next_element(&error, "auxwhat");
    finding found = {.what = classify(kind ? kind : "", about ? about : "")};
    found.places[found.what == PROBLEM_LEAK ? PLACE_ALLOCATED : PLACE_USED] =
        first;
    /* Each further stack follows the <auxwhat> that says what it is. */
    for (; about != NULL; about = next_element(&error, "auxwhat")) {
        const place_role role = strstr(about, "stack allocation")
                                    ? PLACE_DECLARED
                                : strstr(about, "free'd") ? PLACE_FREED
                                                          : PLACE_ALLOCATED;
        const stack_place place = next_stack(&error, ran);
        found.places[role] =
            place.inner.number > 0 ? place : found.places[role];
    }
    return found;
}

finding valgrind_error(const char *xml, const program *ran) {
    text copy = text_of("%s", xml);
    finding found = {0};
    for (char *rest = copy.chars, *error;
         found.what == PROBLEM_NONE &&
         (error = next_element(&rest, "error"));) {
        found = read_error(error, ran);
        if (found.what == PROBLEM_LEAK &&
            found.places[PLACE_ALLOCATED].inner.number == 0) {
            found = (finding){0};
        }
    }
    text_free(&copy);
    return found;
}

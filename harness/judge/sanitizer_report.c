/* Reads the reports of ASan and UBSan, whose frames are in FRAME_FORMAT. */
#include "judge/finding.h"

#include <stdlib.h>
#include <string.h>

#define ASAN_MARK "ERROR: AddressSanitizer"
#define UBSAN_MARK "runtime error: "

/* The first phrase that the report's opening line holds decides. */
static const struct {
    const char *phrase;
    problem what;
} phrases[] = {
    {"heap-use-after-free", PROBLEM_AFTER_FREE},
    {"double-free", PROBLEM_DOUBLE_FREE},
    {"not malloc()-ed", PROBLEM_BAD_FREE},
    {"heap-buffer-overflow", PROBLEM_HEAP_BOUNDS},
    {"negative-size-param", PROBLEM_HEAP_BOUNDS},
    /* The pattern that fills an uninitialised int or size_t, from GCC or Clang.
     */
    {"index -16843010 ", PROBLEM_UNINITIALIZED},
    {"index 18374403900871474942 ", PROBLEM_UNINITIALIZED},
    {"index -1431655766 ", PROBLEM_UNINITIALIZED},
    {"index 12297829382473034410 ", PROBLEM_UNINITIALIZED},
    {"-buffer-", PROBLEM_ARRAY_BOUNDS},
    {"out of bounds", PROBLEM_ARRAY_BOUNDS},
    {"stack-use-after", PROBLEM_DEAD_LOCAL},
    {"stack-overflow", PROBLEM_RECURSION},
    {"param-overlap", PROBLEM_OVERLAP},
    {"null pointer passed", PROBLEM_NULL_ARGUMENT},
    {"null pointer", PROBLEM_NULL},
    {"unknown address 0x000000000", PROBLEM_NULL},
    {"not a valid value for type", PROBLEM_UNINITIALIZED},
    {"integer overflow", PROBLEM_OVERFLOW},
    {"variable length array", PROBLEM_EMPTY_ARRAY},
    {"misaligned address", PROBLEM_MISALIGNED},
    {UBSAN_MARK, PROBLEM_UNDEFINED},
    {"", PROBLEM_WILD_POINTER},
};

static bool is_frame(const char *line) {
    return starts_with(line + strspn(line, " "), "#");
}

static place place_of_frame(char *frame, const string_list *sources) {
    char *const colon = strrchr(frame, ':');
    const char *const at = strstr(frame, " at ");
    if (colon == NULL || at == NULL) {
        return (place){0};
    }
    *colon = '\0';
    return place_among(at + strlen(" at "),
                       (unsigned)strtoul(colon + 1, NULL, 10), sources);
}

/* Searches the first stack in `log` for its innermost or outermost place. */
static place search_stack(const char *log, bool outermost,
                          const string_list *sources) {
    string_list lines = {0};
    place found = {0};
    size_t i = 0;
    strings_add_lines(&lines, log == NULL ? "" : log);
    while (i < lines.length && !is_frame(lines.items[i])) {
        i++;
    }
    for (; i < lines.length && is_frame(lines.items[i]); i++) {
        const place here = place_of_frame(lines.items[i], sources);
        if (here.source != NULL && (outermost || found.source == NULL)) {
            found = here;
        }
    }
    strings_free(&lines);
    return found;
}

place sanitizer_place(const char *log, const char *label,
                      const string_list *sources) {
    return search_stack(strstr(log, label), false, sources);
}

finding sanitizer_error(const char *log, const string_list *sources) {
    const char *report = strstr(log, ASAN_MARK);
    report = report != NULL ? report : strstr(log, UBSAN_MARK);
    if (report == NULL) {
        return (finding){0};
    }
    const path opening =
        path_of("%.*s", (int)strcspn(report, "\n") % 1024, report);
    size_t match = 0;
    while (strstr(opening.chars, phrases[match].phrase) == NULL) {
        match++;
    }
    /* An abort names the process where a crash names an address. */
    finding found = {.what = strstr(opening.chars, ": ABRT")
                                 ? PROBLEM_ABORT
                                 : phrases[match].what};
    /* Where the stack happens to run out is chance; the call that repeats is
     * not. */
    found.places[PLACE_USED] =
        search_stack(report, found.what == PROBLEM_RECURSION, sources);
    found.places[PLACE_FREED] = sanitizer_place(report, "freed by", sources);
    found.places[PLACE_ALLOCATED] =
        sanitizer_place(report, "allocated by", sources);
    if (found.what == PROBLEM_UNDEFINED || found.what == PROBLEM_OVERFLOW) {
        SET_PRINTABLE(found.note, opening.chars + strlen(UBSAN_MARK));
    }
    return found;
}

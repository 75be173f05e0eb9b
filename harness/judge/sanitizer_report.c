/* Reads the reports of ASan and UBSan, whose frames are in FRAME_FORMAT. */
#include "judge/reports.h"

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

static void add_frame(stack_place *where, char *frame, const program *ran) {
    char *const colon = strrchr(frame, ':');
    const char *const at = strstr(frame, " at ");
    if (colon != NULL && at != NULL) {
        *colon = '\0';
        place_add_frame(where, at + strlen(" at "),
                        (unsigned)strtoul(colon + 1, NULL, 10), ran);
    }
}

/* The frames of the first stack in `log`, which may be NULL. */
static string_list first_stack(const char *log) {
    string_list lines = {0};
    string_list frames = {0};
    strings_add_lines(&lines, log == NULL ? "" : log);
    for (size_t i = 0;
         i < lines.length && (frames.length == 0 || is_frame(lines.items[i]));
         i++) {
        if (is_frame(lines.items[i])) {
            strings_add(&frames, lines.items[i]);
        }
    }
    strings_free(&lines);
    return frames;
}

stack_place sanitizer_place(const char *log, const char *label,
                            const program *ran) {
    string_list frames = first_stack(strstr(log, label));
    stack_place found = {0};
    for (size_t i = 0; i < frames.length; i++) {
        add_frame(&found, frames.items[i], ran);
    }
    strings_free(&frames);
    return found;
}

/* A stray read means something else inside one of these functions. */
static problem refine(problem what, const char *report) {
    const bool is_overrun =
        what == PROBLEM_HEAP_BOUNDS || what == PROBLEM_ARRAY_BOUNDS;
    const bool is_stray =
        is_overrun || what == PROBLEM_NULL || what == PROBLEM_WILD_POINTER;
    string_list frames = first_stack(report);
    for (size_t i = 0; i < frames.length; i++) {
        if (is_stray &&
            strstr(frames.items[i], " watched_vfprintf at ") != NULL) {
            what = PROBLEM_BAD_PRINT;
        } else if ((is_overrun || what == PROBLEM_MISALIGNED) &&
                   strstr(frames.items[i], " pair_cell at ") != NULL) {
            what = PROBLEM_NOT_CELLS;
        }
    }
    strings_free(&frames);
    return what;
}

/* ASan lists a frame's locals as: [32, 40) 'name' (line 9) <== Memory access */
static void note_local(const char *report, finding *found) {
    const char *line = strstr(report, "<== Memory access");
    while (line != NULL && line > report && line[-1] != '\n') {
        line--;
    }
    const char *const name = line == NULL ? NULL : strchr(line, '\'');
    if (name == NULL || found->what != PROBLEM_ARRAY_BOUNDS) {
        return;
    }
    char *end = NULL;
    const unsigned long start =
        strtoul(line + strcspn(line, "0123456789"), &end, 10);
    found->access.block_size = strtoul(end + 1, NULL, 10) - start;
    SET_PRINTABLE(
        found->name,
        path_of("%.*s", (int)strcspn(name + 1, "':\n"), name + 1).chars);
}

finding sanitizer_error(const char *log, const program *ran) {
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
                                 : refine(phrases[match].what, report)};
    stack_place *const used = &found.places[PLACE_USED];
    *used = sanitizer_place(report, "", ran);
    if (found.what == PROBLEM_RECURSION) {
        /* Where the stack runs out is chance. The call that repeats is not. */
        used->inner = used->outer;
    }
    note_local(report, &found);
    found.places[PLACE_FREED] = sanitizer_place(report, "freed by", ran);
    found.places[PLACE_ALLOCATED] =
        sanitizer_place(report, "allocated by", ran);
    if (found.what == PROBLEM_UNDEFINED || found.what == PROBLEM_OVERFLOW) {
        SET_PRINTABLE(found.message, opening.chars + strlen(UBSAN_MARK));
    }
    return found;
}

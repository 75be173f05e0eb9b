/* Reads the reports of ASan and UBSan, made with REPORT_OPTIONS. */
#include "judge/parts.h"

#include <stdlib.h>
#include <string.h>

#define ASAN_MARK "ERROR: AddressSanitizer"
#define UBSAN_MARK "runtime error: "

/* The first phrase that the report's opening line holds decides. */
static const struct {
    const char *phrase;
    problem what;
} phrases[] = {
    {": ABRT", PROBLEM_ABORT}, /* It names the process as if an address. */
    {"heap-use-after-free", PROBLEM_AFTER_FREE},
    {"double-free", PROBLEM_DOUBLE_FREE},
    {"not malloc()-ed", PROBLEM_BAD_FREE},
    {"heap-buffer-overflow", PROBLEM_HEAP_BOUNDS},
    {"negative-size-param", PROBLEM_HEAP_BOUNDS},
    /* What GCC and Clang fill an uninitialised int or size_t with. */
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
    {"unknown address 0x000000000000 ", PROBLEM_NULL},
    {"not a valid value for type", PROBLEM_UNINITIALIZED},
    {"integer overflow", PROBLEM_OVERFLOW},
    {"variable length array", PROBLEM_EMPTY_ARRAY},
    {"misaligned address", PROBLEM_MISALIGNED},
    {UBSAN_MARK, PROBLEM_UNDEFINED},
    {"", PROBLEM_WILD_POINTER},
};

/* Returns whether it is one of the student's. */
static bool add_frame(stack_place *where, char *frame, const program *ran) {
    char *const colon = strrchr(frame, ':');
    const char *const at = strstr(frame, " at ");
    if (colon == NULL || at == NULL) {
        return false;
    }
    *colon = '\0';
    return place_add_frame(where, at + strlen(" at "),
                           (unsigned)strtoul(colon + 1, NULL, 10), ran);
}

/* The frames of the first stack in `log`, which may be NULL. */
static string_list first_stack(const char *log) {
    static const char mark[] = "\n    #";
    string_list frames = {0};
    for (const char *at = log == NULL ? NULL : strstr(log, mark);
         at != NULL && starts_with(at, mark); at = strchr(at + 1, '\n')) {
        strings_addf(&frames, "%.*s", (int)strcspn(at + 1, "\n"), at + 1);
    }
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

stack_place sanitizer_repeated_place(const char *log, const char *label,
                                     const program *ran) {
    string_list frames = first_stack(strstr(log, label));
    string_list seen = {0};
    stack_place found = {0};
    for (size_t i = 0; i < frames.length && found.inner.number == 0; i++) {
        const char *const at = strstr(frames.items[i], " at ");
        if (at != NULL && strings_contain(&seen, at)) {
            add_frame(&found, frames.items[i], ran);
        } else if (at != NULL) {
            strings_add(&seen, at);
        }
    }
    strings_free(&seen);
    strings_free(&frames);
    return found;
}

/* As the student would write it: with no "__interceptor_" or "watched_". */
static short_string function_in(const char *frame) {
    const char *name = strchr(strchr(frame, '#'), ' ');
    name = name == NULL ? "" : name + 1;
    const char *const bare = name + strspn(name, "_");
    if (bare > name || starts_with(name, "watched_")) {
        name = bare + strcspn(bare, "_ ");
        name += *name == '_';
    }
    return string_of("%.*s", (int)strcspn(name, " ("), name);
}

static void read_stack(const char *report, const program *ran, finding *found) {
    bad_access *const access = &found->access;
    stack_place *const used = &found->places[PLACE_USED];
    string_list frames = first_stack(report);
    bool has_test = false;
    for (size_t i = 0; i < frames.length; i++) {
        const short_string function = function_in(frames.items[i]);
        /* Clang's symbolizer gives each file its full name. */
        has_test |= strstr(frames.items[i], " at tests/") != NULL ||
                    strstr(frames.items[i], "/tests/") != NULL;
        access->depth += add_frame(used, frames.items[i], ran);
        if (access->depth == 0 && function.chars[0] != '<') {
            SET_PRINTABLE(access->inside, function.chars);
        }
    }
    access->is_after_call = has_test && access->depth == 0;
    if (access->depth == 0) {
        access->inside[0] = '\0';
    }
    if (found->what == PROBLEM_RECURSION) {
        /* Where the stack runs out is chance. The call that repeats is not. */
        used->inner = used->outer;
    }
    strings_free(&frames);
}

/* The number that follows `label`, or 0. */
static uint64_t number_after(const char *report, const char *label, int base) {
    const char *const at = strstr(report, label);
    return at == NULL ? 0 : strtoull(at + strlen(label), NULL, base);
}

/* ASan describes whatever lies nearest. Further off, that is chance. */
static bool note_block(bad_access *access, uint64_t address, uint64_t start,
                       uint64_t size) {
    enum { NEAR = 16 };
    const bool is_near =
        address + NEAR >= start && address < start + size + NEAR;
    if (is_near && access->block_size == 0) {
        access->block_size = size;
        access->offset = (int64_t)(address - start);
    }
    return is_near;
}

/* ASan lists a frame's locals as: [32, 40) 'name' (line 9) <== Memory access */
static void note_local(const char *report, finding *found) {
    static const char mark[] = "<== Memory access at offset ";
    for (const char *at = report; (at = strstr(at, mark)) != NULL; at++) {
        const char *line = at;
        while (line > report && line[-1] != '\n') {
            line--;
        }
        const char *const name = line + strcspn(line, "'");
        const uint64_t start = number_after(line, "[", 10);
        if (found->name[0] == '\0' && name < at &&
            note_block(&found->access, number_after(at, mark, 10), start,
                       number_after(line, ", ", 10) - start)) {
            SET_PRINTABLE(
                found->name,
                PATH("%.*s", (int)strcspn(name + 1, "':\n"), name + 1));
        }
    }
}

static void read_access(const char *report, const program *ran,
                        finding *found) {
    bad_access *const access = &found->access;
    access->is_write = strstr(report, "\nWRITE of size") != NULL;
    access->size = number_after(
        report, access->is_write ? "\nWRITE of size" : "\nREAD of size", 10);
    found->places[PLACE_FREED] = sanitizer_place(report, "freed by", ran);
    /* As in: 0x60 is located 0 bytes after 16-byte region [0x50,0x60) */
    const char *const region = strstr(report, "-byte region [");
    const uint64_t start = number_after(report, "-byte region [", 16);
    if (found->what == PROBLEM_ARRAY_BOUNDS) {
        note_local(report, found);
        if (sanitizer_place(report, " in frame\n", ran).inner.number == 0) {
            found->name[0] = '\0'; /* It is a variable of the test's. */
        }
    } else if (region != NULL &&
               (found->what != PROBLEM_HEAP_BOUNDS ||
                note_block(access, number_after(report, " on address ", 16),
                           start, number_after(region, ",", 16) - start))) {
        found->places[PLACE_ALLOCATED] =
            sanitizer_place(report, "allocated by", ran);
    }
}

finding sanitizer_error(const char *log, const program *ran) {
    const char *report = strstr(log, ASAN_MARK);
    report = report != NULL ? report : strstr(log, UBSAN_MARK);
    if (report == NULL) {
        return (finding){0};
    }
    const short_string opening =
        string_of("%.*s", (int)strcspn(report, "\n") % 1024, report);
    size_t match = 0;
    while (strstr(opening.chars, phrases[match].phrase) == NULL) {
        match++;
    }
    const bool is_stray = strstr(opening.chars, "after-return") != NULL &&
                          strstr(report, "is inside this variable") == NULL;
    finding found = {.what =
                         is_stray ? PROBLEM_IDLE_STACK : phrases[match].what};
    const bool is_asans = starts_with(report, ASAN_MARK);
    SET_PRINTABLE(found.message,
                  opening.chars + (is_asans ? 0 : strlen(UBSAN_MARK)));
    read_stack(report, ran, &found);
    read_access(report, ran, &found);
    /* Just above 0 is an item of NULL, or a number passed as a pointer. */
    if (found.access.inside[0] == '\0' &&
        strstr(opening.chars, "unknown address 0x000000000") != NULL) {
        found.what = PROBLEM_NULL;
    }
    return found;
}

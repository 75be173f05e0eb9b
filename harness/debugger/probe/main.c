/* The program behind evidence_gather: see debugger/gather.h. With a folder,
 * it is the one behind debugger/contents.gdb. */
#include "debugger/probe/probe.h"

#include <stdlib.h>
#include <string.h>

static built_call call;
static evidence seen;

static void ask(void (*question)(session *, evidence *), const char *file) {
    session *const run = session_open(&call, file, &(finding){0});
    if (run != NULL) {
        question(run, &seen);
        session_close(run);
    }
}

int main(int argc, char **argv) {
    if (argc == 2) {
        probe_contents(argv[1]);
        return EXIT_SUCCESS;
    }
    const char *const name = getenv("PROBE_FILE");
    text bytes = {0};
    if (name == NULL || !file_read(name, &bytes) ||
        bytes.length != sizeof call) {
        return EXIT_FAILURE;
    }
    memcpy(&call, bytes.chars, sizeof call);
    text_free(&bytes);
    const source_line *const used = &call.judged.places[PLACE_USED].inner;
    const char *const file = used->number > 0 ? used->file : call.file;
    if (has_faulty_line(&call.judged)) {
        ask(probe_fault, file);
    }
    if (used_garbage(&call.judged)) {
        ask(probe_unset, file);
    }
    if (may_be_looping(&call.judged)) {
        ask(probe_loop, call.file);
    }
    return file_write(name, &seen, sizeof seen) ? EXIT_SUCCESS : EXIT_FAILURE;
}

/* The program behind evidence_gather: see debugger/gather.h. With a folder,
 * it is the one behind debugger/contents.gdb. */
#include "debugger/probe/probe.h"

#include <stdlib.h>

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
    const char *const folder = getenv("PROBE_FOLDER");
    if (folder == NULL ||
        !cache_load(folder, PROBE_QUESTION, &call, sizeof call, NULL)) {
        return EXIT_FAILURE;
    }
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
    const bool ok = cache_store(folder, PROBE_ANSWER, &seen, sizeof seen, NULL);
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}

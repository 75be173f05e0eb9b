/* The program behind evidence_gather: see debugger/gather.h. With a folder,
 * it is the one behind debugger/contents.gdb. */
#include "debugger/probe/probe.h"
#include "judge/parts.h"

#include <stdlib.h>
#include <string.h>

static evidence gather(judge *owner, const course_step *step,
                       const verdict *judged) {
    const finding *const found = &judged->found;
    const source_line *const used = &found->places[PLACE_USED].inner;
    const path own = path_of("%s.c", step->stem);
    const char *const file = used->number > 0 ? used->file : own.chars;
    evidence seen = {0};
    finding trouble;
    session *run = NULL;
    if (has_faulty_line(found) &&
        (run = session_open(owner, step, judged, file, &trouble)) != NULL) {
        seen.fault = probe_fault(run, used->number);
        session_close(run);
    }
    if (used_garbage(found) &&
        (run = session_open(owner, step, judged, file, &trouble)) != NULL) {
        seen.unset = probe_unset(run, used->number);
        session_close(run);
    }
    if (may_be_looping(found) &&
        (run = session_open(owner, step, judged, own.chars, &trouble)) !=
            NULL) {
        seen.loop =
            probe_loop(run, found->what == PROBLEM_HOARDING, &seen.is_stuck);
        session_close(run);
    }
    return seen;
}

int main(int argc, char **argv) {
    if (argc == 2) {
        probe_contents(argv[1]);
        return EXIT_SUCCESS;
    }
    static probe_request asked;
    static course all;
    const char *const file = getenv("PROBE_FILE");
    text bytes = {0};
    bool ok =
        file != NULL && file_read(file, &bytes) && bytes.length == sizeof asked;
    if (ok) {
        memcpy(&asked, bytes.chars, sizeof asked);
    }
    const judge_options options = {asked.folder.chars,
                                   .seed = asked.judged.replay.seed};
    judge *const owner =
        ok && course_load(&all, &bytes) && asked.step < all.length
            ? judge_open(&all, &options, &(finding){0})
            : NULL;
    text_free(&bytes);
    if (owner == NULL) {
        return EXIT_FAILURE;
    }
    owner->tools.checkers.sanitizers &= asked.has_sanitizers;
    const evidence seen = gather(owner, &all.steps[asked.step], &asked.judged);
    ok = file_write(file, &seen, sizeof seen);
    judge_close(owner);
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}

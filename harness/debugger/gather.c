#include "debugger/gather.h"
#include "judge/parts.h"

#include <string.h>

static bool ask_probe(judge *self, const probe_request *asked, evidence *seen) {
    path folder;
    if (!job_folder_make(self, &folder, &(finding){0})) {
        return false;
    }
    const path file = path_of("%s/probe", folder.chars);
    const short_string setting = string_of("PROBE_FILE=%s", file.chars);
    string_list argv = shell_argv("exec \"${MAKE:-make}\" -s probe");
    process_result ran = {.ending = ENDED_UNSTARTED};
    if (file_write(file.chars, asked, sizeof *asked)) {
        ran = process_run(&(command){
            .argv = argv.items,
            .environment = (const char *[]){"MAKEFLAGS=", setting.chars, NULL},
            .limits = {.clock_seconds = 60, .kept_bytes = 1}});
    }
    text answer = {0};
    const bool ok = process_succeeded(&ran) && file_read(file.chars, &answer) &&
                    answer.length == sizeof *seen;
    if (ok) {
        memcpy(seen, answer.chars, sizeof *seen);
    }
    text_free(&answer);
    process_result_free(&ran);
    strings_free(&argv);
    job_folder_remove(&folder);
    return ok;
}

evidence evidence_gather(judge *self, const course_step *step,
                         const verdict *judged) {
    const finding *const found = &judged->found;
    evidence seen = {0};
    if (judged->state != STATE_FAILING || judged->fails_when_large ||
        !(has_faulty_line(found) || used_garbage(found) ||
          may_be_looping(found)) ||
        !has_gdb()) {
        return seen;
    }
    /* Only the judge's own verdict on the step has a key. */
    const verdict *const kept = self->verdicts[step->index];
    const bool has_key = kept != NULL && kept->key != 0;
    digest key = digest_tree(has_key ? kept->key : 0, "harness/debugger");
    key = digest_tree(key, COURSE_PROGRAMS "/printers.c");
    key = digest_number(digest_number(key, found->what), found->underlying);
    key = digest_number(key, judged->replay.focus);
    if (has_key && cache_load(CACHE_FOLDER, key, &seen, sizeof seen, NULL)) {
        return seen;
    }
    const probe_request asked = {path_of("%s", self->options.folder),
                                 step->index, self->tools.checkers.sanitizers,
                                 *judged};
    if (!ask_probe(self, &asked, &seen) || !objects_are_current(self)) {
        return (evidence){0};
    }
    if (has_key && (seen.fault.line.number > 0 || seen.unset.line.number > 0 ||
                    seen.loop.line.number > 0)) {
        cache_store(CACHE_FOLDER, key, &seen, sizeof seen, NULL);
    }
    return seen;
}

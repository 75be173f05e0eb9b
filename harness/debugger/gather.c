#include "debugger/gather.h"
#include "judge/parts.h"

bool call_build(built_call *made, judge *owner, const course_step *step,
                const verdict *judged, finding *trouble) {
    run_settings replay = judged->replay;
    replay.is_brief = true;
    if (replay.focus == 0) {
        replay.explained_test = 0;
        replay.first_test = judged->test_number;
    }
    *made = (built_call){.sources = path_of("%s", owner->options.folder),
                         .has_focus = replay.focus > 0,
                         .judged = judged->found};
    SET_STRING(made->file, STRING("%s.c", step->stem));
    return job_folder_make(owner, &made->folder, trouble) &&
           judge_build_for_debugger(owner, step, replay, true,
                                    made->folder.chars, trouble);
}

static evidence ask_probe(const built_call *call) {
    const char *const folder = call->folder.chars;
    string_list argv = shell_argv(
        "MAKEFLAGS= PROBE_FOLDER=$0 exec \"${MAKE:-make}\" -s probe");
    strings_add(&argv, folder);
    evidence seen = {0};
    if (cache_store(folder, PROBE_QUESTION, call, sizeof *call, NULL)) {
        process_result ran = process_run(&(command){
            argv.items, .limits = {.clock_seconds = 60, .kept_bytes = 1}});
        process_result_free(&ran);
        cache_load(folder, PROBE_ANSWER, &seen, sizeof seen, NULL);
    }
    strings_free(&argv);
    job_folder_remove(&call->folder);
    return seen;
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
    const digest kept = self->verdicts[step->index].key;
    const bool has_key =
        (self->judged & STEP_BIT(step->index)) != 0 && kept != 0;
    digest key = digest_tree(kept, "harness/debugger");
    key = digest_tree(key, COURSE_PROGRAMS "/printers.c");
    key = digest_number(digest_number(key, found->what), found->underlying);
    key = digest_number(key, judged->replay.focus);
    built_call call;
    if ((has_key && cache_load(CACHE_FOLDER, key, &seen, sizeof seen, NULL)) ||
        !call_build(&call, self, step, judged, &(finding){0})) {
        return seen;
    }
    seen = ask_probe(&call);
    if (!objects_are_current(self)) {
        return (evidence){0};
    }
    if (has_key && (seen.fault.line.number > 0 || seen.unset.line.number > 0 ||
                    seen.loop.line.number > 0)) {
        cache_store(CACHE_FOLDER, key, &seen, sizeof seen, NULL);
    }
    return seen;
}

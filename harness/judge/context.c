#include "judge/parts.h"

#include <errno.h>
#include <string.h>

bool cannot_write(const char *where, finding *trouble) {
    return finding_set(trouble, PROBLEM_CANNOT_WRITE, where, strerror(errno));
}

bool job_folder_make(const judge *self, path *made, finding *trouble) {
    return folder_make_unique(self->work.folder.chars, made) ||
           cannot_write(self->work.folder.chars, trouble);
}

void job_folder_remove(const path *folder) {
    if (folder->chars[0] != '\0') {
        remove_tree(folder->chars);
        remove_tree(PATH("%s" TEMPORARY_SUFFIX, folder->chars));
    }
}

command job_confined(const judge *self, command job, bool is_trusted) {
    /* Generous: only the CPU and idle limits are the student's doing. */
    job.limits.clock_seconds = 600;
    job.limits.memory_megabytes = is_trusted ? 0 : 1024;
    job.limits.processes = is_trusted ? 0 : 32;
    job.limits.file_megabytes = 64;
    job.limits.kept_bytes = (size_t)8 << 20;
    if (!is_trusted) {
        job.launch = self->options.launch;
        job.launch_context = self->options.launch_context;
    }
    return job;
}

process_result job_run_script(const judge *self, const char *script,
                              const char *folder, bool is_trusted) {
    string_list argv = shell_argv(script);
    const short_string temporary =
        string_of("TMPDIR=%s", self->work.folder.chars);
    const command job = job_confined(
        self,
        (command){.argv = argv.items,
                  .folder = folder,
                  .environment = (const char *[]){"LC_ALL=C", "MAKEFLAGS=",
                                                  temporary.chars, NULL},
                  .makes_files = true,
                  .is_tool = true,
                  .limits = {.cpu_seconds = is_trusted ? 60 : 10,
                             .idle_seconds = is_trusted ? 60 : 10}},
        is_trusted);
    const process_result ran = process_run(&job);
    strings_free(&argv);
    return ran;
}

bool has_room(const judge *self, finding *trouble) {
    errno = scratch_shortage(&self->work);
    return errno == 0 || cannot_write(self->work.folder.chars, trouble);
}

void log_output(judge *self, const char *title, const text *raw) {
    enum { MOST_BYTES = 200000 };
    if (raw->length > 0) {
        text_addf(&self->log, "---- %s ----\n", title);
        text_add_printable(&self->log, raw->chars,
                           raw->length < MOST_BYTES ? raw->length : MOST_BYTES);
        text_add(&self->log, "\n");
    }
}

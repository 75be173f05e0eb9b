#include "judge/parts.h"

#include <errno.h>
#include <stdlib.h>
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

static command tool_job(const judge *self, char *const *argv,
                        const char *folder, bool is_trusted) {
    const unsigned seconds = is_trusted ? 60 : 10;
    return job_confined(
        self,
        (command){argv, folder, .makes_files = true, .is_tool = true,
                  .limits = {.cpu_seconds = seconds, .idle_seconds = seconds}},
        is_trusted);
}

process_result job_run_script(const judge *self, const char *script,
                              const char *folder, bool is_trusted) {
    string_list argv = shell_argv(script);
    const short_string temporary =
        string_of("TMPDIR=%s", self->work.folder.chars);
    command job = tool_job(self, argv.items, folder, is_trusted);
    job.environment =
        (const char *[]){"LC_ALL=C", "MAKEFLAGS=", temporary.chars, NULL};
    const process_result ran = process_run(&job);
    strings_free(&argv);
    return ran;
}

bool shell_clear(judge *self, finding *trouble) {
    path *const folder = &self->shell.folder;
    string_list left = files_in(folder->chars, "");
    bool ok = true;
    for (size_t i = 0; ok && i < left.length; i++) {
        ok = FOR_ANY(ends_with, left.items[i], "/include", "/harness") ||
             remove_tree(left.items[i]) || cannot_write(folder->chars, trouble);
    }
    strings_free(&left);
    return folder->chars[0] != '\0' ? ok
                                    : job_folder_make(self, folder, trouble);
}

process_result shell_run(judge *self, const char *script) {
    static const char line[] =
        "(. ./script) < /dev/null 3>&-; echo \"=$?\" >&3\n";
    server *const shell = &self->shell;
    if (!file_write(PATH("%s/script", shell->folder.chars), script,
                    strlen(script))) {
        return (process_result){.ending = ENDED_UNSTARTED, .code = errno};
    }
    if (shell->running == NULL) {
        const command job = tool_job(self, (char *[]){(char[]){"sh"}, NULL},
                                     shell->folder.chars, false);
        shell->running = process_start(&job);
    }
    process_send(shell->running, line, strlen(line));
    process_result ran = process_await(shell->running, "=");
    if (ran.ending == ENDED_NOT_YET) {
        ran.ending = ENDED_BY_EXIT;
        ran.code = (int)strtol(ran.channel.chars + 1, NULL, 10);
    } else {
        process_stop(shell->running);
        shell->running = NULL;
    }
    return ran;
}

void server_dismiss(const judge *self, server *serving) {
    /* Killed inside a sandbox, it would take its CPU time off the books. */
    if (serving->running != NULL && self->options.launch != NULL) {
        process_send(serving->running, "exit\n", strlen("exit\n"));
        process_result ended = process_await(serving->running, NULL);
        process_result_free(&ended);
    }
    server_stop(serving);
}

void server_stop(server *serving) {
    process_stop(serving->running);
    job_folder_remove(&serving->folder);
    *serving = (server){0};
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

/* gdb.h, by way of gdb's machine interface. */
#include "debugger/gdb.h"

#include "debugger/replies.h"

#include <fcntl.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

struct debugger {
    process *running;
    double deadline;
    bool is_lost;
    int memory; /* the program's, where the system has it as a file; or -1 */
    text heard; /* all that gdb has said since the last command */
    const char *record;  /* in there: the line that answers it */
    const char *answers; /* the folder of one that is borrowed, or NULL */
    text *orders;
};

/* The first whole line that starts with `marker`, once it has come. */
static const char *await_line(debugger *self, const char *marker) {
    for (;;) {
        const char *const found = strstr(text_string(&self->heard), marker);
        if (found != NULL && strchr(found + 1, '\n') != NULL) {
            return found + 1;
        }
        if (self->is_lost) {
            return "";
        }
        process_result more = process_await(self->running, "\n");
        text_add(&self->heard, text_string(&more.channel));
        self->is_lost =
            more.ending != ENDED_NOT_YET || clock_seconds() > self->deadline;
        process_result_free(&more);
    }
}

PRINTF_LIKE(2) static bool ask(debugger *self, const char *format, ...) {
    char line[4000];
    va_list arguments;
    va_start(arguments, format);
    const int length = vsnprintf(line, sizeof line - 1, format, arguments);
    va_end(arguments);
    text_free(&self->heard);
    text_add(&self->heard, "\n");
    self->record = "";
    if (!self->is_lost && length > 0 && length < (int)sizeof line - 1) {
        line[length] = '\n';
        process_send(self->running, line, (size_t)length + 1);
        self->record = await_line(self, "\n^");
    }
    return starts_with(self->record, "^done") ||
           starts_with(self->record, "^running");
}

static text borrowed_answer(debugger *self, unsigned level, const char *order) {
    const path file =
        path_of("%s/%" PRIx64, self->answers, digest_string(level, order));
    text said = {0};
    if (!file_read(file.chars, &said) &&
        strstr(text_string(self->orders), file.chars) == NULL) {
        /* An error would end the hook, were it not for each -s. */
        text_addf(
            self->orders,
            "pipe thread apply all -q -s -- frame apply level %u -q -s -- "
            "with print elements unlimited -- "
            "with print repeats unlimited -- %s | cat > %s\n",
            level, order, file.chars);
    }
    return said;
}

/* What a command prints for a person to read, in the frame at `level`. Free it.
 */
static text console(debugger *self, unsigned level, const char *order) {
    if (self->answers != NULL) {
        return borrowed_answer(self, level, order);
    }
    ask(self, "-interpreter-exec --thread 1 --frame %u console \"%s\"", level,
        order);
    text said = {0};
    for (const char *at = text_string(&self->heard);
         (at = strstr(at, "\n~\"")) != NULL; at++) {
        add_unquoted(&said, at + 3);
    }
    return said;
}

static gdb_stop await_stop(debugger *self, bool is_running) {
    const char *const record = is_running ? await_line(self, "\n*stopped") : "";
    const short_string reason = reply_field(record, "reason", '\n');
    gdb_stop stopped = {STOP_LOST,
                        (unsigned)reply_number(record, "bkptno", '\n'), ""};
    if (starts_with(reason.chars, "exited")) {
        stopped.reason = STOP_EXITED;
    } else if (strcmp(reason.chars, "signal-received") == 0) {
        stopped.reason = strstr(record, "SIGVTALRM") ? STOP_TICK : STOP_SIGNAL;
    } else if (strstr(record, "reason=\"function-finished\"") != NULL) {
        stopped.reason = STOP_RETURNED;
        SET_STRING(stopped.result,
                   reply_field(record, "gdb-result-var", '\n').chars);
    } else if (stopped.breakpoint > 0) {
        stopped.reason = STOP_BREAKPOINT;
    }
    return stopped;
}

/* A stack can be followed through the sanitizers' libraries only with their
 * tables of frames. Their debug information would take longer to read than all
 * else, and -readnever skips those tables too, so gdb gets stripped copies. */
static void read_libraries(debugger *self, const char *process_folder) {
    ask(self, "sharedlibrary ^\\./");
    /* What "info sharedlibrary" gives as an address depends on gdb's version.
     */
    string_list mappings = {0};
    file_read_lines(PATH("%s/maps", process_folder), &mappings);
    const char *last_read = "";
    for (size_t i = 0; i < mappings.length; i++) {
        const char *const file = strchr(mappings.items[i], '/');
        if (file != NULL && strstr(base_name(file), "san.so") != NULL &&
            strcmp(file, last_read) != 0) {
            last_read = file;
            ask(self, "shell objcopy --strip-debug %s library%zu",
                shell_quoted(file).chars, i);
            ask(self, "add-symbol-file library%zu -o %#llx", i,
                strtoull(mappings.items[i], NULL, 16));
        }
    }
    strings_free(&mappings);
}

static process *start_gdb(const debugger_job *job) {
    string_list argv = shell_argv(
        "export SHELL=/bin/sh DEBUGINFOD_URLS= LC_ALL=C; "
        "exec " DEBUGGER_PROGRAM " -nx -q -i=mi -iex 'set auto-load off' "
        "-iex 'set debug-file-directory' >&3 2>&3");
    process *const running =
        process_start(&(command){.argv = argv.items,
                                 .folder = job->folder,
                                 .environment = job->environment,
                                 .limits = {.cpu_seconds = job->seconds,
                                            .idle_seconds = 3,
                                            .clock_seconds = job->seconds,
                                            .memory_megabytes = 1500,
                                            .processes = 32,
                                            .file_megabytes = 64}});
    strings_free(&argv);
    return running;
}

debugger *debugger_open(const debugger_job *job, text *error) {
    static const char *const settings[] = {"confirm off",
                                           "width 0",
                                           "auto-solib-add off",
                                           "may-call-functions off",
                                           "print frame-arguments none",
                                           "print repeats unlimited",
                                           "print elements unlimited",
                                           "breakpoint always-inserted on"};
    debugger *const self = must_realloc(NULL, 1, sizeof *self);
    *self = (debugger){.running = start_gdb(job),
                       .memory = -1,
                       .deadline = clock_seconds() + job->seconds};
    for (size_t i = 0; i < COUNT_OF(settings); i++) {
        ask(self, "-gdb-set %s", settings[i]);
    }
    debugger_heed_ticks(self, false);
    const bool is_running =
        ask(self, "-file-exec-and-symbols ./%s", job->program_name) &&
        ask(self, "-gdb-set args %s", job->arguments) &&
        ask(self, "-break-insert -t %s", job->function) &&
        ask(self, "-exec-run");
    const short_string complaint = reply_field(self->record, "msg", '\n');
    if (await_stop(self, is_running).reason != STOP_BREAKPOINT) {
        text_add_printable(error, complaint.chars, strlen(complaint.chars));
        debugger_close(self);
        return NULL;
    }
    ask(self, "-list-thread-groups");
    const path folder =
        path_of("/proc/%s", reply_field(self->record, "pid", '\n').chars);
    self->memory = open(PATH("%s/mem", folder.chars), O_RDONLY | O_CLOEXEC);
    read_libraries(self, folder.chars);
    return self;
}

debugger *debugger_borrow(const char *folder, text *orders) {
    debugger *const self = must_realloc(NULL, 1, sizeof *self);
    *self = (debugger){.memory = -1, .answers = folder, .orders = orders};
    return self;
}

void debugger_close(debugger *owned) {
    if (owned->running != NULL) {
        process_stop(owned->running);
    }
    if (owned->memory >= 0) {
        close(owned->memory);
    }
    text_free(&owned->heard);
    free(owned);
}

unsigned debugger_break_in(debugger *self, const char *function) {
    ask(self, "-break-insert %s", function);
    return (unsigned)reply_number(self->record, "number", '\n');
}

unsigned debugger_break_at(debugger *self, address code) {
    return debugger_break_in(self, STRING("*%#" PRIx64, code));
}

void debugger_unbreak(debugger *self, unsigned number) {
    ask(self, "-break-delete %u", number);
}

void debugger_heed_ticks(debugger *self, bool is_heeded) {
    ask(self, "handle SIGVTALRM nopass %s", is_heeded ? "stop" : "noprint");
}

gdb_stop debugger_resume(debugger *self) {
    return await_stop(self, ask(self, "-exec-continue"));
}

gdb_stop debugger_finish(debugger *self, unsigned level) {
    return await_stop(self,
                      ask(self, "-exec-finish --thread 1 --frame %u", level));
}

size_t debugger_stack(debugger *self, frame *frames, size_t most) {
    size_t count = 0;
    ask(self, "-stack-list-frames 0 %zu", most - 1);
    for (const char *at = self->record;
         count < most && (at = strstr(at, "frame={")) != NULL; at++) {
        frame *const next = &frames[count];
        *next = (frame){.level = (unsigned)count++,
                        .code = reply_number(at, "addr", '}'),
                        .line = (unsigned)reply_number(at, "line", '}')};
        SET_STRING(next->function, reply_field(at, "func", '}').chars);
        SET_STRING(next->file, base_name(reply_field(at, "file", '}').chars));
    }
    return count;
}

line_entry *debugger_lines(debugger *self, const char *file, size_t *count) {
    line_entry *entries = NULL;
    *count = 0;
    ask(self, "-symbol-list-lines \"%s\"", file);
    for (const char *at = self->record; (at = strstr(at, "{pc=")) != NULL;
         at++) {
        APPEND(entries, *count,
               (line_entry){reply_number(at, "pc", '}'),
                            (unsigned)reply_number(at, "line", '}')});
    }
    return entries;
}

size_t debugger_back_jumps(debugger *self, address start, address end,
                           address *targets, size_t most) {
    size_t count = 0;
    ask(self, "-data-disassemble -s %#" PRIx64 " -e %#" PRIx64 " -- 0", start,
        end);
    for (const char *at = self->record;
         count < most && (at = strstr(at, "{address=")) != NULL; at++) {
        const short_string instruction = reply_field(at, "inst", '}');
        const char *const operand = strstr(instruction.chars, "0x");
        targets[count] = operand == NULL ? 0 : strtoull(operand, NULL, 16);
        count += start <= targets[count] &&
                 targets[count] <= reply_number(at, "address", '}');
    }
    return count;
}

bool debugger_number(debugger *self, unsigned level, const char *expression,
                     uint64_t *number) {
    text said = console(
        self, level, STRING("output/u (unsigned long long)(%s)", expression));
    char *end = NULL;
    *number = strtoull(text_string(&said), &end, 10);
    const bool ok = end != text_string(&said);
    text_free(&said);
    return ok;
}

bool debugger_has_lost(debugger *self, unsigned level, const char *variable) {
    static const char unsaved[] =
        " rax rcx rdx rsi rdi r8 r9 r10 r11 x0 x1 x2 x3 x4 x5 x6 x7 ";
    if (level == 0) {
        return false;
    }
    text said = console(self, level, STRING("info address %s", variable));
    const char *const base = strchr(text_string(&said), '$');
    const bool is_lost =
        base != NULL &&
        strstr(unsaved,
               string_of(" %.*s ", (int)strcspn(base + 1, " ].,\n"), base + 1)
                   .chars) != NULL;
    text_free(&said);
    return is_lost;
}

short_string debugger_type(debugger *self, unsigned level,
                           const char *expression, bool is_spelt_out) {
    static const char opening[] = "type = ";
    text said =
        console(self, level,
                STRING("%s %s", is_spelt_out ? "ptype" : "whatis", expression));
    const short_string name =
        string_of("%s", starts_with(text_string(&said), opening)
                            ? trim(said.chars + strlen(opening))
                            : "");
    text_free(&said);
    return name;
}

/* The name in "char c[4];", "int (*f)(int);" or "} inner;". */
static short_string declared_name(const char *line) {
    const char *const star = strstr(line, "(*");
    const char *end =
        star != NULL ? star + strcspn(star, "[)") : line + strcspn(line, "[:;");
    end -= *end == ':';
    const char *start = end;
    while (start > line && strchr(" *}", start[-1]) == NULL) {
        start--;
    }
    return string_of("%.*s", (int)(end - start), start);
}

/* A member starts with a comment that holds its offset. One that is a struct is
 * spelt out in braces, and has its name after them. */
size_t debugger_members(debugger *self, unsigned level, const char *expression,
                        member_entry *members, size_t most) {
    text said = console(self, level, STRING("ptype/o %s", expression));
    string_list lines = split_lines(text_string(&said));
    size_t count = 0;
    size_t offset = 0;
    int depth = 0;
    for (size_t i = 0; i < lines.length && count < most; i++) {
        const char *const line = lines.items[i];
        const char *const comment_end = strstr(line, "*/");
        const char *const code = comment_end == NULL ? line : comment_end + 2;
        if (depth == 1 && starts_with(line, "/*")) {
            offset = strtoul(line + 2, NULL, 10);
        }
        depth += (strchr(code, '{') != NULL) - (strchr(code, '}') != NULL);
        if (depth == 1 && ends_with(code, ";")) {
            members[count] =
                (member_entry){"", offset, strchr(code, ':') != NULL};
            SET_STRING(members[count].name, declared_name(code).chars);
            count += members[count].name[0] != '\0';
        }
    }
    strings_free(&lines);
    text_free(&said);
    return count;
}

static bool read_bytes(debugger *self, const char *array, void *to,
                       size_t size) {
    text said = console(self, 0, STRING("output/u %s", array)); /* {1, 0, 0} */
    char *at = said.chars;
    size_t count = 0;
    while (at != NULL && count < size && (*at == '{' || *at == ',')) {
        ((unsigned char *)to)[count++] =
            (unsigned char)strtoul(at + 1, &at, 10);
    }
    text_free(&said);
    return count == size;
}

bool debugger_read(debugger *self, address from, void *to, size_t size) {
    /* Asking gdb for it takes most of the time of a long trace. */
    if (self->memory >= 0) {
        return pread(self->memory, to, size, (off_t)from) == (ssize_t)size;
    }
    return read_bytes(self,
                      STRING("*(unsigned char *)%#" PRIx64 "@%zu", from, size),
                      to, size);
}

bool debugger_read_result(debugger *self, const char *result, void *to,
                          size_t size) {
    return read_bytes(self, STRING("(unsigned char[%zu])%s", size, result), to,
                      size);
}

short_string debugger_function_at(debugger *self, address code) {
    /* "name in section .text" */
    text said = console(self, 0, STRING("info symbol %#" PRIx64, code));
    const char *const name = text_string(&said);
    const int length = (int)strcspn(name, " ");
    const path found = path_of(
        "%.*s", starts_with(name + length, " in section") ? length : 0, name);
    text_free(&said);
    return found;
}

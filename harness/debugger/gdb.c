#include "debugger/gdb.h"
#include "judge/parts.h"

#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { MOST_SECONDS = 30, LONGEST_COMMAND = 4000 };

struct gdb {
    process *running;
    double deadline;
    bool is_lost;
    int memory;   /* the program's, where the system has it as a file; or -1 */
    text heard;   /* all that gdb has said since the last command */
    text printed; /* the part of that which is for a person */
    const char *answers; /* the folder of one that is borrowed, or NULL */
    text *orders;
};

/* Adds the string that starts after its opening quote, and returns its end. */
static const char *add_unquoted(text *to, const char *at) {
    for (; *at != '"' && *at != '\0'; at++) {
        const bool is_escaped = *at == '\\' && at[1] != '\0';
        at += is_escaped;
        text_add_bytes(to, is_escaped && *at == 'n' ? "\n" : at, 1);
    }
    return at;
}

short_string reply_field(const char *from, const char *name) {
    const char end = *from == '{' ? '}' : '\n';
    const short_string key = string_of("%s=\"", name);
    text value = {0};
    bool is_quoted = false;
    for (const char *at = from; *at != '\0' && (is_quoted || *at != end);
         at++) {
        if (!is_quoted && strchr(",{", *at) && starts_with(at + 1, key.chars)) {
            add_unquoted(&value, at + 1 + strlen(key.chars));
            break;
        }
        is_quoted ^= *at == '"';
        at += *at == '\\' && at[1] != '\0';
    }
    const short_string copy = string_of("%s", text_string(&value));
    text_free(&value);
    return copy;
}

uint64_t reply_number(const char *from, const char *name) {
    return strtoull(reply_field(from, name).chars, NULL, 0);
}

/* The first whole line that starts with `marker`, once it has come. */
static const char *await_line(gdb *self, const char *marker) {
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

const char *gdb_ask(gdb *self, const char *format, ...) {
    char line[LONGEST_COMMAND];
    va_list arguments;
    va_start(arguments, format);
    const size_t length =
        (size_t)vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    text_free(&self->heard);
    text_add(&self->heard, "\n");
    if (self->is_lost || length >= sizeof line) {
        return "";
    }
    line[length] = '\n';
    process_send(self->running, line, length + 1);
    return await_line(self, "\n^");
}

const char *gdb_run(gdb *self, const char *order) {
    const char *const reply = gdb_ask(self, "%s", order);
    return starts_with(reply, "^running") ? await_line(self, "\n*stopped")
                                          : reply;
}

static void read_borrowed(gdb *self, unsigned level, const char *order) {
    const path file =
        path_of("%s/%" PRIx64, self->answers, digest_string(level, order));
    if (!file_read(file.chars, &self->printed) &&
        !has_part(text_string(self->orders), file.chars)) {
        /* An error would end the hook, were it not for each -s. */
        text_addf(
            self->orders,
            "pipe thread apply all -q -s -- frame apply level %u -q -s -- "
            "with print elements unlimited -- "
            "with print repeats unlimited -- %s | cat > %s\n",
            level, order, file.chars);
    }
}

const char *gdb_print(gdb *self, unsigned level, const char *order) {
    text_free(&self->printed);
    if (self->answers != NULL) {
        read_borrowed(self, level, order);
    } else {
        gdb_ask(self, "-interpreter-exec --thread 1 --frame %u console \"%s\"",
                level, order);
    }
    for (const char *at = text_string(&self->heard);
         (at = strstr(at, "\n~\"")) != NULL;) {
        at = add_unquoted(&self->printed, at + 3);
    }
    return text_string(&self->printed);
}

uint64_t gdb_number(gdb *self, unsigned level, const char *expression) {
    const short_string order =
        string_of("output/u (unsigned long long)(%s)", expression);
    return strtoull(gdb_print(self, level, order.chars), NULL, 10);
}

/* gdb prints an array of bytes as {1, 0, 0}. */
bool gdb_read_array(gdb *self, const char *array, unsigned char *to,
                    size_t size) {
    const char *at = gdb_print(self, 0, STRING("output/u %s", array));
    size_t count = 0;
    for (; count < size && (at = strpbrk(at, "{,")) != NULL; count++) {
        to[count] = (unsigned char)strtoul(++at, NULL, 10);
    }
    return count == size;
}

bool gdb_read(gdb *self, address from, void *to, size_t size) {
    /* Asking gdb for it takes most of the time of a long trace. */
    if (self->memory >= 0) {
        return pread(self->memory, to, size, (off_t)from) == (ssize_t)size;
    }
    return gdb_read_array(
        self, STRING("*(unsigned char *)%#" PRIx64 "@%zu", from, size), to,
        size);
}

/* A stack can be followed through the sanitizers' libraries only with their
 * tables of frames. Their debug information would take longer to read than all
 * else, and -readnever skips those tables too, so gdb gets stripped copies.
 * What "info sharedlibrary" gives as an address depends on gdb's version. */
static void read_libraries(gdb *self, const char *maps) {
    string_list mappings = {0};
    file_read_lines(maps, &mappings);
    gdb_ask(self, "sharedlibrary ^\\./");
    const char *last_read = "";
    for (size_t i = 0; i < mappings.length; i++) {
        const char *const file = strchr(mappings.items[i], '/');
        if (file != NULL && has_part(base_name(file), "san.so") &&
            strcmp(file, last_read) != 0) {
            last_read = file;
            gdb_ask(self, "shell objcopy --strip-debug %s library%zu",
                    shell_quoted(file).chars, i);
            gdb_ask(self, "add-symbol-file library%zu -o %#llx", i,
                    strtoull(mappings.items[i], NULL, 16));
        }
    }
    strings_free(&mappings);
}

gdb *gdb_launch(const built_call *call, finding *trouble) {
    /* With twice MARGIN_BYTES between blocks, a stray pointer is near only one.
     */
    static const char *const environment[] = {
        "ASAN_OPTIONS=" RUNTIME_ASAN_OPTIONS ":symbolize=0:redzone=128",
        "UBSAN_OPTIONS=", "LSAN_OPTIONS=", NULL};
    string_list argv = shell_argv(
        "export SHELL=/bin/sh DEBUGINFOD_URLS= LC_ALL=C; exec gdb -nx -q -i=mi "
        "-iex 'set auto-load off' -iex 'set debug-file-directory' "
        "-ex 'set confirm off' -ex 'set width 0' -ex 'set auto-solib-add off' "
        "-ex 'set may-call-functions off' -ex 'set print frame-arguments none' "
        "-ex 'set print repeats unlimited' -ex 'set print elements unlimited' "
        "-ex 'set breakpoint always-inserted on' "
        "-ex 'handle SIGVTALRM nopass noprint' >&3 2>&3");
    gdb *const self = gdb_borrow(NULL, NULL);
    self->deadline = clock_seconds() + MOST_SECONDS;
    self->running =
        process_start(&(command){argv.items, call->folder.chars, environment,
                                 .limits = {.cpu_seconds = MOST_SECONDS,
                                            .idle_seconds = 3,
                                            .clock_seconds = MOST_SECONDS,
                                            .memory_megabytes = 1500,
                                            .processes = 32,
                                            .file_megabytes = 64}});
    strings_free(&argv);
    gdb_ask(self, "-file-exec-and-symbols ./" RUNTIME_NAME);
    gdb_ask(self, "-gdb-set args " FOR_DEBUGGER " " WITH_TICKS
                  " < " REQUEST_NAME " > " PRINTS_NAME " 2> /dev/null 3>&2");
    gdb_ask(self, "-break-insert -t %s",
            call->has_focus ? MARK_FOCUS : MARK_LOADED);
    const char *const stop = gdb_run(self, "-exec-run");
    if (reply_number(stop, "bkptno") == 0) {
        const short_string said = reply_field(stop, "msg");
        finding_set(trouble, PROBLEM_TOOL_FAILED, "gdb",
                    *said.chars ? said.chars : "It did not reach the call.");
        gdb_close(self);
        return NULL;
    }
    const short_string id =
        reply_field(gdb_ask(self, "-list-thread-groups"), "pid");
    self->memory = open(PATH("/proc/%s/mem", id.chars), O_RDONLY | O_CLOEXEC);
    read_libraries(self, PATH("/proc/%s/maps", id.chars));
    return self;
}

gdb *gdb_borrow(const char *folder, text *orders) {
    gdb *const self = must_calloc(1, sizeof *self);
    *self = (gdb){.memory = -1, .answers = folder, .orders = orders};
    return self;
}

void gdb_close(gdb *owned) {
    process_stop(owned->running);
    if (owned->memory >= 0) {
        close(owned->memory);
    }
    text_free(&owned->heard);
    text_free(&owned->printed);
    free(owned);
}

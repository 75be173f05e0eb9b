#include "debugger/session.h"
#include "judge/parts.h"

#include <stdlib.h>
#include <string.h>

#define PRINTS_NAME "prints"
#define SESSION_SECONDS 30

static const char *const environment[] = {
    "ASAN_OPTIONS=" RUNTIME_ASAN_OPTIONS ":symbolize=0",
    "UBSAN_OPTIONS=", "LSAN_OPTIONS=", NULL};

run_settings replay_of(const verdict *judged) {
    run_settings replay = judged->replay;
    replay.is_brief = true;
    if (replay.focus == 0) {
        replay.explained_test = 0;
        replay.first_test = judged->test_number;
    }
    return replay;
}

/* Whether the entry is in the code that sets a function up, where its variables
 * cannot be read yet. That can be in doubt only on a line that has both the
 * opening brace and a statement. GCC then gives ASan's long preamble an entry,
 * and the copying of the parameters another. */
static bool is_preamble(const debugged_source *code, const line_entry *entries,
                        size_t index) {
    enum { LONG_PREAMBLE = 64 };
    const unsigned function = source_facts(code, entries[index].line).function;
    size_t earlier = 0;
    while (earlier < index && earlier < 2 &&
           source_facts(code, entries[index - earlier - 1].line).function ==
               function) {
        earlier++;
    }
    return earlier == 0 ||
           (earlier == 1 &&
            source_facts(code, entries[index].line).opens_function &&
            entries[index].code - entries[index - 1].code > LONG_PREAMBLE);
}

static void add_waypoint(session *self, line_entry entry, bool starts_round) {
    size_t i = 0;
    while (i < self->waypoint_count &&
           self->waypoints[i].is.code != entry.code) {
        i++;
    }
    self->waypoint_count += i == self->waypoint_count;
    self->waypoints = must_realloc(self->waypoints, self->waypoint_count,
                                   sizeof *self->waypoints);
    self->waypoints[i] = (waypoint){entry, .starts_round = starts_round};
}

/* The table of lines does not show the rounds of a loop within one line. */
static void add_rounds(session *self, line_entry entry, address end) {
    address targets[4];
    for (size_t i = debugger_back_jumps(self->in, entry.code, end, targets,
                                        COUNT_OF(targets));
         i-- > 0;) {
        add_waypoint(self, (line_entry){targets[i], entry.line}, true);
    }
}

/* The index after the entries from `index` on that have the same line. */
static size_t end_of_run(const line_entry *entries, size_t count,
                         size_t index) {
    size_t end = index + 1;
    while (end + 1 < count && entries[end].line == entries[index].line) {
        end++;
    }
    return end;
}

/* In a statement of several lines, each && or the like has a scrap of code that
 * is put down to a line whose own work is yet to come. */
static bool is_scrap(const line_entry *entries, size_t count, size_t index) {
    const address size =
        entries[end_of_run(entries, count, index)].code - entries[index].code;
    for (size_t i = 0; i + 1 < count; i = end_of_run(entries, count, i)) {
        if (entries[i].line == entries[index].line &&
            entries[end_of_run(entries, count, i)].code - entries[i].code >
                size) {
            return true;
        }
    }
    return false;
}

/* GCC puts each use of a variable-length array down to its declaration. */
static void relabel_strays(const debugged_source *code, line_entry *entries,
                           size_t count) {
    for (size_t i = 1; i < count; i++) {
        const line_facts facts = source_facts(code, entries[i].line);
        const bool may_stray =
            facts.starts_declaration && !facts.opens_function &&
            source_facts(code, entries[i - 1].line).statement > facts.statement;
        for (size_t k = 0; may_stray && k < i; k++) {
            if (entries[k].line == entries[i].line) {
                entries[i].line = entries[i - 1].line;
            }
        }
    }
}

/* Each place where a line starts, or goes on after another. The last entry only
 * marks the end of the code. */
static void find_waypoints(session *self) {
    size_t count = 0;
    line_entry *const entries = debugger_lines(self->in, self->file, &count);
    relabel_strays(self->code, entries, count);
    for (size_t i = 0, next = 1; i + 1 < count; i = next++) {
        const line_facts facts = source_facts(self->code, entries[i].line);
        if (!(facts.has_statement || facts.closes_function) ||
            is_preamble(self->code, entries, i)) {
            continue;
        }
        next = end_of_run(entries, count, i);
        if (!facts.has_statement || facts.statement == entries[i].line ||
            !is_scrap(entries, count, i)) {
            add_waypoint(self, entries[i], false);
        }
        if (facts.holds_loop) {
            add_rounds(self, entries[i], entries[next].code);
        }
    }
    free(entries);
}

static bool start(session *self, run_settings replay, finding *trouble) {
    text error = {0};
    self->in = debugger_open(
        &(debugger_job){self->folder.chars, RUNTIME_NAME,
                        FOR_DEBUGGER " " WITH_TICKS " < " REQUEST_NAME
                                     " > " PRINTS_NAME " 2> /dev/null 3>&2",
                        replay.focus > 0 ? MARK_FOCUS : MARK_LOADED,
                        environment, SESSION_SECONDS},
        &error);
    if (self->in == NULL) {
        finding_set(trouble, PROBLEM_TOOL_FAILED, DEBUGGER_PROGRAM,
                    error.length > 0 ? error.chars
                                     : "It did not reach the call.");
    }
    text_free(&error);
    return self->in != NULL;
}

session *session_open(judge *owner, const course_step *step,
                      run_settings replay, const char *file, finding *trouble) {
    session *const self = must_calloc(1, sizeof *self);
    SET_STRING(self->file, file);
    const path name = path_of("%s/%s", owner->options.folder, file);
    self->code = source_open(name.chars);
    if (!(self->code != NULL ||
          finding_set(trouble, PROBLEM_MISSING_FILE, name.chars, "")) ||
        !job_folder_make(owner, &self->folder, trouble) ||
        !judge_build_for_debugger(owner, step, replay, true, self->folder.chars,
                                  trouble) ||
        !start(self, replay, trouble)) {
        session_close(self);
        return NULL;
    }
    self->view = (viewer){.bytes = memory_open(self->in)};
    uint64_t shows_vectors = 0;
    debugger_number(self->in, 0, "debugging_shows_vectors", &shows_vectors);
    self->shows_vectors = shows_vectors != 0;
    self->fault_breakpoints[0] = debugger_break_in(self->in, "__asan_on_error");
    self->fault_breakpoints[1] =
        debugger_break_in(self->in, "__ubsan_on_report");
    self->exit_breakpoints[0] = debugger_break_in(self->in, "exit");
    self->exit_breakpoints[1] = debugger_break_in(self->in, "_exit");
    find_waypoints(self);
    return self;
}

void session_close(session *owned) {
    if (owned->in != NULL) {
        memory_close(owned->view.bytes);
        debugger_close(owned->in);
    }
    if (owned->code != NULL) {
        source_close(owned->code);
    }
    if (owned->folder.chars[0] != '\0') {
        job_folder_remove(&owned->folder);
    }
    layouts_free(owned->layouts);
    free(owned->waypoints);
    free(owned);
}

void session_prints(const session *self, text *to) {
    file_read(PATH("%s/" PRINTS_NAME, self->folder.chars), to);
}

void session_watch(session *self, unsigned first, unsigned last) {
    for (size_t i = 0; i < self->waypoint_count; i++) {
        waypoint *const point = &self->waypoints[i];
        if (first <= point->is.line && point->is.line <= last &&
            point->breakpoint == 0) {
            point->breakpoint = debugger_break_at(self->in, point->is.code);
        }
    }
}

void session_watch_nothing(session *self) {
    for (size_t i = 0; i < self->waypoint_count; i++) {
        waypoint *const point = &self->waypoints[i];
        if (point->breakpoint != 0) {
            debugger_unbreak(self->in, point->breakpoint);
            point->breakpoint = 0;
        }
    }
}

place session_locate(session *self, size_t index, const char *expression) {
    const unsigned level = self->calls[index].level;
    place found = {0};
    const short_string root =
        string_of("%.*s", (int)strcspn(expression, ".[-"), expression);
    if (!debugger_has_lost(self->in, level, root.chars) &&
        debugger_number(self->in, level, STRING("&(%s)", expression),
                        &found.at)) {
        found.type = layout_of(self->in, level, expression, &self->layouts);
    }
    return found;
}

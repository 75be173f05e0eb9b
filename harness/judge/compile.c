#include "judge/parts.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>

#define PRELUDE "harness/runtime/prelude.h"
#define WARNINGS "harness/runtime/warnings.h"
#define SHIM "harness/runtime/shim"

#define BATCH_FLAGS                                                            \
    " -g0 -fno-asynchronous-unwind-tables -fdiagnostics-parseable-fixits"

#ifdef FOR_MACOS
#define SHARED " -dynamiclib -undefined dynamic_lookup"
#define EXPORT_LIST " -Wl,-exported_symbols_list,exports"
#define TRIM " -Wl,-dead_strip"
#define EXPORTS(words) ""
/* As a pattern, the name may be missing without failing the link. */
#define EXPORT_LINE "[_]%s\n"
#else
#define SHARED " -shared -Wl,-Bsymbolic"
#define EXPORT_LIST " -Wl,--version-script=exports"
#define TRIM " -Wl,--gc-sections"
#define EXPORTS(words) words
#define EXPORT_LINE "%s;\n"
#endif

#if defined(__GLIBC__) && !defined(FOR_MACOS) &&                               \
    (defined(__x86_64__) || defined(__AARCH64EL__))
/* Told the format, it loads no linker plug-ins and is ten times as fast. */
#define LIST_SYMBOLS "nm -P --target=elf64-little"
#else
#define LIST_SYMBOLS "nm -P"
#endif

/* The exit statuses of a script, by the tool that failed. */
#define OR_NO_COMPILE " || exit 1\n"
#define OR_NO_LINK " || exit 2\n"
#define OR_NO_SYMBOLS " || exit 3\n"

/* An array too large for an object file stops the compiler with no error. The
 * assembly still has the sizes, which this lists as nm would. */
#define OR_LIST_SIZES                                                          \
    " || { test $? = 1 || build -S -o - | grep '[.]size.*, [0-9]*$' |"         \
    " tr -d , | while read -r _ name size; do"                                 \
    " printf '%s d 0 %x\\n' \"$name\" \"$size\"; done; exit 1; }\n"

/* Of the names that out.o needs, only those that the link has kept. */
#define LIST_KEPT_SYMBOLS                                                      \
    "nm -P out.o | grep -v ' U'\nnm -P out | sed -n 's/@[^ ]*//; / U/p'\n"

/* The prelude has passed the file, and newer compilers must not refuse it. */
#define LENIENT                                                                \
    " -Wno-parentheses -Wno-implicit-int -Wno-implicit-function-declaration"

static void add_compiler(const toolchain *tools, const recipe *wanted,
                         text *script) {
    text_addf(script, "%s" COMMON_FLAGS " %s %s", tools->compiler.chars,
              wanted->style == FLAVOR_FAST ? "-O2" : WATCHED_FLAGS,
              wanted->style == FLAVOR_SANITIZED ? tools->sanitizer_flags : "");
    text_add(script, wanted->is_optimized ? TRUSTED_FLAGS : "");
    text_add(script, wanted->reports_calls ? " -finstrument-functions" : "");
    if (wanted->kind != OBJECT_STEP) {
        text_addf(script, " -I" SHIM "%s", tools->check_flags.chars);
    }
}

/* A suite is ours, and is compiled where it lies, with its model or else with
 * proxies. Returns false if those cannot be written. */
static bool prepare_suite(const toolchain *tools, const recipe *wanted,
                          const char *folder, text *script) {
    path files[] = {wanted->file, model_file(wanted->step)};
    if (files[1].chars[0] == '\0' && wanted->step->function_count > 0) {
        text proxies = proxies_for(wanted->step);
        files[1] = path_of("%s/proxies.c", folder);
        const bool ok = text_file_write(files[1].chars, &proxies);
        text_free(&proxies);
        if (!ok) {
            return false;
        }
    }
    text_addf(script, "out=%s\n", shell_quoted(folder).chars);
    for (size_t i = 0; i < COUNT_OF(files) && files[i].chars[0] != '\0'; i++) {
        add_compiler(tools, wanted, script);
        text_addf(
            script,
            " -g1 -D_GNU_SOURCE -Iharness -Itests -c %s -o \"$out/%zu.o\"%s",
            shell_quoted(files[i].chars).chars, i, OR_NO_COMPILE);
    }
    text_addf(script,
              "%s%s" SHARED " \"$out\"/*.o%s -o \"$out/out\"" OR_NO_LINK,
              tools->compiler.chars, tools->link_flags.chars, tools->libraries);
    return true;
}

static path usual_name(const recipe *wanted) {
    return wanted->kind == OBJECT_STEP
               ? step_source(wanted->step, EXERCISES_FOLDER)
               : step_own_tests(wanted->step, EXERCISES_FOLDER);
}

static void write_answer_script(const judge *self, const shared_object *read,
                                text *script) {
    const toolchain *const tools = &self->tools;
    const recipe *const wanted = &read->from;
    text_add(script, "build() { ");
    add_compiler(tools, wanted, script);
    path full;
    /* Last of all, so that nothing there can stand in for a header of ours. */
    if (untaken_include(read) != NULL &&
        realpath(wanted->file.chars, full.chars) != NULL) {
        *strrchr(full.chars, '/') = '\0';
        text_addf(script, " -idirafter %s", shell_quoted(full.chars).chars);
    }
    text_addf(script, " \"-fdebug-prefix-map=$PWD=.\" %s",
              shell_quoted(usual_name(wanted).chars).chars);
    if (wanted->style == FLAVOR_FAST) {
        for (size_t i = 0; i < wanted->watched->defines.length; i++) {
            const char *const name = wanted->watched->defines.items[i];
            const short_string flag =
                string_of("-D%s=step%.2s_%s", name, wanted->step->stem, name);
            /* The sanitizers add names of their own, with a dot in them. */
            if (!step_declares(wanted->step, name) && !strchr(name, '.')) {
                text_addf(script, " %s", shell_quoted(flag.chars).chars);
            }
        }
        text_add(script, LENIENT " -c -o out; }\nbuild" OR_NO_COMPILE);
        return;
    }
    text_add(script, wanted->is_batch ? BATCH_FLAGS
                                      : " -Wall -Wextra -include " WARNINGS);
    /* Only a debugger needs more than line numbers. */
    const bool is_debugged = wanted->style != FLAVOR_PLAIN &&
                             !(wanted->is_students && self->options.grading);
    text_add(script, wanted->is_batch || is_debugged ? "" : " -g1");
    text_addf(script,
              " -include " PRELUDE " -U__SANITIZE_ADDRESS__ %s%s \"$@\"; }\n"
              "build -c -o out.o%s",
              wanted->style != FLAVOR_PLAIN ? tools->fill_flags : "",
              wanted->is_trimmed ? " -ffunction-sections" : "", OR_LIST_SIZES);
    text_add(script,
             wanted->is_trimmed ? "" : LIST_SYMBOLS " out.o" OR_NO_SYMBOLS);
    text_addf(script, "%s%s" SHARED EXPORT_LIST "%s out.o%s -o out" OR_NO_LINK,
              tools->compiler.chars, tools->link_flags.chars,
              wanted->is_trimmed ? TRIM : "", tools->libraries);
    text_add(script, wanted->is_trimmed ? LIST_KEPT_SYMBOLS : "");
}

static bool copy_into(const char *folder, const char *name) {
    return copy_tree(name, PATH("%s/%s", folder, name));
}

static bool set_down(const text *code, const char *name, const char *warnings,
                     const char *folder) {
    text guarded = guard_endings(code, name, warnings);
    const bool ok = text_file_write(PATH("%s/%s", folder, name), &guarded);
    text_free(&guarded);
    return ok;
}

/* Sets the file down with the headers and its list of exports, and no more. */
static bool lay_out(const shared_object *read, const char *warnings,
                    const char *folder) {
    text exports = text_of("%s", EXPORTS("{ global:\n"));
    for (size_t i = 0; exported_name(&read->from, i) != NULL; i++) {
        text_addf(&exports, EXPORT_LINE, exported_name(&read->from, i));
    }
    text_add(&exports, EXPORTS("local: *; };\n"));
    bool ok =
        (file_exists(PATH("%s/" PRELUDE, folder)) ||
         (copy_into(folder, "include") && copy_into(folder, WARNINGS) &&
          copy_into(folder, "harness/runtime/watched.h") &&
          copy_into(folder, SHIM) && copy_into(folder, PRELUDE))) &&
        text_file_write(PATH("%s/exports", folder), &exports) &&
        set_down(&read->code, usual_name(&read->from).chars, warnings, folder);
    for (size_t i = 0; ok && i < read->headers.length; i++) {
        const char *const header = read->headers.items[i];
        text code = source_read(header);
        ok = set_down(&code, PATH(EXERCISES_FOLDER "/%s", base_name(header)),
                      warnings, folder);
        text_free(&code);
    }
    text_free(&exports);
    return ok;
}

/* Such as "a.c:3:7: error: ", which no fault of the machine brings about. */
static bool has_located_error(const char *messages) {
    for (const char *at = messages; (at = strstr(at, ": error: ")) != NULL;
         at++) {
        if (at > messages && at[-1] >= '0' && at[-1] <= '9') {
            return true;
        }
    }
    return false;
}

static bool compile_once(judge *self, const shared_object *read,
                         const char *warnings, compilation *made,
                         finding *trouble) {
    const recipe *const wanted = &read->from;
    compilation_free(made);
    *made = (compilation){.ending = BUILD_NO_COMPILE};
    const bool is_sandboxed = wanted->is_students && self->options.launch;
    if (is_sandboxed ? !shell_clear(self, trouble)
                     : !job_folder_make(self, &made->folder, trouble)) {
        return false;
    }
    const char *const folder =
        is_sandboxed ? self->shell.folder.chars : made->folder.chars;
    const bool is_suite = is_kit_tests(wanted->kind);
    text script = {0};
    if (is_suite ? !prepare_suite(&self->tools, wanted, folder, &script)
                 : !lay_out(read, warnings, folder)) {
        return cannot_write(folder, trouble);
    }
    if (!is_suite) {
        write_answer_script(self, read, &script);
    }
    process_result ran = is_sandboxed ? shell_run(self, script.chars)
                                      : job_run_script(self, script.chars,
                                                       is_suite ? NULL : folder,
                                                       !wanted->is_students);
    text_free(&script);
    text_add_printable(&made->messages, ran.errors.chars,
                       ran.errors.length < 100000 ? ran.errors.length : 100000);
    text_add(&made->symbols, text_string(&ran.output));
    made->output = path_of("%s/out", folder);
    const char *const messages = text_string(&made->messages);
    const int status = ran.ending == ENDED_BY_EXIT ? ran.code : -1;
    made->ending = status == 0   ? BUILD_DONE
                   : status == 2 ? BUILD_NO_LINK
                                 : BUILD_NO_COMPILE;
    made->is_lasting =
        status == 0 || (status == 1 && has_located_error(messages));
    /* Our own limits end a tool in other ways than these. */
    const bool was_stopped =
        ran.ending == ENDED_UNSTARTED || ran.ending == ENDED_OVER_CLOCK ||
        ran.ending == ENDED_BY_SIGNAL || status > 2 ||
        (status > 0 && strstr(messages, strsignal(SIGKILL)) != NULL);
    const bool ok =
        made->is_lasting || !was_stopped ||
        finding_set(trouble, PROBLEM_TOOL_FAILED, "The compiler",
                    ran.ending == ENDED_UNSTARTED ? strerror(ran.code)
                                                  : messages);
    process_result_free(&ran);
    return ok;
}

/* Whether a file with nothing of the student's in it compiles the same way. */
static bool control_compiles(judge *self, const recipe *wanted,
                             finding *trouble) {
    shared_object control = {.from = *wanted};
    control.from.kind = OBJECT_STEP;
    text_add(&control.code,
             "#include \"" COURSE_HEADER "\"\n#include <stdio.h>\nint i;\n");
    compilation made = {0};
    const bool ok = compile_once(self, &control, "", &made, trouble) &&
                    (made.ending == BUILD_DONE ||
                     finding_set(trouble, PROBLEM_TOOL_FAILED, "The compiler",
                                 text_string(&made.messages)));
    compilation_free(&made);
    text_free(&control.code);
    return ok;
}

/* A failure with no error at a line is the file's only if it happens twice, on
 * a machine that has room and compiles the control. */
static bool compile_surely(judge *self, const shared_object *read,
                           const char *warnings, compilation *made,
                           finding *trouble) {
    finding first_trouble;
    if (compile_once(self, read, warnings, made, &first_trouble) &&
        made->is_lasting) {
        return true;
    }
    const bool ok = compile_once(self, read, warnings, made, trouble);
    return made->is_lasting || (has_room(self, trouble) && ok &&
                                control_compiles(self, &read->from, trouble));
}

bool compile(judge *self, const shared_object *read, compilation *made,
             finding *trouble) {
    enum { MOST_ROUNDS = 4 }; /* Clang reports only twenty errors in each */
    text warnings = {0};
    bool ok = compile_surely(self, read, "", made, trouble);
    for (int round = 0; ok && round < MOST_ROUNDS; round++) {
        const char *const messages = text_string(&made->messages);
        /* An error that a student will read must quote their own text. */
        if ((!read->from.is_batch && has_other_errors(messages)) ||
            !add_ending_warnings(&warnings, messages)) {
            break;
        }
        ok = compile_surely(self, read, warnings.chars, made, trouble);
    }
    text_add(&made->messages, text_string(&warnings));
    text_free(&warnings);
    return ok;
}

void compilation_free(compilation *owned) {
    job_folder_remove(&owned->folder);
    text_free(&owned->messages);
    text_free(&owned->symbols);
}

/* The runtime, which make builds once for each compiler. */
#include "judge/parts.h"

static const char *runtime_name(flavor style) {
    return style == FLAVOR_SANITIZED ? "sanitized" : "plain";
}

static digest runtime_key(const judge *self, flavor style) {
    return digest_string(self->fingerprint, runtime_name(style));
}

/* By way of links, because make cannot take a path with a blank in it. The
 * second make goes on from wherever the first was cut short. */
static text runtime_script(const toolchain *tools, const char *folder) {
    const short_string compile =
        string_of("%s" COMMON_FLAGS WATCHED_FLAGS TRUSTED_FLAGS "%s",
                  tools->compiler.chars, tools->check_flags.chars);
    const short_string libraries = string_of("%s%s", tools->link_flags.chars,
                                             tools->check_libraries.chars);
    text script = {0};
    text_addf(&script,
              "kit=$PWD; cd %s && ln -s \"$kit\"/*/ . || exit\n"
              "export COMPILE=%s LIBRARIES=%s SANITIZE='%s'"
              " PROVIDED='" COURSE_PROVIDED "'\n"
              "set -- -s -j%zu -f harness/runtime/runtime.mk\n"
              "\"${MAKE:-make}\" \"$@\" || \"${MAKE:-make}\" \"$@\"",
              shell_quoted(folder).chars, shell_quoted(compile.chars).chars,
              shell_quoted(libraries.chars).chars,
              tools->checkers.sanitizers ? tools->sanitizer_flags : "",
              usable_cores());
    return script;
}

static bool build_runtime(judge *self, finding *trouble) {
    compilation made = {.ending = BUILD_DONE};
    if (!job_folder_make(self, &made.folder, trouble)) {
        return false;
    }
    const char *const folder = made.folder.chars;
    text script = runtime_script(&self->tools, folder);
    process_result ran = job_run_script(self, script.chars, NULL, true);
    bool ok = (process_succeeded(&ran) &&
               file_read(PATH("%s/symbols", folder), &made.symbols)) ||
              (has_room(self, trouble) &&
               finding_set(trouble, PROBLEM_KIT_FILE, "harness/runtime/",
                           text_string(&ran.errors)));
    for (flavor style = self->tools.checkers.sanitizers ? FLAVOR_SANITIZED
                                                        : FLAVOR_PLAIN;
         ok && style <= FLAVOR_PLAIN; style++) {
        made.output = path_of("%s/%s", folder, runtime_name(style));
        ok = build_keep(CACHE_FOLDER, runtime_key(self, style), &made) ||
             cannot_write(CACHE_FOLDER, trouble);
    }
    process_result_free(&ran);
    text_free(&script);
    compilation_free(&made);
    return ok;
}

bool runtime_get(judge *self, flavor style, path *built, finding *trouble) {
    const digest key = runtime_key(self, style);
    finding *const failure = &self->runtime_trouble;
    shared_object runtime = {0};
    const bool ok =
        build_recall(CACHE_FOLDER, key, &runtime) ||
        (failure->what == PROBLEM_NONE && build_runtime(self, failure) &&
         (build_recall(CACHE_FOLDER, key, &runtime) ||
          cannot_write(CACHE_FOLDER, failure)));
    if (!ok) {
        *trouble = *failure;
    } else if (self->runtime_symbols.length == 0) {
        strings_add_all(&self->runtime_symbols, &runtime.defines);
    }
    *built = runtime.file;
    object_free(&runtime);
    return ok;
}

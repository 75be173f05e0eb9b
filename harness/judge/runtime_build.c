#include "judge/runtime_build.h"

#include "base/options.h"
#include "base/pool.h"
#include "judge/cache.h"

static digest runtime_key(const judge *self, bool is_sanitized) {
    return digest_string(self->fingerprint,
                         is_sanitized ? "sanitized" : "plain");
}

static bool keep_runtime(const judge *self, const char *folder,
                         bool is_sanitized) {
    text symbols = {0};
    digest name = 0;
    const bool ok =
        file_read(path_of("%s/symbols", folder).chars, &symbols) &&
        cache_store_file(
            CACHE_FOLDER,
            path_of("%s/%s", folder, is_sanitized ? "sanitized" : "plain")
                .chars,
            &name) &&
        cache_store(CACHE_FOLDER, runtime_key(self, is_sanitized), &name,
                    sizeof name, &symbols);
    text_free(&symbols);
    return ok;
}

static bool build_runtime(judge *self, finding *trouble) {
    path folder;
    if (!job_folder_make(self, &folder, trouble)) {
        return false;
    }
    const toolchain *const tools = &self->tools;
    const bool has_sanitizers = tools->checkers.sanitizers;
    text script = {0};
    /* By way of links, because make cannot take a path with a blank in it. */
    text_addf(&script,
              "kit=$PWD; cd %s && ln -s \"$kit/harness\" \"$kit/include\" "
              "\"$kit/tests\" . || exit\n",
              shell_quoted(folder.chars).chars);
    text_addf(
        &script, "export COMPILE=%s",
        shell_quoted(path_of("%s" COMMON_FLAGS WATCHED_FLAGS TRUSTED_FLAGS "%s",
                             tools->compiler.chars,
                             text_string(&tools->check_flags))
                         .chars)
            .chars);
    text_addf(&script, " LIBRARIES=%s SANITIZE='%s'\n",
              shell_quoted(path_of("%s%s", tools->link_flags.chars,
                                   text_string(&tools->check_libraries))
                               .chars)
                  .chars,
              has_sanitizers ? SANITIZER_FLAGS : "");
    /* The second try goes on from wherever the first was cut short. */
    text_addf(&script,
              "set -- -s -j%zu -f harness/runtime/runtime.mk\n"
              "\"${MAKE:-make}\" \"$@\" || \"${MAKE:-make}\" \"$@\"",
              usable_cores());
    process_result ran = job_run_script(self, script.chars, NULL, true);
    const bool ok =
        process_succeeded(&ran)
            ? (keep_runtime(self, folder.chars, false) &&
               (!has_sanitizers || keep_runtime(self, folder.chars, true))) ||
                  cannot_write(CACHE_FOLDER, trouble)
            : has_room(self, trouble) &&
                  finding_set(trouble, PROBLEM_KIT_FILE, "harness/runtime/",
                              text_string(&ran.errors));
    process_result_free(&ran);
    text_free(&script);
    job_folder_remove(&folder);
    return ok;
}

static bool recall_runtime(judge *self, flavor style, path *built) {
    digest name = 0;
    text symbols = {0};
    const bool ok =
        cache_load(CACHE_FOLDER, runtime_key(self, style == FLAVOR_SANITIZED),
                   &name, sizeof name, &symbols) &&
        cache_has_file(CACHE_FOLDER, name);
    if (ok && self->runtime_symbols.length == 0) {
        object runtime = {0};
        read_symbols(text_string(&symbols), &runtime);
        self->runtime_symbols = runtime.defines;
        strings_free(&runtime.needs);
    }
    *built = cache_file(CACHE_FOLDER, name);
    text_free(&symbols);
    return ok;
}

bool runtime_get(judge *self, flavor style, path *built, finding *trouble) {
    finding *const failure = &self->runtime_trouble;
    const bool ok =
        recall_runtime(self, style, built) ||
        (failure->what == PROBLEM_NONE && build_runtime(self, failure) &&
         (recall_runtime(self, style, built) ||
          cannot_write(CACHE_FOLDER, failure)));
    if (!ok) {
        *trouble = *failure;
    }
    return ok;
}

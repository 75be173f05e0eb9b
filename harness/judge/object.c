#include "judge/parts.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

path model_file(const course_step *step) {
    const path name = path_of("tests/models/%s_model.c", step->stem);
    return file_exists(name.chars) ? name : (path){""};
}

const char *exported_name(const recipe *of, size_t nth) {
    if (of->kind != OBJECT_STEP) {
        return nth == 0 ? "add_my_tests" : NULL;
    }
    return nth < of->step->function_count ? of->step->functions[nth] : NULL;
}

path steps_folder(const recipe *of) {
    path folder = of->file;
    for (int i = of->kind == OBJECT_OWN_TESTS ? 2 : 1; i > 0; i--) {
        char *const slash = strrchr(folder.chars, '/');
        *(slash == NULL ? folder.chars : slash) = '\0';
    }
    return folder;
}

const char *untaken_include(const shared_object *read) {
    for (size_t i = 1; i < read->includes.length; i++) {
        const char *const file = read->includes.items[i];
        const path taken =
            path_of("%s/%s", steps_folder(&read->from).chars, base_name(file));
        if (strstr(file, "include/") == NULL &&
            !(strings_contain(&read->headers, taken.chars) &&
              files_match(file, taken.chars))) {
            return file;
        }
    }
    return NULL;
}

static bool is_private(const judge *self, const recipe *wanted) {
    return wanted->is_students && self->options.grading;
}

/* What is of no use to a later run is not kept for one. */
static const char *store_of(const judge *self, const recipe *wanted) {
    const bool is_rewritten = wanted->is_students && wanted->code != NULL;
    return is_private(self, wanted) || is_rewritten ? self->passing.chars
                                                    : CACHE_FOLDER;
}

/* The object as far as `includes`. */
static shared_object read_sources(const judge *self, const recipe *wanted) {
    shared_object read = {.from = *wanted};
    const char *const file = wanted->file.chars;
    if (wanted->code != NULL) {
        text_add_bytes(&read.code, wanted->code->chars, wanted->code->length);
    } else {
        file_read(file, &read.code);
    }
    make_plain(&read.code);
    digest sum = digest_string(self->fingerprint, base_name(file));
    sum = digest_string(digest_number(sum, 4 * wanted->kind +
                                               2 * wanted->is_batch +
                                               wanted->is_optimized),
                        wanted->step->stem);
    sum = digest_number(sum, wanted->is_trimmed);
    sum = digest_bytes(sum, read.code.chars, read.code.length);
    /* The fingerprint has the other folders that a file of ours may include. */
    const char *const folders = wanted->is_students ? STEP_INCLUDES : "tests";
    if (!is_private(self, wanted)) {
        sum = digest_with_includes(sum, file, folders, &read.includes);
    }
    if (is_kit_tests(wanted->kind)) {
        sum = digest_with_includes(sum, model_file(wanted->step).chars, folders,
                                   &read.includes);
    }
    read.sources = sum;
    return read;
}

static void object_free(shared_object *owned) {
    text_free(&owned->code);
    text_free(&owned->messages);
    strings_free(&owned->includes);
    strings_free(&owned->headers);
    strings_free(&owned->defines);
    strings_free(&owned->needs);
}

digest recipe_digest(const judge *self, const recipe *wanted) {
    shared_object read = read_sources(self, wanted);
    object_free(&read);
    return read.sources;
}

/* An ifunc runs while the loader works, and a sanitizer's function would answer
 * the file's own checks. */
static bool is_forbidden_symbol(char type, const char *symbol) {
    const bool is_sanitizers =
        starts_with(symbol, "__asan_") || starts_with(symbol, "__ubsan_");
    return type == 'i' || type == 'u' ||
           (is_sanitizers && strchr("tTWaA", type) != NULL);
}

/* Takes in the lines of `nm -P`. */
static void read_symbols(const char *listing, shared_object *built) {
    string_list lines = split_lines(listing);
    for (size_t i = 0; i < lines.length; i++) {
        char *rest = lines.items[i];
        const char *name = strsep(&rest, " ");
        const char *const type = rest == NULL || *rest == '\0' ? "?" : rest;
#ifdef FOR_MACOS
        name += name[0] == '_';
#endif
        /* After the type come an address and a size. */
        const char *const size = strrchr(type, ' ');
        const uint64_t bytes =
            size != NULL && size > type + 1 ? strtoull(size, NULL, 16) : 0;
        built->defined_bytes += bytes;
        if (bytes > built->largest_bytes) {
            built->largest_bytes = bytes;
            SET_PRINTABLE(built->largest, name);
        }
        if (strchr("Uwv", *type) != NULL) {
            strings_add(&built->needs, name);
        } else if (is_forbidden_symbol(*type, name)) {
            SET_PRINTABLE(built->forbidden, name);
        } else if (*type >= 'A' && *type <= 'Z') {
            strings_add(&built->defines, name);
        }
    }
    strings_free(&lines);
}

/* What is kept of a build. The messages and then the symbols follow it. The
 * file itself is kept under the digest of its contents. */
typedef struct {
    build_ending ending;
    digest file;
    size_t message_length;
} build_notes;

/* Failure leaves errno set. */
static bool build_keep(const char *store, digest key, const compilation *made) {
    text code = {0};
    bool ok =
        made->ending != BUILD_DONE || file_read(made->output.chars, &code);
    const build_notes notes = {made->ending,
                               digest_bytes(0, code.chars, code.length),
                               made->messages.length};
    const path kept = cache_file(store, notes.file);
    text rest = text_of("%s%s", text_string(&made->messages),
                        text_string(&made->symbols));
    ok = ok && file_write(kept.chars, text_string(&code), code.length) &&
         chmod(kept.chars, 0755) == 0 &&
         cache_store(store, key, &notes, sizeof notes, &rest);
    text_free(&rest);
    text_free(&code);
    return ok;
}

/* Fills in the object from `ending` on, if a sound entry is there. */
static bool build_recall(const char *store, digest key, shared_object *built) {
    /* The instructions with which code gives orders to Valgrind. */
#ifdef __aarch64__
    static const char orders[] = "\x8c\x0d\xcc\x93\x8c\x35\xcc\x93";
#else
    static const char orders[] = "\x48\xc1\xc7\x03\x48\xc1\xc7\x0d";
#endif
    build_notes notes;
    text code = {0};
    text rest = {0};
    const bool ok = cache_load(store, key, &notes, sizeof notes, &rest) &&
                    file_read(cache_file(store, notes.file).chars, &code) &&
                    digest_bytes(0, code.chars, code.length) == notes.file;
    if (ok) {
        built->ending = notes.ending;
        built->file = cache_file(store, notes.file);
        built->talks_to_valgrind = memmem(text_string(&code), code.length,
                                          orders, sizeof orders - 1) != NULL;
        text_add_bytes(&built->messages, rest.chars, notes.message_length);
        read_symbols(text_string(&rest) + notes.message_length, built);
    }
    text_free(&rest);
    text_free(&code);
    return ok;
}

static digest key_of_build(const shared_object *read) {
    return digest_number(read->sources, read->from.style);
}

static bool build(judge *self, shared_object *read, finding *trouble) {
    compilation made = {0};
    bool ok = compile(self, read, &made, trouble);
    /* If a header was saved meanwhile, it was built from other sources. */
    const bool is_lasting =
        made.is_lasting && recipe_digest(self, &read->from) == read->sources;
    const char *const store =
        is_lasting ? store_of(self, &read->from) : self->passing.chars;
    const digest key = is_lasting ? key_of_build(read) : 0;
    ok = ok &&
         ((build_keep(store, key, &made) && build_recall(store, key, read)) ||
          cannot_write(store, trouble));
    compilation_free(&made);
    return ok;
}

static bool is_same_recipe(const recipe *a, const recipe *b) {
    return a->code == NULL && b->code == NULL && a->kind == b->kind &&
           a->style == b->style && a->is_students == b->is_students &&
           a->is_optimized == b->is_optimized &&
           a->is_trimmed == b->is_trimmed &&
           strcmp(a->file.chars, b->file.chars) == 0;
}

const shared_object *object_get(judge *self, const recipe *wanted,
                                finding *trouble) {
    shared_object *found = self->objects;
    while (found != NULL && !is_same_recipe(&found->from, wanted)) {
        found = found->next;
    }
    if (found == NULL) {
        shared_object read = read_sources(self, wanted);
        list_own_headers(steps_folder(wanted).chars, &read.headers);
        if (!build_recall(store_of(self, wanted), key_of_build(&read), &read) &&
            !build(self, &read, trouble)) {
            object_free(&read);
            return NULL;
        }
        read.next = self->objects;
        self->objects = found = must_realloc(NULL, 1, sizeof *found);
        *found = read;
    }
    if (found->ending != BUILD_DONE && !wanted->is_students) {
        const char *const messages = text_string(&found->messages);
        const path model = model_file(wanted->step);
        const bool is_model = *model.chars && has_part(messages, model.chars);
        finding_set(trouble, PROBLEM_KIT_FILE,
                    is_model ? model.chars : wanted->file.chars, messages);
        return NULL;
    }
    return found;
}

bool object_is_built(const judge *self, const recipe *wanted) {
    shared_object read = read_sources(self, wanted);
    const bool is_built =
        build_recall(store_of(self, wanted), key_of_build(&read), &read);
    object_free(&read);
    return is_built;
}

bool objects_are_current(const judge *self) {
    for (const shared_object *at = self->objects; at != NULL; at = at->next) {
        if (at->from.is_students && at->from.code == NULL &&
            recipe_digest(self, &at->from) != at->sources) {
            return false;
        }
    }
    return true;
}

void objects_forget(judge *self) {
    remove_tree(self->passing.chars);
    while (self->objects != NULL) {
        shared_object *const gone = self->objects;
        self->objects = gone->next;
        object_free(gone);
        free(gone);
    }
}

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
    text script =
        text_of("kit=$PWD; cd %s && ln -s \"$kit\"/*/ . || exit\n"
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

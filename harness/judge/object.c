#include "judge/object.h"

#include "base/encoding.h"
#include "edits/includes.h"
#include "judge/cache.h"
#include "judge/compile.h"

#include <stdlib.h>
#include <string.h>

/* What is kept of a build. The messages and then the symbols follow it. */
typedef struct {
    build_ending ending;
    digest file;
    size_t message_length;
    bool talks_to_valgrind;
} build_notes;

path model_file(const course_step *step) {
    const path names[] = {path_of("tests/models/%s_model.c", step->stem),
                          path_of("tests/subjects/%s_subject.c", step->stem)};
    return file_exists(names[0].chars)   ? names[0]
           : file_exists(names[1].chars) ? names[1]
                                         : (path){""};
}

path steps_folder(const recipe *of) {
    path folder = of->file;
    for (int i = of->kind == OBJECT_OWN_TESTS ? 2 : 1; i > 0; i--) {
        char *const slash = strrchr(folder.chars, '/');
        *(slash == NULL ? folder.chars : slash) = '\0';
    }
    return folder;
}

const char *untaken_include(const object *read) {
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
    return is_private(self, wanted) || wanted->code != NULL
               ? self->passing.chars
               : CACHE_FOLDER;
}

static void read_sources(const judge *self, const recipe *wanted,
                         object *built) {
    *built = (object){.from = *wanted};
    const char *const file = wanted->file.chars;
    if (wanted->code != NULL) {
        text_add_bytes(&built->code, wanted->code->chars, wanted->code->length);
    } else {
        file_read(file, &built->code);
    }
    make_plain(&built->code);
    digest sum = digest_string(self->fingerprint, base_name(file));
    sum = digest_string(digest_number(sum, 4 * wanted->kind +
                                               2 * wanted->is_batch +
                                               wanted->is_optimized),
                        wanted->step->stem);
    sum = digest_bytes(sum, built->code.chars, built->code.length);
    if (is_kit_tests(wanted->kind)) {
        sum = digest_with_includes(sum, file, TEST_INCLUDES, &built->includes);
        sum = digest_with_includes(sum, model_file(wanted->step).chars,
                                   TEST_INCLUDES, &built->includes);
    } else if (!is_private(self, wanted)) {
        sum = digest_with_includes(sum, file, STEP_INCLUDES, &built->includes);
    }
    built->sources = sum;
}

static void object_free(object *owned) {
    text_free(&owned->code);
    text_free(&owned->messages);
    strings_free(&owned->includes);
    strings_free(&owned->headers);
    strings_free(&owned->defines);
    strings_free(&owned->needs);
}

digest recipe_digest(const judge *self, const recipe *wanted) {
    object read;
    read_sources(self, wanted, &read);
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

void read_symbols(const char *listing, object *built) {
    string_list lines = {0};
    strings_add_lines(&lines, listing);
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

static bool recall_build(const judge *self, const object *read,
                         build_notes *notes, text *rest) {
    const char *const store = store_of(self, &read->from);
    return cache_load(store, digest_number(read->sources, read->from.style),
                      notes, sizeof *notes, rest) &&
           (notes->ending != BUILD_DONE || cache_has_file(store, notes->file));
}

static bool has_valgrind_request(const char *file) {
    /* The instructions with which code gives orders to Valgrind. */
#ifdef __aarch64__
    static const char orders[] = "\x8c\x0d\xcc\x93\x8c\x35\xcc\x93";
#else
    static const char orders[] = "\x48\xc1\xc7\x03\x48\xc1\xc7\x0d";
#endif
    text code = {0};
    file_read(file, &code);
    const bool found = memmem(text_string(&code), code.length, orders,
                              sizeof orders - 1) != NULL;
    text_free(&code);
    return found;
}

static bool build(judge *self, const object *read, build_notes *notes,
                  text *rest, finding *trouble) {
    const recipe *const wanted = &read->from;
    const char *const store = store_of(self, wanted);
    compilation made;
    bool ok = compile(self, read, &made, trouble);
    *notes = (build_notes){.ending = made.ending,
                           .message_length = made.messages.length};
    if (ok && made.ending == BUILD_DONE) {
        notes->talks_to_valgrind = has_valgrind_request(made.output.chars);
        ok = cache_store_file(store, made.output.chars, &notes->file) ||
             cannot_write(store, trouble);
    }
    text_free(rest);
    text_add_bytes(rest, made.messages.chars, made.messages.length);
    text_add(rest, text_string(&made.symbols));
    /* A header that was saved meanwhile makes it the object of other sources.
     */
    if (ok && made.is_lasting && recipe_digest(self, wanted) == read->sources) {
        cache_store(store, digest_number(read->sources, wanted->style), notes,
                    sizeof *notes, rest);
    }
    compilation_free(&made);
    return ok;
}

static object *object_make(judge *self, const recipe *wanted,
                           finding *trouble) {
    object *const built = must_realloc(NULL, 1, sizeof *built);
    build_notes notes;
    text rest = {0};
    read_sources(self, wanted, built);
    list_own_headers(steps_folder(wanted).chars, &built->headers);
    if (!recall_build(self, built, &notes, &rest) &&
        !build(self, built, &notes, &rest, trouble)) {
        text_free(&rest);
        object_free(built);
        free(built);
        return NULL;
    }
    built->ending = notes.ending;
    built->file = cache_file(store_of(self, wanted), notes.file);
    built->talks_to_valgrind = notes.talks_to_valgrind;
    text_add_bytes(&built->messages, rest.chars, notes.message_length);
    read_symbols(text_string(&rest) + notes.message_length, built);
    text_free(&rest);
    built->next = self->objects;
    return self->objects = built;
}

bool is_same_recipe(const recipe *a, const recipe *b) {
    return a->code == NULL && b->code == NULL && a->kind == b->kind &&
           a->style == b->style && a->is_students == b->is_students &&
           a->is_optimized == b->is_optimized &&
           strcmp(a->file.chars, b->file.chars) == 0;
}

const object *object_get(judge *self, const recipe *wanted, finding *trouble) {
    const object *found = self->objects;
    while (found != NULL && !is_same_recipe(&found->from, wanted)) {
        found = found->next;
    }
    found = found != NULL ? found : object_make(self, wanted, trouble);
    if (found != NULL && found->ending != BUILD_DONE && !wanted->is_students) {
        finding_set(trouble, PROBLEM_KIT_FILE, wanted->file.chars,
                    text_string(&found->messages));
        return NULL;
    }
    return found;
}

bool object_is_built(const judge *self, const recipe *wanted) {
    object read;
    read_sources(self, wanted, &read);
    const bool is_built = recall_build(self, &read, &(build_notes){0}, NULL);
    object_free(&read);
    return is_built;
}

bool objects_are_current(const judge *self) {
    for (const object *at = self->objects; at != NULL; at = at->next) {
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
        object *const gone = self->objects;
        self->objects = gone->next;
        object_free(gone);
        free(gone);
    }
}

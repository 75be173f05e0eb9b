#include "tutor/try/try.h"

#include <stdio.h>
#include <string.h>

#define BY_HAND_FOLDER "build/try"
#define SUPPORT_FOLDER "harness/tutor/try/support"

/* make test loads each file apart, so two may both have a main or a helper of
 * one name. In one program, all but the first must be renamed. */
static string_list renamings(const program *parts, size_t which) {
    const shared_object *const part = parts->items[which];
    const course_step *const step = part->from.step;
    string_list flags = {0};
    text headers = provided_headers();
    outline provided = outline_read(&headers);
    for (size_t i = 0; i < part->defines.length; i++) {
        const char *const name = part->defines.items[i];
        bool clashes = outline_find(&provided, name) != NULL;
        for (size_t k = 0; k < which; k++) {
            clashes |= strings_contain(&parts->items[k]->defines, name);
        }
        /* The sanitizers add names of their own. */
        if (clashes && !step_declares(step, name) && !has_part(name, ".") &&
            !starts_with(name, "__")) {
            strings_addf(&flags, "-D%s=step%.2s_%s", name, step->stem, name);
        }
    }
    outline_free(&provided);
    text_free(&headers);
    return flags;
}

/* No compiler reads UTF-16, so such a file is compiled from a plain copy. */
static path readable_source(const shared_object *part) {
    const path copy = step_source(part->from.step, BY_HAND_FOLDER);
    text saved = file_contents(part->from.file.chars);
    const bool is_copied =
        wide_encoding(text_string(&saved), saved.length) != NULL &&
        text_file_write(copy.chars, &part->code);
    text_free(&saved);
    return is_copied ? copy : part->from.file;
}

/* Adds a line that runs `program_words`, broken before any argument that would
 * not fit the screen. It frees the arguments. */
static void add_command(text *script, const char *program_words,
                        string_list *arguments) {
    size_t line_start = script->length;
    text_addf(script, " %s%s", *program_words == '\0' ? "" : " ",
              program_words);
    for (size_t i = 0; i < arguments->length; i++) {
        if (script->length - line_start + strlen(arguments->items[i]) + 3 >
            SCREEN_WIDTH) {
            text_add(script, " \\\n");
            line_start = script->length;
            text_add(script, "     ");
        }
        text_addf(script, " %s", arguments->items[i]);
    }
    text_add(script, "\n");
    strings_free(arguments);
}

static short_string file_word(const char *name, bool is_by_hand) {
    return shell_quoted(is_by_hand ? screen_path(name).chars : name);
}

/* Adds the commands that make `output` of the parts and the `libraries`, which
 * the kit runs or shows. Returns whether anything had to be renamed. */
static bool add_build(text *script, const program *parts, const char *compiler,
                      const char *libraries, const char *output,
                      bool is_by_hand) {
    string_list inputs = {0};
    bool renames = false;
    for (size_t i = 0; i < parts->length; i++) {
        const shared_object *const part = parts->items[i];
        short_string input = file_word(readable_source(part).chars, is_by_hand);
        string_list flags = renamings(parts, i);
        if (flags.length > 0) {
            strings_addf(&flags, "-c %s", input.chars);
            input = file_word(PATH("%s-%.2s.o", output, part->from.step->stem),
                              is_by_hand);
            strings_addf(&flags, "-o %s", input.chars);
            add_command(script, compiler, &flags);
            renames = true;
        }
        strings_add(&inputs, input.chars);
    }
    strings_add(&inputs, libraries);
    strings_addf(&inputs, "-o %s", file_word(output, is_by_hand).chars);
    add_command(script, compiler, &inputs);
    return renames;
}

/* The compiler has already accepted each file, so a failure is the linker's. */
static void run_compiler(const trial *self, const char *script) {
    process_result ran = job_run_script(self->with, script, NULL, true);
    if (process_succeeded(&ran)) {
        process_result_free(&ran);
        return;
    }
    const char *const errors = text_string(&ran.errors);
    const char *name = strstr(errors, UNDEFINED_AT_LINKING);
    finding why;
    if (name != NULL) {
        name += strlen(UNDEFINED_AT_LINKING);
        name += strspn(name, "`'");
        finding_set(&why, PROBLEM_UNDEFINED_NAME,
                    STRING("%.*s", (int)strcspn(name, "'\""), name), "");
    } else if (has_room(self->with, &why)) {
        finding_set(&why, PROBLEM_UNLOADABLE, "", errors);
    }
    give_up_trying(self, why);
}

/* The provided functions and support/linked_in.c, compiled once and kept. */
static path get_library(const trial *self, const char *compiler) {
    const digest key = digest_tree(
        digest_string(self->with->fingerprint, compiler), SUPPORT_FOLDER);
    const path library = path_of("%s/library.o", self->with->work.folder.chars);
    text code = {0};
    if (!cache_load(CACHE_FOLDER, key, &(char){0}, 1, &code) ||
        !text_file_write(library.chars, &code)) {
        run_compiler(self,
                     STRING("%s -c " SUPPORT_FOLDER "/linked_in.c -o %s %s",
                            compiler, shell_quoted(library.chars).chars,
                            is_folder(COURSE_PROVIDED)
                                ? "$(ls " COURSE_PROVIDED
                                  "/*.c | sed '/todo.c$/d; s/^/-include /')"
                                : ""));
        text_free(&code);
        if (file_read(library.chars, &code)) {
            cache_store(CACHE_FOLDER, key, "", 1, &code);
        }
    }
    text_free(&code);
    return library;
}

void link_parts(const trial *self, bool with_sanitizers, const char *output) {
    const toolchain *const tools = &self->with->tools;
    const short_string compiler =
        string_of("%s" COMMON_FLAGS WATCHED_FLAGS " -w -Iharness %s %s",
                  tools->compiler.chars,
                  with_sanitizers ? SANITIZER_FLAGS " -DWITH_SANITIZERS" : "",
                  with_sanitizers ? tools->fill_flags : "");
    const path library = get_library(self, compiler.chars);
    text script = text_of("set -e\n");
    add_build(&script, &self->parts, compiler.chars,
              STRING("%s -lm%s", shell_quoted(library.chars).chars,
                     tools->link_flags.chars),
              output, false);
    run_compiler(self, script.chars);
    text_free(&script);
}

void show_by_hand(const trial *self) {
    const program *const parts = &self->parts;
    /* Valgrind cannot read all that Clang writes for a plain -g. */
    const char *const flags =
        self->valgrind_found_it ? "-gdwarf-4 -Wall -Wextra"
        : self->with->tools.checkers.sanitizers
            ? "-g -Wall -Wextra -fsanitize=address,undefined"
            : "-g -Wall -Wextra";
    short_string compiler = self->with->tools.compiler;
    const path provided = screen_path(COURSE_PROVIDED "/*.c -lm");
    const path output =
        path_of(BY_HAND_FOLDER "/%s", parts->items[0]->from.step->stem);
    folder_make(BY_HAND_FOLDER);
    text script = {0};
    const bool renames =
        add_build(&script, parts,
                  STRING("%s %s -I%s", trim(compiler.chars), flags,
                         screen_path("include").chars),
                  is_folder(COURSE_PROVIDED) ? provided.chars : "-lm",
                  output.chars, true);
    string_list run = {0};
    strings_add(&run, file_word(output.chars, true).chars);
    add_command(&script,
                self->valgrind_found_it
                    ? "valgrind --leak-check=full --track-origins=yes"
                    : "",
                &run);
    say("To do the same by hand%s:",
        renames ? " (-D renames what two files both define)" : "");
    fputs(script.chars, stdout);
    text_free(&script);
}

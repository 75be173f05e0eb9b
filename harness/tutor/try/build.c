#include "tutor/try/try.h"

#include "tutor/tutor.h"

#include <stdio.h>
#include <string.h>

#define BY_HAND_FOLDER "build/try"
#define SUPPORT_FOLDER "harness/tutor/try/support"

/* make test loads each file apart, so two may both have a main or a helper of
 * one name. In one program, all but the first must be renamed. */
static void add_renamings(const program *parts, size_t which, text *flags) {
    const shared_object *const part = parts->items[which];
    const course_step *const step = part->from.step;
    text headers = provided_headers();
    outline provided = outline_read(&headers);
    for (size_t i = 0; i < part->defines.length; i++) {
        const char *const name = part->defines.items[i];
        /* The sanitizers add names of their own. */
        if (step_declares(step, name) || strchr(name, '.') != NULL ||
            starts_with(name, "__")) {
            continue;
        }
        bool clashes = outline_find(&provided, name) != NULL;
        for (size_t k = 0; k < which; k++) {
            clashes |= strings_contain(&parts->items[k]->defines, name);
        }
        if (clashes) {
            text_addf(flags, " -D%s=step%.2s_%s", name, step->stem, name);
        }
    }
    outline_free(&provided);
    text_free(&headers);
}

/* No compiler reads UTF-16, so such a file is compiled from a plain copy. */
static path readable_source(const shared_object *part) {
    const path copy = step_source(part->from.step, BY_HAND_FOLDER);
    text saved = {0};
    file_read(part->from.file.chars, &saved);
    const bool is_copied =
        wide_encoding(text_string(&saved), saved.length) != NULL &&
        text_file_write(copy.chars, &part->code);
    text_free(&saved);
    return is_copied ? copy : part->from.file;
}

typedef struct {
    path compiler; /* with its flags */
    path others;   /* the sources and libraries that follow the steps */
    path output;
    bool is_by_hand;
} build_plan;

static short_string file_word(const build_plan *plan, const char *name) {
    return shell_quoted(plan->is_by_hand ? screen_path(name).chars : name);
}

static string_list build_commands(const program *parts,
                                  const build_plan *plan) {
    string_list commands = {0};
    text inputs = {0};
    for (size_t i = 0; i < parts->length; i++) {
        const shared_object *const part = parts->items[i];
        short_string input = file_word(plan, readable_source(part).chars);
        text renamings = {0};
        add_renamings(parts, i, &renamings);
        if (renamings.length > 0) {
            const short_string compiled =
                file_word(plan, PATH("%s-%.2s.o", plan->output.chars,
                                     part->from.step->stem));
            strings_addf(&commands, "%s%s -c %s -o %s", plan->compiler.chars,
                         renamings.chars, input.chars, compiled.chars);
            input = compiled;
        }
        text_addf(&inputs, " %s", input.chars);
        text_free(&renamings);
    }
    strings_addf(&commands, "%s%s %s -o %s", plan->compiler.chars,
                 text_string(&inputs), plan->others.chars,
                 file_word(plan, plan->output.chars).chars);
    text_free(&inputs);
    return commands;
}

/* The compiler has already accepted each file, so this is the linker's. */
static bool explain_link_failure(const char *errors, finding *trouble) {
    const char *name = strstr(errors, UNDEFINED_AT_LINKING);
    if (name == NULL) {
        return finding_set(trouble, PROBLEM_UNLOADABLE, "", errors);
    }
    name += strlen(UNDEFINED_AT_LINKING);
    name += strspn(name, "`'");
    return finding_set(trouble, PROBLEM_UNDEFINED_NAME,
                       STRING("%.*s", (int)strcspn(name, "'\""), name), "");
}

static bool run_compiler(judge *with, const char *line, finding *trouble) {
    process_result ran = job_run_script(with, line, NULL, true);
    const bool ok = process_succeeded(&ran) ||
                    (has_room(with, trouble) &&
                     explain_link_failure(text_string(&ran.errors), trouble));
    process_result_free(&ran);
    return ok;
}

static bool has_provided_code(void) {
    return is_folder(COURSE_PROVIDED);
}

/* The provided functions and support/linked_in.c, compiled once and kept. */
static bool get_library(judge *with, const char *compiler, path *library,
                        finding *trouble) {
    const digest key =
        digest_tree(digest_tree(digest_string(with->fingerprint, compiler),
                                COURSE_PROVIDED),
                    SUPPORT_FOLDER);
    const compilation made = {
        BUILD_DONE, .output = path_of("%s/library.o", with->work.folder.chars)};
    const short_string line = string_of(
        "%s -c " SUPPORT_FOLDER "/linked_in.c -o %s %s", compiler,
        shell_quoted(made.output.chars).chars,
        has_provided_code() ? "$(ls " COURSE_PROVIDED
                              "/*.c | sed '/todo.c$/d; s/^/-include /')"
                            : "");
    shared_object kept = {0};
    const bool ok = build_recall(CACHE_FOLDER, key, &kept) ||
                    (run_compiler(with, line.chars, trouble) &&
                     ((build_keep(CACHE_FOLDER, key, &made) &&
                       build_recall(CACHE_FOLDER, key, &kept)) ||
                      cannot_write(CACHE_FOLDER, trouble)));
    *library = kept.file;
    object_free(&kept);
    return ok;
}

bool parts_link(judge *with, const program *parts, bool with_sanitizers,
                const char *output, finding *trouble) {
    const toolchain *const tools = &with->tools;
    build_plan plan = {
        string_of("%s" COMMON_FLAGS WATCHED_FLAGS " -w -Iharness %s %s",
                  tools->compiler.chars,
                  with_sanitizers ? SANITIZER_FLAGS " -DWITH_SANITIZERS" : "",
                  with_sanitizers ? tools->fill_flags : ""),
        .output = path_of("%s", output)};
    path library;
    if (!get_library(with, plan.compiler.chars, &library, trouble)) {
        return false;
    }
    plan.others = string_of("%s -lm%s", library.chars, tools->link_flags.chars);
    string_list commands = build_commands(parts, &plan);
    bool ok = true;
    for (size_t i = 0; ok && i < commands.length; i++) {
        ok = run_compiler(with, commands.items[i], trouble);
    }
    strings_free(&commands);
    return ok;
}

/* Lines end in a backslash where they are broken, and never inside quotes. */
static void print_command(const char *line) {
    size_t column = 0;
    while (*(line += strspn(line, " ")) != '\0') {
        size_t length = starts_with(line, "-o ") ? strlen("-o ") : 0;
        for (bool is_quoted = false;
             line[length] != '\0' && (is_quoted || line[length] != ' ');
             length++) {
            length += !is_quoted && line[length] == '\\' && line[length + 1];
            is_quoted ^= line[length] == '\'' &&
                         (is_quoted || length == 0 || line[length - 1] != '\\');
        }
        const char *const gap = column == 0 ? "  "
                                : column + length + 3 > SCREEN_WIDTH
                                    ? " \\\n      "
                                    : " ";
        printf("%s%.*s", gap, (int)length, line);
        column = (strlen(gap) > 2 ? 6 : column + strlen(gap)) + length;
        line += length;
    }
    putchar('\n');
}

void parts_show_by_hand(const judge *with, const program *parts,
                        bool with_valgrind) {
    const char *const compiler = with->tools.compiler.chars;
    const bool with_sanitizers =
        !with_valgrind && with->tools.checkers.sanitizers;
    const build_plan plan = {
        /* Valgrind cannot read all that Clang writes for a plain -g. */
        string_of("%s -g%s -Wall -Wextra%s -I%s", compiler,
                  with_valgrind ? "dwarf-4" : "",
                  with_sanitizers ? " -fsanitize=address,undefined" : "",
                  screen_path("include").chars),
        string_of("%s -lm", has_provided_code()
                                ? screen_path(COURSE_PROVIDED "/*.c").chars
                                : ""),
        path_of(BY_HAND_FOLDER "/%s", parts->items[0]->from.step->stem), true};
    folder_make(BY_HAND_FOLDER);
    string_list commands = build_commands(parts, &plan);
    say("To do the same by hand%s:",
        commands.length > 1 ? " (-D renames what two files both define)" : "");
    strings_addf(
        &commands, "%s%s",
        with_valgrind ? "valgrind --leak-check=full --track-origins=yes " : "",
        file_word(&plan, plan.output.chars).chars);
    for (size_t i = 0; i < commands.length; i++) {
        print_command(commands.items[i]);
    }
    strings_free(&commands);
}

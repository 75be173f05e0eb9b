#include "judge/toolchain.h"

#include "base/process.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#define REMEDY                                                                 \
    "To install it, or to see the command that does, type: make setup"

static const char *variable(const char *name, const char *otherwise) {
    const char *const value = getenv(name);
    return value == NULL || *value == '\0' ? otherwise : value;
}

/* Folds in which file the program is, so that an upgrade changes the sum. */
static bool note_program(digest *sum, const char *name) {
    path found;
    struct stat status;
    if (!program_find(name, &found) || stat(found.chars, &status) != 0) {
        return false;
    }
    const uint64_t identity[] = {
        (uint64_t)status.st_ino, (uint64_t)status.st_size,
        (uint64_t)status.st_mtime, (uint64_t)status.st_ctime};
    *sum = digest_bytes(*sum, identity, sizeof identity);
    return true;
}

static bool ask_about_check(const char *question, string_list *words) {
    string_list argv = {0};
    strings_add_words(&argv, variable("PKG_CONFIG", "pkg-config"));
    strings_add(&argv, question);
    strings_add(&argv, "check");
    process_result asked = process_run(&(command){.argv = argv.items});
    const bool ok = process_succeeded(&asked);
    strings_add_words(words, text_string(&asked.output));
    process_result_free(&asked);
    strings_free(&argv);
    return ok;
}

/* A shared Check under another prefix must also be found at run time. */
static void add_run_paths(string_list *flags) {
    for (size_t i = 0, given = flags->length; i < given; i++) {
        if (starts_with(flags->items[i], "-L")) {
            strings_addf(flags, "-Wl,-rpath,%s", flags->items[i] + 2);
        }
    }
}

/* Whether the compiler takes `flag`. It is asked once, and the answer kept. */
static bool accepts(const toolchain *tools, const char *flag) {
    const path memo = path_of(CACHE_FOLDER "/%016" PRIx64 ".flag",
                              digest_string(tools->fingerprint, flag));
    text known = {0};
    if (!file_read(memo.chars, &known)) {
        string_list argv = {0};
        strings_add_all(&argv, &tools->compiler);
        strings_add(&argv, flag);
        strings_add_words(&argv, "-x c - -o /dev/null");
        process_result tried = process_run(&(command){
            .argv = argv.items, .input = "int main(void) { return 0; }\n"});
        text_add(&known, process_succeeded(&tried) ? "yes" : "no");
        file_write(memo.chars, known.chars, known.length);
        process_result_free(&tried);
        strings_free(&argv);
    }
    const bool accepted = strcmp(text_string(&known), "yes") == 0;
    text_free(&known);
    return accepted;
}

static void note_words(toolchain *tools, const string_list *words) {
    for (size_t i = 0; i < words->length; i++) {
        tools->fingerprint = digest_string(tools->fingerprint, words->items[i]);
    }
}

bool toolchain_find(toolchain *tools, text *error) {
    *tools = (toolchain){.has_sanitizers = true};
    strings_add_words(&tools->compiler, variable("CC", "cc"));
    if (tools->compiler.length == 0 ||
        !note_program(&tools->fingerprint, tools->compiler.items[0])) {
        text_addf(error, "The C compiler \"%s\" is missing. " REMEDY,
                  variable("CC", "cc"));
        return false;
    }
    /* The real compiler may come second, as in "ccache gcc". */
    note_program(&tools->fingerprint,
                 tools->compiler.items[tools->compiler.length - 1]);
    strings_add_words(&tools->compiler, variable("CPPFLAGS", ""));
    strings_add_words(&tools->compiler, variable("CFLAGS", ""));
    strings_add_words(&tools->link_flags, variable("LDFLAGS", ""));

    if (!note_program(&tools->fingerprint, "nm")) {
        text_add(error, "nm, from binutils, is missing. " REMEDY);
        return false;
    }
    if (!ask_about_check("--cflags", &tools->check_flags) ||
        !ask_about_check("--libs", &tools->link_flags)) {
        text_add(error, note_program(&tools->fingerprint,
                                     variable("PKG_CONFIG", "pkg-config"))
                            ? "The Check library is missing. If it is under "
                              "another prefix, add the folder that holds "
                              "check.pc to PKG_CONFIG_PATH. " REMEDY
                            : "pkg-config is missing. " REMEDY);
        return false;
    }
    add_run_paths(&tools->link_flags);
    tools->has_objcopy = note_program(&tools->fingerprint, "objcopy");
    tools->valgrind_is_installed =
        note_program(&tools->valgrind_fingerprint, "valgrind");
    tools->has_valgrind = tools->valgrind_is_installed;
    note_words(tools, &tools->compiler);
    note_words(tools, &tools->check_flags);
    note_words(tools, &tools->link_flags);
    tools->fingerprint = digest_string(tools->fingerprint, getenv("CPATH"));
    tools->fingerprint =
        digest_string(tools->fingerprint, getenv("C_INCLUDE_PATH"));

    tools->fills_variables = accepts(tools, "-ftrivial-auto-var-init=pattern");
    /* gold links a suite in a third of the time. */
    if (note_program(&tools->fingerprint, "ld.gold") &&
        accepts(tools, "-fuse-ld=gold")) {
        strings_add(&tools->link_flags, "-fuse-ld=gold");
    }
    return true;
}

void toolchain_free(toolchain *tools) {
    strings_free(&tools->compiler);
    strings_free(&tools->check_flags);
    strings_free(&tools->link_flags);
}

const char *toolchain_shortfall(const toolchain *tools) {
    if (!tools->has_sanitizers) {
        return tools->has_valgrind
                   ? "The sanitizers do not work here, so Valgrind judged "
                     "alone: "
                     "overruns of local arrays were not checked. Try: make "
                     "setup"
                   : "Neither the sanitizers nor Valgrind work here, so only "
                     "answers and leaks were checked. Try: make setup";
    }
    if (!tools->valgrind_is_installed) {
        return "Valgrind is not installed, so uninitialised values and growth "
               "were not checked. Where it exists, make setup installs it.";
    }
    return tools->has_valgrind ? ""
                               : "Valgrind cannot start here, so uninitialised "
                                 "values and growth "
                                 "were not checked. Try `valgrind true`: it "
                                 "may need libc6-dbg.";
}

#include "judge/parts.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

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

static bool note_compiler(digest *sum) {
    string_list words = split_words(variable("CC", "cc"));
    const bool exists = words.length > 0 && note_program(sum, words.items[0]);
    if (exists) { /* The real compiler may come second, as in "ccache gcc". */
        note_program(sum, words.items[words.length - 1]);
    }
    strings_free(&words);
    return exists;
}

static bool ask_about_check(const judge *self, const char *question,
                            path *flags) {
    const short_string script =
        string_of("exec ${PKG_CONFIG:-pkg-config} %s check", question);
    process_result asked = job_run_script(self, script.chars, NULL, true);
    const bool ok = process_succeeded(&asked);
    string_list words = split_words(text_string(&asked.output));
    for (size_t i = 0; i < words.length; i++) {
        const char *const word = words.items[i];
        *flags = path_of("%s %s", flags->chars, shell_quoted(word).chars);
        /* A shared Check under another prefix must be found at run time too. */
        if (starts_with(word, "-L")) {
            *flags = path_of("%s -Wl,-rpath,%s", flags->chars,
                             shell_quoted(word + strlen("-L")).chars);
        }
    }
    process_result_free(&asked);
    strings_free(&words);
    return ok;
}

/* Whether the compiler takes `flags`. A "no" may be the machine's bad moment,
 * so it is asked for twice, and never kept. */
static bool accepts(judge *self, const char *flags) {
    toolchain *const tools = &self->tools;
    const digest key = digest_string(tools->fingerprint, flags);
    const short_string script = string_of(
        "echo 'int main(void) { return 0; }' | %s %s -x c - -o /dev/null",
        tools->compiler.chars, flags);
    bool accepted = cache_load(CACHE_FOLDER, key, &(char){0}, 1, NULL);
    for (int tries = 0; tries < 2 && !accepted; tries++) {
        process_result tried = job_run_script(self, script.chars, NULL, true);
        accepted = process_succeeded(&tried);
        if (accepted) {
            cache_store(CACHE_FOLDER, key, "y", 1, NULL);
        }
        process_result_free(&tried);
    }
    tools->fingerprint = digest_number(tools->fingerprint, accepted);
    return accepted;
}

/* This spares GCC a question whose "no" would be asked for on every run. */
static bool may_be_clang(void) {
#ifdef __clang__
    return true;
#else
    return strstr(variable("CC", "cc"), "clang") != NULL;
#endif
}

bool toolchain_find(judge *self, finding *trouble) {
    toolchain *const tools = &self->tools;
    *tools = (toolchain){0};
    digest *const sum = &tools->fingerprint;
    if (!note_compiler(sum)) {
        return finding_set(trouble, PROBLEM_NO_COMPILER, variable("CC", "cc"),
                           "");
    }
    if (!note_program(sum, "nm")) {
        return finding_set(trouble, PROBLEM_NO_TOOL, "nm", "");
    }
    if (!ask_about_check(self, "--cflags", &tools->check_flags) ||
        !ask_about_check(self, "--libs", &tools->check_libraries)) {
        return note_program(sum, variable("PKG_CONFIG", "pkg-config"))
                   ? finding_set(trouble, PROBLEM_NO_CHECK, "", "")
                   : finding_set(trouble, PROBLEM_NO_TOOL, "pkg-config", "");
    }
    tools->compiler =
        string_of("%s %s %s", variable("CC", "cc"), variable("CPPFLAGS", ""),
                  variable("CFLAGS", ""));
    const char *const settings[] = {
        tools->compiler.chars,        getenv("LDFLAGS"),
        tools->check_flags.chars,     getenv("CPATH"),
        tools->check_libraries.chars, getenv("C_INCLUDE_PATH")};
    for (size_t i = 0; i < COUNT_OF(settings); i++) {
        *sum = digest_string(*sum, settings[i]);
    }

    working_checkers *const checkers = &tools->checkers;
    checkers->valgrind = checkers->valgrind_is_installed =
        note_program(&tools->valgrind_fingerprint, "valgrind");
    checkers->sanitizers =
        accepts(self, SANITIZER_FLAGS " -include sanitizer/asan_interface.h");
    tools->sanitizer_flags =
        may_be_clang() && accepts(self, SANITIZER_FLAGS ANY_CALL_FLAG)
            ? SANITIZER_FLAGS ANY_CALL_FLAG
            : SANITIZER_FLAGS;
    tools->fill_flags =
        may_be_clang() && accepts(self, FILL_FLAG FILL_LIMIT_FLAG)
            ? FILL_FLAG FILL_LIMIT_FLAG
        : accepts(self, FILL_FLAG) ? FILL_FLAG
                                   : "";
    tools->link_flags = string_of(" %s", variable("LDFLAGS", ""));
    tools->libraries =
        accepts(self, "-shared" FEW_LIBRARIES) ? FEW_LIBRARIES : "";
    return true;
}

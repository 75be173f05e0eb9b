#include "judge/compile.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

#define PRELUDE "harness/judge/prelude.h"

const char *flavor_flags(flavor style) {
    /* Only Clang calls NULL + 0 an overflow, and verdicts should agree. */
    return style == FLAVOR_SANITIZED
               ? "-fsanitize=address,undefined -fno-sanitize=pointer-overflow "
                 "-fno-sanitize-recover=all"
               : "";
}

static void add_flags(const toolchain *tools, recipe wanted,
                      string_list *argv) {
    const bool is_judged =
        wanted.part == ROLE_STEP || wanted.part == ROLE_OWN_TESTS;
    strings_add_all(argv, &tools->compiler);
    /* Valgrind 3.19 cannot read the DWARF 5 that Clang 14 writes. */
    strings_add_words(argv, "-std=gnu11 -g -gdwarf-4 -Iinclude -Wno-error "
                            "-Wno-psabi -fdiagnostics-color=never");
    strings_add_words(argv, flavor_flags(wanted.style));
    if (wanted.style == FLAVOR_FAST) {
        strings_add(argv, "-O2");
        return;
    }
    /* The rest needs line numbers at most, and links faster without more. */
    strings_add_words(argv, is_judged ? "" : "-g1");
    /* Optimisation can hide an uninitialised read, and blurs line numbers. */
    strings_add_words(
        argv, is_judged ? "-O0 -Wall -Wextra"
                        : "-O1 -fno-inline -fno-optimize-sibling-calls");
    strings_add_words(argv, "-fno-omit-frame-pointer -U_FORTIFY_SOURCE");
    if (wanted.part == ROLE_SUPPORT) {
        strings_add_words(argv, "-D_GNU_SOURCE -Iharness -Itests");
        strings_add_words(
            argv, wanted.style == FLAVOR_SANITIZED ? "-DWITH_SANITIZERS" : "");
    } else {
        strings_add_words(argv, "-include " PRELUDE " -U__SANITIZE_ADDRESS__ "
                                "-fno-builtin-realloc -fno-builtin-strdup "
                                "-fno-builtin-printf -fno-builtin-fprintf "
                                "-fno-builtin-fputs");
    }
    if (wanted.part == ROLE_SUPPORT || wanted.part == ROLE_OWN_TESTS) {
        strings_add_all(argv, &tools->check_flags);
    }
    if (is_judged && wanted.style != FLAVOR_PLAIN && tools->fills_variables) {
        /* So that a wrong answer made of garbage is the same on every run. */
        strings_add(argv, "-ftrivial-auto-var-init=pattern");
    }
}

bool recipe_is_private(const workshop *shop, recipe wanted) {
    return wanted.is_students && shop->options.grading;
}

/* One compilation, in a folder of its own. */
typedef struct {
    const workshop *shop;
    recipe wanted;
    path folder, source, output;
    const char *directory; /* where the tools run; NULL for the kit */
    compiled_file *made;
} compilation;

static bool copy_into(const char *folder, const char *name) {
    string_list entries = {0};
    bool ok = true;
    if (folder_list(name, "", &entries)) {
        for (size_t i = 0; i < entries.length; i++) {
            ok = ok && copy_into(folder, entries.items[i]);
        }
    } else {
        ok = file_copy(name, path_of("%s/%s", folder, name).chars);
    }
    strings_free(&entries);
    return ok;
}

/* Sets a submission's file down with the headers and nothing else. */
static bool isolate(compilation *job) {
    const char *const folder = job->folder.chars;
    job->directory = folder;
    job->output = path_of("out");
    job->source =
        path_of("exercises/%s%s", job->wanted.part == ROLE_STEP ? "" : "tests/",
                base_name(job->wanted.source));
    return copy_into(folder, "include") && copy_into(folder, PRELUDE) &&
           file_copy(job->wanted.source,
                     path_of("%s/%s", folder, job->source.chars).chars);
}

static process_result run_tool(const compilation *job, string_list *argv) {
    const process_result ran =
        workshop_run_tool(job->shop, argv, job->directory,
                          !recipe_is_private(job->shop, job->wanted));
    strings_free(argv);
    return ran;
}

/* Notes the headers that the kit's fingerprint does not already cover. */
static void note_headers(compilation *job) {
    text rule = {0};
    string_list words = {0};
    file_read(path_of("%s/out.d", job->folder.chars).chars, &rule);
    for (char *at = rule.chars;
         at != NULL && (at = strstr(at, "\\\n")) != NULL;) {
        *at = ' ';
    }
    strings_add_words(&words, text_string(&rule));
    /* The first two words are the object and the source. */
    for (size_t i = 2; job->directory == NULL && i < words.length; i++) {
        const char *const name = words.items[i];
        const bool is_ours =
            (starts_with(name, "include/") && !strstr(name, "../../")) ||
            strcmp(name, PRELUDE) == 0;
        if (!is_ours || starts_with(name, "include/../")) {
            text_addf(&job->made->notes, "%c%016" PRIx64 " %s\n", NOTE_HEADER,
                      digest_tree(0, name), name);
        }
    }
    strings_free(&words);
    text_free(&rule);
}

static bool run_compiler(compilation *job, verdict *result) {
    string_list argv = {0};
    add_flags(&job->shop->tools, job->wanted, &argv);
    strings_add_words(&argv, "-pipe -MMD -c -o");
    strings_addf(&argv, "%s.o", job->output.chars);
    strings_add(&argv, job->source.chars);
    process_result ran = run_tool(job, &argv);
    const char *const errors = text_string(&ran.errors);
    const bool compiled = process_succeeded(&ran);

    bool ok = true;
    if (ran.ending == ENDED_UNSTARTED || ran.ending == ENDED_OVER_CLOCK) {
        ok = verdict_give_up(result, "The compiler could not be run.",
                             ran.ending == ENDED_UNSTARTED ? strerror(ran.code)
                                                           : "");
    }
    /* A missing header may turn up, and a compiler that died may recover. */
    job->made->is_lasting =
        compiled ||
        (strstr(errors, job->source.chars) != NULL &&
         strstr(errors, "fatal error") == NULL && ran.ending == ENDED_BY_EXIT);
    string_list lines = {0};
    strings_add_lines(&lines, errors);
    for (size_t i = 0; i < lines.length && i < 500; i++) {
        text_addf(&job->made->notes, "%c%.1000s\n", NOTE_MESSAGE,
                  lines.items[i]);
    }
    if (compiled) {
        text_addf(&job->made->notes, "%c\n", NOTE_COMPILED);
    } else {
        /* A compiler that had to be stopped leaves half an object. */
        remove_tree(path_of("%s/out.o", job->folder.chars).chars);
    }
    note_headers(job);
    strings_free(&lines);
    process_result_free(&ran);
    return ok;
}

static bool is_export(recipe wanted, const char *symbol) {
    if (wanted.part != ROLE_STEP) {
        return wanted.part != ROLE_OWN_TESTS ||
               strcmp(symbol, "add_my_tests") == 0;
    }
    return step_declares(wanted.step, symbol);
}

/* An ifunc runs before the token is taken, a common symbol cannot be made
 * local, and a sanitizer's function would answer the file's own checks. */
static bool is_devious(char type, const char *symbol) {
    const bool is_sanitizers =
        starts_with(symbol, "__asan_") || starts_with(symbol, "__ubsan_");
    return type == 'i' || type == 'u' ||
           (type == 'C' && !starts_with(symbol, "___asan")) ||
           (is_sanitizers && strchr("tTWaA", type) != NULL);
}

/* Reads nm's "name type ..." line. Adds to `extras` what should be local. */
static void note_symbol(compilation *job, char *line, string_list *extras) {
    char *const blank = strchr(line, ' ');
    if (blank == NULL || blank[1] == '\0') {
        return;
    }
    *blank = '\0';
#ifdef __APPLE__
    line += line[0] == '_';
#endif
    const char type = blank[1];
    if (strchr("Uwv", type) != NULL) {
        text_addf(&job->made->notes, "%c%s\n", NOTE_NEEDS, line);
    } else if (is_devious(type, line)) {
        text_addf(&job->made->notes, "%c\n", NOTE_DEVIOUS);
    } else if (type >= 'A' && type <= 'Z' && is_export(job->wanted, line)) {
        text_addf(&job->made->notes, "%c%s\n", NOTE_DEFINES, line);
    } else if (type >= 'A' && type <= 'Z') {
        strings_add(extras, line);
    }
}

static bool run_on_object(compilation *job, string_list *argv,
                          string_list *lines) {
    strings_addf(argv, "%s.o", job->output.chars);
    process_result ran = run_tool(job, argv);
    const bool ok = process_succeeded(&ran);
    strings_add_lines(lines, text_string(&ran.output));
    process_result_free(&ran);
    return ok;
}

static bool examine_symbols(compilation *job) {
    string_list argv = {0};
    string_list lines = {0};
    string_list extras = {0};
    strings_add_words(&argv, "nm -P");
#if defined(__GLIBC__) && (defined(__x86_64__) || defined(__AARCH64EL__))
    /* Told the format, it loads no linker plug-ins and is ten times as fast. */
    strings_add(&argv, "--target=elf64-little");
#endif
    bool ok = run_on_object(job, &argv, &lines);
    for (size_t i = 0; i < lines.length; i++) {
        note_symbol(job, lines.items[i], &extras);
    }
    if (ok && extras.length > 0 && job->shop->tools.has_objcopy) {
        const course_step *const step = job->wanted.step;
        strings_add_words(&argv, "objcopy -G");
        strings_add(&argv, step == NULL ? "add_my_tests" : step->functions[0]);
        for (size_t i = 1; step != NULL && i < step->function_count; i++) {
            strings_addf(&argv, "-G%s", step->functions[i]);
        }
        ok = run_on_object(job, &argv, &lines);
    }
    strings_free(&extras);
    strings_free(&lines);
    return ok;
}

static bool take_code(compilation *job, const char *file, verdict *result) {
    /* The instructions with which x86-64 code gives orders to Valgrind. */
    static const char valgrind_request[] = "\x48\xc1\xc7\x03\x48\xc1\xc7\x0d";
    text *const code = &job->made->code;
    if (!examine_symbols(job) || !file_read(file, code)) {
        return verdict_give_up(result, "nm or objcopy failed.",
                               job->source.chars);
    }
    if (memmem(text_string(code), code->length, valgrind_request,
               sizeof valgrind_request - 1) != NULL) {
        text_addf(&job->made->notes, "%c\n", NOTE_DEVIOUS);
    }
    return true;
}

bool compile_file(const workshop *shop, recipe wanted, compiled_file *made,
                  verdict *result) {
    compilation job = {.shop = shop,
                       .wanted = wanted,
                       .source = path_of("%s", wanted.source),
                       .made = made};
    *made = (compiled_file){0};
    if (!workshop_make_folder(shop, &job.folder, result)) {
        return false;
    }
    job.output = path_of("%s/out", job.folder.chars);
    const path file = path_of("%s.o", job.output.chars);
    const bool ok =
        (!recipe_is_private(shop, wanted) || isolate(&job) ||
         verdict_give_up(result, "Cannot copy the file to judge.",
                         strerror(errno))) &&
        run_compiler(&job, result) &&
        (!file_exists(file.chars) || take_code(&job, file.chars, result));
    remove_tree(job.folder.chars);
    return ok;
}

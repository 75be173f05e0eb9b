#include "judge/program.h"

#include "judge/inspect.h"

#include <errno.h>
#include <inttypes.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const object *objects_add(workshop *shop, object_list *list, recipe wanted,
                          verdict *result) {
    list->items = must_realloc(list->items, list->length + 1, sizeof(object));
    object *const added = &list->items[list->length++];
    if (!object_build(shop, wanted, added, result)) {
        return NULL;
    }
    if (!added->compiled && !wanted.is_students) {
        verdict_give_up(result,
                        path_of("%s does not compile.", wanted.source).chars,
                        text_string(&added->messages));
        return NULL;
    }
    return added;
}

void objects_free(object_list *list) {
    for (size_t i = 0; i < list->length; i++) {
        object_free(&list->items[i]);
    }
    free(list->items);
    *list = (object_list){0};
}

bool objects_add_support(workshop *shop, object_list *list, flavor style,
                         verdict *result) {
    string_list sources = {0};
    strings_add(&sources, "harness/base/text.c");
    folder_list("tests/support", ".c", &sources);
    const size_t support_count = sources.length;
    folder_list("harness/lists", ".c", &sources);
    bool ok = true;
    for (size_t i = 0; ok && i < sources.length; i++) {
        const recipe wanted = {.source = sources.items[i],
                               .style = style,
                               .part = i < support_count ? ROLE_SUPPORT
                                                         : ROLE_PROVIDED};
        /* The support has a TODO of its own. */
        ok = ends_with(wanted.source, "/todo.c") ||
             objects_add(shop, list, wanted, result) != NULL;
    }
    strings_free(&sources);
    return ok;
}

static bool stay_apart(const object_list *parts, const object_list *others,
                       verdict *result) {
    for (size_t i = 0; i < parts->length; i++) {
        for (size_t k = 0;
             parts->items[i].made_from.is_students && k < others->length; k++) {
            if (others->items[k].made_from.part == ROLE_SUPPORT &&
                !inspect_reach(&parts->items[i], &others->items[k], result)) {
                return false;
            }
        }
    }
    return true;
}

/* Copies the objects to where a sandboxed linker can see them. */
static bool stage(const object_list *objects, const char *folder,
                  string_list *names) {
    for (size_t i = 0; i < objects->length; i++) {
        strings_addf(names, "%zu.o", names->length);
        const path copy =
            path_of("%s/%s", folder, names->items[names->length - 1]);
        if (!file_copy(objects->items[i].file, copy.chars)) {
            return false;
        }
    }
    return true;
}

static void report_link_error(const char *errors, verdict *result) {
    const char *const undefined = strstr(errors, "undefined reference");
    const char *const clash = strstr(errors, "multiple definition");
    const char *const start = undefined ? undefined : clash ? clash : errors;
    verdict_fail(
        result, FAULT_COMPILE, "It compiles, but does not link.",
        path_of("%.*s", (int)strcspn(start, "\n"), start).chars,
        clash != NULL
            ? "Two files define the same name. Make your helpers static."
            : "A function is declared but never defined. Check its "
              "spelling, and write `static inline`, not plain `inline`.");
}

static bool run_linker(workshop *shop, const string_list *names,
                       const program *linked, verdict *result) {
    string_list argv = {0};
    strings_add_all(&argv, &shop->tools.compiler);
    strings_add_words(&argv, flavor_flags(linked->style));
    strings_add_words(&argv, "-o " PROGRAM_NAME);
    strings_add_all(&argv, names);
    strings_add_all(&argv, &shop->tools.link_flags);
    strings_add(&argv, "-lm");
    process_result ran = workshop_run_tool(shop, &argv, linked->folder.chars,
                                           linked->is_trusted);
    const bool ok = process_succeeded(&ran);
    if (!ok) {
        workshop_log(shop, "the linker", &ran.errors);
        report_link_error(text_string(&ran.errors), result);
    }
    for (size_t i = 0; i < names->length; i++) {
        remove(path_of("%s/%s", linked->folder.chars, names->items[i]).chars);
    }
    process_result_free(&ran);
    strings_free(&argv);
    return ok;
}

bool program_link(workshop *shop, const object_list *parts, flavor style,
                  program *linked, verdict *result) {
    *linked = (program){.style = style};
    for (size_t i = 0; i < parts->length; i++) {
        if (parts->items[i].made_from.is_students) {
            strings_add(&linked->student_sources, parts->items[i].source);
        }
    }
    /* The control has no parts, and must meet the same sandbox as a student. */
    linked->is_trusted =
        parts->length > 0 && linked->student_sources.length == 0;

    object_list support = {0};
    string_list names = {0};
    /* The support goes first, so that it is the first to run. */
    const bool ok = objects_add_support(shop, &support, style, result) &&
                    stay_apart(parts, &support, result) &&
                    stay_apart(parts, parts, result) &&
                    workshop_make_folder(shop, &linked->folder, result) &&
                    ((stage(&support, linked->folder.chars, &names) &&
                      stage(parts, linked->folder.chars, &names)) ||
                     verdict_give_up(result, "Cannot copy an object file.",
                                     strerror(errno))) &&
                    run_linker(shop, &names, linked, result);
    strings_free(&names);
    objects_free(&support);
    return ok;
}

void program_remove(program *linked) {
    if (linked->folder.chars[0] != '\0') {
        remove_tree(linked->folder.chars);
    }
    strings_free(&linked->student_sources);
    *linked = (program){0};
}

static bool make_token(char token[TOKEN_LENGTH + 1]) {
    uint64_t bits[2] = {0};
    FILE *const source = fopen("/dev/urandom", "rb");
    const bool ok = source != NULL && fread(bits, sizeof bits, 1, source) == 1;
    if (source != NULL) {
        fclose(source);
    }
    snprintf(token, TOKEN_LENGTH + 1, "%016" PRIx64 "%016" PRIx64, bits[0],
             bits[1]);
    return ok;
}

static void add_checker(checker under, string_list *argv) {
    if (under != CHECKER_NONE) {
        strings_add_words(argv, "valgrind -q --command-line-only=yes --vgdb=no "
                                "--read-inline-info=no");
    }
    if (under == CHECKER_MEMCHECK) {
        strings_add_words(
            argv, "--xml=yes --xml-fd=2 "
                  "--leak-check=full --show-leak-kinds=definite "
                  "--errors-for-leak-kinds=none --error-exitcode=99 "
                  "--exit-on-first-error=yes --child-silent-after-fork=yes");
    } else if (under == CHECKER_CALLGRIND) {
        strings_add_words(argv, "--tool=callgrind --combine-dumps=yes "
                                "--callgrind-out-file=" CALLGRIND_FILE
                                " --zero-before=" MARK_CALL_BEGINS
                                " --dump-before=" MARK_CALL_ENDS);
    }
}

static transcript run_once(workshop *shop, const program *linked, run_plan plan,
                           bool tracks_origins) {
    /* The reference needs a twentieth of this for its slowest call. */
    const unsigned call_seconds = plan.under == CHECKER_NONE ? 2 : 15;
    plan.settings[SETTING_SEED] = shop->options.seed;
    plan.settings[SETTING_CALL_SECONDS] = call_seconds;
    string_list argv = {0};
    add_checker(plan.under, &argv);
    strings_add_words(&argv, tracks_origins ? "--track-origins=yes" : "");
    strings_add(&argv, "./" PROGRAM_NAME);
    for (size_t i = 0; i < SETTING_COUNT; i++) {
        strings_addf(&argv, "%" PRIu64, plan.settings[i]);
    }

    /* Leaks are found by counting. LeakSanitizer would need ptrace, which
     * containers and debuggers often refuse. */
    const path sanitizers =
        path_of("symbolize=%d:print_stacktrace=1:color=never:"
                "stack_trace_format='" FRAME_FORMAT "'",
                !plan.is_brief);
    const path asan = path_of(
        "ASAN_OPTIONS=%s:detect_leaks=0:handle_abort=1:print_legend=0:"
        "detect_stack_use_after_return=1:malloc_context_size=12:"
        "max_malloc_fill_size=65536:allocator_may_return_null=1:"
        "quarantine_size_mb=32:allow_addr2line=1:verify_asan_link_order=0",
        sanitizers.chars);
    const path ubsan = path_of("UBSAN_OPTIONS=%s", sanitizers.chars);
    const char *const environment[] = {
        asan.chars,         ubsan.chars, "LSAN_OPTIONS=", "LC_ALL=C",
        "DEBUGINFOD_URLS=", "TEMP=.",    "CK_FORK=no",    NULL};
    char token[TOKEN_LENGTH + 1];
    process_result ran = {.ending = ENDED_UNSTARTED, .code = EIO};
    if (make_token(token)) {
        const path input = path_of("%s\n", token);
        ran = workshop_run(
            shop,
            (command){
                .argv = argv.items,
                .folder = linked->folder.chars,
                .environment = environment,
                .input = input.chars,
                .makes_files = plan.under == CHECKER_CALLGRIND,
                .fixed_addresses = true,
                .limits = {.cpu_seconds = 5 * call_seconds, .idle_seconds = 3}},
            linked->is_trusted);
    }
    strings_free(&argv);
    return transcript_read(ran, token);
}

/* Not by us. It may be the machine, short of memory, and so deserves a retry.
 */
static bool was_killed(const process_result *ran) {
    return (ran->ending == ENDED_BY_SIGNAL && ran->code == SIGKILL) ||
           (ran->ending == ENDED_BY_EXIT && ran->code == 128 + SIGKILL);
}

/* Tracking origins costs a quarter more, and only uninitialised values have
 * any. */
transcript program_run(workshop *shop, const program *linked, run_plan plan) {
    transcript run = run_once(shop, linked, plan, false);
    if (was_killed(&run.process)) {
        transcript_free(&run);
        run = run_once(shop, linked, plan, false);
    }
    if (plan.under == CHECKER_MEMCHECK &&
        strstr(text_string(&run.process.errors), "ninitialised") != NULL) {
        transcript_free(&run);
        run = run_once(shop, linked, plan, true);
    }
    return run;
}

bool program_control(workshop *shop, flavor style, checker under,
                     verdict *result) {
    program control;
    verdict built = {0};
    bool works = program_link(shop, &(object_list){0}, style, &control, &built);
    if (works) {
        transcript run =
            program_run(shop, &control, (run_plan){.under = under});
        works = run.finished && process_succeeded(&run.process);
        SET_PRINTABLE(built.detail, run.process.ending == ENDED_UNSTARTED
                                        ? strerror(run.process.code)
                                        : text_string(&run.process.errors));
        transcript_free(&run);
    }
    program_remove(&control);
    return works ||
           verdict_give_up(
               result, "Even a test program with no exercise in it fails here.",
               built.detail);
}

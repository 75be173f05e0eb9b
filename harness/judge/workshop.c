#include "judge/workshop.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

bool workshop_open(workshop *shop, const course *all,
                   const judge_options *options, text *error) {
    static const char *const foundations[] = {"include", "harness/base",
                                              "harness/judge", "harness/lists",
                                              "tests/support"};
    *shop = (workshop){.all = all, .options = *options};
    if (!toolchain_find(&shop->tools, error)) {
        return false;
    }
    shop->fingerprint = shop->tools.fingerprint;
    for (size_t i = 0; i < COUNT_OF(foundations); i++) {
        shop->fingerprint = digest_tree(shop->fingerprint, foundations[i]);
    }
    const char *const parent =
        options->scratch ? options->scratch : "build/scratch";
    if (!folder_make_unique(parent, &shop->scratch)) {
        text_addf(error,
                  "Cannot make a folder in %s: %s. If an earlier make ran "
                  "under sudo, remove build/ with sudo too.",
                  parent, strerror(errno));
        shop->scratch.chars[0] = '\0';
        return false;
    }
    return true;
}

void workshop_close(workshop *shop) {
    if (shop->scratch.chars[0] != '\0') {
        remove_tree(shop->scratch.chars);
    }
    toolchain_free(&shop->tools);
    text_free(&shop->log);
}

bool workshop_make_folder(const workshop *shop, path *made, verdict *result) {
    /* Beside our own folder, so that a sandbox need not pass through it. */
    *made = shop->scratch;
    *strrchr(made->chars, '/') = '\0';
    const path parent = *made;
    return folder_make_unique(parent.chars, made) ||
           verdict_give_up(result, "Cannot make a folder to work in.",
                           strerror(errno));
}

process_result workshop_run(const workshop *shop, command job,
                            bool is_trusted) {
    /* Generous, because only the CPU and idle limits are the student's doing.
     */
    job.limits.clock_seconds = 600;
    job.limits.memory_megabytes = 1024;
    job.limits.processes = 32;
    job.limits.file_megabytes = 64;
    job.limits.kept_bytes = (size_t)8 << 20;
    if (!is_trusted) {
        job.launch = shop->options.launch;
        job.launch_context = shop->options.launch_context;
    }
    return process_run(&job);
}

process_result workshop_run_tool(const workshop *shop, const string_list *argv,
                                 const char *folder, bool is_trusted) {
    static const char *const environment[] = {"LC_ALL=C", NULL};
    const command job = {.argv = argv->items,
                         .folder = folder,
                         .environment = environment,
                         .makes_files = true,
                         .is_tool = true,
                         .limits = {.cpu_seconds = is_trusted ? 60 : 10,
                                    .idle_seconds = is_trusted ? 60 : 10}};
    return workshop_run(shop, job, is_trusted);
}

void workshop_log(workshop *shop, const char *title, const text *raw) {
    enum { MOST_BYTES = 200000 };
    if (raw->length > 0) {
        text_addf(&shop->log, "---- %s ----\n", title);
        text_add_printable(&shop->log, raw->chars,
                           raw->length < MOST_BYTES ? raw->length : MOST_BYTES);
        text_add(&shop->log, "\n");
    }
}

path cache_file(digest key, const char *extension) {
    return path_of(CACHE_FOLDER "/%016" PRIx64 ".%s", key, extension);
}

void copy_printable(char *to, size_t size, const char *from) {
    text clean = {0};
    text_add_printable(&clean, from, strnlen(from, 2 * size));
    copy_string(to, size, text_string(&clean));
    text_free(&clean);
}

/* Shortens each long line, so that one of them cannot crowd out the rest. */
static void set_detail(verdict *result, const char *detail) {
    enum { LONGEST_LINE = 800 };
    string_list lines = {0};
    text kept = {0};
    strings_add_lines(&lines, detail);
    for (size_t i = 0; i < lines.length; i++) {
        text_addf(&kept, "%.*s%s\n", LONGEST_LINE, lines.items[i],
                  strlen(lines.items[i]) > LONGEST_LINE ? " ..." : "");
    }
    SET_PRINTABLE(result->detail, text_string(&kept));
    text_free(&kept);
    strings_free(&lines);
}

bool verdict_fail(verdict *result, fault_kind fault, const char *headline,
                  const char *detail, const char *advice) {
    result->state = STATE_FAILING;
    result->fault = fault;
    SET_PRINTABLE(result->headline, headline);
    set_detail(result, detail);
    SET_PRINTABLE(result->advice, advice);
    result->misconception[0] = '\0';
    result->may_have_cause = false;
    return false;
}

bool verdict_give_up(verdict *result, const char *cause, const char *detail) {
    verdict_fail(
        result, FAULT_NONE, cause, detail,
        "This is a fault of the kit or of this machine, not of your "
        "code. Check that the disk has room, then try: make clean setup");
    result->state = STATE_UNJUDGED;
    return false;
}

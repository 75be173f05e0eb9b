#include "grader/sandbox/sandbox.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* Prints the first of its arguments that it can open, and fails; or fails if a
 * tool is out of sight. Testing with -r would not ask Landlock. */
static const char trial_script[] =
    "for secret; do"
    "  if (exec < \"$secret\") 2> /dev/null; then"
    "    echo \"students could read $secret; close a folder above it with"
    " chmod 700\" >&2; exit 1;"
    "  fi;"
    "done;"
    "$0 --version > /dev/null ||"
    "  { echo \"; name the compiler's folder in SANDBOX_SHOW\" >&2; exit 1; }";

/* Ubuntu's own profile lets bubblewrap alone make namespaces, and gives what
 * runs in them no capabilities. */
#define APPARMOR_REMEDY                                                        \
    "On Ubuntu 24.04 it is AppArmor that refuses bubblewrap. To allow it:\n"   \
    "  sudo apt-get install apparmor-profiles\n"                               \
    "  sudo cp /usr/share/apparmor/extra-profiles/bwrap-userns-restrict \\\n"  \
    "      /etc/apparmor.d/\n"                                                 \
    "  sudo apparmor_parser -r /etc/apparmor.d/bwrap-userns-restrict\n"

static bool run_trial(sandbox *box, const char *const *secrets, text *cause) {
    if (box->mode == SANDBOX_NAMESPACES &&
        !program_find("bwrap", &(path){""})) {
        return fail_with(cause,
                         "bubblewrap is missing; run: make setup grader");
    }
    const char *const compiler = getenv("CC");
    string_list argv = shell_argv(trial_script);
    strings_add(&argv, compiler != NULL && *compiler ? compiler : "cc");
    for (path full; box->mode != SANDBOX_NONE && *secrets != NULL; secrets++) {
        if (realpath(*secrets, full.chars) != NULL) {
            strings_add(&argv, full.chars);
        }
    }
    process_result ran = process_run(
        &(command){.argv = argv.items,
                   .folder = box->scratch.chars,
                   .limits = {.idle_seconds = 20, .kept_bytes = 1024},
                   .launch = sandbox_launch,
                   .launch_context = box});
    const bool ok = process_succeeded(&ran);
    if (ran.ending == ENDED_UNSTARTED) {
        text_addf(cause, "it cannot be entered (%s)", strerror(ran.code));
    } else if (!ok) {
        string_list lines = split_lines(text_string(&ran.errors));
        for (size_t i = 0; i < lines.length; i++) {
            text_add(cause, lines.items[i]);
        }
        strings_free(&lines);
    }
    process_result_free(&ran);
    strings_free(&argv);
    return ok;
}

bool sandbox_choose(const char *wanted, const char *parent,
                    const char *const *secrets, sandbox_mode *mode,
                    text *error) {
    text reasons = {0};
    for (*mode = 0; *mode < SANDBOX_MODE_COUNT; ++*mode) {
        if (wanted == NULL ? *mode == SANDBOX_NONE
                           : strcmp(wanted, sandbox_names[*mode]) != 0) {
            continue;
        }
        sandbox box;
        text_addf(&reasons, "\n  %s: ", sandbox_names[*mode]);
        const bool works = sandbox_open(&box, *mode, parent, &reasons) &&
                           run_trial(&box, secrets, &reasons);
        sandbox_close(&box);
        if (works) {
            text_free(&reasons);
            return true;
        }
    }
    if (reasons.length == 0) {
        return fail_with(
            error,
            "SANDBOX takes namespaces, user, bare-user or none, not \"%s\".",
            wanted);
    }
    const bool is_apparmor = FOR_ANY(
        has_part, reasons.chars, "uid map: Permission denied", "RTM_NEWADDR");
    text_addf(error,
              "Nothing was graded, because no sandbox works here:%s\n%s%s"
              "As a last resort, if you trust every submission with your "
              "account, add\nSANDBOX=none.",
              reasons.chars, is_apparmor ? APPARMOR_REMEDY : "",
              geteuid() == 0 ? ""
                             : "With sudo and no SANDBOX, the grader can run "
                               "each submission as a spare user.\n");
    text_free(&reasons);
    return false;
}

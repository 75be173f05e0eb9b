/* make update KIT=archive, and make update INTO=folder for a kit that is too
 * old to have the command. */
#include "tutor/update/update.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define ALL_SOLUTIONS SOLUTIONS_FOLDER "/mistakes"

static void add_version(text *to, const char *label, const manifest *edition) {
    if (edition->id[0] == '\0') {
        text_addf(to, "  %-8s an edition with no version\n", label);
        return;
    }
    text_addf(to, "  %-8s version %s, made %s\n", label, edition->id,
              edition->made);
    if (edition->title[0] != '\0') {
        text_addf(to, "  %-8s %s\n", "", edition->title);
    }
}

/* A term's editions may be made in any order, and last week's repaired later,
 * so their steps decide before their dates do. */
static bool is_older(const manifest *offered, const manifest *installed) {
    if (installed->id[0] == '\0' || strcmp(offered->id, installed->id) == 0 ||
        offered->first_step > installed->last_step) {
        return false;
    }
    return offered->last_step < installed->first_step ||
           strcmp(offered->made, installed->made) < 0;
}

static bool may_update(const char *folder, const manifest *installed,
                       const incoming *edition, bool is_forced, text *report) {
    if (holds(folder, ALL_SOLUTIONS) && installed->id[0] == '\0' &&
        holds(folder, ".git")) {
        text_add(
            report,
            "This is a git clone of the full kit. Update it with: git pull");
    } else if (holds(folder, ALL_SOLUTIONS) &&
               !holds(edition->folder.chars, ALL_SOLUTIONS)) {
        text_add(report, "That is a student edition, and this is the full kit, "
                         "which would lose its\nsolutions/. Give KIT the full "
                         "kit's archive, from instructors-only/.");
    } else if (!is_forced && is_older(&edition->listed, installed)) {
        text_add(report, "That edition is older than yours.\n");
        add_version(report, "yours:", installed);
        add_version(report, "that:", &edition->listed);
        text_add(report,
                 "To go back to it, with your work kept, add ANYWAY=1.");
    }
    return report->length == 0;
}

static bool apply(const char *folder, const manifest *installed,
                  const incoming *edition, text *report) {
    /* Ctrl-C waits for the moment that this takes. */
    sigset_t every;
    sigfillset(&every);
    sigprocmask(SIG_BLOCK, &every, NULL);
    changes made = {0};
    const bool ok = merge_edition(folder, installed, edition, &made, report);
    const size_t count = made.files[FATE_ADDED].length +
                         made.files[FATE_REPLACED].length +
                         made.files[FATE_REMOVED].length;
    if (!ok) {
        text_add(report, "\nYour work is safe, but the update is not finished. "
                         "Mend that, and type the\nsame command again.\n");
    } else if (count == 0 && strcmp(installed->id, edition->listed.id) == 0) {
        text_add(
            report,
            "You have the same edition already, so nothing was changed.\n");
        add_version(report, "yours:", installed);
    } else {
        add_summary(report, &made);
        text_add(report, "\nThe kit is updated.\n");
        add_version(report, "from:", installed);
        add_version(report, "to:", &edition->listed);
        text_add(report, strcmp(folder, ".") == 0
                             ? "Go on with: make test\n"
                             : "Go on in that folder with: make test\n");
    }
    for (file_fate met = 0; met < FATE_COUNT; met++) {
        strings_free(&made.files[met]);
    }
    return ok;
}

static bool update(char *const *argv, const char *room, text *report) {
    const path folder = option_path(argv, "INTO", ".");
    const bool is_elsewhere = option(argv, "INTO", NULL) != NULL;
    const path kit = option_path(argv, "KIT", is_elsewhere ? "." : NULL);
    manifest installed = {0};
    incoming edition = {0};
    if (!manifest_read(PATH("%s/" MANIFEST_FILE, folder.chars), &installed)) {
        manifest_free(&installed);
    }
    if (kit.chars[0] == '\0') {
        text_add(report, "Name the archive that you downloaded, as in:\n  make "
                         "update KIT=~/Downloads/" KIT_NAME "-student.tar.gz");
    } else if (is_elsewhere && !holds(folder.chars, STUBS_FOLDER)) {
        text_addf(report,
                  "INTO names the top folder of a kit, and %s is not one.",
                  folder.chars);
    }
    const bool may_begin =
        report->length == 0 &&
        incoming_open(&edition, kit.chars, room, report) &&
        may_update(folder.chars, &installed, &edition,
                   strcmp(option(argv, "ANYWAY", "0"), "0") != 0, report);
    if (!may_begin) {
        text_add(report, "\nNothing was changed.\n");
    }
    const bool ok =
        may_begin && apply(folder.chars, &installed, &edition, report);
    manifest_free(&edition.listed);
    manifest_free(&installed);
    return ok;
}

int main(int argc, char **argv) {
    scratch work;
    if (argc < 1 || !scratch_open(&work, "build/scratch")) {
        fprintf(stderr,
                "Cannot write in build/scratch: %s. Nothing was changed.\n",
                strerror(errno));
        return EXIT_FAILURE;
    }
    text report = {0};
    const path room = path_of("%s/unpacked", work.folder.chars);
    folder_make(room.chars); /* If this fails, tar will say so. */
    const bool ok = update(argv, room.chars, &report);
    scratch_close(&work);
    fputs(text_string(&report), ok ? stdout : stderr);
    text_free(&report);
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}

/* make update KIT=archive, and make update INTO=folder for a kit that is too
 * old to have the command. */
#include "tutor/update/update.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define ALL_SOLUTIONS SOLUTIONS_FOLDER "/mistakes"

static scratch work;

static void tidy_up(void) {
    scratch_close(&work);
}

void refuse(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vfprintf(stderr, format, arguments);
    va_end(arguments);
    fputs("\nNothing was changed.\n", stderr);
    exit(EXIT_FAILURE);
}

static short_string version_of(const char *label, const manifest *edition) {
    if (edition->id[0] == '\0') {
        return string_of("  %-8s an edition with no version\n", label);
    }
    return string_of(
        "  %-8s version %s, made %s\n%s", label, edition->id, edition->made,
        edition->title[0] == '\0' ? ""
                                  : STRING("  %-8s %s\n", "", edition->title));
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

static void check_is_wanted(const update *self, bool is_forced) {
    const bool is_full = holds(self->folder.chars, ALL_SOLUTIONS);
    if (is_full && self->installed.id[0] == '\0' &&
        holds(self->folder.chars, ".git")) {
        refuse("This is a git clone of the full kit. Update it with: git pull");
    } else if (is_full && !holds(self->source.chars, ALL_SOLUTIONS)) {
        refuse("That is a student edition, and this is the full kit, which "
               "would lose its\nsolutions/. Give KIT the full kit's archive, "
               "from instructors-only/.");
    } else if (!is_forced && is_older(&self->offered, &self->installed)) {
        refuse("That edition is older than yours.\n%s%sTo go back to it, with "
               "your work kept, add ANYWAY=1.",
               version_of("yours:", &self->installed).chars,
               version_of("that:", &self->offered).chars);
    }
}

/* Unless it names all, it only counts the files that no student reads. */
static void print_group(const char *heading, const string_list *names,
                        bool names_all) {
    enum { MOST_NAMED = 12 };
    size_t named = 0;
    fputs(names->length > 0 ? heading : "", stdout);
    for (size_t i = 0; i < names->length; i++) {
        const char *const name = names->items[i];
        const bool is_read =
            FOR_ANY(starts_with, name, "handouts/", "include/") ||
            FOR_ANY(ends_with, name, "_test.c", "/rubric.ini") ||
            (starts_with(name, SOLUTIONS_FOLDER "/") && ends_with(name, ".c"));
        if (names_all || starts_with(name, EXERCISES_FOLDER "/") ||
            (is_read && named < MOST_NAMED)) {
            printf("  %s\n", name);
            named++;
        }
    }
    const size_t rest = names->length - named;
    if (rest > 0) {
        printf("  %s%zu %sfile%s of the kit's own\n", named > 0 ? "and " : "",
               rest, named > 0 ? "more " : "", rest == 1 ? "" : "s");
    }
}

static void print_both_changed(const string_list *names) {
    bool has_kit_file = false;
    if (names->length > 0) {
        puts("Kept as you changed them, though this edition changes them too:");
    }
    for (size_t i = 0; i < names->length; i++) {
        const char *const name = names->items[i];
        if (starts_with(name, EXERCISES_FOLDER "/")) {
            printf("  %s\n    the new stub is " STUBS_FOLDER "%s\n", name,
                   name + strlen(EXERCISES_FOLDER));
        } else {
            printf("  %s\n    the new one is %s" BESIDE_SUFFIX "\n", name,
                   name);
            has_kit_file = true;
        }
    }
    if (has_kit_file) {
        puts("Your work is graded with the new ones. To use one here, move it "
             "over yours.");
    }
}

static void print_summary(const update *self) {
    const string_list *const files = self->files;
    const size_t aside = files[FATE_SET_ASIDE].length;
    const size_t changed = files[FATE_ADDED].length +
                           files[FATE_REPLACED].length +
                           files[FATE_REMOVED].length;
    if (changed == 0 && strcmp(self->installed.id, self->offered.id) == 0) {
        printf("You have the same edition already, so nothing was changed.\n%s",
               version_of("yours:", &self->installed).chars);
        return;
    }
    print_group("New:\n", &files[FATE_ADDED], false);
    print_group("Replaced, as you had not changed them:\n",
                &files[FATE_REPLACED], false);
    print_group("Removed, as this edition does not have them:\n",
                &files[FATE_REMOVED], false);
    if (aside > 0) {
        printf("Moved to %s/, in case you had changed any:\n  %zu old file%s "
               "from outside " EXERCISES_FOLDER "/\n",
               self->aside.chars, aside, aside == 1 ? "" : "s");
    }
    print_group("Kept as you changed them:\n", &files[FATE_KEPT], true);
    print_both_changed(&files[FATE_KEPT_BESIDE]);
    printf("\nThe kit is updated.\n%s%sGo on%s with: make test\n",
           version_of("from:", &self->installed).chars,
           version_of("to:", &self->offered).chars,
           strcmp(self->folder.chars, ".") == 0 ? "" : " in that folder");
}

int main(int argc, char **argv) {
    static update self; /* It lasts as long as the program. */
    (void)argc;
    self.folder = option_path(argv, "INTO", ".");
    const bool is_elsewhere = option(argv, "INTO", NULL) != NULL;
    const path kit = option_path(argv, "KIT", is_elsewhere ? "." : NULL);
    if (kit.chars[0] == '\0') {
        refuse("Name the archive that you downloaded, as in:\n  make update "
               "KIT=~/Downloads/" KIT_NAME "-student.tar.gz");
    } else if (is_elsewhere && !holds(self.folder.chars, STUBS_FOLDER)) {
        refuse("INTO names the top folder of a kit, and %s is not one.",
               self.folder.chars);
    } else if (!scratch_open(&work, "build/scratch")) {
        refuse("Cannot write in build/scratch: %s.", strerror(errno));
    }
    atexit(tidy_up);
    if (!manifest_read(PATH("%s/" MANIFEST_FILE, self.folder.chars),
                       &self.installed)) {
        strings_free(&self.installed.files);
        self.installed = (manifest){0};
    }
    open_edition(&self, kit.chars, PATH("%s/unpacked", work.folder.chars));
    check_is_wanted(&self, strcmp(option(argv, "ANYWAY", "0"), "0") != 0);

    /* Ctrl-C waits for the moment that this takes. */
    sigset_t every;
    sigfillset(&every);
    sigprocmask(SIG_BLOCK, &every, NULL);
    merge_edition(&self);
    print_summary(&self);
    return EXIT_SUCCESS;
}

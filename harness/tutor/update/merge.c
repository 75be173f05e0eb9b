#include "tutor/update/update.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* While this exists, an update has begun and not ended. It lists what may have
 * been written, so that the next update takes none for the student's. */
#define UNFINISHED_FILE "harness/edition-unfinished.txt"

static void must_be_able(bool succeeded, const char *action, const char *name) {
    if (!succeeded) {
        fprintf(stderr,
                "Cannot %s %s: %s.\nYour work is safe, but the update is not "
                "finished. Mend that, and type the\nsame command again.\n",
                action, name, strerror(errno));
        exit(EXIT_FAILURE);
    }
}

static path here(const update *self, const char *name) {
    return path_of("%s/%s", self->folder.chars, name);
}

static bool has_version(const update *self) {
    return self->installed.id[0] != '\0';
}

/* A broken link is something too. */
static bool is_taken(const update *self, const char *name) {
    return lstat(here(self, name).chars, &(struct stat){0}) == 0 ||
           errno != ENOENT;
}

static bool is_exercise(const char *name) {
    return starts_with(name, EXERCISES_FOLDER "/");
}

static void install(const update *self, const char *name, const char *as) {
    const path to = here(self, as);
    must_be_able(
        copy_with_mode(PATH("%s/%s", self->source.chars, name), to.chars),
        "write", to.chars);
}

static void set_aside(update *self, const char *name) {
    for (unsigned number = 1; self->aside.chars[0] == '\0'; number++) {
        const path unused = path_of(BACKUP_FOLDER "/kit.%u", number);
        self->aside =
            holds(self->folder.chars, unused.chars) ? self->aside : unused;
    }
    const path copy = here(self, PATH("%s/%s", self->aside.chars, name));
    strings_add(&self->files[FATE_SET_ASIDE], name);
    must_be_able(copy_with_mode(here(self, name).chars, copy.chars),
                 "keep a copy of", name);
}

/* A file beside it that the student has worked on is theirs too. */
static void put_beside(update *self, const char *name) {
    const path beside = path_of("%s" BESIDE_SUFFIX, name);
    const path file = here(self, beside.chars);
    if (file_exists(file.chars) &&
        !files_match(file.chars, PATH("%s/%s", self->source.chars, name))) {
        set_aside(self, beside.chars);
    }
    install(self, name, beside.chars);
}

static void bring_in(update *self, size_t index) {
    const char *const name = manifest_name(&self->offered, index);
    if (manifest_vouches_for(&self->offered, self->folder.chars, name)) {
        return;
    }
    const bool is_new = !is_taken(self, name);
    const manifest *const known =
        has_version(self) ? &self->installed : &self->ours;
    if (is_new || manifest_vouches_for(&self->ours, self->folder.chars, name)) {
        strings_add(&self->files[is_new ? FATE_ADDED : FATE_REPLACED], name);
        install(self, name, name);
    } else if (!has_version(self) && !is_exercise(name)) {
        set_aside(self, name);
        install(self, name, name);
    } else if (strings_contain(&known->files,
                               self->offered.files.items[index])) {
        strings_add(&self->files[FATE_KEPT], name);
    } else {
        strings_add(&self->files[FATE_KEPT_BESIDE], name);
        if (!is_exercise(name)) { /* A new stub is in STUBS_FOLDER already. */
            put_beside(self, name);
        }
    }
}

/* And the folders that this leaves empty: an empty solutions/ would mislead. */
static void take_out(const update *self, const char *name) {
    must_be_able(unlink(here(self, name).chars) == 0, "remove", name);
    path above = path_of("%s", name);
    for (char *slash; (slash = strrchr(above.chars, '/')) != NULL;) {
        *slash = '\0';
        rmdir(here(self, above.chars).chars);
    }
}

static bool is_offered(const update *self, const char *name) {
    for (size_t i = 0; i < self->offered.files.length; i++) {
        if (strcmp(manifest_name(&self->offered, i), name) == 0) {
            return true;
        }
    }
    return false;
}

static void retire(update *self, const char *name) {
    if (is_offered(self, name) || !is_taken(self, name) ||
        starts_with(name, "harness/edition") ||
        strings_contain(&self->files[FATE_KEPT], name)) {
        return;
    }
    if (manifest_vouches_for(&self->ours, self->folder.chars, name)) {
        strings_add(&self->files[FATE_REMOVED], name);
        take_out(self, name);
    } else if (!has_version(self) && !is_exercise(name)) {
        set_aside(self, name);
        take_out(self, name);
    } else {
        strings_add(&self->files[FATE_KEPT], name);
    }
}

static void retire_old_files(update *self) {
    /* What is left in these would be compiled, or read, as part of the kit. */
    static const char *const kits_own[] = {"handouts", "harness", "include",
                                           "tests"};
    string_list names = {0};
    for (size_t i = 0; i < self->ours.files.length; i++) {
        strings_add(&names, manifest_name(&self->ours, i));
    }
    for (size_t i = 0; !has_version(self) && i < COUNT_OF(kits_own); i++) {
        list_tree(self->folder.chars, kits_own[i], &names);
    }
    for (size_t i = 0; i < names.length; i++) {
        retire(self, names.items[i]);
    }
    strings_free(&names);
}

/* With no manifest, the kit's copies of the stubs say what was handed out. */
static void learn_stubs(update *self) {
    string_list stubs = {0};
    list_tree(self->folder.chars, STUBS_FOLDER, &stubs);
    for (size_t i = 0; i < stubs.length; i++) {
        manifest_add(
            &self->ours, here(self, stubs.items[i]).chars,
            PATH(EXERCISES_FOLDER "%s", stubs.items[i] + strlen(STUBS_FOLDER)));
    }
    strings_free(&stubs);
}

void merge_edition(update *self) {
    const path unfinished = here(self, UNFINISHED_FILE);
    strings_add_all(&self->ours.files, &self->installed.files);
    if (!manifest_read(unfinished.chars, &self->ours) && !has_version(self)) {
        learn_stubs(self);
    }
    manifest both = self->offered;
    both.files = (string_list){0};
    strings_add_all(&both.files, &self->ours.files);
    strings_add_all(&both.files, &self->offered.files);
    must_be_able(manifest_write(unfinished.chars, &both), "write",
                 UNFINISHED_FILE);
    strings_free(&both.files);

    for (size_t i = 0; i < self->offered.files.length; i++) {
        bring_in(self, i);
    }
    retire_old_files(self);
    must_be_able(
        manifest_write(here(self, MANIFEST_FILE).chars, &self->offered),
        "write", MANIFEST_FILE);
    must_be_able(unlink(unfinished.chars) == 0, "remove", UNFINISHED_FILE);
}

#include "tutor/update/update.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct {
    const char *folder;
    const manifest *installed;
    const incoming *edition;
    manifest ours; /* each form of a file that the kit may have put here */
    changes *made;
    text *error;
} merger;

static path here(const merger *self, const char *name) {
    return path_of("%s/%s", self->folder, name);
}

static bool has_version(const merger *self) {
    return self->installed->id[0] != '\0';
}

/* A broken link is something too. */
static bool is_taken(const char *file) {
    return lstat(file, &(struct stat){0}) == 0 || errno != ENOENT;
}

static bool is_exercise(const char *name) {
    return starts_with(name, EXERCISES_FOLDER "/");
}

static bool install(const merger *self, const char *name, const char *suffix) {
    const path from = path_of("%s/%s", self->edition->folder.chars, name);
    const path to = path_of("%s/%s%s", self->folder, name, suffix);
    return copy_with_mode(from.chars, to.chars) ||
           fail_to(self->error, "write", to.chars);
}

static bool set_aside(const merger *self, const char *name) {
    path *const aside = &self->made->aside;
    for (unsigned number = 1; aside->chars[0] == '\0'; number++) {
        const path unused = path_of(BACKUP_FOLDER "/kit.%u", number);
        *aside = file_exists(here(self, unused.chars).chars) ? *aside : unused;
    }
    strings_add(&self->made->files[FATE_SET_ASIDE], name);
    return copy_with_mode(here(self, name).chars,
                          PATH("%s/%s/%s", self->folder, aside->chars, name)) ||
           fail_to(self->error, "keep a copy of", name);
}

/* A file beside it that the student has worked on is theirs too. */
static bool put_beside(const merger *self, const char *name) {
    const path beside = path_of("%s" BESIDE_SUFFIX, name);
    const path file = here(self, beside.chars);
    if (file_exists(file.chars) &&
        !files_match(file.chars,
                     PATH("%s/%s", self->edition->folder.chars, name)) &&
        !set_aside(self, beside.chars)) {
        return false;
    }
    return install(self, name, BESIDE_SUFFIX);
}

static bool bring_in(const merger *self, size_t index) {
    const manifest *const listed = &self->edition->listed;
    const char *const name = manifest_name(listed, index);
    string_list *const files = self->made->files;
    if (manifest_vouches_for(listed, self->folder, name)) {
        return true;
    }
    const bool is_new = !is_taken(here(self, name).chars);
    if (is_new || manifest_vouches_for(&self->ours, self->folder, name)) {
        strings_add(&files[is_new ? FATE_ADDED : FATE_REPLACED], name);
        return install(self, name, "");
    }
    if (!has_version(self) && !is_exercise(name)) {
        return set_aside(self, name) && install(self, name, "");
    }
    const bool is_news = !strings_contain(
        has_version(self) ? &self->installed->files : &self->ours.files,
        listed->files.items[index]);
    strings_add(&files[is_news ? FATE_KEPT_BESIDE : FATE_KEPT], name);
    /* A new stub is in STUBS_FOLDER already. */
    return !is_news || is_exercise(name) || put_beside(self, name);
}

/* And the folders that this leaves empty: an empty solutions/ would mislead. */
static bool take_out(const merger *self, const char *name) {
    if (unlink(here(self, name).chars) != 0) {
        return fail_to(self->error, "remove", name);
    }
    path above = path_of("%s", name);
    for (char *slash; (slash = strrchr(above.chars, '/')) != NULL;) {
        *slash = '\0';
        rmdir(here(self, above.chars).chars);
    }
    return true;
}

static bool retire(const merger *self, const char *name) {
    string_list *const files = self->made->files;
    if (manifest_lists(&self->edition->listed, name) ||
        !is_taken(here(self, name).chars) ||
        starts_with(name, "harness/edition") ||
        strings_contain(&files[FATE_KEPT], name)) {
        return true;
    }
    if (manifest_vouches_for(&self->ours, self->folder, name)) {
        strings_add(&files[FATE_REMOVED], name);
        return take_out(self, name);
    }
    if (!has_version(self) && !is_exercise(name)) {
        return set_aside(self, name) && take_out(self, name);
    }
    strings_add(&files[FATE_KEPT], name);
    return true;
}

static bool retire_old_files(const merger *self) {
    /* What is left in these would be compiled, or read, as part of the kit. */
    static const char *const kits_own[] = {"handouts", "harness", "include",
                                           "tests"};
    string_list names = {0};
    for (size_t i = 0; i < self->ours.files.length; i++) {
        strings_add(&names, manifest_name(&self->ours, i));
    }
    for (size_t i = 0; !has_version(self) && i < COUNT_OF(kits_own); i++) {
        list_tree(self->folder, kits_own[i], &names);
    }
    bool ok = true;
    for (size_t i = 0; ok && i < names.length; i++) {
        ok = retire(self, names.items[i]);
    }
    strings_free(&names);
    return ok;
}

/* With no manifest, the kit's copies of the stubs say what was handed out. */
static void learn_stubs(merger *self) {
    string_list names = {0};
    manifest copies = {0};
    list_tree(self->folder, STUBS_FOLDER, &names);
    for (size_t i = 0; i < names.length; i++) {
        if (manifest_add(&copies, self->folder, names.items[i])) {
            const char *const entry =
                copies.files.items[copies.files.length - 1];
            strings_addf(&self->ours.files, "%.*s " EXERCISES_FOLDER "%s",
                         (int)strcspn(entry, " "), entry,
                         names.items[i] + strlen(STUBS_FOLDER));
        }
    }
    manifest_free(&copies);
    strings_free(&names);
}

static bool save_manifest(const merger *self, const manifest *saved,
                          const char *name) {
    text contents = {0};
    manifest_write(&contents, saved);
    const bool ok = text_file_write(here(self, name).chars, &contents) ||
                    fail_to(self->error, "write", name);
    text_free(&contents);
    return ok;
}

static bool note_beginning(const merger *self) {
    manifest both = self->edition->listed;
    both.files = (string_list){0};
    strings_add_all(&both.files, &self->ours.files);
    strings_add_all(&both.files, &self->edition->listed.files);
    const bool ok = save_manifest(self, &both, UNFINISHED_FILE);
    manifest_free(&both);
    return ok;
}

bool merge_edition(const char *folder, const manifest *installed,
                   const incoming *edition, changes *made, text *error) {
    merger self = {folder, installed, edition, .made = made, .error = error};
    const path unfinished = here(&self, UNFINISHED_FILE);
    strings_add_all(&self.ours.files, &installed->files);
    if (!manifest_read(unfinished.chars, &self.ours) && !has_version(&self)) {
        learn_stubs(&self);
    }
    bool ok = note_beginning(&self);
    for (size_t i = 0; ok && i < edition->listed.files.length; i++) {
        ok = bring_in(&self, i);
    }
    ok = ok && retire_old_files(&self) &&
         save_manifest(&self, &edition->listed, MANIFEST_FILE) &&
         (unlink(unfinished.chars) == 0 ||
          fail_to(error, "remove", UNFINISHED_FILE));
    manifest_free(&self.ours);
    return ok;
}

#include "tutor/update/update.h"

#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

#define DOWNLOAD_AGAIN "Download it again."

static bool is_the_top(const char *folder) {
    struct stat ours;
    struct stat other;
    return stat(".", &ours) == 0 && stat(folder, &other) == 0 &&
           ours.st_dev == other.st_dev && ours.st_ino == other.st_ino;
}

/* A browser may have renamed the download, or unpacked it. */
static _Noreturn void refuse_absent(const char *kit) {
    text words = {0};
    fail_to(&words, "read", kit);
    const int length = (int)(base_name(kit) - kit);
    const string_list near =
        files_in(length == 0 ? "." : PATH("%.*s", length - 1, kit), "");
    for (size_t i = 0; i < near.length; i++) {
        if (starts_with(base_name(near.items[i]), KIT_NAME) &&
            !is_the_top(near.items[i])) {
            text_addf(&words, "\nDid you mean: make update KIT=%s",
                      shell_quoted(near.items[i]).chars);
        }
    }
    refuse("%s", words.chars);
}

static _Noreturn void refuse_unpacked(const char *kit, const char *start,
                                      const process_result *ran) {
    const char *const said =
        text_string(&ran->errors) + strspn(text_string(&ran->errors), "\n");
    text line = {0};
    text_add_printable(&line, said, strcspn(said, "\n"));
    if (ran->ending == ENDED_UNSTARTED) {
        refuse("Cannot run tar: %s.", strerror(ran->code));
    } else if (starts_with(start, "PK\3\4")) {
        refuse("%s is a zip file.\nUnzip it in an empty folder, and give KIT "
               "what comes out.",
               kit);
    } else if (start[strspn(start, " \r\n")] == '<') {
        refuse("%s is a web page, perhaps one that asks you to log "
               "in.\n" DOWNLOAD_AGAIN,
               kit);
    }
    refuse("Cannot unpack %s. tar says:\n  %s\nUnless the disk is full, it is "
           "cut short or is no archive. " DOWNLOAD_AGAIN,
           kit, text_string(&line));
}

/* tar tells from the contents whether it is gzipped, whatever the name. */
static void unpack(const char *kit, const char *room) {
    FILE *const archive = fopen(kit, "rb");
    if (archive == NULL) {
        refuse_absent(kit);
    }
    char start[16] = "";
    if (fread(start, 1, sizeof start - 1, archive) == 0) {
        refuse("%s is empty. " DOWNLOAD_AGAIN, kit);
    }
    fclose(archive);
    string_list argv = split_words("tar -xf");
    /* With no slash before it, a colon would mean another host. */
    strings_addf(&argv, "%s%s", kit[0] == '/' ? "" : "./", kit);
    strings_add(&argv, "-C");
    strings_add(&argv, room);
    folder_make(room); /* If this fails, tar will say so. */
    process_result ran = process_run(&(command){.argv = argv.items});
    if (!process_succeeded(&ran)) {
        refuse_unpacked(kit, start, &ran);
    }
    process_result_free(&ran);
    strings_free(&argv);
}

/* The folder itself, unless one just inside it looks more like a kit. */
static path top_of_kit(const char *folder) {
    path top = path_of("%s", folder);
    string_list inside = files_in(folder, "");
    for (size_t i = 0; i < inside.length && !holds(top.chars, MANIFEST_FILE);
         i++) {
        if (holds(inside.items[i], "Makefile") &&
            holds(inside.items[i], "harness")) {
            top = string_of("%s", inside.items[i]);
        }
    }
    strings_free(&inside);
    return top;
}

static const char *why_no_edition(const char *top) {
    if (holds(top, MANIFEST_FILE)) {
        return "is damaged: its list of files cannot be read.\n" DOWNLOAD_AGAIN;
    }
    if (holds(top, COURSE_FILE)) {
        return "has no version.\nIt is older than make update, or cut short, "
               "or was not packed by make dist.";
    }
    return holds(top, EXERCISES_FOLDER)
               ? "holds work for handing in, not an edition of the kit."
               : "is not an edition of this kit.";
}

void open_edition(update *self, const char *kit, const char *room) {
    if (!is_folder(kit)) {
        unpack(kit, room);
    }
    self->source = top_of_kit(is_folder(kit) ? kit : room);
    const char *const top = self->source.chars;
    if (!manifest_read(PATH("%s/" MANIFEST_FILE, top), &self->offered)) {
        refuse("%s %s", kit, why_no_edition(top));
    }
    for (size_t i = 0; i < self->offered.files.length; i++) {
        const char *const name = manifest_name(&self->offered, i);
        if (!manifest_vouches_for(&self->offered, top, name)) {
            refuse("%s is not as it was handed out:\n%s is %s. " DOWNLOAD_AGAIN,
                   kit, name, holds(top, name) ? "changed" : "missing");
        }
    }
}

/* Which files are graded for a student: the download's, or those added. */
#include "grader/class/marker.h"

#include "grader/results/folder.h"

bool outlasts(const result *earlier, const intake_notes *downloaded) {
    return earlier->is_added &&
           (downloaded == NULL || downloaded->contents == earlier->replaced);
}

/* The judge's own flags are raised again, if they still hold. */
static void copy_notes(intake_notes *to, const intake_notes *from) {
    *to =
        (intake_notes){.uploaded = from->uploaded, .contents = from->contents};
    strings_add_all(&to->taken, &from->taken);
    strings_add_all(&to->ignored, &from->ignored);
    for (size_t i = 0; i < from->flags.length; i++) {
        if (!ends_with(from->flags.items[i], NEAR_LIMIT_WORDS)) {
            strings_add(&to->flags, from->flags.items[i]);
        }
    }
}

/* Returns the folder that holds them. */
static path choose_files(const marker *self, const result *earlier,
                         result *graded, text *fault) {
    const path spool = spool_of(self, graded->who.slug);
    const path picked = path_of("%s.files", spool.chars);
    const path kept = code_folder(self->out.chars, graded->who.slug);
    const bool is_downloaded = !earlier->is_added || file_exists(spool.chars);
    intake_notes *const files = &graded->files;
    if (is_downloaded) {
        pick_files(spool.chars, self->all, picked.chars, files, fault);
    }
    graded->is_added = self->is_adding;
    graded->replaced = earlier->replaced;
    if (!self->is_adding &&
        outlasts(earlier, is_downloaded && fault->length == 0 ? files : NULL)) {
        intake_notes_free(files);
        copy_notes(files, &earlier->files);
        graded->who = earlier->who;
        graded->is_added = true;
        if (!is_folder(kept.chars)) {
            text_addf(fault, "The added work in %s is gone. Add it again.",
                      kept.chars);
        }
        return kept;
    }
    /* Work that is added twice still stands in for the download's. */
    if (files->contents != earlier->files.contents &&
        !(earlier->is_added && self->is_adding)) {
        graded->replaced = earlier->is_borrowed ? 0 : earlier->files.contents;
    }
    copy_code(picked.chars, kept.chars, fault);
    return picked;
}

bool mark_student(const marker *self, const student *who, const result *earlier,
                  result *graded) {
    text fault = {0};
    bool judged = true;
    *graded = (result){.who = *who, .reported = earlier->reported};
    const path folder = choose_files(self, earlier, graded, &fault);
    if (fault.length == 0) {
        judged = mark_folder(self, folder.chars, earlier, graded);
    } else {
        mark_as_fault(self, text_string(&fault), graded);
    }
    const path spool = spool_of(self, who->slug);
    remove_tree(path_of("%s.files", spool.chars).chars);
    remove_tree(spool.chars);
    text_free(&fault);
    return judged;
}

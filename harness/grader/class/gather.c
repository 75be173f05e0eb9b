#include "grader/class/class.h"

#include <string.h>

/* The name under which the file `target` was sent. */
static const char *name_as_sent(const course *all, const result *earlier,
                                const char *target) {
    const string_list *const names = &earlier->files.taken;
    file_choice one;
    for (size_t i = 0; i < names->length; i++) {
        if (candidate_named(all, names->items[i], &one) &&
            strcmp(one.target, target) == 0) {
            return names->items[i];
        }
    }
    return base_name(target);
}

/* Earlier releases kept only the files that they graded. */
static delivery delivery_of(const marker *self, const result *earlier) {
    const path folder = code_folder(self->out.chars, earlier->who.slug);
    delivery made = {{earlier->files.uploaded, .late = earlier->who.late},
                     .fingerprint = earlier->files.contents};
    string_list files = {0};
    list_code(folder.chars, &files);
    for (size_t i = 0; i < files.length; i++) {
        const char *const target = files.items[i] + strlen(folder.chars) + 1;
        text contents = {0};
        file_read(files.items[i], &contents);
        delivery_add(&made, name_as_sent(self->all, earlier, target), contents);
    }
    strings_free(&files);
    return made;
}

static bool has_all_files(const course *all, const char *folder,
                          const result *earlier) {
    file_choice one;
    for (size_t i = 0; i < earlier->files.taken.length; i++) {
        if (candidate_named(all, earlier->files.taken.items[i], &one) &&
            !file_exists(PATH("%s/%s", folder, one.target))) {
            return false;
        }
    }
    return true;
}

/* `picked` has the files that the download alone would give. */
static void start_history(const marker *self, const result *earlier,
                          const char *picked, history *sent, text *fault) {
    const delivery old = delivery_of(self, earlier);
    if (old.names.length > 0) {
        history_add(sent, old);
    } else if (!has_all_files(self->all, picked, earlier)) {
        history_add(sent, old);
        result_save(earlier, NULL,
                    work_folder(self->out.chars, earlier->who.slug).chars,
                    fault);
    }
}

/* Earlier releases knew a download only by `chosen`: the digest of the files
 * that it gives. */
static void join_download(student_work *work, history *download, digest chosen,
                          digest source) {
    for (size_t i = 0; download->length == 1 && i < work->sent.length; i++) {
        if (chosen != 0 && work->sent.items[i].fingerprint == chosen) {
            download->items[0].fingerprint = chosen;
        }
    }
    if (chosen != 0 && chosen == work->replaced) {
        history_join(download, &work->sent, 0);
        work->sent = *download;
        *download = (history){0};
        work->replaced = 0;
    } else {
        history_join(&work->sent, download, source);
    }
}

bool gather_work(const marker *self, const char *slug, const result *earlier,
                 student_work *work, text *fault) {
    const char *const out = self->out.chars;
    const path spool = spool_of(self, slug);
    const path picked = path_of("%s.files", spool.chars);
    history download = {0};
    intake_notes alone = {0};
    *work = (student_work){.replaced = earlier->replaced};
    /* To remove a result is to start that student afresh. */
    if (!file_exists(result_file(out, slug).chars)) {
        remove_tree(work_folder(out, slug).chars);
    }
    if (file_exists(spool.chars) &&
        read_deliveries(spool.chars, self->all, &download, fault)) {
        pick_from(&download, download.length, self->all, picked.chars, &alone,
                  fault);
    }
    if (fault->length == 0 && history_load(out, slug, &work->sent, fault)) {
        if (work->sent.length == 0 && !earlier->is_borrowed &&
            (alone.contents == 0 ||
             alone.contents != earlier->files.contents)) {
            start_history(self, earlier, picked.chars, &work->sent, fault);
        }
        join_download(work, &download, alone.contents, self->source);
        history_save(&work->sent, out, slug, fault);
        result_load(work_folder(out, slug).chars, slug, &work->unkept);
    }
    history_free(&download);
    intake_notes_free(&alone);
    remove_tree(picked.chars);
    remove_tree(spool.chars);
    return fault->length == 0;
}

void student_work_free(student_work *owned) {
    history_free(&owned->sent);
    result_free(&owned->unkept);
}

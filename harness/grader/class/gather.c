#include "grader/class/class.h"

#include <string.h>

/* The name under which the file `target` was sent, or NULL. */
static const char *name_as_sent(const course *all, const string_list *names,
                                const char *target) {
    for (size_t i = 0; i < names->length; i++) {
        if (strcmp(target_of(all, names->items[i]).chars, target) == 0) {
            return names->items[i];
        }
    }
    return NULL;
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
        const char *const name =
            name_as_sent(self->all, &earlier->files.taken, target);
        delivery_add(&made, name != NULL ? name : base_name(target), contents);
    }
    strings_free(&files);
    return made;
}

/* Release a3425cd kept no files. If the download, which gives those `taken`,
 * does not have them all either, its result is kept to stand in for them. */
static void start_history(const marker *self, const result *earlier,
                          const string_list *taken, history *sent,
                          text *fault) {
    const delivery old = delivery_of(self, earlier);
    bool lacks_files = false;
    for (size_t i = 0; old.names.length == 0 && i < earlier->files.taken.length;
         i++) {
        const path target = target_of(self->all, earlier->files.taken.items[i]);
        lacks_files |=
            *target.chars && !name_as_sent(self->all, taken, target.chars);
    }
    if (old.names.length > 0 || lacks_files) {
        history_add(sent, old);
    }
    if (lacks_files) {
        result_save(earlier, NULL,
                    work_folder(self->out.chars, earlier->who.slug).chars,
                    fault);
    }
}

/* Earlier releases knew a download only by `chosen`: the digest of the files
 * that it gives. */
static void join_download(history *sent, history *download, digest chosen,
                          digest source, digest *replaced) {
    for (size_t i = 0; download->length == 1 && i < sent->length; i++) {
        if (chosen != 0 && sent->items[i].fingerprint == chosen) {
            download->items[0].fingerprint = chosen;
        }
    }
    if (chosen != 0 && chosen == *replaced) {
        history_join(download, sent, 0);
        *sent = *download;
        *download = (history){0};
        *replaced = 0;
    } else {
        history_join(sent, download, source);
    }
}

history gather_work(const marker *self, const char *slug, result *earlier,
                    text *fault) {
    const char *const out = self->out.chars;
    const path spool = spool_of(self, slug);
    history sent = {0};
    history download = {0};
    /* To remove a result is to start that student afresh. */
    if (!file_exists(result_file(out, slug).chars)) {
        remove_tree(work_folder(out, slug).chars);
    }
    if ((!file_exists(spool.chars) ||
         read_deliveries(spool.chars, self->all, &download, fault)) &&
        history_load(out, slug, &sent, fault)) {
        intake_notes alone =
            choose_files(&download, download.length, self->all, NULL, fault);
        if (sent.length == 0 && !earlier->is_borrowed &&
            earlier->card.length > 0 &&
            (alone.contents == 0 ||
             alone.contents != earlier->files.contents)) {
            start_history(self, earlier, &alone.taken, &sent, fault);
        }
        join_download(&sent, &download, alone.contents, self->source,
                      &earlier->replaced);
        history_save(&sent, out, slug, fault);
        intake_notes_free(&alone);
    }
    history_free(&download);
    remove_tree(spool.chars);
    return sent;
}

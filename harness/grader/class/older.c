/* Release c0280ff kept only the files that it graded, and a3425cd kept none. */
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

/* Every marking finds the others afresh, if they still hold. */
static flag_list flags_on_files(const flag_list *all) {
    flag_list kept = {0};
    for (size_t i = 0; i < all->length; i++) {
        if (!FOR_ANY(is_same_word, all->items[i].id, "no-files", COPY_FLAG,
                     "near-time-limit", "estimated-mark", "search-cut-short")) {
            flags_add(&kept, all->items[i].id, all->items[i].words);
        }
    }
    return kept;
}

static delivery delivery_of(const marker *self, const result *earlier,
                            const string_list *files) {
    const intake_notes *const notes = &earlier->files;
    const path folder = code_folder(self->out.chars, earlier->who.slug);
    delivery made = {{notes->uploaded, .late = earlier->who.late},
                     .fingerprint = notes->contents,
                     .flags = flags_on_files(&notes->flags)};
    strings_add_all(&made.ignored, &notes->ignored);
    for (size_t i = 0; i < files->length; i++) {
        const char *const target = files->items[i] + strlen(folder.chars) + 1;
        const char *const name = name_as_sent(self->all, &notes->taken, target);
        text contents = file_contents(files->items[i]);
        delivery_add(&made, name != NULL ? name : base_name(target), contents);
    }
    return made;
}

/* If the files were not kept, and the download, which gives those `taken`, does
 * not have them all either, the result is kept to stand in for them. */
static void start_history(const marker *self, const result *earlier,
                          const string_list *taken, bool is_absent,
                          history *sent) {
    const char *const out = self->out.chars;
    const string_list *const judged = &earlier->files.taken;
    string_list files = list_code(code_folder(out, earlier->who.slug).chars);
    bool lacks_files = false;
    for (size_t i = 0; files.length == 0 && i < judged->length; i++) {
        const path target = target_of(self->all, judged->items[i]);
        lacks_files |=
            *target.chars && !name_as_sent(self->all, taken, target.chars);
    }
    if (files.length > 0 || lacks_files || (is_absent && is_graded(earlier))) {
        history_add(sent, delivery_of(self, earlier, &files));
    }
    if (lacks_files) {
        result_save(earlier, NULL, work_folder(out, earlier->who.slug).chars);
    }
    strings_free(&files);
}

/* Those releases knew a download only by the digest of the files it gives. */
void join_with_older(const marker *self, result *earlier, history *download,
                     history *sent) {
    intake_notes alone =
        choose_files(download, download->length, self->all, NULL);
    const digest chosen = alone.contents;
    if (sent->length == 0 && !earlier->is_borrowed &&
        earlier->card.length > 0 &&
        (chosen == 0 || chosen != earlier->files.contents)) {
        start_history(self, earlier, &alone.taken, download->length == 0, sent);
    }
    intake_notes_free(&alone);
    for (size_t i = 0; download->length == 1 && i < sent->length; i++) {
        if (chosen != 0 && sent->items[i].fingerprint == chosen) {
            download->items[0].fingerprint = chosen;
        }
    }
    if (chosen != 0 && chosen == earlier->replaced) {
        history_join(download, sent, 0);
        *sent = *download;
        earlier->replaced = 0;
    } else {
        history_join(sent, download, self->source);
    }
}

static void keep_part(step_score *step, const step_score *old, step_part part) {
    step->earned[part] =
        old->worth[part] == 0
            ? 0
            : old->earned[part] * step->worth[part] / old->worth[part];
}

void stand_in_for_unkept(const marker *self, const char *folder,
                         result *graded) {
    const char *const slug = graded->who.slug;
    result unkept;
    if (!result_load(work_folder(self->out.chars, slug).chars, slug, &unkept)) {
        return;
    }
    for (size_t i = 0; i < unkept.card.length && i < graded->card.length; i++) {
        const step_score *const old = &unkept.card.steps[i];
        step_score *const step = &graded->card.steps[i];
        if (!file_exists(PATH("%s/%s.c", folder, step->stem))) {
            step->code = old->code;
            for (step_part part = 0; part < PART_OWN_TESTS; part++) {
                keep_part(step, old, part);
            }
        }
        if (!file_exists(PATH("%s/tests/%s_test.c", folder, step->stem))) {
            step->tests = old->tests;
            keep_part(step, old, PART_OWN_TESTS);
        }
    }
    if (is_graded(graded) && !all_judged(&graded->card)) {
        SET_STRING(graded->fault, unkept.fault);
    }
    if (graded->files.taken.length == 0) {
        flag_list all = graded->files.flags;
        graded->files.flags = flags_on_files(&all);
        flags_free(&all);
        strings_add_all(&graded->files.taken, &unkept.files.taken);
    }
    result_free(&unkept);
}

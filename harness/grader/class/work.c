/* Marks each version of a student's work: the files as they stood after each
 * upload. Which of them counts depends on deadlines, and is left to reports. */
#include "grader/class/class.h"

#include "grader/similar/similar.h"

#include <inttypes.h>

typedef struct {
    const marker *owner;
    const student *who;
    path kept;   /* their work_folder */
    path folder; /* of the files being marked */
    history sent;
    result earlier;
} marking;

/* Uses up the student's spool, if there is one, and stores the history. */
static void gather_work(marking *now) {
    const char *const out = now->owner->out.chars;
    const char *const slug = now->who->slug;
    const path spool = spool_of(now->owner, slug);
    /* To remove a result is to start that student afresh. */
    if (!file_exists(result_file(out, slug).chars)) {
        remove_tree(now->kept.chars);
    }
    history download = read_deliveries(spool.chars, now->owner->all);
    remove_tree(spool.chars);
    if (!history_load(out, slug, &now->sent)) {
        die("%s is damaged. Restore it, or remove it and grade each download "
            "again.",
            now->kept.chars);
    }
    join_with_older(now->owner, &now->earlier, &download, &now->sent);
    history_save(&now->sent, out, slug);
    if (now->sent.length == 0 && !is_graded(&now->earlier)) {
        die("%s", now->earlier.fault);
    }
}

static date_words either(date_words first, date_words second) {
    return first.chars[0] != '\0' ? first : second;
}

/* Marks the deliveries from `first` up to `end`, of which only the first
 * changes a file. `version` holds the one before on the way in. Returns whether
 * anything had to be judged. */
static bool mark_version(const marking *now, size_t first, size_t end,
                         result *version) {
    const marker *const self = now->owner;
    const result *const earlier = &now->earlier;
    const char *const folder = now->folder.chars;
    const upload_stamp stamp =
        end > 0 ? now->sent.items[first].stamp : (upload_stamp){0};
    result made = {*now->who,
                   .files = choose_files(&now->sent, end, self->all, folder)};
    made.who.late = stamp.late;
    made.files.uploaded = stamp.when;
    SET_STRING(made.version,
               PATH("%zu-%016" PRIx64, first + 1, made.files.contents));
    result stored;
    const bool is_stored = result_load(now->kept.chars, made.version, &stored);
    const bool is_same = earlier->versions.length == 0 &&
                         !earlier->is_borrowed &&
                         earlier->files.contents == made.files.contents;
    const result *const own = is_same ? earlier : is_stored ? &stored : NULL;
    const result *const before = version->card.length > 0 ? version : earlier;
    made.times = own != NULL ? own->times : made.times;
    made.times_before = (told_times){
        either(version->times.by_sheet, version->times_before.by_sheet),
        either(version->times.by_staff, version->times_before.by_staff)};
    const bool judged =
        mark_folder(self, folder, own != NULL ? own : before, &made);
    stand_in_for_unkept(self, folder, &made);
    for (size_t i = 0; i < self->all->length; i++) {
        if (self->rules.graded & STEP_BIT(i)) {
            flag_copies(&made.files.flags, &self->all->steps[i], folder);
        }
    }
    result_free(&stored);
    result_free(version);
    *version = made;
    return judged;
}

static digest contents_after(const marking *now, size_t count) {
    intake_notes notes = choose_files(&now->sent, count, now->owner->all, NULL);
    intake_notes_free(&notes);
    return notes.contents;
}

/* The first delivery after `first` that changes a file, or else their count. */
static size_t next_change(const marking *now, size_t first) {
    const size_t count = now->sent.length;
    size_t next = first + 1;
    const digest contents = next < count ? contents_after(now, next) : 0;
    while (next < count && contents_after(now, next + 1) == contents) {
        next++;
    }
    return next < count ? next : count;
}

static bool is_same_work(const result *earlier, const result *graded) {
    return is_graded(earlier) && !earlier->is_borrowed &&
           earlier->card.length > 0 &&
           (earlier->files.contents == graded->files.contents ||
            strings_contain(&earlier->versions, graded->version)) &&
           earlier->versions.length == graded->versions.length;
}

marking_outcome mark_student(const marker *self, const student *who,
                             result *graded) {
    const char *const out = self->out.chars;
    marking now = {self, who, work_folder(out, who->slug),
                   .folder =
                       path_of("%s.files", spool_of(self, who->slug).chars)};
    result_load(out, who->slug, &now.earlier);
    gather_work(&now);
    *graded = (result){0};
    string_list versions = {0};
    bool judged = false;
    size_t first = 0;
    do {
        const size_t end = next_change(&now, first);
        judged |= mark_version(&now, first, end, graded);
        if (graded->files.taken.length > 0 &&
            (end < now.sent.length || versions.length > 0)) {
            strings_add(&versions, graded->version);
            version_save(graded, out);
            copy_folder(now.folder,
                        code_folder(now.kept.chars, graded->version));
        }
        first = end;
    } while (first < now.sent.length);
    copy_folder(now.folder, code_folder(out, who->slug));
    remove_tree(now.folder.chars);
    graded->versions = versions;
    graded->replaced = now.earlier.replaced;
    graded->reported = now.earlier.reported;
    const bool is_same = is_same_work(&now.earlier, graded);
    history_free(&now.sent);
    result_free(&now.earlier);
    return !judged ? MARKED_AS_BEFORE : is_same ? MARKED_AGAIN : MARKED_AFRESH;
}

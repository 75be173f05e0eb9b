/* Marks each version of a student's work: the files as they stood after each
 * upload. Which of them counts depends on deadlines, and is left to reports. */
#include "grader/class/class.h"

#include "grader/similar/similar.h"

#include <inttypes.h>

typedef struct {
    const marker *owner;
    const student *who;
    const result *earlier;
    history sent;
    result unkept; /* see gather.c */
    path folder;   /* of the files being marked */
    bool judged;
    text fault;
} marking;

static void keep_part(step_score *step, const step_score *old, step_part part) {
    step->earned[part] =
        old->worth[part] == 0
            ? 0
            : old->earned[part] * step->worth[part] / old->worth[part];
}

/* A file that was judged but never kept keeps its share of the points. */
static void stand_in(const marking *now, result *graded) {
    const scorecard *const card = &now->unkept.card;
    const char *const folder = now->folder.chars;
    for (size_t i = 0; i < card->length && i < graded->card.length; i++) {
        const step_score *const old = &card->steps[i];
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
    if (card->length > 0 && graded->files.taken.length == 0) {
        flags_free(&graded->files.flags);
        strings_add_all(&graded->files.taken, &now->unkept.files.taken);
    }
}

static date_words either(date_words first, date_words second) {
    return first.chars[0] != '\0' ? first : second;
}

/* Marks the deliveries from `first` up to `end`, of which only the first
 * changes a file. `version` holds the one before on the way in. */
static void mark_version(marking *now, size_t first, size_t end,
                         result *version) {
    const marker *const self = now->owner;
    const result *const earlier = now->earlier;
    const history *const sent = &now->sent;
    const upload_stamp stamp =
        end > 0 ? sent->items[first].stamp : (upload_stamp){0};
    result made = {*now->who,
                   .files = choose_files(sent, end, self->all,
                                         now->folder.chars, &now->fault)};
    if (now->fault.length > 0) {
        result_free(&made);
        return;
    }
    made.who.late = stamp.late;
    made.files.uploaded = stamp.when;
    SET_STRING(made.version,
               PATH("%zu-%016" PRIx64, first + 1, made.files.contents));
    result stored;
    const bool is_stored =
        result_load(work_folder(self->out.chars, made.who.slug).chars,
                    made.version, &stored);
    const bool is_same = earlier->versions.length == 0 &&
                         !earlier->is_borrowed &&
                         earlier->files.contents == made.files.contents;
    const result *const own = is_same ? earlier : is_stored ? &stored : NULL;
    made.times = own != NULL ? own->times : made.times;
    made.times_before = (told_times){
        either(version->times.by_sheet, version->times_before.by_sheet),
        either(version->times.by_staff, version->times_before.by_staff)};
    now->judged |= mark_folder(self, now->folder.chars,
                               own != NULL                ? own
                               : version->card.length > 0 ? version
                                                          : earlier,
                               &made);
    stand_in(now, &made);
    for (size_t i = 0; i < self->all->length; i++) {
        if (self->rules.counts[i]) {
            flag_copies(&made.files.flags, &self->all->steps[i],
                        now->folder.chars);
        }
    }
    result_free(&stored);
    result_free(version);
    *version = made;
}

static digest contents_after(const marking *now, size_t count) {
    intake_notes notes =
        choose_files(&now->sent, count, now->owner->all, NULL, NULL);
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

/* Leaves the last in `graded`, and its files in the folder. */
static void mark_versions(marking *now, result *graded) {
    const char *const out = now->owner->out.chars;
    const size_t count = now->sent.length;
    string_list names = {0};
    size_t first = 0;
    do {
        const size_t end = next_change(now, first);
        mark_version(now, first, end, graded);
        const bool is_work = graded->files.taken.length > 0;
        if (now->fault.length == 0 && is_work &&
            (end < count || names.length > 0)) {
            strings_add(&names, graded->version);
            version_save(graded, out, &now->fault);
            const path kept = work_folder(out, now->who->slug);
            copy_folder(now->folder.chars,
                        code_folder(kept.chars, graded->version).chars,
                        &now->fault);
        }
        first = end;
    } while (first < count && now->fault.length == 0);
    graded->versions = names;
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
    result earlier;
    result_load(out, who->slug, &earlier);
    marking now = {self, who, &earlier,
                   .folder =
                       path_of("%s.files", spool_of(self, who->slug).chars)};
    *graded = (result){0};
    now.sent = gather_work(self, who->slug, &earlier, &now.fault);
    result_load(work_folder(out, who->slug).chars, who->slug, &now.unkept);
    if (now.fault.length == 0 && now.sent.length == 0) {
        text_add(&now.fault, earlier.fault);
    }
    if (now.fault.length == 0) {
        mark_versions(&now, graded);
    }
    if (now.fault.length > 0 ||
        !copy_folder(now.folder.chars, code_folder(out, who->slug).chars,
                     &now.fault)) {
        result_free(graded);
        load_as_fault(self, who, text_string(&now.fault), graded);
        now.judged = true;
    }
    graded->replaced = earlier.replaced;
    graded->reported = earlier.reported;
    const bool is_same = is_same_work(&earlier, graded);
    remove_tree(now.folder.chars);
    history_free(&now.sent);
    result_free(&now.unkept);
    result_free(&earlier);
    text_free(&now.fault);
    return !now.judged ? MARKED_AS_BEFORE
           : is_same   ? MARKED_AGAIN
                       : MARKED_AFRESH;
}

/* Marks each version of a student's work: the files as they stood after each
 * upload. Which of them counts depends on deadlines, and is left to reports. */
#include "grader/class/class.h"

#include <inttypes.h>

typedef struct {
    const marker *owner;
    const student *who;
    const result *earlier;
    student_work work;
    path folder; /* of the files being marked */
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
    const scorecard *const card = &now->work.unkept.card;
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
        strings_add_all(&graded->files.taken, &now->work.unkept.files.taken);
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
    const history *const sent = &now->work.sent;
    const upload_stamp stamp =
        end > 0 ? sent->items[first].stamp : (upload_stamp){0};
    result made = {.who = *now->who};
    if (!pick_from(sent, end, self->all, now->folder.chars, &made.files,
                   &now->fault)) {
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
    result_free(&stored);
    result_free(version);
    *version = made;
}

static digest contents_after(marking *now, size_t count) {
    intake_notes notes = {0};
    pick_from(&now->work.sent, count, now->owner->all, now->folder.chars,
              &notes, &now->fault);
    intake_notes_free(&notes);
    return notes.contents;
}

/* The first delivery after `first` that changes a file, or else their count. */
static size_t next_change(marking *now, size_t first) {
    const size_t count = now->work.sent.length;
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
    const size_t count = now->work.sent.length;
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
            copy_folder(now->folder.chars,
                        code_folder(work_folder(out, now->who->slug).chars,
                                    graded->version)
                            .chars,
                        &now->fault);
        }
        first = end;
    } while (first < count && now->fault.length == 0);
    graded->versions = names;
}

bool mark_student(const marker *self, const student *who, const result *earlier,
                  result *graded) {
    marking now = {self, who, earlier,
                   .folder =
                       path_of("%s.files", spool_of(self, who->slug).chars)};
    *graded = (result){0};
    if (gather_work(self, who->slug, earlier, &now.work, &now.fault)) {
        if (now.work.sent.length == 0 && !is_graded(earlier)) {
            text_add(&now.fault, earlier->fault);
        } else {
            mark_versions(&now, graded);
        }
    }
    if (now.fault.length > 0 ||
        !copy_folder(now.folder.chars,
                     code_folder(self->out.chars, who->slug).chars,
                     &now.fault)) {
        result_free(graded);
        load_as_fault(self, who, text_string(&now.fault), graded);
        now.judged = true;
    }
    graded->replaced = now.work.replaced;
    graded->reported = earlier->reported;
    remove_tree(now.folder.chars);
    student_work_free(&now.work);
    text_free(&now.fault);
    return now.judged;
}

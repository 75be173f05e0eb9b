
#include "grader/intake/parts.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { MAX_NESTING = 3, MAX_CANDIDATES = 500, MAX_HEADERS = 40 };
static const allowance PER_STUDENT = {.bytes = 512 << 20, .entries = 50000};

typedef struct {
    const course *all;
    history *read;
    delivery *now; /* the one that the entry belongs to */
    size_t files, headers;
    text *fault;
    allowance left;
    const char *within; /* the archives being read, as in "a.zip/" */
    int nesting;
} picker;

static void consider(const entry *item, void *context);

static void open_archive(picker *pick, const entry *item, const char *name) {
    text packed = {0};
    text cause = {0};
    if (pick->nesting == MAX_NESTING) {
        text_add(&cause, "it lies too deep in other archives");
    } else if (!entry_read(item, MAX_ARCHIVE_BYTES, &packed)) {
        text_add(&cause, "it is damaged, locked or over 64 MB");
    } else {
        const char *const outer = pick->within;
        const path within = path_of("%.1000s/", name);
        pick->within = within.chars;
        pick->nesting++;
        walk_packed(&packed, &pick->left, consider, pick, &cause);
        pick->nesting--;
        pick->within = outer;
    }
    if (cause.length > 0) {
        add_flag(&pick->now->flags, "archive-unread", name,
                 STRING(" was not read to its end: %.200s", cause.chars));
    }
    text_free(&cause);
    text_free(&packed);
}

static void add_file(picker *pick, const entry *item, const char *name,
                     const file_choice *one) {
    text contents = {0};
    pick->headers += one->is_header;
    if (pick->files == MAX_CANDIDATES ||
        (one->is_header && pick->headers > MAX_HEADERS) ||
        !entry_read(item, MAX_HANDIN_BYTES, &contents)) {
        add_flag(&pick->now->flags, "file-not-taken", name,
                 " was not taken: damaged, locked, over 1 MB or one too many");
        text_free(&contents);
        return;
    }
    make_plain(&contents);
    pick->files++;
    /* A sum, as archives list their entries in any order. */
    pick->now->fingerprint += digest_bytes(digest_string(0, one->target),
                                           contents.chars, contents.length);
    delivery_add(pick->now, one_line(name).chars, contents);
}

/* Source files deserve a look, as they may be misnamed work. */
static void pass_over(picker *pick, const char *name) {
    const char *const last = base_name(name);
    const char *const ending = strrchr(last, '.');
    if (place_of(name) == PLACE_KIT || strcmp(last, "Makefile") == 0 ||
        strcmp(last, "README.md") == 0) {
        return;
    }
    if (ending != NULL && (strncasecmp(ending, ".cpp", 4) == 0 ||
                           strcasecmp(ending, ".c") == 0)) {
        add_flag(&pick->now->flags, "stray-source", name, " is no step's file");
    } else {
        add_ignored(&pick->now->ignored, name);
    }
}

static void consider(const entry *item, void *context) {
    picker *const pick = context;
    const short_string full = string_of("%s%.2000s", pick->within, item->name);
    const char *const name = full.chars;
    file_choice one;
    if (item->kind == ENTRY_ESCAPING) {
        add_flag(&pick->now->flags, "escaping-name", name,
                 " leads out of its archive");
    } else if (item->kind == ENTRY_FOLDER || place_of(name) == PLACE_HIDDEN) {
        return;
    } else if (item->kind == ENTRY_UNREADABLE) {
        text_addf(pick->fault, "Cannot read \"%s\" in the download. ",
                  one_line(name).chars);
    } else if (item->kind == ENTRY_LINK) {
        add_flag(&pick->now->flags, "link", name,
                 " is a link, and was not followed");
    } else if (archive_ending(name) > 0) {
        open_archive(pick, item, name);
    } else if (candidate_named(pick->all, name, &one)) {
        add_file(pick, item, name, &one);
    } else {
        pass_over(pick, name);
    }
}

/* Canvas gives each file of an upload a number, and the first stands for all.
 */
static delivery *delivery_at(history *in, upload_stamp stamp) {
    for (size_t i = 0; i < in->length; i++) {
        upload_stamp *const held = &in->items[i].stamp;
        if (held->when == stamp.when && held->late == stamp.late) {
            held->serial =
                stamp.serial < held->serial ? stamp.serial : held->serial;
            return &in->items[i];
        }
    }
    return history_add(in, (delivery){.stamp = stamp});
}

static void consider_spooled(const entry *item, upload_stamp stamp,
                             void *context) {
    picker *const pick = context;
    pick->now = delivery_at(pick->read, stamp);
    consider(item, pick);
}

bool read_deliveries(const char *spool, const course *all, history *read,
                     text *fault) {
    picker pick = {.all = all,
                   .read = read,
                   .fault = fault,
                   .left = PER_STUDENT,
                   .within = ""};
    if (!spool_replay(spool, consider_spooled, &pick)) {
        text_addf(fault, "Cannot use %s: %s. ", spool, strerror(errno));
    }
    return fault->length == 0;
}

static void add_candidates(candidates *found, const course *all,
                           const delivery *from) {
    file_choice one;
    for (size_t i = 0; i < from->names.length; i++) {
        if (candidate_named(all, from->names.items[i], &one)) {
            one.from = from;
            one.contents = &from->contents[i];
            one.edited = !same_as_file(one.contents,
                                       PATH(STUBS_FOLDER "/%s", one.target));
            APPEND(found->items, found->length, one);
        }
    }
}

static void add_notes(intake_notes *to, const delivery *from) {
    for (size_t i = 0; i < from->flags.length; i++) {
        add_flag(&to->flags, from->flags.items[i].id, "",
                 from->flags.items[i].words);
    }
    for (size_t i = 0; i < from->ignored.length; i++) {
        add_ignored(&to->ignored, from->ignored.items[i]);
    }
}

bool pick_from(const history *sent, size_t count, const course *all,
               const char *folder, intake_notes *notes, text *fault) {
    candidates found = {0};
    for (size_t i = 0; i < count; i++) {
        const delivery *const one = &sent->items[i];
        add_candidates(&found, all, one);
        notes->uploaded = one->stamp.when;
        if (one->download == sent->items[count - 1].download) {
            add_notes(notes, one);
        }
    }
    remove_tree(folder);
    if (!folder_make(folder) || !write_choices(&found, all, folder, notes)) {
        text_addf(fault, "Cannot write in %s: %s. ", folder, strerror(errno));
    }
    free(found.items);
    if (notes->taken.length == 0) {
        flags_add(&notes->flags, "no-files", "no exercise file was found");
    }
    return fault->length == 0;
}

bool pick_files(const char *spool, const course *all, const char *folder,
                intake_notes *notes, text *fault) {
    history sent = {0};
    read_deliveries(spool, all, &sent, fault);
    pick_from(&sent, sent.length, all, folder, notes, fault);
    history_free(&sent);
    return fault->length == 0;
}

void intake_notes_free(intake_notes *owned) {
    strings_free(&owned->taken);
    strings_free(&owned->ignored);
    flags_free(&owned->flags);
}

#include "grader/intake/pick.h"

#include "base/encoding.h"
#include "grader/intake/choose.h"
#include "grader/intake/roster.h"
#include "grader/intake/spool.h"
#include "score/handin.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { MAX_NESTING = 3, MAX_CANDIDATES = 500, MAX_HEADERS = 40 };
static const allowance PER_STUDENT = {.bytes = 512 << 20, .entries = 50000};

typedef struct {
    const course *all;
    candidates found;
    size_t headers;
    intake_notes *notes;
    text *fault;
    allowance left;
    instant when;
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
        add_note(
            &pick->notes->flags, name,
            path_of(" was not read to its end: %.200s", cause.chars).chars);
    }
    text_free(&cause);
    text_free(&packed);
}

static void add_candidate(picker *pick, const entry *item, const char *name,
                          candidate one) {
    candidates *const found = &pick->found;
    one.place = place_of(name);
    one.when = pick->when;
    SET_STRING(one.name, one_line(name).chars);
    SET_STRING(one.target,
               one.is_header
                   ? one_line(base_name(name)).chars
                   : handin_file(pick->all, one.meaning.number, "").chars + 1);
    pick->headers += one.is_header;
    if (found->length == MAX_CANDIDATES ||
        (one.is_header && pick->headers > MAX_HEADERS) ||
        !entry_read(item, MAX_HANDIN_BYTES, &one.contents)) {
        add_note(&pick->notes->flags, name,
                 " was not taken: damaged, locked, over 1 MB or one too many");
        text_free(&one.contents);
        return;
    }
    make_plain(&one.contents);
    one.edited = !same_as_file(&one.contents,
                               path_of(STUBS_FOLDER "/%s", one.target).chars);
    found->items = must_realloc(found->items, found->length + 1, sizeof one);
    found->items[found->length++] = one;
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
        add_note(&pick->notes->flags, name, " is no step's file");
    } else {
        add_note(&pick->notes->ignored, name, "");
    }
}

static void consider(const entry *item, void *context) {
    picker *const pick = context;
    const path full = path_of("%s%.2000s", pick->within, item->name);
    const char *const name = full.chars;
    handin_name meaning;
    if (item->kind == ENTRY_ESCAPING) {
        add_note(&pick->notes->flags, name, " leads out of its archive");
    } else if (item->kind == ENTRY_FOLDER || place_of(name) == PLACE_HIDDEN) {
        return;
    } else if (item->kind == ENTRY_UNREADABLE) {
        text_addf(pick->fault, "Cannot read \"%s\" in the download. ",
                  one_line(name).chars);
    } else if (item->kind == ENTRY_LINK) {
        add_note(&pick->notes->flags, name, " is a link, and was not followed");
    } else if (archive_ending(name) > 0) {
        open_archive(pick, item, name);
    } else if (read_handin_name(pick->all, name, &meaning)) {
        add_candidate(pick, item, name, (candidate){.meaning = meaning});
    } else if (read_header_name(name, &meaning, &(path){0})) {
        add_candidate(pick, item, name, (candidate){.is_header = true});
    } else {
        pass_over(pick, name);
    }
}

static void consider_spooled(const entry *item, int64_t when, void *context) {
    ((picker *)context)->when = when;
    consider(item, context);
}

bool pick_files(const char *spool, const course *all, const char *folder,
                intake_notes *notes, text *fault) {
    picker pick = {.all = all,
                   .notes = notes,
                   .fault = fault,
                   .left = PER_STUDENT,
                   .within = ""};
    if (!folder_make(folder) || !spool_replay(spool, consider_spooled, &pick)) {
        text_addf(fault, "Cannot use %s: %s. ", spool, strerror(errno));
    }
    if (!write_choices(&pick.found, all, folder, notes)) {
        text_addf(fault, "Cannot write in %s: %s. ", folder, strerror(errno));
    }
    if (notes->taken.length == 0) {
        strings_add(&notes->flags, "no exercise file was found");
    }
    for (size_t i = 0; i < pick.found.length; i++) {
        text_free(&pick.found.items[i].contents);
    }
    free(pick.found.items);
    return fault->length == 0;
}

void intake_notes_free(intake_notes *owned) {
    strings_free(&owned->taken);
    strings_free(&owned->ignored);
    strings_free(&owned->flags);
}

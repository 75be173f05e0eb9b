#include "grader/intake/pick.h"

#include "base/encoding.h"
#include "grader/intake/roster.h"
#include "grader/intake/spool.h"
#include "score/handin.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { MAX_NOTES = 30, MAX_NESTING = 3, MAX_CANDIDATES = 500 };
static const allowance PER_STUDENT = {.bytes = 512 << 20, .entries = 50000};

typedef struct {
    char name[256]; /* to show */
    handin_name meaning;
    place place;
    int64_t when;
    bool edited;
    text contents;
} candidate;

typedef struct {
    const course *all;
    candidate *candidates;
    size_t length;
    intake_notes *notes;
    text *fault;
    allowance left;
    int64_t when;
    const char *within; /* the archives being read, as in "a.zip/" */
    int nesting;
    bool has_exercises_folder;
} picker;

static void add_note(string_list *notes, const char *name, const char *remark) {
    if (notes->length < MAX_NOTES) {
        char shown[256];
        SET_STRING(shown, one_line(name).chars);
        strings_addf(notes, "%s%s", shown, one_line(remark).chars);
    } else if (notes->length == MAX_NOTES) {
        strings_add(notes, "and more");
    }
}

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
                          handin_name meaning) {
    candidate found = {
        .meaning = meaning, .place = place_of(name), .when = pick->when};
    SET_STRING(found.name, one_line(name).chars);
    if (pick->length == MAX_CANDIDATES ||
        !entry_read(item, MAX_HANDIN_BYTES, &found.contents)) {
        add_note(&pick->notes->flags, name,
                 " was not taken: damaged, locked, over 1 MB or one too many");
        text_free(&found.contents);
        return;
    }
    make_plain(&found.contents);
    const path stub = handin_file(pick->all, meaning.number, STUBS_FOLDER);
    found.edited = !same_as_file(&found.contents, stub.chars);
    pick->has_exercises_folder |= found.place == PLACE_EXERCISES;
    pick->candidates =
        must_realloc(pick->candidates, pick->length + 1, sizeof found);
    pick->candidates[pick->length++] = found;
}

/* Source files deserve a look, as they may be misnamed work. */
static void pass_over(picker *pick, const char *name) {
    const char *const last = base_name(name);
    const char *const ending = strrchr(last, '.');
    if (place_of(name) == PLACE_KIT || strcmp(last, "Makefile") == 0 ||
        strcmp(last, "README.md") == 0) {
        return;
    }
    if (ending != NULL &&
        (strncasecmp(ending, ".cpp", 4) == 0 || strcasecmp(ending, ".c") == 0 ||
         strcasecmp(ending, ".h") == 0)) {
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
        add_candidate(pick, item, name, meaning);
    } else {
        pass_over(pick, name);
    }
}

static void consider_spooled(const entry *item, int64_t when, void *context) {
    ((picker *)context)->when = when;
    consider(item, context);
}

/* The first difference decides. */
static bool is_better(const candidate *a, const candidate *b) {
    const int64_t leads[] = {
        a->edited - b->edited,
        a->when - b->when,
        (a->place == PLACE_EXERCISES) - (b->place == PLACE_EXERCISES),
        b->meaning.misspelled - a->meaning.misspelled,
        (int64_t)a->meaning.copy - b->meaning.copy,
        (int64_t)strlen(b->name) - (int64_t)strlen(a->name),
        strcmp(a->name, b->name)};
    for (size_t i = 0; i < COUNT_OF(leads); i++) {
        if (leads[i] != 0) {
            return leads[i] > 0;
        }
    }
    return false;
}

/* In a copy of the whole kit, solutions/ and tests/ are not the student's. */
static bool competes(const picker *pick, const candidate *one, size_t number) {
    return one->meaning.number == number &&
           !(one->place == PLACE_KIT && pick->has_exercises_folder);
}

static const candidate *choose(const picker *pick, size_t number) {
    const candidate *best = NULL;
    for (size_t i = 0; i < pick->length; i++) {
        const candidate *const one = &pick->candidates[i];
        if (competes(pick, one, number) && (!best || is_better(one, best))) {
            best = one;
        }
    }
    return best;
}

static void flag_choice(const picker *pick, const candidate *best) {
    const size_t number = best->meaning.number;
    for (size_t i = 0; i < pick->length; i++) {
        const candidate *const rival = &pick->candidates[i];
        if (competes(pick, rival, number) &&
            strcmp(text_string(&rival->contents),
                   text_string(&best->contents)) != 0) {
            const char *const kind = !rival->edited ? "the untouched "
                                     : rival->when < best->when ? "the earlier "
                                                                : "";
            add_note(&pick->notes->flags, best->name,
                     path_of(" was taken, not %s%s", kind, rival->name).chars);
        }
    }
    if (best->meaning.misspelled) {
        const path proper = handin_file(pick->all, number, "");
        add_note(&pick->notes->flags, best->name,
                 path_of(" was taken as %s", base_name(proper.chars)).chars);
    }
}

static void write_choices(picker *pick, const char *folder) {
    for (size_t number = 0; number < handin_count(pick->all); number++) {
        const candidate *const best = choose(pick, number);
        if (best == NULL) {
            continue;
        }
        flag_choice(pick, best);
        strings_add(&pick->notes->taken, best->name);
        if (!file_write(handin_file(pick->all, number, folder).chars,
                        best->contents.chars, best->contents.length)) {
            text_addf(pick->fault, "Cannot write in %s: %s. ", folder,
                      strerror(errno));
        }
    }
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
    write_choices(&pick, folder);
    if (notes->taken.length == 0) {
        strings_add(&notes->flags, "no exercise file was found");
    }
    for (size_t i = 0; i < pick.length; i++) {
        text_free(&pick.candidates[i].contents);
    }
    free(pick.candidates);
    return fault->length == 0;
}

void intake_notes_free(intake_notes *owned) {
    strings_free(&owned->taken);
    strings_free(&owned->ignored);
    strings_free(&owned->flags);
}
